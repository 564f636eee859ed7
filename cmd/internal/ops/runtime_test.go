package ops

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheCollectorRestsOnlyWhileTheHeapIsLargeAndStill(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(80))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(100 << 30))
	synctest.Test(t, func(t *testing.T) {
		var now atomic.Pointer[heap]
		ctx, cancel := context.WithCancel(t.Context())
		go restCollector(ctx, func() heap { return *now.Load() })
		step := func(what string, h heap, d time.Duration, rests bool) {
			now.Store(&h)
			time.Sleep(d)
			synctest.Wait()
			percent := []metrics.Sample{{Name: "/gc/gogc:percent"}}
			metrics.Read(percent)
			got, want := [2]int64{int64(percent[0].Value.Uint64()), debug.SetMemoryLimit(-1)}, [2]int64{80, 100 << 30}
			if rests {
				want = [2]int64{-1, h.total + h.live}
			}
			if got != want {
				t.Errorf("%s: the percentage and the limit are %v, want %v", what, got, want)
			}
		}
		still := func(collections int64) heap { return heap{live: 4 << 30, total: 5 << 30, collections: collections} }
		step("small", heap{live: 1 << 20}, time.Minute, false)
		step("still", still(1), time.Minute, true)
		step("stirring", heap{live: 4 << 30, fresh: 1 << 30, collections: 1}, heapGlance, false)
		step("still again", still(2), time.Minute, true)
		step("still for long", still(2), longestRest, false)
		step("collected", still(3), time.Minute, true)
		cancel()
		step("stopped", still(3), 0, false)
	})
	if h := readHeap(); h.total <= 0 || h.live+h.fresh > h.total {
		t.Errorf("this process's heap is %+v", h)
	}
}
