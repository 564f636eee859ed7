package lobby

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
)

var simulations = flag.Uint64("simulations", 3, "the number of seeds that the simulation runs")

const (
	simulatedGrace = 10 * time.Second
	// The people are numbered from 0. The last has no key, and the first has blocked the second.
	people, guest = 5, 4
)

// simulation does random things to a lobby and to a model of it, and compares the two after each.
type simulation struct {
	*club
	r        *rand.Rand
	solver   *engine.Engine
	sessions [people]*Session
	games    []*modelGame
	// starts is who starts the next game of Domineering, for a pair who have met, with the lower number first.
	starts map[[2]int]int
	// owes is set for those who must move second in their next game of a name.
	owes      [people]map[games.Name]bool
	guestCode string
	// seen counts what the runs have covered.
	seen map[string]int
}

func TestSimulationAgreesWithModel(t *testing.T) {
	seen := map[string]int{}
	for seed := range *simulations {
		if seed > 0 && testing.Short() {
			break
		}
		inClub(t, Config{Seed: seed, Grace: simulatedGrace}, func(c *club) {
			s := &simulation{club: c, r: rand.New(rand.NewPCG(seed, 9)), solver: engine.New(4 << 20), starts: map[[2]int]int{}, seen: seen}
			for player := range people {
				s.enter(player)
			}
			s.ok(s.sessions[0].Block("p1", true))
			for range 1200 {
				s.step()
				synctest.Wait()
				s.compare()
			}
			s.compareScores()
			for _, g := range s.games {
				seen[string(g.ending)]++
				seen[fmt.Sprint(g.against, " earned ", g.earned())]++
			}
		})
	}
	for _, what := range []string{
		"played-out", "resigned", "out-of-time", "forfeited", "abandoned", "people earned true", "normal earned true", "solo earned true",
		"restart", "crash", "outage", "guest returned", "quick match", "kept apart", "debt", "consulted",
	} {
		if seen[what] == 0 {
			t.Errorf("the simulation never came to %q: %v", what, seen)
		}
	}
}

func (s *simulation) live() []*modelGame {
	return slices.DeleteFunc(slices.Clone(s.games), func(g *modelGame) bool { return g.ending != db.Unfinished })
}

func (s *simulation) step() {
	player, other, live := s.r.IntN(people), s.r.IntN(people), s.live()
	switch n := s.r.IntN(200); {
	case s.sessions[player] == nil:
		s.enter(player)
	case len(live) < 3 && n < 50:
		s.playAlone(player)
	case len(live) < 3 && (player == other || s.sessions[other] == nil):
	case len(live) < 3:
		s.meet(player, other)
	case n < 2:
		s.restart(n == 0)
	case n < 5:
		s.outage(player)
	case n < 10:
		s.drop(player)
	case n < 30:
		s.pass(time.Duration(s.r.IntN(25_000)) * time.Millisecond)
	default:
		s.act(live[s.r.IntN(len(live))], games.Seat(s.r.IntN(2)))
	}
}

// enter connects a player. The guest returns by their code, if they have a game to return to.
func (s *simulation) enter(player int) {
	if s.owes[player] == nil {
		s.owes[player] = map[games.Name]bool{}
	}
	if player != guest {
		s.sessions[player] = s.connect(fmt.Sprint("p", player))
		return
	}
	s.sessions[guest] = s.connect("")
	if slices.ContainsFunc(s.games, func(g *modelGame) bool { return g.guest }) {
		s.seen["guest returned"]++
		s.ok(s.sessions[guest].Account().Return(s.guestCode))
	}
	s.guestCode = ReturnCode(s.sessions[guest].Me())
}

func (s *simulation) playAlone(player int) {
	r := []Request{{Game: "zen"}, {Game: "domineering"}, {Game: "krot", Options: board(3, 6)}}[s.r.IntN(3)]
	against := "normal"
	if r.Game == "zen" {
		against = db.Alone
	}
	s.begin(s.request(s.sessions[player], r), [2]int{player, nobody}, against, db.Clock{})
}

// meet pairs two people by a challenge or a quick match, unless one has blocked the other.
func (s *simulation) meet(from, to int) {
	r := []Request{{Game: "domineering", Options: board(4, 4)}, {Game: "domineering", Options: board(8, 8)}, {Game: "krot", Options: board(3, 6)}}[s.r.IntN(3)]
	r.Clock = Clocks()[s.r.IntN(2)]
	s.pass(3 * time.Second) // challenges are rate-limited
	var id db.GameID
	if s.r.IntN(2) == 0 {
		id = s.quickMatch(from, to, r)
	} else {
		id = s.challenge(from, to, r)
	}
	if id != 0 {
		s.begin(id, [2]int{from, to}, db.People, r.Clock)
	}
}

