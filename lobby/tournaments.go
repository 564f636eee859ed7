package lobby

import (
	"cmp"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // a weekly tournament keeps its hour in its maker's zone, on any machine
	"unicode/utf8"

	"boneyard/db"
	"boneyard/games"
	"boneyard/internal/fault"
)

// Limits and defaults of tournaments.
const (
	MaxTournamentName = 40
	MaxRobinPlayers   = 32
	MaxArenaPlayers   = 1000
	MaxArenaLength    = 6 * time.Hour
	UsualArenaLength  = 30 * time.Minute
	// MaxTarget is the most points that a match may be played to.
	MaxTarget = 100
	// Soon is how long before its start a tournament needs its entrants.
	Soon = 15 * time.Minute

	maxMeetings, maxMeetingsEach = 200, 5
	furthestAhead                = 366 * 24 * time.Hour
	pastListed                   = 20
)

// Tournaments is a session's way to the tournaments.
type Tournaments service

// CompletePlan fills in a plan's defaults, and says what is wrong with it.
func CompletePlan(p db.Plan) (db.Plan, error) {
	game, options, err := Request{Game: p.Game, Options: p.Options, Friend: true}.resolve()
	if err != nil {
		return p, err
	}
	p.Game, p.Options, p.Name = game.Name(), options, plainLine(p.Name)
	p.Format, p.Clock = cmp.Or(p.Format, db.RoundRobin), cmp.Or(p.Clock, Clocks()[3])
	if p.Format == db.Arena {
		p.Length = cmp.Or(p.Length, UsualArenaLength)
	}
	_, zoneErr := time.LoadLocation(p.Zone)
	switch arena := p.Format == db.Arena; {
	case !arena && p.Format != db.RoundRobin:
		return p, games.At(string(p.Format), ErrFormat)
	case !arena && p.Length != 0:
		return p, games.ErrNoSuchOption.With(p.Format, "--minutes")
	case arena && p.Double:
		return p, games.ErrNoSuchOption.With(p.Format, "--double")
	case p.Target != 0 && game.Traits().Target == 0:
		return p, games.ErrNoSuchOption.With(p.Game, "--to")
	case p.Target < 0 || p.Target > MaxTarget:
		return p, ErrTarget.With(MaxTarget)
	case p.Length < 0 || p.Length > MaxArenaLength:
		return p, ErrLength.With(MaxArenaLength.Minutes())
	case p.Clock.Correspondence:
		return p, ErrLiveClock
	case utf8.RuneCountInString(p.Name) > MaxTournamentName:
		return p, ErrLongTitle.With(MaxTournamentName)
	case zoneErr != nil:
		return p, games.At(p.Zone, ErrZone)
	case p.Weekly && p.At.IsZero():
		return p, ErrWeekly
	case !p.At.IsZero() && (time.Since(p.At) > time.Minute || time.Until(p.At) > furthestAhead):
		return p, ErrWhen
	}
	return p, nil
}

// New makes a tournament, and returns its code. Its maker need not play in it, and so has yet to Join.
func (ts Tournaments) New(plan db.Plan) (code string, err error) {
	l, me := ts.lobby, ts.session.Me()
	plan, err = CompletePlan(plan)
	if err != nil {
		return "", err
	}
	open := l.openMeetings()
	mine := slices.DeleteFunc(slices.Clone(open), func(m *meeting) bool { return m.snapshot.Load().Maker != me.ID })
	switch {
	case me.Guest:
		return "", ErrGuest
	case len(mine) >= maxMeetingsEach:
		return "", ErrManyTournaments.With(maxMeetingsEach)
	case len(open) >= maxMeetings:
		return "", ErrListFull.With(maxMeetings)
	case !ts.session.member().requests.Allow():
		return "", ErrSlowDown
	}
	t := Tournament{Tournament: db.Tournament{Maker: me.ID, Plan: plan}, People: map[db.PlayerID]Person{me.ID: personOf(me)}}
	if err := l.write(l.schedule(&t.Tournament)); err != nil {
		return "", err
	}
	l.openMeeting(t.sealed(&l.time))
	l.reloadNews()
	return t.Code, nil
}

