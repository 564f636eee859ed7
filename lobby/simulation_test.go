package lobby

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"boneyard/db"
	"boneyard/games"
)

// modelGame is what the lobby should make of a game, kept in the plainest way. It takes the lobby's word only for
// chance: who starts, and the deals.
type modelGame struct {
	id      db.GameID
	players [2]int
	match   games.Match
	clock   db.Clock
	left    [2]time.Duration
	// pause is the time to go before the mover's clock runs, and held is set if the mover's return ends it.
	pause  time.Duration
	held   bool
	moved  [2]bool
	visits [2]*Visit
	away   [2]time.Duration
	ending db.Ending
	winner games.Seat
}

func (g *modelGame) end(loser games.Seat, how db.Ending) {
	if g.ending = db.Abandoned; g.moved[0] && g.moved[1] {
		g.ending, g.winner = how, loser.Other()
	}
}

const simulatedGrace = 10 * time.Second

type simulation struct {
	*club
	r        *rand.Rand
	sessions [5]*Session
	games    []*modelGame
}

func TestSimulationAgreesWithModel(t *testing.T) {
	endings := map[db.Ending]int{}
	for seed := range uint64(4) {
		inClub(t, Config{Seed: seed, Grace: simulatedGrace}, func(c *club) {
			s := &simulation{club: c, r: rand.New(rand.NewPCG(seed, 9))}
			for range 900 {
				s.step()
				synctest.Wait()
				s.compare()
			}
			s.compareScores()
			for _, g := range s.games {
				endings[g.ending]++
			}
		})
	}
	for _, e := range []db.Ending{db.PlayedOut, db.Resigned, db.OutOfTime, db.Forfeited, db.Abandoned} {
		if endings[e] == 0 {
			t.Errorf("no game ended as %s: %v", e, endings)
		}
	}
}

func (s *simulation) live() []*modelGame {
	return slices.DeleteFunc(slices.Clone(s.games), func(g *modelGame) bool { return g.ending != db.Unfinished })
}

func (s *simulation) step() {
	player, live := s.r.IntN(len(s.sessions)), s.live()
	switch n := s.r.IntN(200); {
	case s.sessions[player] == nil:
		s.sessions[player] = s.connect(fmt.Sprint("p", player))
	case len(live) < 3:
		s.challenge(player, s.r.IntN(len(s.sessions)))
	case n < 1:
		s.restart()
	case n < 10:
		s.drop(player)
	case n < 30:
		s.pass(time.Duration(s.r.IntN(25_000)) * time.Millisecond)
	default:
		s.act(live[s.r.IntN(len(live))], games.Seat(s.r.IntN(2)))
	}
}

func (s *simulation) challenge(from, to int) {
	r := []Request{{Game: "domineering", Options: board(4, 4)}, {Game: "domineering"}, {Game: "krot", Options: board(3, 6)}}[s.r.IntN(3)]
	r.Clock, r.Challenge = Clocks()[s.r.IntN(2)], fmt.Sprint("p", to)
	if from == to || s.sessions[to] == nil {
		return
	}
	s.pass(3 * time.Second) // challenges are rate-limited
	s.request(s.sessions[from], r)
	code := s.sessions[to].Challenges()[0].Code
	if s.r.IntN(5) == 0 {
		s.ok(s.sessions[to].Cancel(code))
		equal(s.club, "offers after a refusal", len(s.sessions[from].Offers()), 0)
		return
	}
	id := s.request(s.sessions[to], Request{Table: code})
	equal(s.club, "the challenger's game", paired(s.sessions[from]), id)
	row, err := s.sessions[to].Game(id)
	s.ok(err)
	match, err := row.Match()
	s.ok(err)
	s.games = append(s.games, &modelGame{
		id: id, players: [2]int{from, to}, match: match, clock: r.Clock, left: [2]time.Duration{r.Clock.Base, r.Clock.Base},
	})
}

func (s *simulation) drop(player int) {
	s.sessions[player].Close()
	s.sessions[player] = nil
	for _, g := range s.games {
		if seat := slices.Index(g.players[:], player); seat >= 0 && g.visits[seat] != nil {
			g.visits[seat], g.away[seat] = nil, 0
		}
	}
}

func (s *simulation) restart() {
	s.Close()
	time.Sleep(time.Hour)
	s.start()
	s.sessions = [5]*Session{}
	for _, g := range s.live() {
		row, err := read(s.Lobby, func(tx *db.Tx) (db.Game, error) { return tx.Game(g.id) })
		s.ok(err)
		if turn := g.match.Turn(); row.Left[turn] < g.left[turn] || row.Left[turn.Other()] != g.left[turn.Other()] {
			s.t.Fatalf("the restart changed the clocks from %v to %v", g.left, row.Left)
		}
		g.left, g.pause, g.held, g.visits, g.away = row.Left, simulatedGrace, true, [2]*Visit{}, [2]time.Duration{}
	}
}

func (s *simulation) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
	for _, g := range s.live() {
		g.away[0], g.away[1] = g.away[0]+d, g.away[1]+d
		if !g.clock.Timed() {
			continue
		}
		turn := g.match.Turn()
		g.left[turn], g.pause = max(0, g.left[turn]-max(0, d-g.pause)), max(0, g.pause-d)
		if g.left[turn] == 0 {
			g.end(turn, db.OutOfTime)
		}
	}
}