func blocked(a, b int) bool { return a+b == 1 }

func (s *simulation) challenge(from, to int, r Request) db.GameID {
	r.Challenge = s.sessions[to].Me().Name
	if blocked(from, to) {
		s.refuse(s.sessions[from], r, ErrUnavailable)
		return 0
	}
	s.request(s.sessions[from], r)
	code := s.sessions[to].Challenges()[0].Code
	if s.r.IntN(5) == 0 {
		s.ok(s.sessions[to].Cancel(code))
		equal(s.club, "offers after a refusal", len(s.sessions[from].Offers()), 0)
		return 0
	}
	id := s.request(s.sessions[to], Request{Table: code})
	equal(s.club, "the challenger's game", paired(s.sessions[from]), id)
	return id
}

// quickMatch has two people ask at the same moment. They must be paired at once if nothing stands between them,
// and otherwise not.
func (s *simulation) quickMatch(from, to int, r Request) db.GameID {
	r.Quick = true
	theirs := r
	if s.r.IntN(4) == 0 {
		theirs.Clock = Clocks()[3]
	}
	s.request(s.sessions[from], r)
	first := s.sessions[from].Offers()[0]
	id := s.request(s.sessions[to], theirs)
	mine, _ := RatingOf(s.sessions[from].Me(), r.Game)
	yours, _ := RatingOf(s.sessions[to].Me(), r.Game)
	slowed := !first.NotBefore.IsZero() || time.Now().Before(pairableAt(s.sessions[to].Me()))
	apart := blocked(from, to) || theirs.Clock != r.Clock || max(mine-yours, yours-mine) > 200 || slowed
	equal(s.club, "whether two were kept apart", id == 0, apart)
	if apart {
		s.seen["kept apart"]++
		s.ok(s.sessions[from].Cancel(first.Code))
		s.ok(s.sessions[to].Cancel(s.sessions[to].Offers()[0].Code))
		return 0
	}
	s.seen["quick match"]++
	equal(s.club, "the first one's game", paired(s.sessions[from]), id)
	return id
}

// begin adds a game to the model, and checks who starts it.
func (s *simulation) begin(id db.GameID, players [2]int, against string, clock db.Clock) {
	match, err := s.row(id).Match()
	s.ok(err)
	g := &modelGame{
		id: id, players: players, against: against, guest: slices.Contains(players[:], guest),
		match: match, clock: clock, left: [2]time.Duration{clock.Base, clock.Base},
	}
	s.games = append(s.games, g)
	if g.solo() {
		return
	}
	owes := func(seat int) bool { return players[seat] != nobody && s.owes[players[seat]][g.name()] }
	want, known := s.starts[g.pair()]
	known = known && g.name() == "domineering"
	switch {
	case owes(0) != owes(1):
		s.seen["debt"]++
		equal(s.club, "whether the starter owes a second move", owes(int(match.Starter)), false)
	case known:
		equal(s.club, "the starter", players[match.Starter], want)
	case g.name() == "domineering" && players[1] == nobody:
		equal(s.club, "the starter of a first game against the computer", match.Starter, 0)
	}
	for _, player := range players {
		if player != nobody {
			delete(s.owes[player], g.name())
		}
	}
	s.nextStarter(g, match.Starter.Other())
}

func (g *modelGame) pair() [2]int {
	return [2]int{min(g.players[0], g.players[1]), max(g.players[0], g.players[1])}
}

func (s *simulation) nextStarter(g *modelGame, seat games.Seat) {
	if g.name() == "domineering" {
		s.starts[g.pair()] = g.players[seat]
	}
}

// ended draws the consequences of a game that has ended, maybe with no result. The quitter may be nobody.
func (s *simulation) ended(g *modelGame, quitter int) {
	if g.ending != db.Abandoned || g.solo() {
		return
	}
	s.nextStarter(g, g.match.Starter)
	if quitter != nobody && quitter != g.players[g.match.Starter] {
		s.owes[quitter][g.name()] = true
	}
}