// schedule is the change that gives a new tournament its id and code, and stores it.
func (l *Lobby) schedule(t *db.Tournament) change {
	return func(tx *db.Tx) (err error) {
		t.ID, err = tx.NewTournamentID()
		if err != nil {
			return err
		}
		for r, taken := l.rand(), true; taken; {
			t.Code = syllables(r, 4)
			_, err := tx.Tournament(t.Code)
			taken = err == nil
		}
		t.Stage, t.Made = db.Coming, time.Now()
		return cmp.Or(tx.PutTournament(*t), tx.AddNews(newsOf(*t, db.TournamentNews, t.Maker)))
	}
}

func newsOf(t db.Tournament, kind db.NewsKind, player db.PlayerID) db.News {
	return db.News{Kind: kind, At: time.Now(), Player: player, Game: t.Game, Code: t.Code, Title: t.Name, Format: t.Format}
}

func (l *Lobby) meeting(code string) (m *meeting) {
	l.locked(func() { m = l.meetings[strings.ToLower(code)] })
	return m
}

// Get returns a tournament. It reads the store only for one that is over.
func (ts Tournaments) Get(code string) (*Tournament, error) {
	l := ts.lobby
	if m := l.meeting(code); m != nil {
		return m.snapshot.Load(), nil
	}
	t, err := read(l, func(tx *db.Tx) (*Tournament, error) {
		row, err := tx.Tournament(strings.ToLower(code))
		if err != nil {
			return nil, err
		}
		return l.readTournament(tx, row)
	})
	return t, missing(err, ErrNoTournament.With(fault.Quote(code)))
}

// Current is Get, except that for a weekly tournament that is over it gives the latest of its series. So one link
// serves every week.
func (ts Tournaments) Current(code string) (*Tournament, error) {
	t, err := ts.Get(code)
	for err == nil && t.Next != "" {
		id := t.ID
		t, err = ts.Get(t.Next)
		if err == nil && t.ID <= id {
			break // only a bad row leads back
		}
	}
	return t, err
}

// Open lists the tournaments that are coming or running, less those made on the other side of a block.
// It doesn't read the store.
func (ts Tournaments) Open() (open []*Tournament) {
	for _, m := range ts.lobby.openMeetings() {
		t := m.snapshot.Load()
		if _, entered := t.Entrant(ts.session.Me().ID); entered || !ts.session.avoids(t.Maker) {
			open = append(open, t)
		}
	}
	return open
}

// Past lists the latest tournaments that were played to their end, newest first.
func (ts Tournaments) Past() ([]*Tournament, error) {
	return read(ts.lobby, func(tx *db.Tx) (past []*Tournament, _ error) {
		rows, err := tx.Tournaments(pastListed, func(t db.Tournament) bool { return t.Stage == db.Finished })
		for _, row := range rows {
			t, err := ts.lobby.readTournament(tx, row)
			if err != nil {
				return nil, err
			}
			past = append(past, t)
		}
		return past, err
	})
}

// act acts on a tournament that is not over.
func (ts Tournaments) act(code string, f func(*Tournament) ([]change, error)) error {
	if m := ts.lobby.meeting(code); m != nil {
		return m.act(f)
	}
	_, err := ts.Get(code)
	return cmp.Or[error](err, ErrTournamentOver)
}

// Attend says that this session will go to a table when a Paired event tells it to: in the tournament of a code, or
// with none in any. An entrant is paired only while some session of theirs attends.
func (ts Tournaments) Attend(code string) {
	ts.lobby.locked(func() { ts.session.attends = new(strings.ToLower(code)) })
	signal(ts.lobby.direct)
}

// StopAttending undoes Attend, for a session whose person has gone.
func (ts Tournaments) StopAttending() { ts.lobby.locked(func() { ts.session.attends = nil }) }

