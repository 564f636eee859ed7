package lobby

import (
	"cmp"
	"context"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
)

// Rematch asks for another game like the finished one. Once everyone has asked, Snapshot.Next is that game.
// A program that has left gets a challenge instead.
func (v *Visit) Rematch(ctx context.Context) error {
	if s := v.Snapshot(); v.seated && s.Over() && !s.BetweenPeople() {
		return v.replace(ctx, s.Level())
	}
	if s, other := v.Snapshot(), v.seat.Other(); v.seated && s.Over() && s.Seats[other].Bot && !s.Away[other].IsZero() && !s.InTournament() {
		// A program leaves when its game ends, and listens for the next challenge.
		_, err := v.session.Pairing().Play(ctx, Request{Game: s.Name, Options: s.Options, Clock: s.Clock, Casual: s.Casual, Challenge: s.Seats[other].Name})
		return err
	}
	return v.asPlayer(func(s *Snapshot) error {
		other := v.seat.Other()
		switch {
		case !s.Over():
			return ErrNotOver
		case s.InTournament():
			return ErrNoRematch
		case s.Next != 0:
			return nil
		case !s.Away[other].IsZero():
			return ErrGone
		case v.session.avoids(s.Seats[other].Player):
			return ErrUnavailable.With(s.Seats[other].Name)
		}
		if err := v.table.lobby.roomForGame(s.Seats[v.seat].Player, 0); err != nil {
			return err
		}
		if !s.Rematch[other] {
			s.Rematch[v.seat] = true
			return nil
		}
		return v.table.startRematch(s)
	})
}

func (t *table) startRematch(s *Snapshot) error {
	terms := db.Offer{Maker: s.Seats[0].Player, Game: s.Name, Options: s.Options, Clock: s.Clock, Casual: s.Casual}
	next, err := t.lobby.startBetween(terms, s.Seats[1].Player)
	if err != nil {
		return err
	}
	s.Next = next
	t.lobby.locked(func() {
		for _, p := range t.players {
			p.session.paired = seating{next, p.seat}
		}
	})
	return nil
}

// NewGame ends a solitaire or a game against the computer, and starts another like it at a level. So a game always
// counts at the level it was played on. The old game has no result, unless Snapshot.LeavingLoses.
// Snapshot.Next is the new game. If that is refused, the old one goes on.
func (v *Visit) NewGame(ctx context.Context, level engine.Level) error {
	if !v.seated || v.Snapshot().BetweenPeople() {
		return ErrSpectator
	}
	return v.replace(ctx, level)
}

// LeavingLoses reports whether NewGame would resign this game: it is against the computer, and past the opening.
func (s *Snapshot) LeavingLoses() bool {
	return s.Level() != "" && !s.Over() && !s.Unscored && s.Reached >= db.OpeningMoves
}

func (v *Visit) replace(ctx context.Context, level engine.Level) error {
	l, old := v.table.lobby, v.Snapshot()
	r := Request{Game: old.Name, Options: old.Options, Level: level, Difficulty: engine.Difficulty(old.Solitaire.Difficulty)}
	if old.FromRecord && !old.Solo {
		r.From = games.Rewind(old.Position(), old.Given)
	}
	// A daily challenge can't be had again, so it waits.
	ends := func(s *Snapshot) bool { return !s.Over() && s.Solitaire.Day == "" }
	freed := 0
	if ends(old) {
		freed = 1
	}
	if err := cmp.Or(l.roomForGame(old.Seats[0].Player, freed), l.roomForTable()); err != nil {
		return err
	}
	n, err := v.session.Pairing().prepare(ctx, r)
	if err != nil {
		return err
	}
	return v.act(func(s *Snapshot) (err error) {
		switch {
		case !ends(s):
			_, err = l.start(n)
		case s.LeavingLoses() || !s.Begun():
			err = v.table.lose(s, v.seat, db.Resigned, l.store(n))
		default:
			err = v.table.lose(s, v.seat, db.Abandoned, l.store(n))
		}
		s.Next = n.id
		return err
	})
}
