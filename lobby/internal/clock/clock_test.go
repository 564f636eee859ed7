package clock

import (
	"math/rand/v2"
	"testing"
	"time"

	"boneyard/db"
	"boneyard/games"
)

var control = db.Clock{Base: time.Minute, Increment: 2 * time.Second}

func at(seconds int) db.Uptime { return db.Uptime(time.Duration(seconds) * time.Second) }

func TestAGameOnTheClock(t *testing.T) {
	c := New(control, 0, at(0))
	expect := func(what string, now, first, second int) {
		t.Helper()
		got := [2]db.Uptime{db.Uptime(c.TimeLeft(0, at(now))), db.Uptime(c.TimeLeft(1, at(now)))}
		if got != [2]db.Uptime{at(first), at(second)} {
			t.Errorf("%s: the clocks show %v, want %d s and %d s", what, got, first, second)
		}
	}
	expect("before any move", 100, 60, 60)
	c = c.Move(at(100), 1, false).Move(at(200), 0, true)
	expect("once both have moved", 210, 50, 60)
	c = c.Move(at(210), 1, true)
	expect("with the increment", 215, 52, 55)
	c = c.Pause(at(215), time.Minute)
	expect("in a pause", 250, 52, 55)
	c = c.Resume(at(250))
	expect("after the pause", 255, 52, 50)
	expect("at the deadline", int(time.Duration(c.Deadline()).Seconds()), 52, 0)
	expect("a second before it", int(time.Duration(c.Deadline()).Seconds())-1, 52, 1)
	c = c.Move(at(255), 1, true).Refill().Pause(at(255), 5*time.Second)
	expect("in a new round", 262, 60, 58)

	c = New(db.Clock{Base: time.Minute, Correspondence: true}, 0, at(0)).Move(at(1), 1, true).Move(at(50), 0, true)
	expect("by correspondence", 60, 50, 60)
}

// The model counts down a second at a time, and knows nothing of uptime.
func TestClockAndMeterChargeOnlyForTimeInWhichOneCouldMove(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	wall := time.Unix(1e9, 0)
	long := db.Clock{Base: time.Hour, Increment: time.Second}
	meter := NewMeter(at(7), wall)
	c := New(long, 1, meter.Read(wall)).Move(meter.Read(wall), 0, true)
	left, turn, pause, stopped := c.Left, games.Seat(0), 0, false
	for range 3000 {
		switch now := meter.Read(wall); r.IntN(12) {
		case 0:
			c = c.Move(now, turn.Other(), true)
			left[turn] += long.Increment
			turn, pause = turn.Other(), 0
		case 1:
			c = c.Settle(now)
		case 2:
			c, pause = c.Pause(now, 3*time.Second), 3
		case 3:
			c, pause = c.Resume(now), 0
		case 4:
			meter, stopped = meter.Stop(wall), true
		case 5:
			meter, stopped = meter.Start(wall), false
		case 6: // a restart, a day later
			wall = wall.Add(24 * time.Hour)
			meter, stopped = NewMeter(now, wall), false
		default:
			wall = wall.Add(time.Second)
			if !stopped && pause == 0 {
				left[turn] -= time.Second
			} else if !stopped {
				pause--
			}
		}
		now := meter.Read(wall)
		if got := [2]time.Duration{c.TimeLeft(0, now), c.TimeLeft(1, now)}; got != left {
			t.Fatalf("the clocks show %v, want %v", got, left)
		}
		if !stopped && !meter.When(now).Equal(wall) {
			t.Fatalf("the meter shows %v at %v, not at %v", now, meter.When(now), wall)
		}
	}
}
