package engine

import (
	domineeringengine "boneyard/engine/internal/domineering"
	guanengine "boneyard/engine/internal/guan"
	krotengine "boneyard/engine/internal/krot"
	"boneyard/engine/internal/search"
	zenengine "boneyard/engine/internal/zen"
	"boneyard/games"
	"boneyard/games/domineering"
	"boneyard/games/guan"
	"boneyard/games/krot"
	"boneyard/games/zen"
)

// entry is all that this package knows of one game.
type entry struct {
	thinker func(memory int) search.Thinker
	// smallTables is set if the thinker's tables have a small, fixed size. It then takes no share of a pool's memory.
	smallTables bool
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

// sharers is the number of games that share a pool's memory.
func sharers() int {
	n := 0
	for _, e := range registry {
		if !e.smallTables {
			n++
		}
	}
	return n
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
	guan.Name: {thinker: func(int) search.Thinker { return guanengine.New() }, smallTables: true},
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
