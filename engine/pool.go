package engine

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"
)

// DefaultMemory is the default bound on all the tables of a pool.
const DefaultMemory = 240 << 20

// DefaultWorkers leaves a core for the screens, and stops before the tables become too small to be of use.
func DefaultWorkers() int { return min(max(runtime.GOMAXPROCS(0)-1, 1), 4) }

// Client names whoever a job is for. A client's further jobs wait behind the first jobs of others.
type Client string

// patience is how long a kind of job may wait before it is due. Jobs start in the order in which they fall due, so
// moves come before hints, and yet no stream of moves starves a hint. A running job is interrupted for a less
// patient one that is due sooner, and starts again later.
type patience time.Duration

const (
	forMove  = patience(0)
	forHint  = patience(time.Second)
	forChore = patience(4 * time.Second)
	// An analysis has this patience or more. However long it has waited, it gives way to moves and hints.
	forAnalysis = patience(5 * time.Second)
)

func (pt patience) urgent() bool { return pt <= forHint }

func (pt patience) analysis() bool { return pt >= forAnalysis }

// replyWithin is the time in which the pool tries to be done with a job that is due.
const replyWithin = 2 * time.Second

// Pool shares a bounded number of engines among all who need to think. It is safe for concurrent use.
// It has no goroutines: a job borrows an engine and runs on its caller's.
type Pool struct {
	workers, memory int
	stock           stock
	promises        promises

	mu      sync.Mutex // guards the fields below
	idle    []*Engine
	waiting []*job // earliest due first
	running []*job
	jobs    map[Client]int
}

type job struct {
	patience patience
	due      time.Time
	granted  chan struct{} // closed once engine and budget are set
	engine   *Engine
	budget   time.Duration
	// interrupt is nil once it has been called.
	interrupt context.CancelFunc
}

// givesWayTo reports whether j is interrupted for another job.
func (j *job) givesWayTo(other *job) bool {
	return j.patience.analysis() && other.patience.urgent() || j.patience > other.patience && j.due.After(other.due)
}

// NewPool returns a pool of that many engines, whose tables stay under memory bytes in all, but for the small
// ones of a fixed size.
func NewPool(workers, memory int) *Pool {
	p := &Pool{workers: workers, memory: memory / workers / sharers(), jobs: map[Client]int{}, stock: newStock()}
	for range workers {
		p.idle = append(p.idle, newEngine(p.memory, &p.promises))
	}
	return p
}

// Load is the number of jobs that are running, and the number waiting.
func (p *Pool) Load() (running, waiting int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.running), len(p.waiting)
}

// task is a bounded piece of thinking. Its budget shrinks with the load.
type task func(ctx context.Context, e *Engine, budget time.Duration)

// do runs a task, again and again if it has to give way, until it completes or the context ends.
func (p *Pool) do(ctx context.Context, c Client, pt patience, t task) error {
	p.mu.Lock()
	due := time.Now().Add(time.Duration(pt) + time.Duration(p.jobs[c])*Thought)
	p.jobs[c]++
	p.mu.Unlock()
	defer func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.jobs[c]--
		if p.jobs[c] == 0 {
			delete(p.jobs, c)
		}
	}()
	for ctx.Err() == nil {
		completed := p.attempt(ctx, &job{patience: pt, due: due, granted: make(chan struct{})}, t)
		if completed {
			return nil
		}
	}
	return ctx.Err()
}

// attempt waits for an engine and runs the task once. It reports false if the job was interrupted or cancelled.
func (p *Pool) attempt(ctx context.Context, j *job, t task) (completed bool) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	j.interrupt = cancel
	p.enqueue(j)
	panicked := true // until the task has returned
	defer func() { p.release(j, panicked) }()
	select {
	case <-j.granted:
		yielding(func() { t(ctx, j.engine, j.budget) })
	case <-ctx.Done():
	}
	panicked = false
	return ctx.Err() == nil
}

// enqueue puts a job in line. If no engine is idle, it interrupts the most patient job that must give way to it.
func (p *Pool) enqueue(j *job) {
	p.mu.Lock()
	defer p.mu.Unlock()
	at := len(p.waiting)
	for at > 0 && p.waiting[at-1].due.After(j.due) {
		at--
	}
	p.waiting = slices.Insert(p.waiting, at, j)
	p.grant()
	if j.engine != nil {
		return
	}
	var victim *job
	for _, r := range p.running {
		if r.interrupt != nil && r.givesWayTo(j) && (victim == nil || r.patience > victim.patience) {
			victim = r
		}
	}
	if victim != nil {
		victim.interrupt()
		victim.interrupt = nil
	}
}

// release ends a job. After a panic its engine's tables can't be trusted, and are dropped.
func (p *Pool) release(j *job, panicked bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	isJob := func(other *job) bool { return other == j }
	p.waiting, p.running = slices.DeleteFunc(p.waiting, isJob), slices.DeleteFunc(p.running, isJob)
	switch {
	case panicked:
		p.idle = append(p.idle, newEngine(p.memory, &p.promises))
	case j.engine != nil:
		p.idle = append(p.idle, j.engine)
	}
	p.grant()
}

// grant hands idle engines to waiting jobs. A job's budget is its share of the time left to reply in.
func (p *Pool) grant() {
	for len(p.idle) > 0 && len(p.waiting) > 0 {
		at, sharers := p.next()
		j, last := p.waiting[at], len(p.idle)-1
		share := time.Until(j.due.Add(replyWithin)) * time.Duration(p.workers) / time.Duration(max(sharers, 1))
		j.engine, j.budget = p.idle[last], min(max(share, time.Millisecond), Thought)
		p.idle, p.waiting, p.running = p.idle[:last], slices.Delete(p.waiting, at, at+1), append(p.running, j)
		close(j.granted)
	}
}

// next finds the waiting job to start, and counts those that share the time. Analyses take no share, and are passed
// over while a move or a hint waits.
func (p *Pool) next() (at, sharers int) {
	for _, j := range p.waiting {
		if !j.patience.analysis() {
			sharers++
		}
	}
	if slices.ContainsFunc(p.waiting, func(j *job) bool { return j.patience.urgent() }) {
		at = slices.IndexFunc(p.waiting, func(j *job) bool { return !j.patience.analysis() })
	}
	return at, sharers
}
