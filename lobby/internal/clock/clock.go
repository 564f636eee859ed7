// Package clock keeps a game's time. Its values never change: each step returns a new one, and is told what time it is.
//
// A clock counts in uptime, not by the wall. Uptime is the reading of a Meter, which stands still whenever the server
// can't take a move. So no step here needs to know about restarts or full disks.
package clock

import (
	"time"

	"boneyard/db"
	"boneyard/games"
)

// Clock is the two players' time.
type Clock struct {
	Control db.Clock
	// Left is each seat's time as of Since. During a pause, Since is still to come.
	Left  [2]time.Duration
	Since db.Uptime
	Turn  games.Seat
	// Started is set once both players have moved. Until then nobody is charged, and Since is when the turn began.
	Started bool
}

// New returns the clock of a game that begins now.
func New(control db.Clock, turn games.Seat, now db.Uptime) Clock {
	return Clock{Control: control, Left: [2]time.Duration{control.Base, control.Base}, Since: now, Turn: turn}
}

// TimeLeft is what a seat's clock shows.
func (c Clock) TimeLeft(seat games.Seat, now db.Uptime) time.Duration {
	if !c.Started || seat != c.Turn {
		return c.Left[seat]
	}
	return max(0, c.Left[seat]-Between(c.Since, now))
}

// Deadline is when the mover's flag falls, once the clock has started.
func (c Clock) Deadline() db.Uptime { return After(c.Since, c.Left[c.Turn]) }

// Settle charges the mover for the time so far. Afterwards the clock shows the same as before, at any later moment.
func (c Clock) Settle(now db.Uptime) Clock {
	if c.Started {
		c.Left[c.Turn], c.Since = c.TimeLeft(c.Turn, now), max(c.Since, now)
	}
	return c
}

// Move ends the mover's turn, and begins that of next. It starts the clock if both players have now moved.
func (c Clock) Move(now db.Uptime, next games.Seat, bothMoved bool) Clock {
	c = c.Settle(now)
	switch {
	case c.Control.Correspondence:
		c.Left[c.Turn] = c.Control.Base
	case c.Started:
		c.Left[c.Turn] += c.Control.Increment
	}
	c.Since, c.Turn, c.Started = now, next, bothMoved
	return c
}

// Refill gives both players their full time again, for a new round.
func (c Clock) Refill() Clock {
	c.Left = [2]time.Duration{c.Control.Base, c.Control.Base}
	return c
}

// Pause charges nobody for a while. It never shortens a pause that is under way.
func (c Clock) Pause(now db.Uptime, length time.Duration) Clock {
	c = c.Settle(now)
	c.Since = max(c.Since, After(now, length))
	return c
}

// Resume ends a pause early.
func (c Clock) Resume(now db.Uptime) Clock {
	c.Since = min(c.Since, now)
	return c
}

// After is the uptime that comes d after another.
func After(u db.Uptime, d time.Duration) db.Uptime { return u + db.Uptime(d) }

// Between is the time from one uptime to another, or 0 if that is not later.
func Between(from, to db.Uptime) time.Duration { return time.Duration(max(0, to-from)) }
