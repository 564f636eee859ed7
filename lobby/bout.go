package lobby

import (
	"slices"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby/internal/contest"
)

const (
	// breather is the time that someone at a screen gets between two games, to see the result and the standings.
	breather = 8 * time.Second
	// maxBouts ends an arena of programs early.
	maxBouts = 50_000
)

// boutResult is the change that stores how a tournament's game has ended. It leaves the bout in *stored.
// Whoever left it before it began, or was banned, loses the bout. Unless they resigned it, they count as missing.
func boutResult(g *db.Game, resigned bool, stored *db.Bout) change {
	return func(tx *db.Tx) error {
		b, err := tx.Bout(g.Fixture)
		if err != nil {
			return missing(err, nil)
		}
		b.Over = true
		var loser db.PlayerID
		for seat, who := range g.Seats {
			if g.BoutStatus(games.Seat(seat)) == db.StatusLost {
				loser = who.Player
			}
		}
		if i := slices.Index(b.Players[:], loser); i >= 0 {
			b.Winner = b.Players[1-i]
		}
		if g.Ending == db.Abandoned && !resigned || g.Ending == db.Forfeited {
			b.Missing = loser
		}
		*stored = b
		return tx.PutBout(g.Fixture.Tournament, b)
	}
}

// boutEnded passes a stored result on to the director.
func (l *Lobby) boutEnded(code string, b db.Bout) {
	l.locked(func() {
		if m := l.meetings[code]; m != nil && b.Over {
			m.results = append(m.results, b)
		}
	})
	signal(l.direct)
}

// takeResults shows the results that have come in. Whoever was missing is paused, so as to keep nobody else waiting.
func (m *meeting) takeResults() {
	var (
		l       = m.lobby
		results []db.Bout
	)
	l.locked(func() { results, m.results = m.results, nil })
	if len(results) == 0 {
		return
	}
	t := *m.snapshot.Load()
	t.Bouts = slices.Clone(t.Bouts)
	for _, b := range results {
		if i, found := slices.BinarySearchFunc(t.Bouts, b.Number, func(b db.Bout, n int) int { return b.Number - n }); found {
			t.Bouts[i] = b
		}
		if b.Missing != 0 {
			t.changeEntrant(b.Missing, func(e *db.Entrant) { e.Paused = true })
		}
		m.rested[b.Players[0]], m.rested[b.Players[1]] = time.Now().Add(breather), time.Now().Add(breather)
	}
	m.show(t)
	l.locked(func() {
		for _, b := range results {
			l.wake(b.Players[0])
			l.wake(b.Players[1])
		}
	})
}

// rollCall is how each entrant stands just now.
type rollCall struct {
	// playing is in a game of this tournament, and free could start one.
	playing, free map[db.PlayerID]bool
	// out has withdrawn, or has been unable to play for twice the grace period.
	out map[db.PlayerID]bool
	// here has those who play, are free, or are about to be.
	here map[db.PlayerID]*db.Player
}