func (s *simulation) lose(g *modelGame, seat games.Seat, how db.Ending) {
	g.end(seat, how)
	if how == db.Abandoned {
		s.ended(g, nobody)
	} else {
		s.ended(g, g.players[seat])
	}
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

func (s *simulation) restart(crash bool) {
	s.seen[map[bool]string{false: "restart", true: "crash"}[crash]]++
	for _, g := range s.live() {
		if g.solo() && g.visits[0] != nil {
			g.visits[0].Leave() // a solitaire's time is stored when its player leaves
		}
	}
	s.club.restart(crash)
	s.sessions = [people]*Session{}
	for _, g := range s.live() {
		g.visits, g.away, g.turn = [2]*Visit{}, [2]time.Duration{}, 0
		if !g.clock.Timed() {
			continue
		}
		mover := g.match.Turn()
		if refund := s.row(g.id).Left[mover] - g.left[mover]; crash && refund >= 0 && refund <= 2*time.Second {
			g.left[mover] += refund
		}
		equal(s.club, "the clocks after a restart", s.row(g.id).Left, g.left)
		g.pause, g.held, g.waited = simulatedGrace, true, 0
	}
}

// outage makes every write fail for a while. Nothing may change meanwhile, and no clock may run.
func (s *simulation) outage(player int) {
	s.seen["outage"]++
	s.store.failing.Store(true)
	s.is(s.sessions[player].ChangeSettings(func(*db.Settings) {}), ErrNotSaved)
	for _, g := range s.live() {
		if v := g.visits[g.match.Turn()]; v != nil && len(g.match.Current().Moves()) > 0 {
			s.is(v.Play(g.match.Current().Moves()[0]), ErrNotSaved)
			s.is(v.Resign(), ErrNotSaved)
		}
	}
	pass(time.Duration(s.r.IntN(100)) * time.Second)
	s.store.failing.Store(false)
	s.storeUptime()
	synctest.Wait()
	for _, g := range s.live() {
		g.turn = 0
		if !g.begun() && g.clock.Timed() { // how long an outage lets a no-show off is of no interest
			s.lose(g, 0, db.Abandoned)
			s.ok(s.atTable(g.id, func(t *table, snap *Snapshot) error { return t.lose(snap, 0, db.Abandoned) }))
		}
	}
}

func (s *simulation) pass(d time.Duration) {
	pass(d)
	for _, g := range s.live() {
		g.pass(d)
		s.ended(g, g.players[g.match.Turn()])
	}
}

func (s *simulation) act(g *modelGame, seat games.Seat) {
	if g.players[seat] == nobody {
		seat = 0
	}
	session, v, other := s.sessions[g.players[seat]], g.visits[seat], seat.Other()
	claimable := g.against == db.People && g.visits[other] == nil && g.match.Turn() == other && min(g.away[other], g.turn) >= simulatedGrace
	switch n := s.r.IntN(200); {
	case session == nil:
	case v == nil:
		s.sit(g, seat)
	case n < 4:
		s.ok(v.Resign())
		s.lose(g, seat, db.Resigned)
	case n < 14:
		v.Leave()
		s.is(v.Resign(), ErrLeft)
		g.visits[seat], g.away[seat] = nil, 0
	case n < 18 && g.solo():
		s.seen["consulted"]++
		s.ok(session.Study().Consult(g.match.Current()))
		g.aided = true
	case n < 50 && claimable:
		s.ok(v.Claim())
		s.lose(g, other, db.Forfeited)
	case n < 50:
		s.is(v.Claim(), ErrNoClaim)
	default:
		s.play(g, seat)
	}
}

func (s *simulation) sit(g *modelGame, seat games.Seat) {
	if !g.clock.Timed() && g.visits[seat.Other()] == nil {
		g.away[seat.Other()] = 0 // nobody was there to be kept waiting
	}
	g.visits[seat] = s.visit(s.sessions[g.players[seat]], g.id)
	if g.held && g.match.Turn() == seat {
		g.pause, g.held = 0, false
	}
	s.followComputer(g)
}

func (s *simulation) play(g *modelGame, seat games.Seat) {
	v, moves := g.visits[seat], g.match.Current().Moves()
	m := moves[s.r.IntN(len(moves))]
	if g.solo() {
		m = s.solver.Solve(s.t.Context(), g.match.Current(), engine.Query{Shortest: true}).Line[0]
	}
	version := v.Snapshot().Version
	if g.match.Turn() != seat {
		s.is(v.PlayAt(version, m), ErrNotYourTurn)
		return
	}
	s.is(v.PlayAt(version-1, m), ErrStale)
	s.ok(v.PlayAt(version, m))
	synctest.Wait()
	g.play(m, s.dealAfter(g))
	s.followComputer(g)
}

// dealAfter is the deal that the lobby has made for the round after the model's, if any.
func (s *simulation) dealAfter(g *modelGame) games.Position {
	match, err := s.row(g.id).Match()
	s.ok(err)
	return match.Rounds[min(len(g.match.Rounds), len(match.Rounds)-1)].Start()
}

// followComputer makes in the model the moves that the computer must have made.
func (s *simulation) followComputer(g *modelGame) {
	synctest.Wait()
	for g.against == "normal" && g.ending == db.Unfinished && g.match.Turn() == 1 {
		played := g.visits[0].Snapshot().Match.Rounds[len(g.match.Rounds)-1].History()
		n := len(g.match.Current().History())
		if len(played) <= n {
			s.t.Fatalf("the computer has not replied in %s", g.match.Current().Record())
		}
		g.play(played[n], s.dealAfter(g))
	}
}

func (s *simulation) compare() {
	for _, g := range s.games[max(0, len(s.games)-8):] {
		row := s.row(g.id)
		equal(s.club, "the stored game", fmt.Sprint(row.Records, row.Points, row.Ending, row.Winner),
			fmt.Sprint(g.match.Records(), g.match.Points(), g.ending, g.winner))
		for seat, v := range g.visits {
			if v == nil || g.ending != db.Unfinished {
				continue
			}
			snap, now := v.Snapshot(), time.Now()
			equal(s.club, "the clocks", [2]time.Duration{snap.TimeLeft(0, now), snap.TimeLeft(1, now)}, g.left)
			equal(s.club, "the record shown", snap.Position().Record(), g.match.Current().Record())
			equal(s.club, "the trouble", snap.Trouble, nil)
			if g.against == db.People {
				equal(s.club, "the opponent's presence", snap.Away[1-seat].IsZero(), g.visits[1-seat] != nil)
			} else if g.solo() {
				equal(s.club, "the solitaire's time", snap.Elapsed(now), g.spent)
			}
		}
	}
}

func (s *simulation) compareScores() {
	for player := range guest {
		tallies, earned := map[string]db.Tally{}, map[string]db.Tally{}
		rated, rating := 0, 1500
		for _, g := range s.games {
			i := slices.Index(g.players[:], player)
			if i < 0 || !g.scored() {
				continue
			}
			seat, key := games.Seat(i), fmt.Sprint(g.name(), " ", g.against)
			tallies[key] = withResult(tallies[key], g, seat)
			if g.earned() {
				earned[key] = withResult(earned[key], g, seat)
			}
			gain := s.row(g.id).Seats[seat].Gain
			equal(s.club, "the sign of a gain", [2]bool{gain > 0, gain < 0}, [2]bool{g.rated() && g.winner == seat, g.rated() && g.winner != seat})
			if g.rated() {
				rated, rating = rated+1, rating+gain
			}
		}
		me := s.connect(fmt.Sprint("p", player)).Me()
		equal(s.club, "the tallies", fmt.Sprint(flatten(me, func(c db.Career) map[string]db.Tally { return c.Tallies })), fmt.Sprint(tallies))
		equal(s.club, "the earned tallies", fmt.Sprint(flatten(me, func(c db.Career) map[string]db.Tally { return c.Earned })), fmt.Sprint(earned))
		got, _ := RatingOf(me, "domineering")
		equal(s.club, "rated games and the rating", [2]int{me.Careers["domineering"].Rating.Games, got}, [2]int{rated, rating})
	}
}

func withResult(t db.Tally, g *modelGame, seat games.Seat) db.Tally {
	t.Points += g.match.Points()[seat]
	if g.winner == seat {
		t.Won++
	} else {
		t.Lost++
	}
	return t
}

// flatten keys a player's tallies as the model does, and drops a solitaire's records.
func flatten(p db.Player, of func(db.Career) map[string]db.Tally) map[string]db.Tally {
	flat := map[string]db.Tally{}
	for game, career := range p.Careers {
		for against, t := range of(career) {
			if game == "zen" {
				against = db.Alone
			}
			flat[fmt.Sprint(game, " ", against)] = db.Tally{Won: t.Won, Lost: t.Lost, Points: t.Points}
		}
	}
	return flat
}