func (s *simulation) act(g *modelGame, seat games.Seat) {
	session, v := s.sessions[g.players[seat]], g.visits[seat]
	switch n := s.r.IntN(100); {
	case session == nil:
	case v == nil:
		if !g.clock.Timed() && g.visits[seat.Other()] == nil {
			g.away[seat.Other()] = 0 // nobody was there to be kept waiting
		}
		if g.visits[seat] = s.visit(session, g.id); g.held && g.match.Turn() == seat {
			g.pause, g.held = 0, false
		}
	case n < 2:
		s.ok(v.Resign())
		g.end(seat, db.Resigned)
	case n < 8:
		v.Leave()
		g.visits[seat], g.away[seat] = nil, 0
	case n < 30 && g.visits[seat.Other()] == nil && g.away[seat.Other()] >= simulatedGrace:
		s.ok(v.Claim())
		g.end(seat.Other(), db.Forfeited)
	case n < 30:
		s.is(v.Claim(), ErrNoClaim)
	default:
		s.play(g, seat)
	}
}

func (s *simulation) play(g *modelGame, seat games.Seat) {
	moves := g.match.Current().Moves()
	m := moves[s.r.IntN(len(moves))]
	if g.match.Turn() != seat {
		s.is(g.visits[seat].Play(m), ErrNotYourTurn)
		return
	}
	s.ok(g.visits[seat].Play(m))
	g.match = g.match.With(games.MustPlay(g.match.Current(), m))
	g.moved[seat], g.pause, g.held = true, 0, false
	g.left[seat] += g.clock.Increment
	if winner, over := g.match.Winner(); over {
		g.ending, g.winner = db.PlayedOut, winner
	} else if g.match.Current().Outcome().Over {
		g.match = g.match.Next(g.visits[seat].Snapshot().Position().Start())
		g.left, g.pause = [2]time.Duration{g.clock.Base, g.clock.Base}, betweenRounds
	}
}

func (s *simulation) compare() {
	for _, g := range s.games[max(0, len(s.games)-8):] {
		row, err := read(s.Lobby, func(tx *db.Tx) (db.Game, error) { return tx.Game(g.id) })
		s.ok(err)
		equal(s.club, "the stored game", fmt.Sprint(row.Records, row.Points, row.Ending, row.Winner),
			fmt.Sprint(g.match.Records(), g.match.Points(), g.ending, g.winner))
		for seat, v := range g.visits {
			if v == nil || g.ending != db.Unfinished {
				continue
			}
			snap, now := v.Snapshot(), time.Now()
			equal(s.club, "the clocks", [2]time.Duration{snap.TimeLeft(0, now), snap.TimeLeft(1, now)}, g.left)
			equal(s.club, "the opponent's presence", snap.Away[1-seat].IsZero(), g.visits[1-seat] != nil)
			equal(s.club, "the record shown", snap.Position().Record(), g.match.Current().Record())
		}
	}
}

func (s *simulation) compareScores() {
	for player := range s.sessions {
		want, rated := map[games.Name]db.Tally{}, 0
		for _, g := range s.games {
			seat := slices.Index(g.players[:], player)
			if seat < 0 || g.ending == db.Unfinished || g.ending == db.Abandoned {
				continue
			}
			p := g.match.Current()
			tally := want[p.Game()]
			if tally.Points += g.match.Points()[seat]; g.winner == games.Seat(seat) {
				tally.Won++
			} else {
				tally.Lost++
			}
			if want[p.Game()] = tally; p.Options() == board(8, 8) {
				rated++
			}
		}
		careers := s.connect(fmt.Sprint("p", player)).Me().Careers
		for _, game := range []games.Name{"krot", "domineering"} {
			equal(s.club, "the tally", careers[game].Tallies[db.People], want[game])
		}
		equal(s.club, "rated games", careers["domineering"].Rating.Games+careers["krot"].Rating.Games, rated)
	}
}

// TestCrowd is for the race detector: everyone does everything at once, and nothing may be left over.
func TestCrowd(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		var crowd sync.WaitGroup
		for n := range uint64(12) {
			crowd.Go(func() {
				r := rand.New(rand.NewPCG(n, 1))
				for range 10 {
					s, err := c.Connect(Identity{Key: []db.Fingerprint{"", "a", "b", "c", "d"}[r.IntN(5)]})
					if err != nil {
						t.Error(err)
						return
					}
					bustle(c.t, s, r)
					s.Close()
				}
			})
		}
		crowd.Wait()
		time.Sleep(time.Hour)
		synctest.Wait()
		if s := c.Stats(); s.Sessions+s.Players+s.Tables+s.Offers != 0 || s.Moves == 0 || s.Finished == 0 {
			t.Errorf("after everyone has gone: %+v", s)
		}
	})
}

// bustle ignores refusals, of which there are many: the others are in its way.
func bustle(t *testing.T, s *Session, r *rand.Rand) {
	t.Helper()
	s.Browse(true)
	id, _ := s.Play(t.Context(), []Request{
		{Game: "domineering", Quick: true, Clock: Clocks()[1]}, {Game: "domineering", Options: board(3, 3)},
		{Game: "domineering", Table: "t", Options: board(2, 3)},
	}[r.IntN(3)])
	time.Sleep(time.Second)
	if id == 0 {
		id = paired(s)
	}
	if id == 0 {
		id, _, _ = s.Featured()
	}
	v, err := s.Visit(id)
	if err != nil {
		return
	}
	for range 6 {
		if moves := v.Snapshot().Position().Moves(); len(moves) > 0 {
			_ = v.Play(moves[0])
		}
		_, _, _ = v.Say("hello"), v.Rematch(t.Context()), s.Rename(fmt.Sprint("n", r.IntN(9)))
		time.Sleep(time.Second)
	}
}
