package lobby

import (
	"sync"
	"time"

	"boneyard/db"
	"boneyard/lobby/internal/clock"
)

const (
	// slowWrite is how long a write may take before the clocks stop for it.
	slowWrite = time.Second
	// The uptime is stored from time to time, so that a crash gives the mover back no more than one beat. The beat is
	// quick while a live clock runs, and slows down as the server stays quiet.
	quickBeat, slowBeat = 2 * time.Second, time.Minute
	// ballast is the bytes that must fit on a full disk before the clocks run again. It is more than any move needs.
	ballast = 64 << 10
)

// storeState is how the latest write went.
type storeState uint8

const (
	storeWorks storeState = iota
	storeSlow
	storeFails
)

// timekeeper runs the meter of uptime for as long as moves can be stored.
type timekeeper struct {
	// changed tells keepTime that the state has.
	changed chan struct{}

	mu     sync.Mutex // guards the fields below
	meter  clock.Meter
	state  storeState
	active time.Time // when a player last wrote anything
}

func (k *timekeeper) read() (clock.Meter, storeState) {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.meter, k.state
}

func (k *timekeeper) now() db.Uptime {
	meter, _ := k.read()
	return meter.Read(time.Now())
}

func (k *timekeeper) set(state storeState) {
	k.mu.Lock()
	defer k.mu.Unlock()
	switch {
	case state == k.state || state == storeSlow && k.state == storeFails:
		return
	case state == storeWorks:
		k.meter = k.meter.Start(time.Now())
	default:
		k.meter = k.meter.Stop(time.Now())
	}
	k.state = state
	signal(k.changed)
}

func (k *timekeeper) touch() {
	k.mu.Lock()
	defer k.mu.Unlock()
	if time.Since(k.active) > quickBeat {
		signal(k.changed) // the beat may have slowed down
	}
	k.active = time.Now()
}

// beat is the time until the uptime should next be stored.
func (k *timekeeper) beat(liveClocks bool) time.Duration {
	k.mu.Lock()
	defer k.mu.Unlock()
	switch {
	case k.state != storeWorks:
		return retryAfter
	case liveClocks:
		return quickBeat
	}
	return min(max(time.Since(k.active)/100, quickBeat), slowBeat)
}

// keepTime stores the uptime, tells the tables when it stops or starts, and ends the games at closed tables whose
// time is up. It runs until the lobby closes.
func (l *Lobby) keepTime() {
	var (
		shownMeter clock.Meter
		shownState storeState
	)
	for stored := time.Now(); ; {
		if meter, state := l.time.read(); meter != shownMeter || state != shownState {
			shownMeter, shownState = meter, state
			l.retimeTables()
		}
		timer := time.NewTimer(time.Until(stored.Add(l.time.beat(l.hasLiveClocks()))))
		select {
		case <-timer.C:
			stored = time.Now()
			l.storeUptime()
			l.callTime()
		case <-l.time.changed:
		case <-l.ctx.Done():
			return
		}
		timer.Stop()
	}
}

func (l *Lobby) retimeTables() {
	for _, t := range l.openTables() {
		_ = t.act(func(*Snapshot) error { return nil }) // a table that has closed will read the meter when it opens
	}
}

func (l *Lobby) hasLiveClocks() bool {
	for _, t := range l.openTables() {
		if s := t.snapshot.Load(); s.needsWatching() || s.Solitaire.Day != "" && !s.Over() {
			return true
		}
	}
	return false
}

// storeUptime is also how the lobby finds out that the store has failed, or works again, when nobody is moving.
func (l *Lobby) storeUptime() {
	size := 0
	if _, state := l.time.read(); state == storeFails {
		size = ballast
	}
	if err := l.commit(func(tx *db.Tx) error { return tx.PutBallast(size) }); err == nil {
		l.time.set(storeWorks)
	}
}

// callTime opens the closed tables whose deadline has passed, and ends their games.
func (l *Lobby) callTime() {
	now := l.time.now()
	var due []db.GameID
	l.locked(func() {
		for id, deadline := range l.deadlines {
			if deadline <= now {
				due = append(due, id)
			}
		}
	})
	for _, id := range due {
		_ = l.atTable(id, (*table).callTime) // if that fails the deadline stays, and the next beat tries again
	}
}
