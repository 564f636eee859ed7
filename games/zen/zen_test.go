package zen

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/internal/vectors"
)

// layout builds a position from any groups, whole set or not.
func layout(t *testing.T, v Variant, r Rules, text string) *Position {
	t.Helper()
	var groups []Group
	for word := range strings.FieldsSeq(text) {
		tiles, err := games.ParseTiles(word)
		if err != nil {
			t.Fatal(err)
		}
		groups = append(groups, NewGroup(tiles...))
	}
	return newPosition(v, r, groups)
}

func TestEveryGroupHasItsKind(t *testing.T) {
	valid := map[Rules]int{}
	for _, row := range vectors.Rows("zen-groups") {
		for i, r := range RuleSets() {
			g := layout(t, Ten, r, row[0]).groups[0]
			if got := g.Kind(r); string(got) != row[1+i] {
				t.Errorf("%s under %s rules is %s, want %s", g, r, got, row[1+i])
			} else if got != Invalid && g.Len() == 3 {
				valid[r]++
			}
		}
	}
	if valid[Classic] != 195 || valid[Mixed] != 198 {
		t.Errorf("valid triplets: %v", valid)
	}
}

func TestBothGroupsMustEndValid(t *testing.T) {
	m := Move{Gift{0, NewGroup(66)}, Gift{1, NewGroup(33)}}
	p, err := layout(t, Ten, Classic, "11,22,66 44,55,33").Play(m)
	if err != nil || !slices.Equal(p.(*Position).Kinds(), []Kind{SmallDragon, BigDragon}) {
		t.Fatalf("making both dragons: %v", err)
	}
	if o := p.Outcome(); !o.Over || o.Winner != games.First {
		t.Errorf("two valid groups: %+v", o)
	}
	if _, err := layout(t, Ten, Classic, "11,22,66 41,55,33").Play(m); !errors.Is(err, ErrInvalid) {
		t.Errorf("making 41,55,66: %v", err)
	}
}

func TestDeadGroups(t *testing.T) {
	want := map[Rules][]string{Classic: {"32,42,43", "33,41,42", "33,51,52", "41,42,54", "44,51,52"}}
	for _, r := range RuleSets() {
		var dead []string
		for _, row := range vectors.Rows("zen-groups") {
			if g := layout(t, Ten, r, row[0]).groups[0]; g.Len() == 3 && !mendable(g, r) {
				dead = append(dead, g.String())
			}
		}
		slices.Sort(dead)
		if !slices.Equal(dead, want[r]) {
			t.Errorf("dead groups under %s rules: %v", r, dead)
		}
	}
}

func mendable(g Group, r Rules) bool {
	others, _ := remove(Ten.Tiles(), g.Tiles())
	for _, give := range g.subsets(1) {
		for _, get := range others {
			if h, _ := g.Exchange(give, NewGroup(get)); h.Kind(r) != Invalid {
				return true
			}
		}
	}
	return g.Kind(r) != Invalid
}

func TestGoals(t *testing.T) {
	const (
		generals = "11,11,41 22,22,32 33,33,21 44,44,54 55,55,52 66,66,62 65,65,53 64,64,43 61,61,63 51,51,42 "
		dragons  = "21,43,65 21,43,65 21,43,65 21,43,65 "
		shanghai = dragons + "11,22,33 11,22,33 44,55,66 44,55,66 61,61,63 "
		sons     = "11,11,21 11,11,21 11,11,21 11,11,21 11,11,21 "
	)
	for _, c := range []struct {
		variant Variant
		groups  string
		solved  bool
	}{
		{Eight, "63,54 62,53 52,43 41,32", true},
		{Eight, "66,66 11,11 44,44 31,31", true},
		{Eight, "66,66 11,11 52,43 41,32", false},
		{Eight, "63,54 62,53 52,43 42,21", false},
		{Shanghai, shanghai + "51,51,53", true},
		{Shanghai, shanghai + "11,11,21", false},
		{Dragons, dragons + sons + "21,43,65 22,22", true},
		{Dragons, dragons + sons + "21,43,65 33,33", false},
		{Generals, strings.Repeat("11,11,41 ", 10) + "31,31", true},
		{Generals, strings.Repeat("11,11,51 ", 10) + "31,31", false},
		{Generals, generals + "31,31", false},
	} {
		if p := layout(t, c.variant, Classic, c.groups); p.Solved() != c.solved {
			t.Errorf("%s %s: %v", c.variant, c.groups, p.Goals())
		}
	}
}

func TestMovesListEachOutcomeOnce(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	outcome := func(p *Position, m Move) string {
		next := games.MustPlay(p, m).(*Position)
		a, b := next.groups[m.A.From].String(), next.groups[m.B.From].String()
		return string(rune('a'+m.A.From)) + string(rune('a'+m.B.From)) + min(a, b) + " " + max(a, b)
	}
	for n := range 100 {
		p := Game{}.Deal(games.Options{Variant: string(Variants()[n%5]), Rules: string(RuleSets()[n%2])}, 0, r).(*Position)
		for range 10 {
			var listed, legal []string
			for _, m := range p.Moves() {
				listed = append(listed, outcome(p, m.(Move)))
			}
			for _, m := range everyExchange(p) {
				if _, err := p.Play(m); err == nil {
					legal = append(legal, outcome(p, m))
				}
			}
			slices.Sort(listed)
			slices.Sort(legal)
			if !slices.Equal(listed, slices.Compact(legal)) {
				t.Fatalf("%s lists %v", p.Record(), p.Moves())
			}
			if len(listed) == 0 {
				break
			}
			p = games.MustPlay(p, p.Moves()[r.IntN(len(listed))]).(*Position)
		}
	}
}

func everyExchange(p *Position) []Move {
	var gifts []Gift
	for i, g := range p.groups {
		for _, tiles := range append(g.subsets(1), g.subsets(2)...) {
			gifts = append(gifts, Gift{i, tiles})
		}
	}
	var moves []Move
	for _, a := range gifts {
		for _, b := range gifts {
			if a.From < b.From && a.Tiles.Len() == b.Tiles.Len() {
				moves = append(moves, Move{a, b})
			}
		}
	}
	return moves
}
