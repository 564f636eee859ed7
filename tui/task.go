package tui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"
)

// await does work that may need the engines, off the program's goroutine, and passes its result to then or
// shows its error. Another task, or another screen, cancels it. The label shows while the player has to wait.
func await[T any](a *app, label string, work func(context.Context) (T, error), then func(T)) {
	a.stopTask()
	ctx, stop := context.WithCancel(a.ctx)
	done := make(chan later, 1)
	a.stopTask = func() {
		stop()
		if a.notice.text == label {
			a.notice = notice{}
		}
	}
	go func() {
		defer func() {
			// The program's own goroutine turns a panic into the end of this one connection.
			if r := recover(); r != nil {
				done <- func() { panic(r) }
			}
		}()
		result, err := work(ctx)
		done <- func() {
			if ctx.Err() != nil {
				return
			}
			if a.stopTask(); !a.failed(err) {
				then(result)
			}
		}
	}()
	// Most work is done within a frame. Waiting that long spares a flicker, and keeps typed-ahead keys in order.
	select {
	case finish := <-done:
		a.do(finish)
	case <-time.After(30 * time.Millisecond):
		a.notice = notice{text: label}
		a.cmds = append(a.cmds, func() tea.Msg { return <-done })
	}
}

// setTimer keeps one timer running for the moment at which the top screen changes by itself, if there is one.
func (a *app) setTimer() {
	var at time.Time
	if t, ok := a.top().(timed); ok {
		at = t.wakeAt()
	}
	if at.Equal(a.timerAt) {
		return
	}
	a.stopTimer()
	if a.timerAt = at; at.IsZero() {
		return
	}
	ctx, stop := context.WithCancel(a.ctx)
	a.stopTimer = stop
	a.cmds = append(a.cmds, func() tea.Msg {
		select {
		case <-time.After(time.Until(at)):
			return later(func() { a.timerAt = time.Time{} })
		case <-ctx.Done():
			return nil
		}
	})
}

// earliest is the first of some moments, leaving out the zero ones.
func earliest(moments ...time.Time) (first time.Time) {
	for _, t := range moments {
		if !t.IsZero() && (first.IsZero() || t.Before(first)) {
			first = t
		}
	}
	return first
}
