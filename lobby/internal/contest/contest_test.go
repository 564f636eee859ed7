package contest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"boneyard/db"
)

func entrants(n int) (list []db.Entrant) {
	for id := range db.PlayerID(n) {
		list = append(list, db.Entrant{Player: id + 1})
	}
	return list
}

// results makes bouts of pairs of a winner and a loser.
func results(pairs ...Pair) (bouts []db.Bout) {
	for i, p := range pairs {
		bouts = append(bouts, db.Bout{Number: i, Players: p, Over: true, Winner: p[0]})
	}
	return bouts
}

func describe(rows []Row) (text string) {
	for _, r := range rows {
		text += fmt.Sprintf("%d:p%d=%d ", r.Rank, r.Player, r.Points)
	}
	return text
}

func TestStandings(t *testing.T) {
	for _, test := range []struct {
		what   string
		format db.Format
		n      int
		bouts  []db.Bout
		want   string
	}{
		{"head to head", db.RoundRobin, 4, results(Pair{2, 1}, Pair{1, 3}, Pair{1, 4}, Pair{2, 3}, Pair{4, 2}, Pair{3, 4}), "1:p2=2 2:p1=2 3:p3=1 4:p4=1 "},
		{"a circle", db.RoundRobin, 3, results(Pair{1, 2}, Pair{2, 3}, Pair{3, 1}), "1:p1=1 1:p2=1 1:p3=1 "},
		{"Sonneborn-Berger", db.RoundRobin, 5, results(Pair{1, 4}, Pair{2, 3}, Pair{3, 4}, Pair{3, 5}), "1:p3=2 2:p2=1 3:p1=1 4:p4=0 4:p5=0 "},
		{"a streak", db.Arena, 2, results(Pair{1, 2}, Pair{1, 2}, Pair{1, 2}, Pair{1, 2}, Pair{2, 1}, Pair{1, 2}), "1:p1=14 2:p2=2 "},
		{"no winner", db.RoundRobin, 2, []db.Bout{{Players: Pair{1, 2}, Over: true}}, "1:p1=0 1:p2=0 "},
	} {
		if got := describe(Standings(test.format, entrants(test.n), test.bouts)); got != test.want {
			t.Errorf("%s: got %s, want %s", test.what, got, test.want)
		}
	}
}

// evening plays a tournament in which games end, and players are free, at random. It fails if anyone has two games at once.
type evening struct {
	tb       testing.TB
	r        *rand.Rand
	entrants []db.Entrant
	bouts    []db.Bout
	playing  map[db.PlayerID]int
}

func newEvening(tb testing.TB, seed uint64, n int) *evening {
	tb.Helper()
	return &evening{tb: tb, r: rand.New(rand.NewPCG(seed, 1)), entrants: entrants(n), playing: map[db.PlayerID]int{}}
}

func (e *evening) free() map[db.PlayerID]bool {
	free := map[db.PlayerID]bool{}
	for _, entrant := range e.entrants {
		if i, playing := e.playing[entrant.Player]; playing && e.r.IntN(3) == 0 {
			b := &e.bouts[i]
			b.Over, b.Winner = true, b.Players[e.r.IntN(2)]
			delete(e.playing, b.Players[0])
			delete(e.playing, b.Players[1])
		}
	}
	for _, entrant := range e.entrants {
		_, playing := e.playing[entrant.Player]
		free[entrant.Player] = !playing && e.r.IntN(8) > 0
	}
	return free
}

func (e *evening) start(pairs []Pair, free map[db.PlayerID]bool) {
	for _, p := range pairs {
		for _, player := range p {
			if _, playing := e.playing[player]; playing || !free[player] {
				e.tb.Fatalf("%d is paired while not free", player)
			}
			e.playing[player] = len(e.bouts)
		}
		e.bouts = append(e.bouts, db.Bout{Number: len(e.bouts), Players: p})
	}
}

// imbalance is the most by which anyone's first moves differ from their second ones.
func (e *evening) imbalance() (worst int) {
	firsts := map[db.PlayerID]int{}
	for _, b := range e.bouts {
		firsts[b.Players[0]]++
		firsts[b.Players[1]]--
	}
	for _, n := range firsts {
		worst = max(worst, n, -n)
	}
	return worst
}

func TestARoundRobinHasEveryoneMeetOnceALeg(t *testing.T) {
	for seed := range uint64(200) {
		n, legs := 2+int(seed%11), 1+int(seed/11%2)
		e := newEvening(t, seed, n-1)
		for pass := 0; pass < 3 || len(Unplayed(e.entrants, legs == 2, e.bouts)) > 0; pass++ {
			if pass == 2 {
				e.entrants = entrants(n) // one comes late
			}
			free := e.free()
			e.start(PairRobin(Unplayed(e.entrants, legs == 2, e.bouts), e.bouts, free), free)
		}
		met := map[Pair]int{}
		for _, b := range e.bouts {
			met[Pair{slices.Min(b.Players[:]), slices.Max(b.Players[:])}]++
		}
		for p, times := range met {
			if times != legs || p[0] == p[1] {
				t.Fatalf("seed %d: %v met %d times", seed, p, times)
			}
		}
		if want := (n - 1) * legs % 2; len(met) != n*(n-1)/2 || e.imbalance() != want {
			t.Fatalf("seed %d: %d of %d players' pairs met, with first moves off by %d", seed, len(met), n, e.imbalance())
		}
	}
}

func (e *evening) pairArena(free map[db.PlayerID]bool) []Pair {
	apart := func(a, b db.PlayerID) bool { return a+b == 3 }
	return PairArena(Standings(db.Arena, e.entrants, e.bouts), e.bouts, Field{Free: free, Apart: apart})
}

func TestAnArenaPairsNeighboursWhoHaveNotJustMet(t *testing.T) {
	for seed := range uint64(40) {
		e := newEvening(t, seed, 4+int(seed))
		for range 60 {
			free := e.free()
			e.start(e.pairArena(free), free)
		}
		last, games := map[db.PlayerID]db.PlayerID{}, map[db.PlayerID]int{}
		for _, b := range e.bouts {
			first, second := b.Players[0], b.Players[1]
			if last[first] == second || last[second] == first || first+second == 3 {
				t.Fatalf("seed %d: %d and %d must not meet in bout %d", seed, first, second, b.Number)
			}
			last[first], last[second] = second, first
			games[first]++
			games[second]++
		}
		if len(games) != len(e.entrants) || e.imbalance() > 4 {
			t.Fatalf("seed %d: %d players had games, with first moves off by %d", seed, len(games), e.imbalance())
		}
	}
	bouts := results(Pair{1, 5}, Pair{2, 6}, Pair{3, 7}, Pair{4, 8}, Pair{1, 3}, Pair{5, 7}, Pair{2, 4}, Pair{6, 8})
	free := map[db.PlayerID]bool{1: true, 2: true, 7: true, 8: true}
	got := PairArena(Standings(db.Arena, entrants(8), bouts), bouts, Field{Free: free, Apart: func(_, _ db.PlayerID) bool { return false }})
	if !slices.Equal(got, []Pair{{1, 2}, {7, 8}}) {
		t.Errorf("the two leaders and the two last are paired as %v", got)
	}
}
