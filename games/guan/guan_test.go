package guan_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/games/chinese"
	"boneyard/games/guan"
	"boneyard/games/internal/recordtest"
	"boneyard/internal/vectors"
)

const (
	deal = "guan adjacent 44,33,64,52,66,61 51,51,11,62,22 53,64,65,31,21 55,43,55,42,22 32,63,54,44,33 11,41,66,31,61 65"
	// In ending, only row 2 is open. It holds four tiles, and two generals are left.
	ending = deal + " 2:1,2,5 5:1,2,3 5:R 3:3,4,5 4:2,3,4 4:R deal 1:4,5,6 deal 1:1,2,4 deal 1:L 2:1,4,5 3:1,4,5 3:L deal deal"
)

func parse(t *testing.T, record string) *guan.Position {
	t.Helper()
	return recordtest.Parse(t, record).(*guan.Position)
}

func TestPerft(t *testing.T) {
	for _, row := range vectors.Rows("guan-perft") {
		if testing.Short() && len(row[2]) > 4 {
			continue
		}
		depth, _ := strconv.Atoi(row[1])
		p := parse(t, row[0])
		got, err := games.Perft(t.Context(), p, depth)
		if err != nil || strconv.FormatUint(got, 10) != row[2] || p.Record() != row[0] {
			t.Errorf("%s at depth %d: %d, %v; want %s", p.Record(), depth, got, err, row[2])
		}
	}
}

func TestForgivingInput(t *testing.T) {
	recordtest.Canonical(t, map[string]string{
		strings.Replace(deal, "adjacent 44,33,64", "4-4, [3:3],46", 1): deal,
		deal + " 2:5, 1,2 5:3,2,1 5:r D":                               deal + " 2:1,2,5 5:1,2,3 5:R deal",
		ending + " 2:1,2,4 2:RL":                                       ending + " 2:1,2,4 2:LR",
	})
}

func TestRefusalsNameTheCause(t *testing.T) {
	recordtest.Refused(t, "guan hard", guan.ErrVariant, `"hard"`)
	recordtest.Refused(t, "guan any", guan.ErrShape, "six generals")
	recordtest.Refused(t, strings.Replace(deal, "62,22", "62", 1), guan.ErrShape, `"51,51,11,62"`)
	recordtest.Refused(t, strings.Replace(deal, "62", "60", 1), guan.ErrNotInSet, "tile 60")
	recordtest.Refused(t, strings.Replace(deal, "62", "51", 1), guan.ErrTooMany, "tile 51")
	recordtest.Refused(t, deal+" 2:1,2", guan.ErrMove, "2:1,4,5")
	recordtest.Refused(t, deal+" 6:1,2,3", guan.ErrNoRow, "row 6")
	recordtest.Refused(t, deal+" 0:L", guan.ErrNoRow, "row 0")
	recordtest.Refused(t, deal+" 1:0,1,2", guan.ErrNoPlace, "place 0")
	recordtest.Refused(t, deal+" 1:4,5,6", guan.ErrNoPlace, "place 6")
	recordtest.Refused(t, deal+" 1:1,1,2", guan.ErrSamePlace, "different")
	recordtest.Refused(t, deal+" 1:1,3,5", guan.ErrApart, "neighbours")
	recordtest.Refused(t, deal+" 1:1,2,3", chinese.ErrFourEqual, "four 1s, the other two must add up to 1, not 10")
	recordtest.Refused(t, deal+" 1:2,3,4", chinese.ErrThreeEqual, "three 1s, the rest must match or add up to 5 or 14+, not 13")
	recordtest.Refused(t, deal+" 2:1,2,3", chinese.ErrNoPattern, "3 4 5 5 6 6")
	recordtest.Refused(t, deal+" 1:L", guan.ErrNeedsTwo, "exactly two")
	recordtest.Refused(t, deal+" 1:LR", guan.ErrNeedsOne, "exactly one")
	recordtest.Refused(t, deal+" 5:1,2,3 5:L", chinese.ErrNoPattern, "1 1 3 4 4 6")
	recordtest.Refused(t, deal+" deal deal", guan.ErrEmptyQueue, "empty")
	recordtest.Refused(t, deal+" more", guan.ErrFindFirst, "deal once")
	recordtest.Refused(t, ending+" 1:1,2,3", guan.ErrClosed, "row 1")
	recordtest.Refused(t, ending+" 2:1,2,4 deal 2:L", guan.ErrLastRow, "both")
	recordtest.Refused(t, ending+" 2:1,2,4 2:LR deal", games.ErrOver, "over")
}

