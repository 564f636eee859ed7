package ops

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// makeRoomForSearches gives each search a processor of Go's beyond those for the screens. Go lets a busy goroutine
// keep its processor for 10 ms or more, whereas the kernel runs a thread that has just woken almost at once.
func makeRoomForSearches(workers int) {
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + workers)
	}
}

const (
	// largeHeap is the size from which a collection costs enough to be worth putting off.
	largeHeap = 256 << 20
	// longestRest bounds how long the memory of players who have left can go unnoticed.
	longestRest = 15 * time.Minute
	heapGlance  = 10 * time.Second
)

// heap is the state of Go's memory, in bytes.
type heap struct {
	// live survived the last collection, and fresh has been allocated since.
	live, fresh int64
	// total is what the memory limit counts.
	total       int64
	collections int64
}

func readHeap() heap {
	samples := []metrics.Sample{
		{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"},
		{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}, {Name: "/gc/cycles/total:gc-cycles"},
	}
	metrics.Read(samples)
	value := func(i int) int64 { return int64(samples[i].Value.Uint64()) }
	return heap{live: value(0), fresh: value(1) - value(0), total: value(2) - value(3), collections: value(4)}
}

// still reports whether a collection would take long and find next to nothing.
func (h heap) still() bool { return h.live >= largeHeap && h.fresh < h.live/16 }

// restCollector keeps Go from collecting every two minutes while next to nothing is allocated. With thousands of
// idle screens to scan, those collections would be most of what the server does.
func restCollector(ctx context.Context, read func() heap) {
	restedAfter := int64(-1) // each rest is followed by a collection
	for pause(ctx, heapGlance) {
		if h := read(); h.still() && h.collections != restedAfter {
			restedAfter = h.collections
			rest(ctx, h, read)
		}
	}
}

func rest(ctx context.Context, h heap, read func() heap) {
	// The limit stands in for the usual trigger, in case a crowd wakes between two glances.
	limit := debug.SetMemoryLimit(-1)
	debug.SetMemoryLimit(min(limit, h.total+h.live))
	defer debug.SetMemoryLimit(limit)
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	ctx, cancel := context.WithTimeout(ctx, longestRest)
	defer cancel()
	for pause(ctx, heapGlance) {
		if !read().still() {
			return
		}
	}
}

// pause reports whether d passed before the context ended.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
