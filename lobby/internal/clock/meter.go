package clock

import (
	"time"

	"boneyard/db"
)

// Meter turns the time on the wall into uptime.
type Meter struct {
	// reading is the uptime at the moment at.
	reading db.Uptime
	at      time.Time
	stopped bool
}

// NewMeter returns a meter that runs on from a reading.
func NewMeter(reading db.Uptime, now time.Time) Meter { return Meter{reading: reading, at: now} }

// Stopped reports whether uptime stands still.
func (m Meter) Stopped() bool { return m.stopped }

// Read is the uptime at a moment.
func (m Meter) Read(now time.Time) db.Uptime {
	if m.stopped {
		return m.reading
	}
	return After(m.reading, now.Sub(m.at))
}

// When is the moment at which a running meter shows an uptime.
func (m Meter) When(u db.Uptime) time.Time { return m.at.Add(time.Duration(u - m.reading)) }

// Stop makes uptime stand still.
func (m Meter) Stop(now time.Time) Meter { return Meter{m.Read(now), now, true} }

// Start lets uptime run on from where it stands.
func (m Meter) Start(now time.Time) Meter { return NewMeter(m.Read(now), now) }
