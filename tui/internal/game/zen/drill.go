package zen

import (
	"math/rand/v2"
	"slices"
	"sync"

	"boneyard/games/zen"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/lesson"
)

// repeats is how many right answers make up for a miss.
const repeats = 2

// triplets has every triplet of the set, by its kind.
var triplets = sync.OnceValue(func() map[zen.Kind][]zen.Group {
	byKind, seen, tiles := map[zen.Kind][]zen.Group{}, map[zen.Group]bool{}, zen.Ten.Tiles()
	for i, a := range tiles {
		for j, b := range tiles[:i] {
			for _, c := range tiles[:j] {
				if g := zen.NewGroup(a, b, c); !seen[g] {
					seen[g], byKind[g.Kind(zen.Classic)] = true, append(byKind[g.Kind(zen.Classic)], g)
				}
			}
		}
	}
	return byKind
})

// drill asks for the names of triplets without end. A kind that is missed comes back, at every other
// question, until it has been named right twice.
type drill struct {
	page     lesson.Page
	random   *rand.Rand
	kind     zen.Kind
	question *lesson.Question
	// owed is a queue of the kinds to ask again.
	owed []zen.Kind
	// fresh is set while the question is not one that was owed.
	fresh        bool
	streak, best int
}

func newDrill(r *rand.Rand) *drill {
	d := &drill{random: r}
	d.next()
	return d
}

func (d *drill) next() {
	d.fresh = len(d.owed) == 0 || d.owed[0] == d.kind || !d.fresh
	if d.fresh {
		kinds := slices.DeleteFunc(tripletKinds(), func(k zen.Kind) bool { return k == d.kind })
		d.kind = kinds[d.random.IntN(len(kinds))]
	} else {
		d.kind, d.owed = d.owed[0], d.owed[1:]
	}
	groups := triplets()[d.kind]
	d.question = whichKind("lesson.drill.ask", groups[d.random.IntN(len(groups))], false)
}

// handle passes an event to the question and scores the answer, or else goes on if it has been answered.
func (d *drill) handle(goOn bool, event func() bool) bool {
	q := d.question
	if q.Answered {
		if goOn {
			d.next()
		}
		return goOn
	}
	taken := event()
	switch {
	case !q.Answered:
	case q.Correct():
		d.streak++
		d.best = max(d.best, d.streak)
	default:
		d.streak = 0
		d.owed = slices.DeleteFunc(d.owed, func(k zen.Kind) bool { return k == d.kind })
		d.owed = append(d.owed, slices.Repeat([]zen.Kind{d.kind}, repeats)...)
	}
	return taken
}

func (d *drill) Key(k keys.Key) bool {
	return d.page.Key(k) || d.handle(lesson.Confirms(k), func() bool { return d.question.Key(k) })
}

func (d *drill) Click(p canvas.Point) bool {
	return d.page.Click(p) || d.handle(true, func() bool { return d.question.Click(p) })
}

func (d *drill) Draw(a canvas.Area) {
	d.page.Draw(a, d.question, a.T("lesson.drill.streak", "Streak", d.streak, "Best", d.best))
}

func (d *drill) Keys(look *canvas.Look) []keys.Help {
	if d.question.Answered {
		return lesson.Enter(look.T("lesson.next"))
	}
	return append(d.question.Keys(look), d.page.Keys(look)...)
}

func (*drill) Done() bool { return false }
