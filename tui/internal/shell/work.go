package shell

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// Context implements ui.Worker.
func (s *Shell) Context() context.Context { return s.ctx }

// Run implements ui.Worker.
func (s *Shell) Run(job ui.Job) {
	s.jobs = append(s.jobs, job)
	s.stale = s.stale || !s.loading // a Load's own jobs call for no further Load
}

func (s *Shell) startJob() {
	job, session := s.jobs[0], s.cfg.Session
	s.jobs[0] = nil
	s.jobs, s.busy = s.jobs[1:], true
	s.cmds = append(s.cmds, func() tea.Msg { return finished(job(session)) })
}

// finish ends the job that was out. The jobs that follow from it go before those that were waiting.
func (s *Shell) finish(then func()) {
	waiting := s.jobs
	s.jobs, s.busy = nil, false
	then()
	s.jobs = append(s.jobs, waiting...)
}

// post has something run on the program's goroutine, unless the context ends first.
func (s *Shell) post(ctx context.Context, then func()) {
	select {
	case s.posts <- then:
	case <-ctx.Done():
	}
}

// Stream implements ui.Worker.
func (s *Shell) Stream(work func(context.Context, *lobby.Session, func(func()))) func() {
	ctx, stop := context.WithCancel(s.ctx)
	s.cmds = append(s.cmds, func() tea.Msg {
		work(ctx, s.cfg.Session, func(then func()) { s.post(ctx, then) })
		return nil
	})
	return stop
}

// Await implements ui.Worker.
func (s *Shell) Await(label string, task ui.Task) {
	// Most tasks are done within a frame. Holding the keys that long spares a flicker, and keeps them in order.
	const frame = 30 * time.Millisecond
	s.stopTask()
	ctx, stop := context.WithCancel(s.ctx)
	s.stopTask = func() {
		stop()
		if s.notice.Text == label {
			s.notice = notice{}
		}
	}
	done := make(chan func(), 1)
	s.Run(func(session *lobby.Session) func() {
		go func() { done <- s.perform(ctx, session, task) }()
		select {
		case then := <-done:
			return then
		case <-time.After(frame):
		}
		return func() {
			if ctx.Err() == nil {
				s.notice = notice{Line: viewer.Line{Text: label, Tone: viewer.Prompting}}
			}
			s.cmds = append(s.cmds, func() tea.Msg {
				s.post(s.ctx, <-done)
				return nil
			})
		}
	})
}

// perform runs a task, and returns what is then to be done on the program's goroutine.
func (s *Shell) perform(ctx context.Context, session *lobby.Session, task ui.Task) (finish func()) {
	defer func() {
		// The program's own goroutine turns a panic into the end of this one connection.
		if r := recover(); r != nil {
			finish = func() { panic(r) }
		}
	}()
	then := task(ctx, session)
	return func() {
		if ctx.Err() == nil {
			s.stopTask()
			then()
		}
	}
}

// setTimer keeps one timer running for the moment at which the screen changes by itself, if there is one.
func (s *Shell) setTimer() {
	var at time.Time
	if t, ok := s.shown.(ui.Timed); ok {
		at = t.WakeAt()
	}
	at = ui.Earliest(at, s.notice.until)
	if s.busy && !at.After(time.Now()) { // only a refresh moves a screen past such a moment
		return
	}
	if at.Equal(s.timerAt) {
		return
	}
	s.stopTimer()
	s.timerAt = at
	if at.IsZero() {
		return
	}
	ctx, stop := context.WithCancel(s.ctx)
	s.stopTimer = stop
	s.cmds = append(s.cmds, func() tea.Msg {
		select {
		case <-time.After(time.Until(at)):
			return tick{}
		case <-ctx.Done():
			return nil
		}
	})
}
