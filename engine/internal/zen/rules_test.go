package zen

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/games/zen"
)

const testMemory = 32 << 20

// everyGame yields every variant under both rule sets, each with chance of its own.
func everyGame(yield func(games.Options, *rand.Rand) bool) {
	for i, v := range zen.Variants() {
		for j, rules := range zen.RuleSets() {
			if !yield(games.Options{Variant: string(v), Rules: string(rules)}, rand.New(rand.NewPCG(uint64(i), uint64(j)))) {
				return
			}
		}
	}
}

// trials is n, or a tenth of it in a short run.
func trials(n int) int {
	if testing.Short() {
		return max(n/10, 1)
	}
	return n
}

func shuffle(o games.Options, r *rand.Rand) *zen.Position {
	return zen.Game{}.Deal(o, 0, r).(*zen.Position)
}

func parse(t *testing.T, record string) *zen.Position {
	t.Helper()
	p, _, err := zen.Game{}.ParseDeal(strings.Fields(record)[1:])
	if err != nil {
		t.Fatalf("%s: %v", record, err)
	}
	return p.(*zen.Position)
}

func play(p *zen.Position, line ...games.Move) *zen.Position {
	for _, m := range line {
		p = games.MustPlay(p, m).(*zen.Position)
	}
	return p
}

// wander makes up to n random moves.
func wander(p *zen.Position, n int, r *rand.Rand) *zen.Position {
	for range n {
		if moves := p.Moves(); len(moves) > 0 {
			p = play(p, moves[r.IntN(len(moves))])
		}
	}
	return p
}

// spell writes groups so that equal layouts read the same.
func spell(groups []zen.Group) string {
	var words []string
	for _, g := range groups {
		if g.Len() > 0 {
			words = append(words, g.String())
		}
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}

func (c *catalog) spell(l layout) string { return spell(c.missing(l, layout{})) }

func TestSuccessorsAreTheLegalMoves(t *testing.T) {
	var z puzzle
	for o, r := range everyGame {
		for range trials(30) {
			p := wander(shuffle(o, r), r.IntN(16), r)
			if p.Solved() {
				continue
			}
			z.load(p)
			var got, want []string
			listed := p.Moves()
			for _, l := range z.successors(nil, &z.start, 0) {
				got = append(got, z.spell(l))
				m := z.moves(p, []layout{z.start, l})[0]
				if !slices.IsSorted(l[:]) || !slices.Contains(listed, m) || spell(play(p, m).Groups()) != z.spell(l) {
					t.Fatalf("%s: %s is not the listed move to %v", p.Record(), m, l)
				}
			}
			for _, m := range listed {
				want = append(want, spell(play(p, m).Groups()))
			}
			slices.Sort(got)
			slices.Sort(want)
			if !slices.Equal(got, want) {
				t.Fatalf("%s: got %q, want %q", p.Record(), got, want)
			}
		}
	}
}

func TestUndoIsTheMovesPlayedBackwards(t *testing.T) {
	var s solver
	for o, r := range everyGame {
		for range trials(10) {
			s.load(shuffle(o, r))
			s.fromStart.explore(&s.catalog, &s.exchanges, []layout{s.start}, nil)
			s.undo.reverse(&s.exchanges, &s.fromStart)
			for _, l := range s.reachable(200) {
				for _, next := range s.successors(nil, &l, 0) {
					if !slices.Contains(s.undo.successors(nil, &next, 0), l) {
						t.Fatalf("no way back from %s to %s", s.spell(next), s.spell(l))
					}
				}
				for _, previous := range s.undo.successors(nil, &l, 0) {
					if !slices.Contains(s.successors(nil, &previous, 0), l) {
						t.Fatalf("no move from %s to %s", s.spell(previous), s.spell(l))
					}
				}
			}
		}
	}
}

// A goal that is missing from the list would make for false losses. So this lists the layouts of the right kinds
// in the plainest way, and has the rules judge them.
func TestGoalsAreAllTheSolvedLayouts(t *testing.T) {
	for o := range everyGame {
		v, rules := zen.Variant(o.Variant), zen.Rules(o.Rules)
		if v == zen.Ten || v == zen.Eight && testing.Short() {
			continue // too many layouts
		}
		c := catalogs[rules]()
		candidates := slices.DeleteFunc(slices.Clone(c.groups[1:]), func(g zen.Group) bool {
			twins, kind := len(slices.Compact(g.Tiles())) < g.Len(), g.Kind(rules)
			return !map[zen.Variant]bool{
				zen.Eight:    g.Len() == 3,
				zen.Shanghai: g.Len() == 3 && (twins || strings.HasSuffix(string(kind), "dragon")),
				zen.Dragons:  kind == zen.FullDragon || kind == zen.FiveSons,
				zen.Generals: g.Len() == 3 && twins,
			}[v]
		})
		pairs := map[zen.Variant][][]games.Tile{
			zen.Eight:    {{63, 54, 62, 53, 52, 43, 41, 32}, {66, 66, 11, 11, 44, 44, 31, 31}},
			zen.Shanghai: {nil},
			zen.Dragons:  {{22, 22}},
			zen.Generals: {{31, 31}},
		}
		var want []string
		for _, tiles := range pairs[v] {
			var chosen []zen.Group
			for pair := range slices.Chunk(tiles, 2) {
				chosen = append(chosen, zen.NewGroup(pair...))
			}
			partitions(difference(v.Tiles(), tiles), candidates, chosen, func(groups []zen.Group) {
				if parse(t, "zen "+o.String()+" "+spell(groups)).Solved() {
					want = append(want, spell(groups))
				}
			})
		}

		var got []string
		for _, l := range goalLists[game{v, rules}]() {
			got = append(got, c.spell(l))
		}
		slices.Sort(got)
		slices.Sort(want)
		if len(got) == 0 || !slices.Equal(got, want) {
			t.Errorf("%s: got %d goals, want %d, and the same", o, len(got), len(want))
		}
	}
}

// partitions visits each way to share out ascending tiles among ascending triplets.
func partitions(tiles []games.Tile, triplets, chosen []zen.Group, visit func([]zen.Group)) {
	if len(tiles) == 0 {
		visit(chosen)
		return
	}
	for i, g := range triplets {
		if own := g.Tiles(); own[0] == tiles[0] && slices.Contains(tiles, own[1]) && slices.Contains(tiles, own[2]) {
			if rest := difference(tiles, own); len(rest) == len(tiles)-3 {
				partitions(rest, triplets[i:], append(chosen, g), visit)
			}
		}
	}
}
