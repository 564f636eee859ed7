// Package lesson has the parts that the games build their short, playable lessons from: tasks on a board, and questions.
package lesson

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"boneyard/games"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// The least room that a lesson needs.
const (
	MinWidth  = board.MinWidth
	MinHeight = board.MinHeight
)

// Lesson is one player's way through a lesson. Its host draws the title and the keys, and lets the player leave.
type Lesson interface {
	Draw(canvas.Area)
	// Key and Click report whether the event was the lesson's.
	Key(keys.Key) bool
	Click(canvas.Point) bool
	Keys(*canvas.Look) []keys.Help
	// Done reports that the player has gone past the last page. A drill is never done.
	Done() bool
}

// Entry is a lesson in the list.
type Entry struct {
	// ID is stable, so that progress may be stored by it.
	ID   string
	Game games.Name
	New  func(*rand.Rand) Lesson
}

// Title is the lesson's name in the player's language.
func (e Entry) Title(look *canvas.Look) string { return look.T("lesson." + e.ID + ".title") }

// Course is a lesson with fixed steps.
func Course(id string, steps func() []Step) Entry {
	return Entry{ID: id, New: func(*rand.Rand) Lesson { return &course{steps: steps()} }}
}

var registry []Entry

// Register adds a game's lessons, in the order in which they are best taken. The game's package calls it from init.
func Register(game games.Name, entries ...Entry) {
	for _, e := range entries {
		e.Game = game
		registry = append(registry, e)
	}
}

// All lists the lessons of every game.
func All() []Entry { return slices.Clone(registry) }

// Step is one page of a lesson.
type Step interface {
	// text is what the teacher says now, and how the player has done.
	text(*canvas.Look) (string, Verdict)
	// texts is what the teacher may say. Room is kept for the longest, so that the board stays where it is.
	texts(*canvas.Look) map[Verdict]string
	// least is the fewest lines that draw needs.
	least() int
	draw(canvas.Area)
	Key(keys.Key) bool
	Click(canvas.Point) bool
	Keys(*canvas.Look) []keys.Help
	// finished reports that the step only waits for the player to go on.
	finished() bool
}

// course is a lesson with fixed steps.
type course struct {
	page  Page
	steps []Step
	at    int
	done  bool
}

func (c *course) Done() bool { return c.done }

func (c *course) Draw(a canvas.Area) {
	c.page.Draw(a, c.steps[c.at], strconv.Itoa(c.at+1)+"/"+strconv.Itoa(len(c.steps)))
}

func (c *course) Key(k keys.Key) bool {
	if c.page.Key(k) {
		return true
	}
	if s := c.steps[c.at]; !s.finished() || !Confirms(k) {
		return s.Key(k)
	}
	c.next()
	return true
}

func (c *course) Click(p canvas.Point) bool {
	if c.page.Click(p) {
		return true
	}
	if s := c.steps[c.at]; !s.finished() {
		return s.Click(p)
	}
	c.next()
	return true
}

func (c *course) next() {
	c.done = c.at == len(c.steps)-1
	if !c.done {
		c.at++
	}
}

func (c *course) Keys(look *canvas.Look) []keys.Help {
	return append(c.stepKeys(look), c.page.Keys(look)...)
}

func (c *course) stepKeys(look *canvas.Look) []keys.Help {
	switch s := c.steps[c.at]; {
	case !s.finished():
		return s.Keys(look)
	case c.at == len(c.steps)-1:
		return Enter(look.T("lesson.finish"))
	}
	return Enter(look.T("lesson.next"))
}

// Confirms reports whether a key means "go on".
func Confirms(k keys.Key) bool { return k == keys.Enter || k == keys.Space }

// Enter is the help of a page on which Enter is the only key.
func Enter(does string) []keys.Help {
	return []keys.Help{{Label: "Enter", Does: does, Key: keys.Enter}}
}
