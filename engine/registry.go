package engine

import (
	domineeringengine "boneyard/engine/internal/domineering"
	krotengine "boneyard/engine/internal/krot"
	"boneyard/engine/internal/search"
	zenengine "boneyard/engine/internal/zen"
	"boneyard/games"
	"boneyard/games/domineering"
	"boneyard/games/krot"
	"boneyard/games/zen"
)

// entry is all that this package knows of one game.
type entry struct {
	thinker func(memory int) search.Thinker
	// count is a rule that proves some outcomes with no search. A game that has one has a status line.
	count func(games.Position) (winner games.Side, proven bool)
	// randomOpening is the number of random plies that vary the duels of a game with no deal.
	randomOpening int
	// puzzles says where to look for puzzles, in a game of two players.
	puzzles puzzleGround
	// stocked lists the completed options whose deals are made ahead of time. Other deals are made on demand.
	stocked []games.Options
}

// difficulties lists the sorts of deal that a game has. One that doesn't grade its deals has only AnyDeal.
func (e entry) difficulties() []Difficulty {
	if _, graded := e.thinker(0).(search.Grader); graded {
		return Difficulties()
	}
	return []Difficulty{AnyDeal}
}

// registry is the only place in this package that names a game. An entry needs nothing but its thinker.
var registry = map[games.Name]entry{
	krot.Name: {
		thinker: func(memory int) search.Thinker { return krotengine.New(memory) },
		puzzles: puzzleGround{games.Options{Size: games.Size{Rows: 7, Cols: 8}}, 13, 22},
	},
	domineering.Name: {
		thinker:       func(memory int) search.Thinker { return domineeringengine.New(memory) },
		count:         func(p games.Position) (games.Side, bool) { return p.(*domineering.Position).Counted() },
		randomOpening: 2,
		puzzles:       puzzleGround{games.Options{Size: games.Size{Rows: 6, Cols: 6}}, 6, 11},
	},
	zen.Name: {
		thinker: func(memory int) search.Thinker { return zenengine.New(memory) },
		stocked: zenOptions(),
	},
}

func zenOptions() []games.Options {
	var all []games.Options
	for _, r := range zen.RuleSets() {
		for _, v := range zen.Variants() {
			all = append(all, games.Options{Variant: string(v), Rules: string(r)})
		}
	}
	return all
}
