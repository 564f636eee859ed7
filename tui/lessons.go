package tui

import (
	"math/rand/v2"
	"slices"

	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/lesson"
)

// course lists a game's lessons, and ends with a game.
type course struct {
	*page
	game games.Name
}

func newLessons(a *app, game games.Name) screen {
	c := &course{game: game}
	c.page = a.newPage(c.list)
	return c
}

func (c *course) list() sheet {
	s := sheet{title: dotted(c.gameTitle(c.game), c.T("learn.title")), text: c.T("learn.about"), game: c.game}
	for _, e := range lesson.All() {
		if e.Game != c.game {
			continue
		}
		it := item{label: e.Title(c.Look), run: func() {
			c.push(&class{app: c.app, course: c, entry: e, lesson: e.New(rand.New(rand.NewPCG(rand.Uint64(), 0)))})
		}}
		if slices.Contains(c.session.Me().Learning.Lessons, e.ID) {
			it.value = "✓"
		}
		s.items = append(s.items, it)
	}
	s.items = append(s.items, item{},
		item{label: c.T("learn.play"), run: func() { c.play(lobby.Request{Game: c.game}) }},
		item{label: c.T("frame.rules"), run: c.rulesAction(c.game).run})
	return s
}

// class hosts one lesson.
type class struct {
	*app
	course *course
	entry  lesson.Entry
	lesson lesson.Lesson
}

// refresh notes a finished lesson, and goes back to the list with the cursor on what comes next.
func (c *class) refresh() {
	if !c.lesson.Done() {
		return
	}
	c.failed(c.session.ChangeLearning(func(l *db.Learning) {
		if !slices.Contains(l.Lessons, c.entry.ID) {
			l.Lessons = append(l.Lessons, c.entry.ID)
		}
	}))
	c.course.menu.move(1)
	c.pop()
}

func (c *class) draw(area canvas.Area) {
	area.Text(area.Text(1, 0, c.gameTitle(c.entry.Game), c.Title)+1, 0, c.entry.Title(c.Look), c.Strong)
	c.lesson.Draw(area.Sub(0, 1, area.W, area.H-1))
}

func (c *class) key(k keys.Key) bool {
	c.stale = true
	return c.lesson.Key(k)
}

func (c *class) click(p canvas.Point) { c.do(func() { c.lesson.Click(p) }) }

func (c *class) help() []keys.Help { return c.lesson.Keys(c.Look) }

func (*class) actions() []action { return nil }
