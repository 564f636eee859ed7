package lobby

import (
	"slices"
	"time"

	"boneyard/db"
)

// The director starts and ends the tournaments. Pairing is in bout.go.

const (
	// glanceEvery is how often the director looks at a running tournament in which nothing has happened.
	glanceEvery = time.Second
	// A tournament is called off if it has not started quorumWait after its time, or with no time, idleWait after it was made.
	quorumWait = 30 * time.Minute
	idleWait   = 7 * 24 * time.Hour
	// A weekly tournament ends after this many weeks in a row with no game.
	mostMissed   = 4
	trophiesKept = 50
)

// directTournaments runs until the lobby closes.
func (l *Lobby) directTournaments() {
	for {
		wait := time.Hour
		for _, m := range l.openMeetings() {
			l.survive(func() { wait = min(wait, m.step()) })
		}
		timer := time.NewTimer(wait)
		select {
		case <-timer.C:
		case <-l.direct:
		case <-l.ctx.Done():
			return
		}
		timer.Stop()
	}
}

// step does whatever is due, and returns how long the next step can wait. What fails to be stored is tried again then.
func (m *meeting) step() time.Duration {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.takeResults()
	t := m.snapshot.Load()
	if meter, _ := m.lobby.time.read(); meter.Stopped() {
		clear(m.absent) // nobody can play, so nobody is missing
		return glanceEvery
	}
	switch t.Stage {
	case db.Coming:
		return max(m.await(t), glanceEvery)
	case db.Running:
		if done := m.pair(); done {
			m.end(db.Finished)
		}
	default:
	}
	return glanceEvery
}

// await reminds, starts or calls off a tournament that is coming, and returns the time until the next of those.
func (m *meeting) await(t *Tournament) time.Duration {
	switch until := time.Until(t.At); {
	case t.At.IsZero() && time.Since(t.Made) < idleWait:
		return idleWait - time.Since(t.Made)
	case t.At.IsZero() || until < -quorumWait:
		m.end(db.Cancelled)
	case until > Soon:
		return until - Soon
	case until > 0 && !t.Reminded:
		m.remind()
	case until > 0:
		return until
	case t.hasQuorum():
		_ = m.apply(func(t *Tournament) ([]change, error) {
			t.begin(m.lobby.time.now())
			return nil, nil
		})
	}
	return 0
}

func (m *meeting) remind() {
	err := m.apply(func(t *Tournament) ([]change, error) {
		t.Reminded = true
		return nil, nil
	})
	if t := m.snapshot.Load(); err == nil {
		for _, e := range t.Entrants {
			m.lobby.call(e.Player, Call{Kind: TournamentCall, Name: t.Name, Game: t.Game, Code: t.Code, Format: t.Format, At: t.At})
		}
	}
}

// end stores the last stage, the podium and next week's tournament in one transaction.
func (m *meeting) end(stage db.Stage) {
	var (
		l       = m.lobby
		podium  []Standing
		next    db.Tournament
		repeats bool
	)
	err := m.apply(func(t *Tournament) (changes []change, _ error) {
		t.Stage = stage
		if !slices.ContainsFunc(t.Bouts, func(b db.Bout) bool { return b.Game != 0 }) {
			t.Stage = db.Cancelled
		}
		podium = t.Podium()
		for _, row := range podium {
			changes = append(changes, award(t.Tournament, row))
		}
		next, repeats = t.nextWeek()
		if repeats {
			changes = append(changes, l.schedule(&next), func(*db.Tx) error {
				t.Next = next.Code
				return nil
			})
		}
		return changes, nil
	})
	if err != nil {
		return
	}
	for _, row := range podium {
		l.reload(row.Player)
	}
	if repeats {
		maker := m.snapshot.Load().People[next.Maker]
		l.openMeeting(Tournament{Tournament: next, People: map[db.PlayerID]Person{maker.ID: maker}}.sealed(&l.time))
	}
	l.reloadNews()
}

func award(t db.Tournament, row Standing) change {
	return func(tx *db.Tx) error {
		err := tx.ChangePlayer(row.Player, func(p *db.Player) error {
			trophy := db.Trophy{Code: t.Code, Name: t.Name, Format: t.Format, Game: t.Game, Place: row.Rank, Players: len(t.Entrants), At: t.Started}
			p.Trophies = appendBounded(p.Trophies, trophy, trophiesKept)
			return nil
		})
		if err == nil && row.Rank == 1 {
			err = tx.AddNews(newsOf(t, db.PodiumNews, row.Player))
		}
		return missing(err, nil)
	}
}

// nextWeek is the tournament that follows one that is over, if any does.
func (t *Tournament) nextWeek() (next db.Tournament, repeats bool) {
	next = db.Tournament{Maker: t.Maker, Plan: t.Plan}
	if t.Stage == db.Cancelled {
		next.Missed = t.Missed + 1
	}
	zone, err := time.LoadLocation(t.Zone)
	if _, makerExists := t.People[t.Maker]; !t.Weekly || err != nil || !makerExists || next.Missed >= mostMissed {
		return next, false
	}
	for weeks := 1; next.At.Equal(t.At) || next.At.Before(time.Now()); weeks++ {
		next.At = t.At.In(zone).AddDate(0, 0, 7*weeks)
	}
	return next, true
}
