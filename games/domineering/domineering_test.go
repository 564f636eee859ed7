package domineering_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/games/domineering"
)

func TestPlaces(t *testing.T) {
	parsed, err := all.Parse("domineering 4x4 V holes=d4 b1b2 c3d3")
	if err != nil {
		t.Fatal(err)
	}
	p := parsed.(*domineering.Position)
	const picture = `    a  b  c  d
 1  .  V  .  .
 2  .  V  .  .
 3  .  . [H][H]
 4  .  .  .  #`
	if p.Diagram() != picture {
		t.Errorf("drew\n%s", p.Diagram())
	}
	got := fmt.Sprint(p.Places(domineering.Upright), p.SafePlaces(domineering.Upright),
		p.Places(domineering.Flat), p.SafePlaces(domineering.Flat))
	if want := "5 [a1a2] 4 []"; got != want {
		t.Errorf("places: %s, want %s", got, want)
	}
}

func moverWins(p games.Position) bool {
	return slices.ContainsFunc(p.Moves(), func(m games.Move) bool { return !moverWins(games.MustPlay(p, m)) })
}

func TestCountingRuleIsSound(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	proofs := 0
	for range 300 {
		o := games.Options{Size: games.Size{Rows: 2 + r.IntN(4), Cols: 2 + r.IntN(4)}}
		p := domineering.Game{}.Deal(o, games.Seat(r.IntN(2)), r)
		for moves := p.Moves(); len(moves) > 0; moves = p.Moves() {
			if winner, proven := p.(*domineering.Position).Counted(); proven {
				proofs++
				if (winner == p.Turn()) != moverWins(p) {
					t.Fatalf("%s: the rule names the wrong winner", p.Record())
				}
			}
			p = games.MustPlay(p, moves[r.IntN(len(moves))])
		}
	}
	if proofs < 100 {
		t.Errorf("the rule applied only %d times", proofs)
	}
}

func TestChoosingASideOfALongBoardKeepsItWithinTheLimit(t *testing.T) {
	for _, long := range []games.Size{{Rows: 4, Cols: 26}, {Rows: 128, Cols: 1}} {
		for _, c := range (domineering.Game{}).Choices() {
			for _, value := range c.Values {
				if o := c.Set(games.Options{Size: long}, value); !o.Size.Allowed() || c.Get(o) != value {
					t.Errorf("%s with %s %s is %s", long, value, c.Name, o.Size)
				}
			}
		}
		if _, err := (domineering.Game{}).Complete(games.Options{Size: long}); err == nil {
			t.Errorf("a table offers %s", long)
		}
	}
}
