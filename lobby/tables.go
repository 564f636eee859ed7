package lobby

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"boneyard/db"
)

// Tables is a session's way to the games: its own and others', live and finished.
type Tables service

// Unfinished lists the player's unfinished games, the latest to change first.
func (ts Tables) Unfinished() ([]db.Game, error) {
	unfinished, err := ts.lobby.unfinished(ts.session.Me().ID)
	slices.SortStableFunc(unfinished, func(a, b db.Game) int { return b.Changed.Compare(a.Changed) })
	return ts.session.discreet(unfinished), err
}

// Latest is the game that the player would resume.
func (ts Tables) Latest() (db.GameID, error) {
	unfinished, err := ts.Unfinished()
	for _, g := range unfinished {
		if _, _, err := ts.lobby.replay(g.ID); !errors.Is(err, ErrSetAside) {
			return g.ID, err
		}
	}
	return 0, cmp.Or[error](err, ErrNoResume)
}

// Games lists up to limit of a player's games, newest first, below the id before unless that is 0.
// A go at today's deal comes with no record until this player has finished theirs.
func (ts Tables) Games(player db.PlayerID, before db.GameID, limit int) ([]db.Game, error) {
	rows, err := read(ts.lobby, func(tx *db.Tx) ([]db.Game, error) { return tx.GamesOf(player, before, limit) })
	return ts.session.discreet(rows), err
}

// Game returns anybody's game, except a go at today's deal before this player has finished theirs, and a game in play
// on the other side of a block.
func (ts Tables) Game(id db.GameID) (db.Game, error) {
	g, _, err := ts.lobby.replay(id)
	if err == nil {
		err = ts.session.mayView(g)
	}
	if err != nil {
		return db.Game{}, err
	}
	return ts.session.discreet([]db.Game{g})[0], nil
}

// Featured is the best live game of other players, or else a recent one that was played out.
func (ts Tables) Featured() (id db.GameID, live bool, err error) {
	for _, table := range ts.session.Pairing().Overview().Live {
		if _, mine := table.SeatOf(ts.session.Me().ID); !mine && interest(table.Game) > 0 {
			return table.ID, true, nil
		}
	}
	const recent, choice = 200, 10
	latest, err := read(ts.lobby, func(tx *db.Tx) ([]db.Game, error) { return tx.LatestGames(recent) })
	latest = slices.DeleteFunc(latest, func(g db.Game) bool {
		return !g.Over() || g.Ending == db.Abandoned || interest(g) == 0 || ts.lobby.aside.has(g.ID)
	})
	if len(latest) == 0 {
		return 0, false, cmp.Or[error](err, ErrNoShow)
	}
	slices.SortStableFunc(latest, func(a, b db.Game) int { return interest(b) - interest(a) })
	return latest[ts.lobby.rand().IntN(min(len(latest), choice))].ID, false, nil
}

// SetPace makes the computer take at least that long over a move against this session, so that eyes can follow.
func (ts Tables) SetPace(d time.Duration) { ts.session.pace.Store(int64(d)) }
