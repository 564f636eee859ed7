package study

import (
	"math/rand/v2"
	"slices"

	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/lesson"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// course lists a game's lessons, and ends with a game.
type course struct {
	*ui.Page
	game games.Name
}

// Lessons opens the list of a game's lessons.
func Lessons(e *ui.Env, game games.Name) {
	c := &course{game: game}
	c.Page = ui.NewPage(e, c.list)
	e.Stack.Push(c)
}

func (c *course) list() ui.Sheet {
	s := ui.Sheet{Title: viewer.Dotted(c.GameTitle(c.game), c.T("learn.title")), Text: c.T("learn.about"), Game: c.game}
	for _, e := range lesson.All() {
		if e.Game != c.game {
			continue
		}
		it := ui.Item{Label: e.Title(c.Look), Run: func() {
			c.Stack.Push(&class{Env: c.Env, course: c, entry: e, lesson: e.New(rand.New(rand.NewPCG(rand.Uint64(), 0)))})
		}}
		if slices.Contains(c.Session.Me().Learning.Lessons, e.ID) {
			it.Value = "✓"
		}
		s.Items = append(s.Items, it)
	}
	s.Items = append(s.Items, ui.Item{},
		ui.Item{Label: c.T("learn.play"), Run: func() { c.Go.Play(lobby.Request{Game: c.game}) }},
		ui.Item{Label: c.T("frame.rules"), Run: func() { Rules(c.Env, c.game) }})
	return s
}

// class hosts one lesson.
type class struct {
	*ui.Env
	course *course
	entry  lesson.Entry
	lesson lesson.Lesson
}

// Refresh notes a finished lesson, and goes back to the list with the cursor on what comes next.
func (c *class) Refresh() {
	if !c.lesson.Done() {
		return
	}
	note := func(l *db.Learning) {
		if !slices.Contains(l.Lessons, c.entry.ID) {
			l.Lessons = append(l.Lessons, c.entry.ID)
		}
	}
	c.Do(func(s *lobby.Session) error { return s.Account().ChangeLearning(note) })
	c.course.Menu.Move(1)
	c.Stack.Pop()
}

func (c *class) Draw(area canvas.Area) {
	x, game, title := 1, c.GameTitle(c.entry.Game), c.entry.Title(c.Look)
	if canvas.Width(game+title)+3 <= area.W {
		x = area.Text(x, 0, game, c.Title) + 1
	}
	area.Text(x, 0, title, c.Strong)
	c.lesson.Draw(area.Sub(0, 1, area.W, area.H-1))
}

func (c *class) Press(k keys.Key) bool {
	c.Stack.Refresh()
	return c.lesson.Key(k)
}

func (c *class) Click(p canvas.Point) {
	c.Stack.Refresh()
	c.lesson.Click(p)
}

func (c *class) Help() []keys.Help { return c.lesson.Keys(c.Look) }

func (*class) Actions() []ui.Action { return nil }
