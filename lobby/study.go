package lobby

import (
	"context"
	"errors"
	"iter"
	"slices"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
)

// Study is a session's use of the solvers, the puzzles and the daily challenges.
type Study service

// Review judges each move of a round in the server's pool, the last move first. It counts as consulting.
func (st Study) Review(ctx context.Context, p games.Position) iter.Seq2[int, engine.Remark] {
	return st.lobby.cfg.Pool.Review(st.consulting(ctx, p), st.session.Client(), p)
}

// Solve searches in the server's pool until it has the answer or the context ends. It counts as consulting.
func (st Study) Solve(ctx context.Context, p games.Position, q engine.Query) engine.Solution {
	q.NoBook = q.NoBook || st.lobby.cfg.NoBook
	return st.lobby.cfg.Pool.Solve(st.consulting(ctx, p), st.session.Client(), p, q)
}

// consulting returns a context that has ended if the consultation can't be noted, so that nothing gets proven.
func (st Study) consulting(ctx context.Context, p games.Position) context.Context {
	if err := st.Consult(p); err != nil {
		ctx, cancel := context.WithCancelCause(ctx)
		cancel(err)
		return ctx
	}
	return ctx
}

// Consult notes that the player is about to get the solver's help with a position. If that is akin to a game of
// theirs that is going on, or to a daily challenge that they have yet to finish, a win there no longer counts,
// and a Consulted event says so.
func (st Study) Consult(p games.Position) error {
	return st.consult(0, p.Game(), games.NewTrail(p).Akin)
}

// AtStake reports whether Consult would cost the player anything. It notes nothing.
func (st Study) AtStake(p games.Position) (bool, error) {
	akin := games.NewTrail(p).Akin
	own, err := st.helpedGames(0, p.Game(), akin)
	if err != nil || len(own) > 0 {
		return len(own) > 0, err
	}
	return st.helpsDaily(Today(), p.Game(), akin)
}

// consult marks the games that helped says yes to, but for the one in which the help is given.
func (st Study) consult(in db.GameID, game games.Name, helped func(games.Position) bool) error {
	own, err := st.helpedGames(in, game, helped)
	if err != nil {
		return err
	}
	for _, g := range own {
		seat, _ := g.SeatOf(st.session.Me().ID)
		if err := st.lobby.atTable(g.ID, func(t *table, s *Snapshot) error { return t.markConsulted(s, seat) }); err != nil {
			return err
		}
		st.tell(Event{Kind: Consulted, Game: g.ID})
	}
	return st.consultDaily(game, helped)
}

// helpedGames lists the player's unfinished games in which a win still counts, and which helped says yes to.
// The game in which the help is given is left out before it is replayed, since this runs before each computer's move.
func (st Study) helpedGames(in db.GameID, game games.Name, helped func(games.Position) bool) ([]db.Game, error) {
	me := st.session.Me().ID
	unfinished, err := st.lobby.unfinished(me)
	return slices.DeleteFunc(unfinished, func(g db.Game) bool {
		seat, _ := g.SeatOf(me)
		if g.ID == in || g.Name != game || g.Unscored || !g.Standard() || g.Seats[seat].Consulted {
			return true
		}
		match, err := g.Match()
		return err != nil || !helped(match.Current())
	}), err
}

func (t *table) markConsulted(s *Snapshot, seat games.Seat) error {
	if s.Over() {
		return nil
	}
	s.Seats[seat].Consulted = true
	return t.put(s)
}

// helpsDaily reports whether helped says yes to the day's puzzle that the player has yet to solve, or to a deal that
// they have not begun.
func (st Study) helpsDaily(day db.Day, game games.Name, helped func(games.Position) bool) (bool, error) {
	if a := AttemptOf(st.session.Me(), game); a.Solved || a.Revealed || a.Aided || a.Game != 0 {
		return false, nil
	}
	daily, err := read(st.lobby, func(tx *db.Tx) (db.Daily, error) { return tx.Daily(day, game) })
	if errors.Is(err, db.ErrNotFound) || errors.Is(err, db.ErrBadRow) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	p, err := all.Parse(daily.Record)
	return err == nil && helped(p), nil
}

func (st Study) consultDaily(game games.Name, helped func(games.Position) bool) error {
	day := Today()
	helps, err := st.helpsDaily(day, game, helped)
	if !helps {
		return err
	}
	err = st.lobby.changePlayer(st.session.Me().ID, func(p *db.Player) error {
		changeAttempt(p, day, game, func(a *db.Attempt) { a.Aided = true })
		return nil
	})
	if err == nil {
		st.tell(Event{Kind: Consulted})
	}
	return err
}

func (st Study) tell(e Event) { st.lobby.locked(func() { st.session.tell(e) }) }
