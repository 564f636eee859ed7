package lesson

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boneyard/games/zen"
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
		screentest.Paint(t, look, MinWidth, MinHeight, l.Draw)
		for _, help := range l.Keys(look) {
			screentest.Paint(t, look, 20, 1, func(a canvas.Area) { a.Text(0, 0, help.Does, a.Plain) })
		}
	}
	screentest.Paint(t, english, 140, 43, l.Draw)
	return screentest.Paint(t, english, MinWidth, MinHeight, l.Draw)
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
			case *question:
				c.Key(digit(s.right))
			case *task:
				for s.state == going {
					// A hint brings the cursor to the move.
					s.scene.Hint = s.goal.goodMove(s.start, s.scene.Position)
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
			if task, ok := s.(*task); ok && task.goal.miss != "" {
				for task.state == going {
					task.key(keys.Enter)
				}
				if task.state != failed {
					t.Errorf("%s is passed with Enter alone", task.id)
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

func TestDrill(t *testing.T) {
	d := newDrill(seeded())
	answer := func(right bool) zen.Kind {
		kind, option := d.kind, d.question.right
		if !right {
			option = (option + 1) % len(d.question.options)
		}
		look(t, d)
		d.Key(digit(option))
		look(t, d)
		d.Key(keys.Enter)
		return kind
	}
	for range 3 {
		answer(true)
	}
	screentest.Find(t, look(t, d), "Streak 3 · best 3")
	for range 5 {
		missed, again := answer(false), 0
		screentest.Find(t, look(t, d), "Streak 0")
		for range 2*repeats + 1 {
			if answer(true) == missed {
				again++
			}
		}
		if again < repeats {
			t.Errorf("%s was missed, and came back %d times", missed, again)
		}
	}
	screentest.Find(t, look(t, d), "Streak 5 · best 5")
}

func TestTheDrillKnowsEveryTriplet(t *testing.T) {
	total := 0
	for _, kind := range tripletKinds() {
		total += len(triplets()[kind])
	}
	if valid := total - len(triplets()[zen.Invalid]); total != 1550 || valid != 195 {
		t.Errorf("%d triplets, %d of them valid", total, valid)
	}
}

func TestTheDrillAsksWhatItShows(t *testing.T) {
	q := whichKind("lesson.drill.ask", zen.NewGroup(11, 61, 66), false)
	if got := q.options[q.right].name; got != "zen.kind.split" {
		t.Errorf("the answer is %s", got)
	}
}
