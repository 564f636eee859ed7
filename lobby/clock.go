package lobby

import (
	"fmt"
	"strings"
	"time"

	"boneyard/db"
	"boneyard/games"
)

// betweenRounds is the time that players get to look at a finished round before the next one's clock starts.
const betweenRounds = 5 * time.Second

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

// TimeLeft is what a seat's clock shows at a moment.
func (s *Snapshot) TimeLeft(seat games.Seat, now time.Time) time.Duration {
	if !s.Running() || seat != s.Turn {
		return s.Left[seat]
	}
	return max(0, s.Left[seat]-max(0, now.Sub(s.Since)))
}

// Elapsed is the time spent on a solitaire. It runs only while the player is at the table, except in a daily
// challenge, where leaving must not buy time to think.
func (s *Snapshot) Elapsed(now time.Time) time.Duration {
	switch {
	case s.Over():
		return s.Solitaire.Time
	case s.Solitaire.Day != "":
		return now.Sub(s.Started)
	case !s.Away[0].IsZero():
		return s.Solitaire.Time
	}
	return s.Solitaire.Time + now.Sub(s.Since)
}

// charge brings the clocks up to now.
func (s *Snapshot) charge(now time.Time) {
	if s.Solo {
		s.Solitaire.Time = s.Elapsed(now)
	}
	s.Left[s.Turn] = s.TimeLeft(s.Turn, now)
	s.Since, s.held = now, false
}

// punch ends the mover's turn on the clock.
func (s *Snapshot) punch(now time.Time) {
	s.charge(now)
	s.Left[s.Turn] += s.Clock.Increment
	if s.Clock.Correspondence {
		s.Left[s.Turn] = s.Clock.Base
	}
}

// holdClock keeps the clock still after a restart, until the mover is back or has had the grace period to return.
func (t *table) holdClock(s *Snapshot) error {
	s.Since, s.held = time.Now().Add(t.lobby.cfg.Grace), true
	return nil
}

// flagged reports whether the mover's time is up.
func (s *Snapshot) flagged(now time.Time) bool { return s.Running() && s.TimeLeft(s.Turn, now) == 0 }
