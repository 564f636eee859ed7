package domineering

import (
	"context"
	"sync/atomic"

	"boneyard/engine/internal/search"
)

// job is what the threads of one search share, besides the table.
type job struct {
	ctx   context.Context
	query search.Query
	nodes atomic.Uint64
	// notation names a move of the root. It is needed only if the query has a gauge.
	notation func(move) string
	// lead is the worker that tells the gauge how far it has come.
	lead *worker
	// searchers counts the threads in each node, by a hash of its key. It is nil if there is one thread.
	searchers []atomic.Int32
}

func newJob(ctx context.Context, q search.Query) *job {
	j := &job{ctx: ctx, query: q}
	if q.Threads > 1 {
		j.searchers = make([]atomic.Int32, 1<<14)
	}
	return j
}

func (j *job) searchersOf(n *node) *atomic.Int32 {
	return &j.searchers[(n.key.key().Hash()>>32+uint64(n.spare>>16))%uint64(len(j.searchers))]
}

func (j *job) mark(n *node, by int32) {
	if j.searchers != nil {
		j.searchersOf(n).Add(by)
	}
}

// busy guesses whether some thread is searching a node.
func (j *job) busy(n *node) bool { return j.searchers != nil && j.searchersOf(n).Load() > 0 }

// interruption is the panic that unwinds a worker from wherever it is, even in the middle of valuing a region.
// Tables take only finished results, so they stay true. It never leaves run.
type interruption uint8

const (
	// stopped ends the search.
	stopped interruption = iota + 1
	// overtaken restarts it from the root, because another thread has decided a node on the path.
	overtaken
)

// run calls a search as part of a job, until it finishes or is stopped.
func (w *worker) run(j *job, search func()) {
	w.job, w.ticks = j, 0
	for again := true; again; {
		again = attempt(search) == overtaken
	}
	w.report()
}

func attempt(search func()) (why interruption) {
	defer func() {
		if r := recover(); r != nil {
			var ok bool
			why, ok = r.(interruption)
			if !ok {
				panic(r)
			}
		}
	}()
	search()
	return 0
}

// tick is called every few microseconds of work, and now and then looks for a reason to stop.
func (w *worker) tick() {
	ticks := w.ticks
	w.ticks++
	if ticks%16 != 0 {
		return
	}
	nodes, limit := w.report(), w.job.query.MaxNodes
	if limit > 0 && nodes >= limit || w.job.ctx.Err() != nil {
		panic(stopped)
	}
	if ticks%512 != 0 {
		return
	}
	w.adapt()
	if w.job.searchers == nil {
		return
	}
	for _, f := range w.frames[min(1, w.depth):w.depth] {
		if w.table.verdict(f.node) != open {
			panic(overtaken)
		}
	}
}

// report hands the worker's nodes to the job, and returns the job's total.
func (w *worker) report() uint64 {
	nodes := w.nodes + w.Nodes
	w.nodes, w.Nodes = 0, 0
	if w.job.query.Progress != nil {
		w.job.query.Progress.Add(nodes)
	}
	return w.job.nodes.Add(nodes)
}

// showHeadway tells the gauge how far the first two plies are, if the search is in one of them.
// It counts the moves that are left after the quickest pruning.
func (w *worker) showHeadway() {
	if w.depth > 2 || w.job.query.Gauge == nil || w != w.job.lead {
		return
	}
	root := w.frames[0]
	h := search.Headway{Refuted: root.refuted(), Moves: root.all, Trying: w.job.notation(root.trying)}
	if w.depth == 2 {
		h.Answered, h.Replies = w.frames[1].refuted(), w.frames[1].all
	}
	w.job.query.Gauge.Set(h)
}

func (f *frame) refuted() int { return f.all - len(f.options) - len(f.shortlist) }
