package lobby

import (
	"context"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
)

// Rematch asks for another game like the finished one. Once everyone has asked, Snapshot.Next is that game.
func (v *Visit) Rematch(ctx context.Context) error {
	if s := v.Snapshot(); v.seated && s.Over() && !s.BetweenPeople() {
		return v.replace(ctx, s.Level())
	}
	return v.asPlayer(func(s *Snapshot) (err error) {
		switch other := v.seat.Other(); {
		case !s.Over():
			return ErrNotOver
		case s.Next != 0:
			return nil
		case !s.Away[other].IsZero():
			return ErrGone
		case !s.Rematch[other]:
			s.Rematch[v.seat] = true
			return nil
		}
		terms := db.Offer{Maker: s.Seats[0].Player, Game: s.Name, Options: s.Options, Clock: s.Clock}
		if s.Next, err = v.session.lobby.startBetween(terms, s.Seats[1].Player); err != nil {
			return err
		}
		v.session.lobby.mu.Lock()
		defer v.session.lobby.mu.Unlock()
		for _, p := range v.table.players {
			p.session.paired = pairing{s.Next, p.seat}
		}
		return nil
	})
}

// NewGame sets aside a solitaire or a game against the computer, with no result, and starts another like it at
// a level. So a game always counts at the level it was played on. Snapshot.Next is the new game.
func (v *Visit) NewGame(ctx context.Context, level engine.Level) error {
	if !v.seated || v.Snapshot().BetweenPeople() {
		return ErrSpectator
	}
	return v.replace(ctx, level)
}

func (v *Visit) replace(ctx context.Context, level engine.Level) error {
	err := v.act(func(s *Snapshot) error {
		if s.Over() || s.Solitaire.Day != "" { // a daily challenge can't be had again, so it waits
			return nil
		}
		return v.table.lose(s, v.seat, db.Abandoned)
	})
	if err != nil {
		return err
	}
	s := v.Snapshot()
	r := Request{Game: s.Name, Options: s.Options, Level: level, Difficulty: engine.Difficulty(s.Solitaire.Difficulty)}
	if s.FromRecord && !s.Solo {
		r.From = games.Rewind(s.Position(), s.Given)
	}
	next, err := v.session.Play(ctx, r)
	if err != nil {
		return err
	}
	return v.act(func(s *Snapshot) error {
		s.Next = next
		return nil
	})
}
