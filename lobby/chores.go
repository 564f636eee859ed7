package lobby

import (
	"context"
	"errors"
	"time"

	"boneyard/engine"
	"boneyard/games"
)

// retryAfter is the pause before a table tries again to store something that no player asked for.
const retryAfter = time.Second

// chore identifies what a table does by itself: watch the clock, or think. The zero value is nothing.
type chore struct {
	active  bool
	version int
	// deadline is when the mover is out of time, on the wall.
	deadline time.Time
}

// plan starts the chore that a snapshot calls for, unless it is under way, and stops the one before.
// The computer thinks only while its opponent is at the table.
func (t *table) plan(s *Snapshot) {
	var next chore
	switch {
	case s.Running() && !s.meter.Stopped():
		next = chore{true, s.Version, s.meter.When(s.deadline())}
	case !s.BetweenPeople() && !s.Over() && len(t.players) > 0:
		next = chore{active: true, version: s.Version}
	}
	if next == t.chore {
		return
	}
	t.stopChore()
	t.chore = next
	if !next.active {
		return
	}
	ctx, stop := context.WithCancel(t.lobby.ctx)
	t.stopChore = stop
	var player *Session
	if len(t.players) > 0 {
		player = t.players[0].session
	}
	t.lobby.spawn(func() {
		defer t.contain()
		switch {
		case s.Running():
			t.watchClock(ctx, next.deadline)
		case s.Solo:
			t.watchForDeadEnd(ctx, s)
		default:
			t.think(ctx, s, player)
		}
	})
}

// contain makes a panic in a chore the end of this table.
func (t *table) contain() {
	if r := recover(); r != nil {
		t.locked(func() { t.fail(r) })
	}
}

// finish applies what a chore has come to, if the chore still stands. It goes on trying while the store fails.
func (t *table) finish(ctx context.Context, f func(*Snapshot) error) {
	current := func(f func(*Snapshot) error) error {
		return t.act(func(s *Snapshot) error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			return f(s)
		})
	}
	for errors.Is(current(f), ErrNotSaved) {
		err := current(func(s *Snapshot) error {
			s.stuck = true
			return nil
		})
		if err != nil || !sleep(ctx, retryAfter) {
			return
		}
	}
}

func (t *table) watchClock(ctx context.Context, deadline time.Time) {
	if sleep(ctx, time.Until(deadline)) {
		t.finish(ctx, t.callTime)
	}
}

func (t *table) watchForDeadEnd(ctx context.Context, s *Snapshot) {
	if !s.FromRecord && len(s.Position().History()) == 0 { // our own deals are proven solvable
		return
	}
	lost, back := t.lobby.cfg.Pool.DeadEnd(ctx, clientOf(s.Seats[0].Player), s.Position())
	if !lost {
		return
	}
	if back < s.Given {
		back = -1
	}
	t.finish(ctx, func(s *Snapshot) error {
		s.Outlook, s.Back = engine.Loss, back
		return nil
	})
}

// think works out the status line, and on the computer's turn its move.
func (t *table) think(ctx context.Context, s *Snapshot, player *Session) {
	if engine.HasOutlook(s.Name) && s.Outlook == engine.Unknown && !player.Me().Settings.NoOutlook {
		t.foresee(ctx, s)
	}
	if s.Turn == 0 {
		return
	}
	// Whoever plays an opponent's moves against the computer, to copy its replies, is consulting it.
	copied := games.NewTrail(s.Position()).Overlaps
	_ = player.Study().consult(s.ID, s.Name, copied) // if the store fails, so will the move
	cfg, earliest := t.lobby.cfg, time.Now().Add(time.Duration(player.pace.Load()))
	turn := t.lobby.turn(s.Level())
	turn.Promise = new(engine.Promise(s.ProvenAt > 0))
	m, err := cfg.Pool.Move(ctx, player.Client(), s.Position(), turn)
	if err != nil || !sleep(ctx, time.Until(earliest)) {
		return
	}
	t.finish(ctx, func(s *Snapshot) error {
		after := games.MustPlay(s.Position(), m) // an illegal move of the computer's must end the table, not hang it
		if turn.Promise.Made() && s.ProvenAt == 0 {
			s.ProvenAt = len(after.History())
		}
		return t.play(s, m)
	})
}

// foresee only counts on the computer's turn, since a search would delay its move.
func (t *table) foresee(ctx context.Context, s *Snapshot) {
	cfg, client := t.lobby.cfg, clientOf(s.Seats[0].Player)
	var outlook engine.Verdict
	if s.Turn == 0 {
		outlook = cfg.Pool.Outlook(ctx, client, s.Position(), t.lobby.turn(s.Level()))
	} else {
		outlook = engine.Count(s.Position()).Reversed()
	}
	if outlook != engine.Unknown {
		t.finish(ctx, func(s *Snapshot) error {
			s.Outlook = outlook
			return nil
		})
	}
}

func (l *Lobby) turn(level engine.Level) engine.Turn {
	return engine.Turn{Level: level, Budget: l.cfg.Thought, Rand: l.rand(), NoBook: l.cfg.NoBook}
}
