package engine

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// schedule runs jobs that take their whole budget on a fake clock, and notes when each is done.
type schedule struct {
	pool  *Pool
	start time.Time
	jobs  sync.WaitGroup
	mu    sync.Mutex
	done  map[string]time.Duration
}

func onPool(t *testing.T, submit func(*schedule)) (done map[string]time.Duration) {
	t.Helper()
	synctest.Test(t, func(*testing.T) {
		s := &schedule{pool: NewPool(1, 0), start: time.Now(), done: map[string]time.Duration{}}
		submit(s)
		s.jobs.Wait()
		done = s.done
	})
	return done
}

func (s *schedule) add(name string, c Client, pt patience) {
	s.jobs.Go(func() {
		_ = s.pool.do(context.Background(), c, pt, func(ctx context.Context, _ *Engine, budget time.Duration) {
			select {
			case <-time.After(budget):
			case <-ctx.Done():
			}
		})
		s.mu.Lock()
		defer s.mu.Unlock()
		s.done[name] = time.Since(s.start)
	})
	synctest.Wait()
}

func TestAMoveInterruptsAHint(t *testing.T) {
	done := onPool(t, func(s *schedule) {
		s.add("hint", "ann", forHint)
		s.add("move", "bob", forMove)
	})
	if done["move"] != Thought || done["hint"] != 2*Thought {
		t.Errorf("done after %v", done)
	}
}

func TestOneClientCannotCrowdOutAnother(t *testing.T) {
	done := onPool(t, func(s *schedule) {
		for i := range 5 {
			s.add(fmt.Sprint("greedy", i), "ann", forMove)
		}
		s.add("modest", "bob", forMove)
	})
	if done["modest"] > done["greedy1"] {
		t.Errorf("done after %v", done)
	}
}

func TestBudgetsShrinkUnderLoad(t *testing.T) {
	done := onPool(t, func(s *schedule) {
		for i := range 50 {
			s.add(fmt.Sprint(i), Client(fmt.Sprint(i)), forMove)
		}
	})
	for name, after := range done {
		if after > replyWithin {
			t.Errorf("move %s took %v", name, after)
		}
	}
}

func TestMovesDoNotStarveAHint(t *testing.T) {
	done := onPool(t, func(s *schedule) {
		s.add("hint", "ann", forHint)
		for i := range 100 {
			s.add(fmt.Sprint(i), Client(fmt.Sprint(i)), forMove)
			time.Sleep(100 * time.Millisecond)
		}
	})
	if done["hint"] > 4*time.Second {
		t.Errorf("the hint took %v", done["hint"])
	}
}

func TestPoolSurvivesPanicsAndCancellation(t *testing.T) {
	p := NewPool(1, 0)
	func() {
		defer func() { _ = recover() }()
		_ = p.do(t.Context(), "ann", forMove, func(context.Context, *Engine, time.Duration) { panic("a bug") })
	}()
	err := p.do(t.Context(), "ann", forMove, func(context.Context, *Engine, time.Duration) {
		ctx, cancel := context.WithCancel(t.Context())
		go cancel()
		if p.do(ctx, "bob", forMove, func(context.Context, *Engine, time.Duration) { t.Error("two jobs ran on one engine") }) == nil {
			t.Error("a cancelled job succeeded")
		}
	})
	if running, waiting := p.Load(); err != nil || running+waiting != 0 || len(p.idle) != 1 || len(p.jobs) != 0 {
		t.Errorf("%v; %d running, %d waiting, %d idle", err, running, waiting, len(p.idle))
	}
}
