package lesson

import (
	"slices"
	"strings"
	"testing"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/domineering"
	"boneyard/games/zen"
	"boneyard/tui/internal/board"
)

func tasks() map[string]*task {
	m := map[string]*task{}
	for _, c := range courses() {
		for _, s := range c.steps {
			if t, ok := s.(*task); ok {
				m[t.id] = t
			}
		}
	}
	return m
}

// goodMoves lists the first moves that do not fail a task.
func goodMoves(t *task) []string {
	var good []string
	for _, m := range t.start.Moves() {
		if t.goal.judge(t.start, games.MustPlay(t.start, m)) != failed {
			good = append(good, m.String())
		}
	}
	return good
}

// TestTheSolverAgreesWithEveryVerdict follows every line that a task lets the player go on with.
func TestTheSolverAgreesWithEveryVerdict(t *testing.T) {
	e := engine.New(1 << 20)
	var follow func(task *task, p games.Position)
	follow = func(task *task, p games.Position) {
		for _, m := range p.Moves() {
			next := games.MustPlay(p, m)
			got, won := task.goal.judge(task.start, next), e.Solve(t.Context(), next, engine.Query{}).Verdict == engine.Loss
			if got != failed && !won || got == failed && won && task.goal.miss == win.miss {
				t.Errorf("%s: %s has verdict %d, but won is %t", task.id, next.Record(), got, won)
			}
			if got == going {
				follow(task, games.MustPlay(next, task.goal.reply(next)))
			}
		}
	}
	for _, task := range tasks() {
		if task.goal.reply != nil {
			follow(task, task.start)
		}
	}
}

func TestTheMovesThatTheTextsName(t *testing.T) {
	all := tasks()
	for id, want := range map[string]string{
		"corner.shut":          "20@h7g7 51@g7h7 65@h7g7",
		"corner.lure":          "42@h4h5",
		"teaching-deal.starve": "11@a2b2 11@a2a3",
		"teaching-deal.wall":   "20@a2a1 21@a2a1",
		"teaching-deal.slip":   "00@c1c2 00@c2d2 00@c2c3 00@a3b3 00@b3c3 10@a3b3",
		"teaching-deal.open":   "00@c2d2",
		"places.take":          "b1b2 d1d2 b2b3 d2d3 b3b4 d3d4",
		"places.outlast":       "b3b4",
		"safe-places.keep":     "d4d5",
		"exchange.dragons":     "1:66/2:33",
		"exchange.pair":        "8:43,52/11:11,51",
	} {
		if got := strings.Join(goodMoves(all[id]), " "); got != want {
			t.Errorf("%s is passed by %s, want %s", id, got, want)
		}
	}
	if slices.ContainsFunc(goodMoves(all["touch.starve"]), func(m string) bool { return !strings.HasPrefix(m, "11@") }) {
		t.Error("a tile other than 1-1 wins at once")
	}
}

func TestTheCountsThatTheTextsGive(t *testing.T) {
	all := tasks()
	after := func(id, move string) games.Position { return board.Example(all[id].start.Record() + " " + move) }
	flat := func(p games.Position) int { return p.(*domineering.Position).Places(domineering.Flat) }
	counted := board.Example(countedWin).(*domineering.Position)
	for claim, n := range map[string][2]int{
		"points for 1-1":         {after("touch.starve", "11@a1a2").Outcome().Points, 4},
		"places on 4x5":          {flat(all["places.take"].start), 8},
		"places taken by b3b4":   {flat(all["places.outlast"].start) - flat(after("places.outlast", "b3b4")), 2},
		"safe places in a count": {len(counted.SafePlaces(domineering.Upright)), 3},
		"places in a count":      {flat(counted), 2},
	} {
		if n[0] != n[1] {
			t.Errorf("%s: %d, but the text says %d", claim, n[0], n[1])
		}
	}
	if safe := all["safe-places.keep"].start.(*domineering.Position).SafePlaces(domineering.Upright); safe[0].String() != "a1a2" {
		t.Errorf("the safe place is %s", safe)
	}
	if v := engine.New(1<<20).Solve(t.Context(), counted, engine.Query{}).Verdict; v != engine.Win {
		t.Errorf("the counted position is a %v", v)
	}
}

func TestTheSolverFindsNoShorterExchange(t *testing.T) {
	e, all := engine.New(1<<20), tasks()
	for id, moves := range map[string]int{"exchange.dragons": 1, "exchange.pair": 1, "exchange.borrow": 2} {
		if s := e.Solve(t.Context(), all[id].start, engine.Query{Shortest: true}); len(s.Line) != moves || !s.Optimal {
			t.Errorf("%s: the solver gives %v", id, s.Line)
		}
	}
	if kinds := all["exchange.borrow"].start.(*zen.Position).Kinds(); kinds[5] != zen.Invalid || kinds[6] != zen.Invalid {
		t.Errorf("the kinds are %v", kinds)
	}
}

// The answers come from the rules, and the explanations were written for these.
func TestTheAnswersThatTheTextsExplain(t *testing.T) {
	for id, want := range map[string]string{
		"touch":       "no no yes no",
		"safe-places": "yes",
		"pairs":       "yes yes no yes no",
		"triplets":    "five-sons split five-points full-fourteen coincidence none full-dragon small-dragon",
	} {
		var answers []string
		for _, s := range courses()[id].steps {
			if q, ok := s.(*question); ok {
				name := q.options[q.right].name
				answers = append(answers, name[strings.LastIndex(name, ".")+1:])
			}
		}
		if got := strings.Join(answers, " "); got != want {
			t.Errorf("%s: the answers are %s, want %s", id, got, want)
		}
	}
}
