package lobby

import (
	"fmt"
	"strings"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby/internal/clock"
)

const (
	// betweenRounds is the time that players get to look at a finished round before the next one's clock starts.
	betweenRounds = 5 * time.Second
	// A live game with a clock ends with no result if a first move takes longer than firstMoveWithin, or if its
	// player is not even at the table for showUpWithin.
	firstMoveWithin = 5 * time.Minute
	showUpWithin    = time.Minute
)

// Clocks lists the time controls on offer, untimed first.
func Clocks() []db.Clock {
	return []db.Clock{
		{},
		{Base: time.Minute, Increment: 2 * time.Second},
		{Base: 3 * time.Minute, Increment: 2 * time.Second},
		{Base: 5 * time.Minute, Increment: 3 * time.Second},
		{Base: 10 * time.Minute, Increment: 5 * time.Second},
		{Base: 3 * 24 * time.Hour, Correspondence: true},
	}
}

// ClockName is "untimed", "correspondence", or the minutes and the increment in seconds, such as "5+3".
func ClockName(c db.Clock) string {
	switch {
	case !c.Timed():
		return "untimed"
	case c.Correspondence:
		return "correspondence"
	}
	return fmt.Sprintf("%.0f+%.0f", c.Base.Minutes(), c.Increment.Seconds())
}

// ParseClock is the inverse of ClockName.
func ParseClock(name string) (db.Clock, error) {
	var names []string
	for _, c := range Clocks() {
		if strings.EqualFold(name, ClockName(c)) {
			return c, nil
		}
		names = append(names, ClockName(c))
	}
	return db.Clock{}, games.At(name, ErrClock.With(strings.Join(names, ", ")))
}

// Running reports whether a clock is running, or is about to.
func (s *Snapshot) Running() bool { return s.Clock.Timed() && !s.Over() }

// Ticking reports whether the mover's clock runs from Since on. It doesn't until both players have moved, or while
// the store fails.
func (s *Snapshot) Ticking() bool { return s.Running() && s.Begun() && !s.meter.Stopped() }

// needsWatching reports whether the table must stay open for its clock. In correspondence a deadline is enough.
func (s *Snapshot) needsWatching() bool { return s.Running() && !s.Clock.Correspondence }

// TimeLeft is what a seat's clock shows at a moment.
func (s *Snapshot) TimeLeft(seat games.Seat, now time.Time) time.Duration {
	if !s.Running() {
		return s.Left[seat]
	}
	return s.clock().TimeLeft(seat, s.meter.Read(now))
}

// Elapsed is the time spent on a solitaire. It runs only while the player is at the table, except in a daily
// challenge, where leaving must not buy time to think.
func (s *Snapshot) Elapsed(now time.Time) time.Duration {
	if s.Over() || s.Solitaire.Day == "" && !s.Away[0].IsZero() {
		return s.Solitaire.Time
	}
	return s.Solitaire.Time + clock.Between(s.Counted, s.meter.Read(now))
}

func (s *Snapshot) clock() clock.Clock {
	return clock.Clock{Control: s.Clock, Left: s.Left, Since: s.Counted, Turn: s.Turn, Started: s.Begun()}
}

func (s *Snapshot) setClock(c clock.Clock) { s.Left, s.Counted = c.Left, c.Since }

func (s *Snapshot) uptime() db.Uptime { return s.meter.Read(time.Now()) }

// settle counts the time that has been spent so far.
func (s *Snapshot) settle() {
	if !s.Solo {
		s.setClock(s.clock().Settle(s.uptime()))
		return
	}
	now := time.Now()
	s.Solitaire.Time, s.Counted = s.Elapsed(now), s.meter.Read(now)
}

// deadline is when a game with a clock ends unless the mover moves.
func (s *Snapshot) deadline() db.Uptime {
	deadline, patience := s.clock().Deadline(), time.Duration(0)
	if !s.Begun() && !s.Clock.Correspondence {
		deadline, patience = clock.After(s.Counted, firstMoveWithin), showUpWithin
	}
	if s.InTournament() { // others are waiting, so nobody needs to claim
		patience = s.grace
	}
	if away := s.Away[s.Turn]; patience > 0 && !away.IsZero() {
		return min(deadline, clock.After(max(s.Counted, s.meter.Read(away)), patience))
	}
	return deadline
}

// late reports whether the mover's time is up.
func (s *Snapshot) late() bool { return s.Running() && s.uptime() >= s.deadline() }

// retime brings in the meter as it stands, and what follows from it.
func (s *Snapshot) retime(k *timekeeper) {
	meter, state := k.read()
	if meter != s.meter {
		s.turnBegan = time.Now() // a grace period, too, is time in which one could move
	}
	s.meter, s.Since, s.Trouble = meter, meter.When(s.Counted), nil
	if s.Running() && !s.Ticking() {
		s.Since = time.Now().Add(s.Clock.Base + firstMoveWithin) // not before the next snapshot
	}
	if (s.stuck || state == storeFails) && !s.Over() {
		s.Trouble = ErrNotSaved
	}
}

// callTime ends the game if the mover's time is up.
func (t *table) callTime(s *Snapshot) error {
	if !s.late() {
		return nil
	}
	if s.TimeLeft(s.Turn, time.Now()) > 0 {
		return t.lose(s, s.Turn, db.Forfeited)
	}
	return t.lose(s, s.Turn, db.OutOfTime)
}

// holdClock pauses a live clock after a restart, until the mover is back or has had the grace period to return.
func (t *table) holdClock(s *Snapshot) error {
	if s.needsWatching() {
		s.setClock(s.clock().Pause(s.uptime(), t.lobby.cfg.Grace))
		s.held = true
		t.note(s)
	}
	return nil
}

// sitDown starts the time that was waiting for the player of a seat.
func (t *table) sitDown(s *Snapshot, seat games.Seat) {
	switch {
	case s.Solo && !s.Over():
		s.settle()
	case s.held && s.Turn == seat:
		s.setClock(s.clock().Resume(s.uptime()))
		s.held = false
		t.note(s)
	}
	s.Away[seat] = time.Time{}
}
