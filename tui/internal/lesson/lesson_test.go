package lesson

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/internal/locale"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/screentest"
)

var english = screentest.Color(locale.English)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// courses has every lesson but the drill, by its id.
func courses() map[string]*course {
	m := map[string]*course{}
	for _, e := range All() {
		if c, ok := e.New(seeded()).(*course); ok {
			m[e.ID] = c
		}
	}
	return m
}

// look checks that a lesson fits in every language, and returns its English screen.
func look(t *testing.T, l Lesson) canvas.Frame {
	t.Helper()
	looks := screentest.Looks()
	if testing.Short() {
		// ASCII takes the same room for text as colour does.
		looks = slices.DeleteFunc(looks, func(l *canvas.Look) bool { return l.ASCII })
	}
	for _, look := range looks {
		for _, size := range []canvas.Point{{X: MinWidth, Y: MinHeight}, {X: 45, Y: 25}, {X: 80, Y: 16}} {
			screentest.Paint(t, look, size.X, size.Y, l.Draw)
		}
		for _, help := range l.Keys(look) {
			screentest.Paint(t, look, 20, 1, func(a canvas.Area) { a.Text(0, 0, help.Does, a.Plain) })
		}
	}
	screentest.Paint(t, english, 140, 43, l.Draw)
	return screentest.Paint(t, english, 80, 22, l.Draw)
}

func digit(option int) keys.Key { return keys.Key(strconv.Itoa((option + 1) % 10)) }

func TestEveryLessonHasATitle(t *testing.T) {
	for _, e := range All() {
		for _, look := range screentest.Looks() {
			screentest.Paint(t, look, 30, 1, func(a canvas.Area) { a.Text(0, 0, e.Title(look), a.Plain) })
		}
	}
}

// TestEnterAloneFinishesEveryLesson plays as someone who never finds the answer, and so is shown it.
func TestEnterAloneFinishesEveryLesson(t *testing.T) {
	for id, c := range courses() {
		for presses := 0; !c.Done(); presses++ {
			look(t, c)
			if !c.Key(keys.Enter) || presses > 100 {
				t.Fatalf("%s is stuck at step %d:\n%s", id, c.at+1, screentest.Text(look(t, c)))
			}
		}
	}
}

func TestTheRightMovesPassAtTheFirstTry(t *testing.T) {
	for id, c := range courses() {
		for !c.Done() {
			switch s := c.steps[c.at].(type) {
			case *Question:
				c.Key(digit(s.Right))
			case *Task:
				for s.state == Going {
					// A hint brings the cursor to the move.
					s.scene.Hint = s.Goal.GoodMove(s.Start, s.scene.Position)
					look(t, c)
					c.Key(keys.Enter)
				}
			}
			if text := screentest.Text(look(t, c)); !strings.Contains(strings.Split(text, "\n")[0], "✓") {
				t.Fatalf("%s, step %d:\n%s", id, c.at+1, text)
			}
			c.Click(canvas.Point{})
		}
	}
}

func TestNoTaskGivesItsAnswerAway(t *testing.T) {
	for _, c := range courses() {
		for _, s := range c.steps {
			if task, ok := s.(*Task); ok && task.Goal.Miss != "" {
				for task.state == Going {
					task.Key(keys.Enter)
				}
				if task.misses == 0 {
					t.Errorf("%s is Passed with Enter alone", task.ID)
				}
			}
		}
	}
}

func TestARefusalIsExplained(t *testing.T) {
	c := courses()["touch"]
	c.Key("f")
	screentest.Find(t, look(t, c), "must touch the last one")
	screentest.Find(t, look(t, c), "That is no move")
}

func TestAQuestionTakesAClick(t *testing.T) {
	c := courses()["pairs"]
	c.Click(screentest.Find(t, look(t, c), "No"))
	screentest.Find(t, look(t, c), "Not quite.")
}

func tasks() map[string]*Task {
	m := map[string]*Task{}
	for _, c := range courses() {
		for _, s := range c.steps {
			if t, ok := s.(*Task); ok {
				m[t.ID] = t
			}
		}
	}
	return m
}

// TestTheSolverAgreesWithEveryVerdict follows every line that a task lets the player go on with.
func TestTheSolverAgreesWithEveryVerdict(t *testing.T) {
	e := engine.New(1 << 20)
	var follow func(task *Task, p games.Position)
	follow = func(task *Task, p games.Position) {
		for _, m := range p.Moves() {
			next := games.MustPlay(p, m)
			got, won := task.Goal.Judge(task.Start, next), e.Solve(t.Context(), next, engine.Query{}).Verdict == engine.Loss
			if got != Failed && !won || got == Failed && won && task.Goal.Miss == Win.Miss {
				t.Errorf("%s: %s has verdict %d, but won is %t", task.ID, next.Record(), got, won)
			}
			if got == Going {
				follow(task, games.MustPlay(next, task.Goal.Reply(next)))
			}
		}
	}
	for _, task := range tasks() {
		if task.Goal.Reply != nil {
			follow(task, task.Start)
		}
	}
}

// lowerOnPhone draws a lesson at its least size, and taps the lowest or the highest arrow that points down.
func lowerOnPhone(t *testing.T, look *canvas.Look, l Lesson, lowest bool) (screen string) {
	t.Helper()
	screen = screentest.Text(screentest.Paint(t, look, MinWidth, MinHeight, l.Draw))
	var arrows []canvas.Point
	for y, line := range strings.Split(screen, "\n") {
		if before, _, found := strings.Cut(line, "▼"); found {
			arrows = append(arrows, canvas.Point{X: canvas.Width(before), Y: y})
		}
	}
	if lowest {
		slices.Reverse(arrows)
	}
	if len(arrows) > 0 {
		l.Click(arrows[0])
	}
	return screen
}

func TestTapsReachEveryWordAndOptionOnAPhone(t *testing.T) {
	const pages = 6
	for _, language := range locale.Languages() {
		look := screentest.Color(language)
		for id, c := range courses() {
			for c.at = range c.steps {
				text, _ := c.steps[c.at].text(look)
				if q, ok := c.steps[c.at].(*Question); ok {
					for _, o := range q.Options {
						text += " " + look.T(o.Name)
					}
				}
				var seen strings.Builder
				for i := range 2 * pages {
					seen.WriteString(lowerOnPhone(t, look, c, i >= pages))
				}
				for word := range strings.FieldsSeq(text) {
					if !strings.Contains(seen.String(), word) {
						t.Errorf("%s, step %d: %q never shows", id, c.at+1, word)
					}
				}
			}
		}
	}
}