func TestDetails(t *testing.T) {
	const want = `{"solved":false,"generals":["64","52"],"rows":[null,["31"],null,null,null],"queue":["31","21","22",`
	got, err := json.Marshal(parse(t, ending+" 2:1,2,4").Details())
	if err != nil || !strings.HasPrefix(string(got), want) {
		t.Errorf("%s, %v", got, err)
	}
}

// eachPosition visits the positions of seeded games of both variants, in which the last find is the usual move.
func eachPosition(visit func(*guan.Position)) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range 20 {
		p := guan.Game{}.Deal(games.Options{Variant: guan.Game{}.Choices()[0].Values[i%2]}, 0, r)
		for moves := p.Moves(); len(moves) > 0 && len(p.History()) < 150; moves = p.Moves() {
			visit(p.(*guan.Position))
			p = games.MustPlay(p, moves[len(moves)-1-r.IntN(8)/7*r.IntN(len(moves))])
		}
	}
}

func TestDealingOnStopsAtTheFirstFind(t *testing.T) {
	longest := 0
	eachPosition(func(p *guan.Position) {
		got, err := p.Play(guan.DealOn{})
		var want games.Position = p
		for slices.Equal(want.Moves(), []games.Move{guan.Deal{}}) {
			want = games.MustPlay(want, guan.Deal{})
		}
		deals := len(want.History()) - len(p.History())
		longest = max(longest, deals)
		if (err != nil) != (deals == 0) || err == nil && got.Record() != want.Record() {
			t.Fatalf("%s: %v, want %d deals", p.Record(), err, deals)
		}
	})
	if longest < 3 {
		t.Errorf("the longest run had %d deals", longest)
	}
}

func TestPickingAFindsTilesInAnyOrderMakesIt(t *testing.T) {
	r, captures := rand.New(rand.NewPCG(3, 4)), map[guan.Ends]bool{}
	eachPosition(func(p *guan.Position) {
		for _, want := range p.Moves() {
			if want == (guan.Deal{}) {
				continue
			}
			var picked []guan.Spot
			var got games.Move
			for _, i := range r.Perm(3) {
				picked, got, _ = p.Pick(picked, p.SpotsOf(want)[i])
			}
			tiles, kind := p.TripletOf(want)
			left, named := games.MustPlay(p, want).(*guan.Position).LastTriplet()
			if got != want || picked != nil || tiles != left || kind != named || kind == chinese.None {
				t.Fatalf("%s: the tiles of %s make %v, of kind %s and then %s", p.Record(), want, got, kind, named)
			}
			if c, ok := want.(guan.Capture); ok {
				captures[c.Ends] = true
			}
		}
	})
	if len(captures) != 3 {
		t.Errorf("only these captures were tried: %v", captures)
	}
}

func TestOnlyOneDoubleCaptureAndALoneGeneralIsLeft(t *testing.T) {
	lone := 0
	eachPosition(func(p *guan.Position) {
		if len(p.Generals()) != 1 {
			return
		}
		for _, m := range p.Moves() {
			if c, ok := m.(guan.Capture); ok {
				lone++
				_, err := p.Play(guan.Capture{Row: c.Row, Ends: guan.Both})
				right := games.MustPlay(p, guan.Capture{Row: c.Row, Ends: guan.Right})
				if !errors.Is(err, guan.ErrOneDouble) || !strings.HasSuffix(right.Record(), ":L") {
					t.Errorf("%s: %v", right.Record(), err)
				}
			}
		}
	})
	if lone == 0 {
		t.Error("no lone general was captured")
	}
}