func (m *meeting) callRoll(t *Tournament) rollCall {
	l := m.lobby
	roll := rollCall{map[db.PlayerID]bool{}, map[db.PlayerID]bool{}, map[db.PlayerID]bool{}, map[db.PlayerID]*db.Player{}}
	for _, b := range t.Bouts {
		if !b.Over {
			roll.playing[b.Players[0]], roll.playing[b.Players[1]] = true, true
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	engaged := l.engaged()
	for _, e := range t.Entrants {
		id := e.Player
		_, exists := t.People[id]
		attends, paced := l.members[id].attends(t.Code)
		if attends && !e.Paused && !e.Withdrawn && exists && (roll.playing[id] || !engaged[id]) {
			roll.here[id] = l.members[id].player.Load()
			roll.free[id] = !roll.playing[id] && (!paced || time.Now().After(m.rested[id]))
			delete(m.absent, id)
			continue
		}
		if m.absent[id].IsZero() {
			m.absent[id] = time.Now()
		}
		roll.out[id] = e.Withdrawn || !exists || !roll.playing[id] && time.Since(m.absent[id]) >= 2*l.cfg.Grace
	}
	return roll
}

// engaged has the players who sit in a live game against a person, or are due at a tournament's table.
// It needs the lobby's lock.
func (l *Lobby) engaged() map[db.PlayerID]bool {
	engaged := map[db.PlayerID]bool{}
	for _, t := range l.tables {
		s := t.snapshot.Load()
		for seat, who := range s.Seats {
			if s.BetweenPeople() && !s.Over() && !s.Clock.Correspondence && (s.Away[seat].IsZero() || s.InTournament()) {
				engaged[who.Player] = true
			}
		}
	}
	return engaged
}

// attends reports whether any of a player's sessions attends a tournament, and whether one of those is a screen.
// The member may be nil. It needs the lobby's lock.
func (m *member) attends(code string) (attends, paced bool) {
	if m == nil {
		return false, false
	}
	for _, s := range m.sessions {
		if s.attending(code) {
			attends, paced = true, paced || s.pace.Load() > 0
		}
	}
	return attends, paced
}

func (s *Session) attending(code string) bool {
	return s.attends != nil && (*s.attends == "" || *s.attends == code)
}

// pair starts the games that can start, and reports whether the tournament is done.
func (m *meeting) pair() (done bool) {
	t := m.snapshot.Load()
	roll := m.callRoll(t)
	if t.Format == db.RoundRobin {
		return m.pairRobin(t, roll)
	}
	if m.lobby.time.now() >= t.Closes || len(t.Bouts) >= maxBouts {
		return len(roll.playing) == 0
	}
	m.begin(contest.PairArena(t.Standings(), t.Bouts, contest.Field{
		Free: roll.free, Repeat: len(roll.playing) == 0 && !hasOtherPairs(t, roll),
		Apart: func(a, b db.PlayerID) bool { return avoid(roll.here[a], roll.here[b]) },
	}))
	return false
}

// hasOtherPairs reports whether those who are here could be paired, once rested, with no last opponents meeting again.
func hasOtherPairs(t *Tournament, roll rollCall) bool {
	here := map[db.PlayerID]bool{}
	for id := range roll.here {
		here[id] = true
	}
	apart := func(a, b db.PlayerID) bool { return avoid(roll.here[a], roll.here[b]) }
	return len(contest.PairArena(t.Standings(), t.Bouts, contest.Field{Free: here, Apart: apart})) > 0
}

// pairRobin decides a bout without play only when nobody can play any other. So a latecomer, or one who comes back,
// loses no more than they must.
func (m *meeting) pairRobin(t *Tournament, roll rollCall) (done bool) {
	var playable []contest.Pair
	var walkovers []db.Bout
	for _, p := range contest.Unplayed(t.Entrants, t.Double, t.Bouts) {
		yields := [2]bool{roll.out[p[0]], roll.out[p[1]]}
		if a, b := roll.here[p[0]], roll.here[p[1]]; a != nil && b != nil {
			yields = [2]bool{slices.Contains(a.Blocked, b.ID), slices.Contains(b.Blocked, a.ID)}
		}
		switch b := (db.Bout{Players: p, Over: true}); {
		case !yields[0] && !yields[1]:
			playable = append(playable, p)
		case yields[0] && yields[1]:
			walkovers = append(walkovers, b)
		default:
			b.Winner = p[slices.Index(yields[:], false)]
			walkovers = append(walkovers, b)
		}
	}
	m.begin(contest.PairRobin(playable, t.Bouts, roll.free))
	if len(playable)+len(roll.playing) > 0 {
		return false
	}
	if len(walkovers) == 0 {
		return true
	}
	_ = m.apply(func(t *Tournament) (changes []change, _ error) {
		for _, b := range walkovers {
			b.Number = t.nextBout()
			t.Bouts = append(slices.Clip(t.Bouts), b)
			changes = append(changes, func(tx *db.Tx) error { return tx.PutBout(t.ID, b) })
		}
		return changes, nil
	})
	return false
}

func (t *Tournament) nextBout() int {
	if len(t.Bouts) == 0 {
		return 0
	}
	return t.Bouts[len(t.Bouts)-1].Number + 1
}

// begin starts a game for each pair, and calls its players to the table. A pair that fails stays unplayed.
func (m *meeting) begin(pairs []contest.Pair) {
	if len(pairs) == 0 {
		return
	}
	l, t := m.lobby, *m.snapshot.Load()
	t.Bouts = slices.Clone(t.Bouts)
	known := len(t.Bouts)
	for _, p := range pairs {
		b := db.Bout{Number: t.nextBout(), Players: p}
		row := db.Game{
			Name: t.Game, Options: t.Options, Clock: t.Clock, Target: t.Target, Casual: t.Casual,
			Seats: [2]db.Seat{{Player: p[0]}, {Player: p[1]}}, Fixture: db.Fixture{Tournament: t.ID, Code: t.Code, Bout: b.Number},
		}
		row.Rated = !t.Casual && row.Standard()
		n := l.newGame(row, nil)
		_, err := l.start(n, func(tx *db.Tx) error {
			b.Game = n.id
			return tx.PutBout(t.ID, b)
		})
		if err == nil {
			t.Bouts = append(t.Bouts, b)
		}
	}
	m.show(t)
	l.locked(func() {
		for _, b := range t.Bouts[known:] {
			for seat, id := range b.Players {
				l.summon(id, Event{Kind: Paired, Game: b.Game, Name: t.People[b.Players[games.Seat(seat).Other()]].Name, Text: t.Code})
			}
		}
	})
}

// summon tells a player's sessions that attend of their next game. It needs the lobby's lock.
func (l *Lobby) summon(id db.PlayerID, e Event) {
	if m := l.members[id]; m != nil {
		for _, s := range m.sessions {
			if s.attending(e.Text) {
				l.withdraw(s.offer) // or they might be paired twice
				s.tell(e)
			}
		}
	}
}
