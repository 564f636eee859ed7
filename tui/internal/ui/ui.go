// Package ui is what screens are made of: the Screen that each one is, the Env that it is given, and the widgets.
//
// Screens lie on a stack, and the top one has the keys unless a dialog or a text field is open. A screen keeps no
// game state of its own: whenever the session signals a change, it asks package viewer afresh.
//
// To add a screen, write a function that returns a Sheet and open it with Env.Show, or with NewLoadedPage if it shows
// something from the store. A screen that draws more than text and a menu implements Screen itself. If another area
// leads to it, add a method to Router.
package ui

import (
	"time"

	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/viewer"
)

// Screen is one page of the program. Its methods run on the program's goroutine, and must not wait: see Worker.
type Screen interface {
	// Refresh works out what the screen shows. It is called when the screen comes to the top, after each action,
	// and whenever the session signals a change. It may go to another screen.
	Refresh()
	// Draw fills all but the footer. The last line is the prompt's, and a notice may cover it.
	Draw(canvas.Area)
	// Press takes a key before the actions do, and reports whether it was the screen's.
	Press(keys.Key) bool
	// Help is the footer's entries for the keys that Press takes.
	Help() []keys.Help
	// Actions is what else can be done now.
	Actions() []Action
}

// What some screens do besides.
type (
	// Loader starts jobs that read the store. Load is called before each Refresh, which waits for those jobs.
	Loader interface{ Load() }
	// Closer releases something when its screen is taken off the stack.
	Closer interface{ Close() }
	// Clicker takes the clicks that hit no place marked with Stack.OnTap.
	Clicker interface{ Click(canvas.Point) }
	// Timed says when its screen changes by itself, or gives the zero time.
	Timed interface{ WakeAt() time.Time }
	// Browser marks a screen that is loaded again when the rest of the lobby changes.
	Browser interface{ Browses() }
	// Leaver decides what going back does.
	Leaver interface{ Leave() }
	// Menuer adds to the menu that lists its actions: a title, some text, and further items.
	Menuer interface{ MenuSheet() Sheet }
	// Engager reports whether another person is playing against this one on its screen.
	Engager interface{ Engaged() bool }
	// Seater is a screen that shows a table.
	Seater interface{ Table() viewer.Table }
)

// Action is something that a key, a click on the footer or a menu does.
type Action struct {
	Key   keys.Key
	Label string
	Run   func()
	// Pinned gives it first call on a footer that is short of room, and Quiet keeps it to the menu.
	Pinned, Quiet bool
}

// Hint is a footer's entry for one key.
func Hint(k keys.Key, does string) keys.Help {
	return keys.Help{Label: keyLabel(k), Does: does, Key: k}
}

func keyLabel(k keys.Key) string {
	switch k {
	case keys.Up:
		return "↑"
	case keys.Down:
		return "↓"
	default:
		if len(k) > 1 {
			return viewer.Capital(string(k))
		}
		return string(k)
	}
}

// Earliest is the first of some moments, leaving out the zero ones.
func Earliest(moments ...time.Time) (first time.Time) {
	for _, t := range moments {
		if !t.IsZero() && (first.IsZero() || t.Before(first)) {
			first = t
		}
	}
	return first
}

// NextMinute is when a screen that says "in 5 min" should be refreshed.
func NextMinute() time.Time { return time.Now().Truncate(time.Minute).Add(time.Minute) }
