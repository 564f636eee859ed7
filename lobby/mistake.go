package lobby

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"boneyard/db"
	"boneyard/games"
	"boneyard/internal/fault"
)

// What is said when no mistake is found.
var (
	ErrNoMistake    = fault.New("no-mistake", "the solver finds no mistake left to learn from in your latest finished games")
	ErrNoMistakeYet = fault.New("no-mistake-yet", "the solver has found no mistake so far; ask again, and it will look at older games")
)

const (
	// Mistakes come from a game's studiedGames latest finished ones, among the player's listedGames latest of any kind.
	studiedGames, listedGames = 30, 200
	// roundsAtOnce bounds the work of one search for a mistake.
	roundsAtOnce = 20
)

// Mistake is a move of the player's that is proven to have let a win go.
type Mistake struct {
	Game   db.GameID
	Played games.Move
	// fromEnd counts the moves of the game from this one on.
	fromEnd int
}

// Mistake returns the player's latest mistake in a game that they have not yet solved or revealed as a puzzle.
// It counts as consulting.
func (st Study) Mistake(ctx context.Context, name games.Name) (*Puzzle, error) {
	game, err := puzzleGame(name)
	if err != nil {
		return nil, err
	}
	me := st.session.Me()
	rows, err := read(st.lobby, func(tx *db.Tx) ([]db.Game, error) { return tx.GamesOf(me.ID, 0, listedGames) })
	if err != nil {
		return nil, err
	}
	rows = slices.DeleteFunc(rows, func(g db.Game) bool { return g.Name != game.Name() || !g.Over() })
	search := mistakeSearch{Study: st, studied: me.Learning.Training[game.Name()].Studied, cleared: map[db.GameID]int{}}
	puzzle, notFound := search.among(ctx, rows[:min(len(rows), studiedGames)])
	if len(search.cleared) > 0 {
		err = st.lobby.changePlayer(me.ID, func(p *db.Player) error {
			markStudied(p, game.Name(), search.cleared)
			return nil
		})
	}
	if err := cmp.Or(err, notFound); err != nil {
		return nil, err
	}
	if err := st.Consult(puzzle.Position); err != nil {
		return nil, err
	}
	return puzzle, nil
}

// mistakeSearch goes backwards through a player's games.
type mistakeSearch struct {
	Study
	// studied is as in db.Training, and cleared is what this search adds to it.
	studied, cleared map[db.GameID]int
	rounds           int
}

func (ms *mistakeSearch) among(ctx context.Context, rows []db.Game) (*Puzzle, error) {
	for _, g := range rows {
		puzzle, err := ms.in(ctx, g)
		if puzzle != nil || err != nil {
			return puzzle, err
		}
	}
	return nil, ErrNoMistake
}

// in returns no puzzle if the game has no mistake left.
func (ms *mistakeSearch) in(ctx context.Context, g db.Game) (*Puzzle, error) {
	match, _ := g.Match() // one that doesn't replay has no rounds
	seat, _ := g.SeatOf(ms.session.Me().ID)
	fromEnd := 0 // the moves of this round and the later ones
	for i, round := range slices.Backward(match.Rounds) {
		fromEnd += len(round.History())
		left := min(fromEnd-ms.studied[g.ID], len(round.History()))
		if left <= g.Given {
			continue
		}
		if ms.rounds == roundsAtOnce {
			return nil, ErrNoMistakeYet
		}
		ms.rounds++
		blunder, found, err := ms.lobby.cfg.Pool.Blunder(ctx, ms.session.Client(), games.Rewind(round, left), match.SideOf(seat, i), g.Given)
		if err != nil {
			return nil, err
		}
		if found {
			puzzle, ply := ms.newPuzzle(blunder), len(blunder.Position.History())
			puzzle.Mistake = Mistake{Game: g.ID, Played: round.History()[ply], fromEnd: fromEnd - ply}
			return puzzle, nil
		}
		ms.cleared[g.ID] = fromEnd
	}
	return nil, nil //nolint:nilnil // no mistake is no failure
}

// markStudied notes how far some games have been studied, and forgets those that are too old to come up again.
func markStudied(p *db.Player, game games.Name, moves map[db.GameID]int) {
	changeTraining(p, game, func(t *db.Training) {
		if t.Studied == nil {
			t.Studied = map[db.GameID]int{}
		}
		for id, n := range moves {
			t.Studied[id] = max(t.Studied[id], n)
		}
		ids := slices.Sorted(maps.Keys(t.Studied))
		for _, id := range ids[:max(len(ids)-studiedGames, 0)] {
			delete(t.Studied, id)
		}
	})
}
