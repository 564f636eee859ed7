package db

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"boneyard/games"
	"boneyard/games/all"
)

// validate checks what can be checked of a row without replaying it. Lists leave out the games that fail.
func (g Game) validate() error {
	game, err := all.Find(g.Name)
	switch {
	case err != nil || game.Name() != g.Name:
		err = errors.New("it is of no known game")
	case len(g.Records) == 0:
		err = errors.New("it has no record")
	case max(g.Starter, g.Turn, g.Winner) > 1:
		err = errors.New("it names a third seat")
	case !slices.Contains([]Ending{Unfinished, PlayedOut, Resigned, OutOfTime, Forfeited, Abandoned}, g.Ending):
		err = errors.New("it has no known ending")
	default:
		return nil
	}
	return fmt.Errorf("%w: %w", ErrBadRow, err)
}

// Match replays the game's records. It fails with ErrBadRow unless they make a match that fits the rest of the row.
func (g Game) Match() (games.Match, error) {
	if err := g.validate(); err != nil {
		return games.Match{}, err
	}
	match, err := g.replay()
	if err != nil {
		return games.Match{}, fmt.Errorf("%w: %w", ErrBadRow, err)
	}
	return match, nil
}

func (g Game) replay() (games.Match, error) {
	game, _ := all.Find(g.Name) // validate has found it
	match := games.Match{Starter: g.Starter}
	if !g.FromRecord {
		match.Target = cmp.Or(g.Target, game.Traits().Target)
	}
	for i, record := range g.Records {
		round, err := all.ParseCanonical(record)
		switch {
		case err != nil:
			return match, err
		case round.Game() != g.Name || round.Options() != g.Options:
			return match, errors.New("a record is of another game or board")
		case i < len(g.Records)-1 && !round.Outcome().Over:
			return match, errors.New("a round was dealt before the last one was over")
		}
		match.Rounds = append(match.Rounds, round)
	}
	switch last := match.Current(); {
	case g.Given < 0 || g.Given > len(last.History()):
		return match, errors.New("it begins beyond its last move")
	case !g.Over() && !game.Traits().Solo && last.Outcome().Over:
		return match, errors.New("it goes on, but has no legal move")
	}
	return match, nil
}
