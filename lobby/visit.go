package lobby

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
)

// Visit is a session's stay at a table, in a seat or as a spectator. It is safe for concurrent use.
type Visit struct {
	session *Session
	table   *table
	seat    games.Seat
	seated  bool
	left    atomic.Bool
}

// Visit goes to a game's table, finished or not. A player of the game takes their seat, even if another of their
// connections has it too; anyone else watches. The caller must Leave, or Close the session.
func (ts Tables) Visit(id db.GameID) (*Visit, error) {
	s := ts.session
	v := &Visit{session: s}
	err := ts.lobby.atTable(id, func(t *table, snap *Snapshot) error {
		if err := s.mayView(snap.Game); err != nil {
			return err
		}
		v.table = t
		if err := s.enter(v, snap); err != nil {
			return err
		}
		if !v.seated {
			t.spectators[v] = struct{}{}
			snap.Spectators++
			return nil
		}
		t.players = append(t.players, v)
		t.sitDown(snap, v.seat)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return v, nil
}

// enter finds the visit's seat, and adds it to the session.
func (s *Session) enter(v *Visit, snap *Snapshot) error {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	if s.ctx.Err() != nil {
		return context.Cause(s.ctx)
	}
	v.seat, v.seated = snap.SeatOf(s.Me().ID)
	switch {
	case !v.seated || snap.Seats[0].Player != snap.Seats[1].Player:
	case s.paired.game == snap.ID:
		v.seat = s.paired.seat
	case snap.Away[0].IsZero():
		v.seat = 1
	}
	s.visits = append(s.visits, v)
	return nil
}

// Leave leaves the table. The game goes on, or waits.
func (v *Visit) Leave() {
	if v.left.Swap(true) {
		return
	}
	t, s := v.table, v.session
	isThis := func(other *Visit) bool { return other == v }
	_ = t.act(func(snap *Snapshot) error { // a closed table has nobody to tell
		if !v.seated {
			delete(t.spectators, v)
			snap.Spectators = len(t.spectators)
			return nil
		}
		t.players = slices.DeleteFunc(t.players, isThis)
		if !snap.Away[v.seat].IsZero() || slices.ContainsFunc(t.players, func(other *Visit) bool { return other.seat == v.seat }) {
			return nil
		}
		if snap.Solo && !snap.Over() {
			snap.settle()
			t.note(snap)
		}
		snap.Away[v.seat], snap.Rematch[v.seat] = time.Now(), false
		return nil
	})
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	s.visits = slices.DeleteFunc(s.visits, isThis)
}

// Snapshot is the table as it stands.
func (v *Visit) Snapshot() *Snapshot { return v.table.snapshot.Load() }

// Seat is the visitor's seat. A spectator has none, and sees the table from seat 0.
func (v *Visit) Seat() (seat games.Seat, seated bool) { return v.seat, v.seated }

// MyTurn reports whether the visitor is to move in a snapshot.
func (v *Visit) MyTurn(s *Snapshot) bool { return v.seated && !s.Over() && s.Turn == v.seat }

// act is table.act for an intent of the visitor's.
func (v *Visit) act(f func(*Snapshot) error) error {
	if v.session.ctx.Err() != nil {
		return context.Cause(v.session.ctx)
	}
	if v.left.Load() {
		return ErrLeft
	}
	err := v.table.act(func(s *Snapshot) error {
		if v.left.Load() { // while this was waiting for the table
			return ErrLeft
		}
		return f(s)
	})
	if errors.Is(err, errClosed) {
		return ErrBroken
	}
	return err
}

func (v *Visit) asPlayer(f func(*Snapshot) error) error {
	if !v.seated {
		return ErrSpectator
	}
	return v.act(f)
}

func (v *Visit) mayMove(s *Snapshot) error {
	switch {
	case s.Over() || s.late():
		return games.ErrOver
	case s.Turn != v.seat:
		return ErrNotYourTurn
	}
	return nil
}

// PlayAt makes a move in the game as it was at a Snapshot.Version, and refuses it with ErrStale if the game has
// changed since. When it returns nil the move is on disk; otherwise nothing has changed.
func (v *Visit) PlayAt(version int, m games.Move) error {
	return v.asPlayer(func(s *Snapshot) error {
		if err := v.mayMove(s); err != nil {
			return err
		}
		if s.Version != version {
			return ErrStale
		}
		return v.table.play(s, m)
	})
}

// Play is PlayAt for the table as it stands.
func (v *Visit) Play(m games.Move) error { return v.PlayAt(v.Snapshot().Version, m) }

// Resign loses the game, or the whole match. Before both sides have moved it ends the game with no result.
func (v *Visit) Resign() error {
	return v.asPlayer(func(s *Snapshot) error { return v.table.lose(s, v.seat, db.Resigned) })
}

// Undo takes back the player's last move of this round, and the computer's reply with it.
// Against the computer it marks the game as aided; in a solitaire it is only counted.
func (v *Visit) Undo() error {
	return v.asPlayer(func(s *Snapshot) error { return v.table.rewind(s, s.beforeLastMove(v.seat)) })
}

// Restart undoes all the moves of this round.
func (v *Visit) Restart() error {
	return v.asPlayer(func(s *Snapshot) error { return v.table.rewind(s, s.Given) })
}

// GoBack takes a solitaire that is proven lost back to its last solvable layout.
func (v *Visit) GoBack() error {
	return v.asPlayer(func(s *Snapshot) error {
		if !s.Solo || s.Outlook != engine.Loss {
			return ErrNoUndo
		}
		return v.table.rewind(s, s.Back)
	})
}

// Hint thinks for up to a second or so, and returns a good move. It marks the game as aided.
// If the position has changed meanwhile, it returns context.Canceled and marks nothing.
func (v *Visit) Hint(ctx context.Context) (games.Move, error) {
	asked := v.Snapshot()
	switch {
	case !v.seated:
		return nil, ErrSpectator
	case asked.BetweenPeople():
		return nil, ErrNoHelp
	}
	if err := v.mayMove(asked); err != nil {
		return nil, err
	}
	if v.left.Load() {
		return nil, ErrLeft
	}
	l := v.session.lobby
	akin := games.NewTrail(asked.Position()).Akin
	if err := v.session.Study().consult(asked.ID, asked.Name, akin); err != nil {
		return nil, err
	}
	m, err := l.cfg.Pool.Hint(ctx, v.session.Client(), asked.Position(), l.turn(engine.Master))
	if err != nil {
		return nil, err
	}
	if m == nil {
		return nil, ErrNoHint
	}
	err = v.act(func(s *Snapshot) error {
		if s.Version != asked.Version {
			return context.Canceled
		}
		s.Hints++
		return v.table.put(s)
	})
	if err != nil {
		return nil, err
	}
	return m, nil
}

// Deserted reports whether the visitor's opponent is away from a live game.
func (v *Visit) Deserted(s *Snapshot) bool {
	return v.seated && s.BetweenPeople() && !s.Over() && !s.Clock.Correspondence && !s.Away[v.seat.Other()].IsZero()
}

// Grace is how long a player may be away on their turn before the opponent may claim the game.
func (v *Visit) Grace() time.Duration { return v.session.lobby.cfg.Grace }

// ClaimAt is when the visitor may claim a game that is Deserted. The grace period runs only on the absent player's
// turn, and only while they could move.
func (v *Visit) ClaimAt(s *Snapshot) (at time.Time, claimable bool) {
	from := s.Away[v.seat.Other()]
	if s.turnBegan.After(from) {
		from = s.turnBegan
	}
	return from.Add(v.session.lobby.cfg.Grace), v.Deserted(s) && s.Turn != v.seat && !s.meter.Stopped()
}

// Claim wins a game that the opponent has been away from for the grace period.
func (v *Visit) Claim() error {
	return v.asPlayer(func(s *Snapshot) error {
		if v.Deserted(s) && s.Turn == v.seat {
			return fmt.Errorf("%w; %w", ErrNoClaim.With(v.session.lobby.cfg.Grace.Seconds()), errMoveFirst)
		}
		if at, claimable := v.ClaimAt(s); !claimable || time.Now().Before(at) {
			return ErrNoClaim.With(v.session.lobby.cfg.Grace.Seconds())
		}
		return v.table.lose(s, v.seat.Other(), db.Forfeited)
	})
}
