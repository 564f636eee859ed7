package lobby

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"boneyard/db"
	"boneyard/lobby/internal/contest"
)

// Tournament is a tournament at one moment. It never changes, and a new one is a new pointer.
type Tournament struct {
	db.Tournament
	Bouts []db.Bout
	// People has the maker and each entrant. One who has been deleted is missing.
	People map[db.PlayerID]Person
	// Ends is when a running arena stops pairing.
	Ends time.Time

	standings func() []Standing
}

// Person is how a player is shown.
type Person struct {
	ID         db.PlayerID
	Name       string
	Guest, Bot bool
}

func personOf(p db.Player) Person { return Person{p.ID, p.Name, p.Guest, p.Bot} }

// Standing is an entrant's line of the standings.
type Standing = contest.Row

// Standings ranks the entrants, the leader first. The caller must not change it.
func (t *Tournament) Standings() []Standing { return t.standings() }

// Entrant finds a player among the entrants.
func (t *Tournament) Entrant(id db.PlayerID) (db.Entrant, bool) {
	i := slices.IndexFunc(t.Entrants, func(e db.Entrant) bool { return e.Player == id })
	if i < 0 {
		return db.Entrant{}, false
	}
	return t.Entrants[i], true
}

// Podium is the first three places, less anyone who has no points, or is banned or deleted.
func (t *Tournament) Podium() (podium []Standing) {
	const places = 3
	for _, row := range t.Standings() {
		if t.Stage != db.Finished || row.Rank > places || row.Points == 0 {
			break
		}
		if _, exists := t.People[row.Player]; exists {
			podium = append(podium, row)
		}
	}
	return podium
}

// sealed readies a copy that has been changed for showing.
func (t Tournament) sealed(k *timekeeper) *Tournament {
	t.standings = sync.OnceValue(func() []Standing { return contest.Standings(t.Format, t.Entrants, t.Bouts) })
	if meter, _ := k.read(); t.Stage == db.Running && t.Format == db.Arena {
		t.Ends = meter.When(t.Closes)
	}
	return &t
}

// changeEntrant changes a copy of the entrants, so that earlier readers keep theirs.
func (t *Tournament) changeEntrant(id db.PlayerID, change func(*db.Entrant)) {
	t.Entrants = slices.Clone(t.Entrants)
	for i := range t.Entrants {
		if t.Entrants[i].Player == id {
			change(&t.Entrants[i])
		}
	}
}

func (t *Tournament) setPerson(p Person) {
	t.People = maps.Clone(t.People)
	t.People[p.ID] = p
}

// meeting is a tournament in memory. It is there from when it is made until it is over.
// Its lock may be held while taking a table's, never the reverse.
type meeting struct {
	lobby    *Lobby
	snapshot atomic.Pointer[Tournament]

	mu sync.Mutex
	// absent has since when each entrant has been unable to play, and rested when they are ready after their last game.
	absent, rested map[db.PlayerID]time.Time

	// Guarded by the lobby.
	results []db.Bout // stored with their games, but not yet in the snapshot
	chat    []Line
}

func (l *Lobby) openMeeting(t *Tournament) {
	m := &meeting{lobby: l, absent: map[db.PlayerID]time.Time{}, rested: map[db.PlayerID]time.Time{}}
	m.snapshot.Store(t)
	l.locked(func() {
		l.meetings[t.Code] = m
		l.outdate()
	})
	signal(l.direct)
}

func (l *Lobby) openMeetings() []*meeting {
	l.mu.Lock()
	defer l.mu.Unlock()
	meetings := slices.Collect(maps.Values(l.meetings))
	slices.SortFunc(meetings, func(a, b *meeting) int { return cmp.Compare(a.snapshot.Load().ID, b.snapshot.Load().ID) })
	return meetings
}

// act lets f change a copy of the tournament. Unless f fails, that is stored, in one transaction with the changes
// that f returns, and then shown.
func (m *meeting) act(f func(*Tournament) ([]change, error)) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.apply(f)
}

// apply is act for one who has the lock.
func (m *meeting) apply(f func(*Tournament) ([]change, error)) error {
	next := *m.snapshot.Load()
	if next.Stage.Over() {
		return ErrTournamentOver
	}
	also, err := f(&next)
	if err != nil {
		return err
	}
	err = m.lobby.write(together(append(also, func(tx *db.Tx) error { return tx.PutTournament(next.Tournament) })...))
	if err == nil {
		m.show(next)
		signal(m.lobby.direct)
	}
	return err
}

// show publishes a snapshot. The entrants hear at once of a new stage, and all else comes to them as to any browser.
func (m *meeting) show(t Tournament) {
	l := m.lobby
	before := m.snapshot.Swap(t.sealed(&l.time))
	l.locked(func() {
		l.outdate()
		if before.Stage == t.Stage && before.Reminded == t.Reminded {
			return
		}
		if t.Stage.Over() {
			delete(l.meetings, t.Code)
		}
		for _, e := range t.Entrants {
			l.wake(e.Player)
		}
	})
}

// readTournament reads a tournament whole.
func (l *Lobby) readTournament(tx *db.Tx, row db.Tournament) (*Tournament, error) {
	bouts, err := tx.Bouts(row.ID)
	t := Tournament{Tournament: row, Bouts: bouts, People: map[db.PlayerID]Person{}}
	for _, e := range append(slices.Clip(row.Entrants), db.Entrant{Player: row.Maker}) {
		if p, err := tx.Player(e.Player); err == nil && !p.Banned {
			t.People[p.ID] = personOf(p)
		}
	}
	return t.sealed(&l.time), err
}

// restoreMeetings opens the tournaments that are not over. A bout whose game is lost or set aside has no winner.
func (l *Lobby) restoreMeetings() error {
	var open []*Tournament
	err := l.cfg.Store.View(func(tx *db.Tx) error {
		rows, err := tx.Tournaments(math.MaxInt, func(t db.Tournament) bool { return !t.Stage.Over() })
		for _, row := range rows {
			t, err := l.readTournament(tx, row)
			if err != nil {
				return err
			}
			open = append(open, t)
		}
		return err
	})
	for _, t := range open {
		for i, b := range t.Bouts {
			if !b.Over {
				_, _, err := l.replay(b.Game)
				t.Bouts[i].Over = err != nil
			}
		}
		l.openMeeting(t)
	}
	return err
}

// showInMeetings carries a change in a player to the tournaments. One who is banned or deleted is withdrawn.
func (l *Lobby) showInMeetings(id db.PlayerID) {
	p, err := l.player(id)
	gone := errors.Is(err, db.ErrNotFound) || p.Banned
	for _, m := range l.openMeetings() {
		if _, concerned := m.snapshot.Load().People[id]; !concerned || err != nil && !gone {
			continue
		}
		m.showPerson(Person{id, p.Name, p.Guest, p.Bot}, gone)
	}
	signal(l.direct)
}

func (m *meeting) showPerson(p Person, gone bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	t := *m.snapshot.Load()
	t.setPerson(p)
	if gone {
		delete(t.People, p.ID)
	}
	m.show(t)
}
