package engine

import (
	"context"
	"errors"
	"io"
	"time"

	"boneyard/engine/internal/checkpoint"
	"boneyard/engine/internal/search"
	"boneyard/games"
	"boneyard/internal/fault"
)

// Refusals of a sound checkpoint that was made for something else.
var (
	errOtherPosition = fault.New("checkpoint-position", "this checkpoint is of another position: {1}")
	errOtherQuestion = fault.New("checkpoint-question", "this checkpoint answers another question; it was made with: {1}")
)

// IsWrongCheckpoint reports whether Resume has refused a file for what it holds, and not because the file can't be
// reached just now.
func IsWrongCheckpoint(err error) bool {
	for _, wrong := range []error{errOtherPosition, errOtherQuestion, checkpoint.ErrForeign, checkpoint.ErrDamaged, checkpoint.ErrVersion} {
		if errors.Is(err, wrong) {
			return true
		}
	}
	return false
}

// Checkpoint is a search that is kept in a file, from which a later process can go on with it.
type Checkpoint struct {
	file     *checkpoint.File
	position games.Position
	query    Query
	thinker  search.Thinker
	saver    search.Saver // the thinker, or nil if it can't save its search

	resumed bool
	// best is the most that any run has proven, with the nodes of them all.
	best    Solution
	elapsed time.Duration
	// lastSave is how long the latest save or load took.
	lastSave time.Duration
}

// Resume opens the checkpoint at path for a search of p, or starts one if the file is missing or empty. It never
// changes a file that it refuses. The query's Progress and Gauge are brought up to where the earlier runs stopped,
// and its MaxNodes is ignored. The checkpoint has tables of its own, of memory bytes at most, and must be closed.
func Resume(path string, p games.Position, q Query, memory int) (*Checkpoint, error) {
	file, err := checkpoint.Open(path)
	if err != nil {
		return nil, err
	}
	c := newCheckpoint(file, p, q, registry[p.Game()].thinker(memory))
	if err := c.begin(); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

func newCheckpoint(file *checkpoint.File, p games.Position, q Query, t search.Thinker) *Checkpoint {
	q.MaxNodes = 0
	if q.Gauge == nil {
		q.Gauge = new(Gauge)
	}
	c := &Checkpoint{file: file, position: p, query: q, thinker: t, best: Solution{Verdict: Unknown}}
	c.saver, _ = t.(search.Saver)
	return c
}

// begin takes in what the file holds, and finds out now, not hours later, whether it can be written.
func (c *Checkpoint) begin() error {
	start := time.Now()
	var h header
	body, err := c.file.Read(&h)
	if err != nil {
		return err
	}
	if body == nil {
		return c.file.Write(c.header(), noBody)
	}
	if err := c.adopt(h); err != nil || c.Finished() {
		return err
	}
	if h.Searched {
		// The bytes are as they were written, so only a solver of another make can fail to read them.
		if err := c.saver.Restore(body, c.position, c.query); err != nil {
			return checkpoint.ErrVersion
		}
	}
	c.lastSave = time.Since(start)
	return c.file.Probe()
}

func noBody(io.Writer) error { return nil }

// Close lets other processes use the file.
func (c *Checkpoint) Close() { c.file.Close() }

// Resumed reports whether an earlier run has written the file.
func (c *Checkpoint) Resumed() bool { return c.resumed }

// KeepsSearch reports whether the game's solver can save its work. If not, the file keeps only the best answer.
func (c *Checkpoint) KeepsSearch() bool { return c.saver != nil }

// Elapsed is the time of all runs so far.
func (c *Checkpoint) Elapsed() time.Duration { return c.elapsed }

// Finished reports whether all that the query asks is proven.
func (c *Checkpoint) Finished() bool {
	s, q := c.best, c.query
	return s.Verdict != Unknown && (s.Scored || !q.Points) && (s.Optimal || !q.Shortest || s.Verdict == Loss)
}

// Solve searches until it has the answer or the context ends. It saves from time to time, and at the end. A failed
// save is passed to warn and the search goes on, but the last one's error is returned. The solution is good even
// then, and counts the nodes of all runs.
func (c *Checkpoint) Solve(ctx context.Context, warn func(error)) (Solution, error) {
	start, before := time.Now(), c.elapsed
	for !c.Finished() {
		paused := c.search(ctx, saveAfter(time.Since(start), c.lastSave))
		c.elapsed = before + time.Since(start)
		err := c.save()
		if !paused || c.Finished() {
			return c.best, err
		}
		if err != nil {
			warn(err)
		}
	}
	return c.best, nil
}

// saveAfter is the time to search before the next save. A kill loses a fifth of the run or five minutes at most,
// unless saves are so slow that they would then take more than a thirtieth of the time.
func saveAfter(run, lastSave time.Duration) time.Duration {
	return max(time.Second, min(run/4, 5*time.Minute), 30*lastSave)
}

// search goes on with the search, and reports whether it has stopped only in order to be saved.
func (c *Checkpoint) search(ctx context.Context, stretch time.Duration) (paused bool) {
	limited := ctx
	if c.saver != nil {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, stretch)
		defer cancel()
	}
	s := c.thinker.Solve(limited, c.position, c.query)
	s.Nodes += c.best.Nodes
	if improves(s, c.best) {
		c.best = s
	}
	c.best.Nodes = s.Nodes
	return limited.Err() != nil && ctx.Err() == nil
}

// improves reports whether s says at least as much as old.
func improves(s, old Solution) bool {
	return old.Verdict == Unknown || s.Verdict != Unknown && len(s.Line) <= len(old.Line)
}

func (c *Checkpoint) save() error {
	start := time.Now()
	h, body := c.header(), noBody
	if c.saver != nil && !c.Finished() {
		h.Searched, body = true, c.saver.Save
	}
	err := c.file.Write(h, body)
	c.lastSave = time.Since(start)
	return err
}
