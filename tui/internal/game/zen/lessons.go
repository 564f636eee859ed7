package zen

import (
	"slices"

	"boneyard/games"
	"boneyard/games/zen"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
	"boneyard/tui/internal/lesson"
)

// groupHeight is the room for a group of large tiles on felt.
const groupHeight = 9

// drawGroup draws a group as large as the area allows, with its numbers in order beside it if asked.
func drawGroup(a canvas.Area, g zen.Group, withNumbers bool) {
	const numbersWidth, smallHeight = 14, 5
	scale, w, h := domino.Large, 31, groupHeight
	if a.H < h || a.W < w+2*numbersWidth {
		scale, w, h = domino.Small, 19, smallHeight
	}
	if a.H < h {
		h = 1
	}
	// The numbers may push the tiles off the middle.
	felt := a.Sub(min((a.W-w)/2, a.W-w-numbersWidth), (a.H-h)/2, w, h)
	if h == 1 {
		domino.DrawSlimRow(felt, 1, 0, g.Tiles())
	} else {
		domino.Felt(felt)
		domino.DrawRow(felt, 1, g.Tiles(), scale)
	}
	if withNumbers {
		a.Text(felt.Bounds().X-a.Bounds().X+w+2, (a.H-1)/2, domino.Numbers(g.Tiles()), a.Strong)
	}
}

func isItAPair(id string, x, y games.Tile) *lesson.Question {
	g := zen.NewGroup(x, y)
	q := lesson.NewYesOrNo(id, g.Kind(zen.Classic) != zen.Invalid, func(a canvas.Area) { drawGroup(a, g, false) })
	q.Height = groupHeight
	return q
}

func pairsSteps() []lesson.Step {
	return []lesson.Step{
		isItAPair("pairs.twins", 55, 55),
		isItAPair("pairs.nines", 63, 54),
		isItAPair("pairs.total", 61, 52),
		isItAPair("pairs.supreme", 42, 21),
		isItAPair("pairs.civil", 44, 62),
	}
}

// tripletKinds is the answers to a question about a triplet, under classic rules.
func tripletKinds() []zen.Kind {
	var kinds []zen.Kind
	for _, g := range examplesOf(zen.Classic) {
		kinds = append(kinds, g.Kind(zen.Classic))
	}
	return append(kinds, zen.Invalid)
}

// whichKind asks for the name of a triplet. With help, its numbers are shown in order from the start.
func whichKind(ask string, g zen.Group, help bool) *lesson.Question {
	kind := g.Kind(zen.Classic)
	q := &lesson.Question{Ask: ask, Height: groupHeight, Picture: func(a canvas.Area, answered bool) { drawGroup(a, g, help || answered) }}
	for i, k := range tripletKinds() {
		o := lesson.Option{Name: "zen.kind." + string(k), Note: "zen.shape." + string(k)}
		if k == zen.Invalid {
			o = lesson.Option{Name: "lesson.none"}
		}
		if k == kind {
			q.Right = i
		}
		q.Options = append(q.Options, o)
	}
	q.Explain = func(look *canvas.Look) string {
		if kind == zen.Invalid {
			return look.T("lesson.no-kind", "Numbers", domino.Numbers(g.Tiles()))
		}
		return kindName(look, kind) + ": " + look.T("zen.shape."+string(kind)) + "."
	}
	return q
}

func tripletsSteps() []lesson.Step {
	ask := func(id string, tiles ...games.Tile) lesson.Step {
		return whichKind("lesson.triplets."+id, zen.NewGroup(tiles...), true)
	}
	return []lesson.Step{
		ask("equal", 66, 66, 61),
		ask("split", 11, 61, 66),
		ask("low", 33, 31, 22),
		ask("high", 61, 61, 41),
		ask("coincidence", 55, 53, 52),
		ask("exactly", 44, 66, 66),
		ask("run", 21, 43, 65),
		ask("doubled", 21, 31, 32),
	}
}

func exchangeSteps() []lesson.Step {
	const deal = "zen ten classic "
	return []lesson.Step{
		lesson.NewTask("exchange.dragons", deal+
			"11,22,66 33,44,55 31,51,61 31,42,65 55,64,65 21,32,33 44,63,64 11,51,54 22,61,66 41,53,62 43,52", solveIn(1)),
		lesson.NewTask("exchange.pair", deal+
			"11,22,33 44,55,66 31,51,61 31,42,65 55,64,65 21,32,33 44,63,64 43,52,54 22,61,66 41,53,62 11,51", solveIn(1)),
		lesson.NewTask("exchange.borrow", deal+
			"11,22,33 44,64,66 31,51,61 31,42,65 55,64,65 32,33,44 21,55,63 11,51,54 22,61,66 41,53,62 43,52", solveIn(2)),
	}
}

// solveIn is the goal of solving a layout of Zen in that many moves.
func solveIn(moves int) lesson.Goal {
	return lesson.Goal{Miss: "lesson.miss.solve", Judge: func(start, now games.Position) lesson.Verdict {
		if now.(*zen.Position).Solved() {
			return lesson.Passed
		}
		if solvable(now, moves-len(now.History())+len(start.History())) {
			return lesson.Going
		}
		return lesson.Failed
	}}
}

func solvable(p games.Position, moves int) bool {
	return p.(*zen.Position).Solved() || moves > 0 && slices.ContainsFunc(p.Moves(), func(m games.Move) bool {
		return solvable(games.MustPlay(p, m), moves-1)
	})
}
