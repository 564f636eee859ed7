// Package lesson holds the short, playable lessons of each game, and the drill for naming Zen's triplets.
package lesson

import (
	"math/rand/v2"
	"strconv"

	"boneyard/games"
	"boneyard/games/domineering"
	"boneyard/games/krot"
	"boneyard/games/zen"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/theme"
)

// The least room that a lesson needs.
const (
	MinWidth  = 80
	MinHeight = 22
)

// Lesson is one player's way through a lesson. Its host draws the title and the keys, and lets the player leave.
type Lesson interface {
	Draw(canvas.Area)
	// Key and Click report whether the event was the lesson's.
	Key(keys.Key) bool
	Click(canvas.Point) bool
	Keys(*canvas.Look) []keys.Help
	// Done reports that the player has gone past the last page. The drill is never done.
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

// All lists the lessons in the order in which they are best taken.
func All() []Entry {
	entry := func(id string, game games.Name, steps func() []step) Entry {
		return Entry{id, game, func(*rand.Rand) Lesson { return &course{steps: steps()} }}
	}
	return []Entry{
		entry("touch", krot.Name, touchSteps),
		entry("corner", krot.Name, cornerSteps),
		entry("teaching-deal", krot.Name, teachingDealSteps),
		entry("places", domineering.Name, placesSteps),
		entry("safe-places", domineering.Name, safePlacesSteps),
		entry("pairs", zen.Name, pairsSteps),
		entry("triplets", zen.Name, tripletsSteps),
		entry("exchange", zen.Name, exchangeSteps),
		{"drill", zen.Name, func(r *rand.Rand) Lesson { return newDrill(r) }},
	}
}

// step is one page of a lesson.
type step interface {
	// text is what the teacher says now, and how the player has done.
	text(*canvas.Look) (string, verdict)
	// room is how many lines the text gets.
	room() int
	draw(canvas.Area)
	key(keys.Key) bool
	click(canvas.Point) bool
	keys(*canvas.Look) []keys.Help
	// finished reports that the step only waits for the player to go on.
	finished() bool
}

// course is a lesson with fixed steps.
type course struct {
	steps []step
	at    int
	done  bool
}

func (c *course) Done() bool { return c.done }

func (c *course) Draw(a canvas.Area) {
	drawStep(a, c.steps[c.at], strconv.Itoa(c.at+1)+"/"+strconv.Itoa(len(c.steps)))
}

// textWidth keeps lines readable on a wide screen.
const textWidth = 100

func drawStep(a canvas.Area, s step, counter string) {
	spare := min((a.H-MinHeight)/4, 1)
	top := a.Sub(0, spare, a.W, s.room()).Middle(min(a.W-2, textWidth), s.room())
	x := top.Text(0, 0, counter, a.Accent) + 2
	top = top.Sub(x, 0, top.W-x, top.H)
	text, v := s.text(a.Look)
	lead, style := "", a.Plain
	switch v {
	case passed:
		lead, style = "✓ "+a.T("lesson.right")+" ", a.Good
	case failed:
		lead, style = "✗ "+a.T("lesson.wrong")+" ", a.Bad
	case going:
	}
	top.Paragraph(0, lead+text, a.Plain)
	top.Text(0, 0, lead, style.With(theme.Bold))
	s.draw(a.Sub(0, spare+s.room(), a.W, a.H-spare-s.room()))
}

func (c *course) Key(k keys.Key) bool {
	if s := c.steps[c.at]; !s.finished() || !confirms(k) {
		return s.key(k)
	}
	c.next()
	return true
}

func (c *course) Click(p canvas.Point) bool {
	if s := c.steps[c.at]; !s.finished() {
		return s.click(p)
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
	switch s := c.steps[c.at]; {
	case !s.finished():
		return s.keys(look)
	case c.at == len(c.steps)-1:
		return enter(look.T("lesson.finish"))
	}
	return enter(look.T("lesson.next"))
}

func confirms(k keys.Key) bool { return k == keys.Enter || k == keys.Space }

func enter(does string) []keys.Help {
	return []keys.Help{{Label: "Enter", Does: does, Key: keys.Enter}}
}
