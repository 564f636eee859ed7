package ui

import (
	"context"

	"boneyard/lobby"
)

// Job is work that may wait for the disk. It runs off the program's goroutine, so it must change nothing of a screen's.
// The function that it returns runs back on that goroutine, and may.
type Job func(*lobby.Session) (then func())

// Task is a Job that may think for long, and stops when its context ends.
type Task func(context.Context, *lobby.Session) (then func())

// Worker runs things off the program's goroutine. Most screens use it through Do, Fetch and Await.
type Worker interface {
	// Run runs jobs one at a time, in order. Keys, clicks and the session's signals are held until all are done.
	// So a job ends on the screen that started it, and a key typed ahead meets what the keys before it led to.
	Run(Job)
	// Await runs a task as a job for a moment. After that it shows the label and lets the player go on.
	// Another task, or another screen, cancels it.
	Await(label string, task Task)
	// Stream runs work beside everything else until it is stopped. What it posts runs on the program's goroutine.
	Stream(work func(ctx context.Context, s *lobby.Session, post func(func()))) (stop func())
	// Context ends when the program does.
	Context() context.Context
}

// Do runs an intent as a job, and shows its error.
func (e *Env) Do(intent func(*lobby.Session) error) { e.DoThen(intent, func() {}) }

// DoThen is Do, and runs then if the intent succeeds.
func (e *Env) DoThen(intent func(*lobby.Session) error, then func()) {
	Fetch(e, func(s *lobby.Session) (struct{}, error) { return struct{}{}, intent(s) }, func(struct{}) { then() })
}

// Fetch runs work as a job, and passes its result to then or shows its error.
func Fetch[T any](e *Env, work func(*lobby.Session) (T, error), then func(T)) {
	e.Work.Run(func(s *lobby.Session) func() {
		result, err := work(s)
		return deliver(e, result, err, then)
	})
}

// Await is Fetch for work that needs the engines; see Worker.Await.
func Await[T any](e *Env, label string, work func(context.Context, *lobby.Session) (T, error), then func(T)) {
	e.Work.Await(label, func(ctx context.Context, s *lobby.Session) func() {
		result, err := work(ctx, s)
		return deliver(e, result, err, then)
	})
}

func deliver[T any](e *Env, result T, err error, then func(T)) func() {
	if err != nil {
		return func() { e.Prompt.Fail(err) }
	}
	return func() { then(result) }
}