// Join enters the player, or ends their pause or withdrawal.
func (ts Tournaments) Join(code string) error {
	me := ts.session.Me()
	if ts.session.IsAnonymous() {
		return ErrGuest
	}
	return ts.act(code, func(t *Tournament) ([]change, error) {
		if _, entered := t.Entrant(me.ID); entered {
			t.changeEntrant(me.ID, func(e *db.Entrant) { e.Paused, e.Withdrawn = false, false })
			t.setPerson(personOf(me))
			return nil, nil
		}
		maker, _ := ts.lobby.player(t.Maker) // one who is gone has blocked nobody
		room := map[db.Format]int{db.RoundRobin: MaxRobinPlayers, db.Arena: MaxArenaPlayers}[t.Format]
		switch {
		case avoid(&me, &maker):
			return nil, ErrNoTournament.With(fault.Quote(code))
		case len(t.Entrants) >= room:
			return nil, ErrTournamentFull.With(room)
		case !t.TakesEntries():
			return nil, ErrTooLate
		}
		t.Entrants = append(slices.Clip(t.Entrants), db.Entrant{Player: me.ID})
		t.setPerson(personOf(me))
		return nil, nil
	})
}

// TakesEntries reports whether it is not too late to join: an arena until its time is up, and a round robin until
// half of its bouts are over.
func (t *Tournament) TakesEntries() bool {
	switch {
	case t.Stage != db.Running:
		return t.Stage == db.Coming
	case t.Format == db.Arena:
		return time.Now().Before(t.Ends)
	}
	over := 0
	for _, b := range t.Bouts {
		if b.Over {
			over++
		}
	}
	return 2*over < t.Planned()
}

// Planned is the number of bouts in a round robin.
func (t *Tournament) Planned() int {
	n := len(t.Entrants) * (len(t.Entrants) - 1)
	if t.Double {
		return n
	}
	return n / 2
}

// Pause keeps the player from being paired until they Join again. A game in progress goes on.
func (ts Tournaments) Pause(code string) error {
	return ts.asEntrant(code, func(t *Tournament, me db.PlayerID) {
		t.changeEntrant(me, func(e *db.Entrant) { e.Paused = true })
	})
}

// Leave withdraws the player. Their results stand, and a game in progress goes on.
func (ts Tournaments) Leave(code string) error {
	return ts.asEntrant(code, func(t *Tournament, me db.PlayerID) {
		t.changeEntrant(me, func(e *db.Entrant) { e.Withdrawn = true })
		if t.Stage == db.Coming {
			t.Entrants = slices.DeleteFunc(t.Entrants, func(e db.Entrant) bool { return e.Withdrawn })
		}
	})
}

func (ts Tournaments) asEntrant(code string, f func(*Tournament, db.PlayerID)) error {
	me := ts.session.Me().ID
	err := ts.act(code, func(t *Tournament) ([]change, error) {
		if _, entered := t.Entrant(me); !entered {
			return nil, ErrNotEntered
		}
		f(t, me)
		return nil, nil
	})
	ts.lobby.locked(func() { ts.lobby.wake(me) })
	return err
}

// Runs reports whether the session may start and cancel a tournament: it is the maker's, or an admin's.
func (ts Tournaments) Runs(t *Tournament) bool {
	return t.Maker == ts.session.Me().ID || ts.session.identity.Admin
}

// Start starts a tournament now.
func (ts Tournaments) Start(code string) error {
	return ts.act(code, func(t *Tournament) ([]change, error) {
		switch {
		case !ts.Runs(t):
			return nil, ErrNotMaker
		case t.Stage == db.Running:
			return nil, nil
		case !t.hasQuorum():
			return nil, ErrTooFew
		}
		t.begin(ts.lobby.time.now())
		return nil, nil
	})
}

// Cancel calls a tournament off, and a weekly one for good. Games in progress go on, as games like any other.
func (ts Tournaments) Cancel(code string) error {
	return ts.act(code, func(t *Tournament) ([]change, error) {
		if !ts.Runs(t) {
			return nil, ErrNotMaker
		}
		t.Stage = db.Cancelled
		return nil, nil
	})
}

// hasQuorum reports whether there are players enough to start. An arena can wait for them while it runs.
func (t *Tournament) hasQuorum() bool { return t.Format == db.Arena || len(t.Entrants) >= 2 }

func (t *Tournament) begin(now db.Uptime) {
	t.Stage, t.Started, t.Closes = db.Running, time.Now(), now+db.Uptime(t.Length)
}
