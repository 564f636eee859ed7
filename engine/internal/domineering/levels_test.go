package domineering

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"boneyard/engine/internal/search"
	"boneyard/games"
)

var levels = []search.Level{search.Normal, search.Hard, search.Expert, search.Master}

// minimax is the evaluation some plies ahead, with no pruning.
func minimax(b board, plies int) score {
	top := b.evaluate()
	if plies == 0 || top == won || top == -won {
		return top
	}
	top = -won
	for _, m := range b.moves() {
		top = max(top, -minimax(b.play(m), plies-1))
	}
	return top
}

func TestHardAndExpertPlayTheBestMoveAtTheirDepth(t *testing.T) {
	r := seeded(5)
	for range rounds(100) {
		b := randomBoard(r, 14+r.IntN(14))
		moves := b.moves()
		if e := b.evaluate(); e == won || e == -won {
			continue
		}
		if m := hard(b, moves, r); -minimax(b.play(m), 1) != minimax(b, 2) {
			t.Fatalf("Hard plays %d on%v", m, b)
		}
		m, plies := expert(t.Context(), b, moves, 0)
		if want := minimax(b, plies); -minimax(b.play(m), plies-1) != want && want != won {
			t.Fatalf("Expert plays %d at %d plies on%v", m, plies, b)
		}
	}
}

func TestExpertLooksFourPliesAheadWithNoTime(t *testing.T) {
	b := boardOf(parse(t, "domineering 8x8 V"))
	if _, plies := expert(t.Context(), b, b.moves(), 0); plies != floorPlies {
		t.Errorf("%d plies", plies)
	}
}

func TestNormalPlaysAQuarterAtRandom(t *testing.T) {
	b := boardOf(parse(t, "domineering 8x8 V"))
	r, moves := seeded(6), b.moves()
	// No jitter can lift these above the best move.
	poor := slices.DeleteFunc(b.moves(), func(m move) bool { return float64(-b.play(m).evaluate()) > float64(minimax(b, 1))-jitter })
	const tries = 4000
	played := 0
	for range tries {
		if slices.Contains(poor, normal(b, moves, r)) {
			played++
		}
	}
	if want := tries / 4 * len(poor) / len(moves); want == 0 || played < want*8/10 || played > want*12/10 {
		t.Errorf("%d poor moves, want about %d", played, want)
	}
}

func TestChooseGivesNothingWhenOverOrEnded(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, level := range levels {
		th, turn := New(64<<20), search.Turn{Level: level, Budget: time.Hour, Rand: seeded(7)}
		if m := th.Choose(t.Context(), parse(t, "domineering 2x2 V a1a2"), turn); m != nil {
			t.Errorf("%s plays %s in a finished game", level, m)
		}
		if m := th.Choose(ended, parse(t, endless), turn); m != nil {
			t.Errorf("%s plays %s after its context has ended", level, m)
		}
	}
}

// duel counts the wins of level a, which moves first in every other game.
func duel(t *testing.T, record string, a, b search.Level, matches int) (wonByA int) {
	t.Helper()
	r, th := seeded(8), New(64<<20)
	for i := range matches {
		var p games.Position = parse(t, record)
		for !p.Outcome().Over {
			level := []search.Level{a, b}[(int(p.Turn())+i)%2]
			p = games.MustPlay(p, th.Choose(t.Context(), p, search.Turn{Level: level, Rand: r}))
		}
		if int(p.Outcome().Winner) == i%2 {
			wonByA++
		}
	}
	return wonByA
}

func TestHardBeatsNormal(t *testing.T) {
	if wins := duel(t, "domineering 8x8 V", search.Hard, search.Normal, 200); wins < 170 {
		t.Errorf("%d of 200", wins)
	}
}

func TestHardOpensInManyWays(t *testing.T) {
	r, th, edgeOnly := seeded(11), New(64<<20), 0
	const rounds = 200
	for range rounds {
		var p games.Position = parse(t, "domineering 8x8 V")
		var columns []byte
		for range 4 {
			m := th.Choose(t.Context(), p, search.Turn{Level: search.Hard, Rand: r})
			columns = append(columns, m.String()[0])
			p = games.MustPlay(p, m)
			p = games.MustPlay(p, th.Choose(t.Context(), p, search.Turn{Level: search.Normal, Rand: r}))
		}
		if strings.Trim(string(columns), "bg") == "" {
			edgeOnly++
		}
	}
	if edgeOnly > rounds/4 {
		t.Errorf("%d of %d games begin with four moves in columns b and g", edgeOnly, rounds)
	}
}

func TestExpertBeatsHardEvenWithNoTime(t *testing.T) {
	if testing.Short() {
		t.Skip("a hundred games")
	}
	if wins := duel(t, "domineering 8x8 V", search.Expert, search.Hard, 100); wins < 60 {
		t.Errorf("%d of 100", wins)
	}
}

func TestMasterNeverLetsAWinGoEvenWithNoTime(t *testing.T) {
	r, th, judge := seeded(9), New(64<<20), New(64<<20)
	for i := range rounds(40) {
		var p games.Position = parse(t, "domineering "+[]string{"6x6", "7x7", "6x7", "8x8"}[i%4]+" V")
		for !p.Outcome().Over {
			level := []search.Level{search.Master, levels[i%3]}[(int(p.Turn())+i/4)%2]
			next := games.MustPlay(p, th.Choose(t.Context(), p, search.Turn{Level: level, Rand: r}))
			if level == search.Master && judge.Solve(t.Context(), p, search.Query{}).Verdict == search.Win &&
				judge.Solve(t.Context(), next, search.Query{}).Verdict != search.Loss {
				t.Fatalf("the last move throws away the win: %s", next.Record())
			}
			p = next
		}
	}
}

func TestMasterSetsTheBestTrap(t *testing.T) {
	r, th, traps := seeded(10), New(64<<20), 0
	for range rounds(200) {
		p, b := plain{}, randomBoard(r, 14+r.IntN(6))
		moves := b.moves()
		if p.wins(b, 0) || len(moves) == 0 {
			continue
		}
		chance := func(m move) (sum float64) {
			for _, reply := range repliesTo(b, m) {
				if p.wins(reply.board, 0) {
					sum += reply.chance
				}
			}
			return sum
		}
		moves = moves[:min(len(moves), trapMoves)]
		got, want := chance(th.trap(t.Context(), b, moves, true)), chance(best(moves, chance))
		if got < want-1e-9 {
			t.Fatalf("a trap with chance %v, where there is %v:%v", got, want, b)
		}
		if want > chance(moves[0]) {
			traps++
		}
	}
	if traps == 0 && !testing.Short() {
		t.Error("no case had a trap to find")
	}
}
