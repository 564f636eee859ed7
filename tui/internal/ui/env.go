package ui

import (
	"slices"
	"time"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
	"boneyard/viewer"
)

// Env is all that a screen can reach. The shell keeps it up to date.
type Env struct {
	viewer.Voice
	*theme.Palette
	Look *canvas.Look

	Session Presence
	Stack   Stack
	Prompt  Prompter
	Work    Worker
	Go      Router

	// Width and Height are the window's. The top screen is refreshed when they change.
	Width, Height int
	// Zone is the player's time zone.
	Zone *time.Location
	// Offers and Challenges are the player's, as of the last refresh.
	Offers, Challenges []lobby.Offer
	// Agenda is the player's unfinished games, except that it may lag while a table is on top. Needs is their inbox.
	Agenda viewer.Agenda
	Needs  []viewer.Need
	// Admin is set for one of the server's admins.
	Admin bool
}

// wide is the width from which panels stand side by side.
const wide = 80

// Narrow reports whether panels should stack.
func (e *Env) Narrow() bool { return e.Width < wide }

// Presence is the part of a session that answers from memory. The whole session is only for jobs.
type Presence interface {
	Me() db.Player
	Key() db.Fingerprint
}

// Stack is the open screens. Any change to it closes the dialog and the field, and cancels what Await has started.
type Stack interface {
	Push(Screen)
	Pop()
	// Remove closes a screen, wherever it lies.
	Remove(Screen)
	// Screens lists the open screens, the top one last.
	Screens() []Screen
	// Refresh has the top screen refreshed before the next key. Actions, items, taps and jobs do that by themselves.
	Refresh()
	// OnTap makes a place on the frame being drawn run something when it is clicked.
	OnTap(canvas.Area, func())
}

// Top is the top screen, if it is of that type.
func Top[T any](s Stack) (top T, ok bool) {
	screens := s.Screens()
	top, ok = screens[len(screens)-1].(T)
	return top, ok
}

// Find is the highest open screen of that type.
func Find[T any](s Stack) (found T, ok bool) {
	for _, screen := range slices.Backward(s.Screens()) {
		found, ok = screen.(T)
		if ok {
			break
		}
	}
	return found, ok
}

// PopTo closes every screen above one that is open.
func PopTo(s Stack, screen Screen) {
	for s.Screens()[len(s.Screens())-1] != screen {
		s.Pop()
	}
}

// Prompter speaks to the player over the top screen.
type Prompter interface {
	// Ask shows a sheet as a dialog, until one of its items is picked or it is dismissed.
	Ask(Sheet)
	// Input asks for a line of text.
	Input(Field)
	// Say shows a message above the footer until the next key, or until it has had time to be read.
	Say(viewer.Tone, string)
	// Fail says an error as a refusal. It does nothing with nil.
	Fail(error)
	// Ring rings the terminal's bell, if the player wants that.
	Ring()
	// Call is Ring for when a person waits. It also raises a notification, if the player wants that.
	Call(text string)
	// Copy asks the terminal to put text on the clipboard. There is no telling whether it does.
	Copy(string)
}

// Field asks for a line of text.
type Field struct {
	Label string
	// Limit is the most characters that it takes.
	Limit int
	// Submit takes the text. If it or one of its jobs calls Prompter.Fail, the text stays to be mended.
	Submit func(string)
	// Above, if set, is lines to show over the field, such as a chat.
	Above func(width int) []string
	// Stays keeps it open if the player is called to another screen, so that the rest of a sentence is not played as keys.
	Stays bool
}

// Wrapped is a Field.Above that shows some text.
func Wrapped(text string) func(width int) []string {
	return func(width int) []string { return canvas.Wrap(text, width) }
}

// Confirm asks before something that can't be undone. The cursor starts on "no", so a stray Enter does no harm.
func (e *Env) Confirm(question, text string, run func()) {
	e.Prompt.Ask(Sheet{Title: question, Text: text, Items: []Item{
		{Label: e.T("frame.no"), Key: "n", Run: func() {}},
		{Label: e.T("frame.yes"), Key: "y", Run: run},
	}})
}
