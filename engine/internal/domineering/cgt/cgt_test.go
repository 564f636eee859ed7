package cgt

import (
	"math/rand/v2"
	"testing"
)

// tree is a game as it is defined: the options of Left, and those of Right.
type tree [2][]*tree

func randomTree(r *rand.Rand, depth int) *tree {
	t := new(tree)
	for player := range t {
		for range r.IntN(min(depth, 2) + 1) {
			t[player] = append(t[player], randomTree(r, r.IntN(depth)))
		}
	}
	return t
}

// plainWins tries every move of the player in a sum of trees.
func plainWins(sum [4]*tree, player int, known map[[4]*tree][2]*bool) bool {
	if win := known[sum][player]; win != nil {
		return *win
	}
	win := false
	for i, t := range sum {
		for _, option := range t[player] {
			next := sum
			next[i] = option
			win = win || !plainWins(next, 1-player, known)
		}
	}
	entry := known[sum]
	entry[player] = &win
	known[sum] = entry
	return win
}

func (s *Store) valueOf(t *tree) Value {
	var left, right Options
	for _, o := range t[0] {
		left = s.With(left, s.valueOf(o))
	}
	for _, o := range t[1] {
		right = s.With(right, s.valueOf(o).Neg())
	}
	return s.Make(left, right)
}

func TestSumsAgreeWithPlainPlay(t *testing.T) {
	r, rounds := rand.New(rand.NewPCG(1, 2)), 20_000
	if testing.Short() {
		rounds = 1000
	}
	var s Store
	for round := range rounds {
		var trees [4]*tree
		var sums [2]Sum
		total := Of(0)
		for i := range trees {
			trees[i] = randomTree(r, r.IntN(7))
			v := s.Unpack(s.valueOf(trees[i]).Pack())
			sums, total = [2]Sum{sums[0].Plus(v), sums[1].Plus(v.Neg())}, s.Add(total, v)
		}
		for player, added := range []Value{total, total.Neg()} {
			want := plainWins(trees, player, map[[4]*tree][2]*bool{})
			if s.Wins(sums[player]) != want || s.AtLeast(Of(0), added) == want {
				t.Fatalf("round %d: player %d's result is not %v", round, player, want)
			}
			if score, stop := s.Score(sums[player]), added.Mean+added.Form.stop; max(score-stop, stop-score) > One/16 {
				t.Fatalf("round %d: player %d scores %d, but his stop is %d", round, player, score, stop)
			}
		}
	}
}

func TestKnownValues(t *testing.T) {
	var s Store
	game := func(left, right Value) Value { return s.Make(Options{left}, Options{right.Neg()}) }
	star := game(Of(0), Of(0))
	up := game(Of(0), star)
	for name, c := range map[string]struct {
		Value
		mean, temperature Number
		number            bool
	}{
		"{0|1}":       {game(Of(0), Of(One)), One / 2, 0, true},
		"{-1|5}":      {game(Of(-One), Of(5*One)), 0, 0, true},
		"{*|*}":       {game(star, star), 0, 0, true},
		"up less up":  {s.Add(up, up.Neg()), 0, 0, true},
		"up":          {up, 0, 0, false},
		"{2|-1/2}":    {game(Of(2*One), Of(-One/2)), 3 * One / 4, 5 * One / 4, false},
		"{{2|0}|-1}":  {game(game(Of(2*One), Of(0)), Of(-One)), 0, One, false},
		"{{9|1}|0}":   {game(game(Of(9*One), Of(One)), Of(0)), One, One, false},
		"{3|{1|0}}":   {game(Of(3*One), game(Of(One), Of(0))), 7 * One / 4, 5 * One / 4, false},
		"{1|0}+{1|0}": {s.Add(game(Of(One), Of(0)), game(Of(One), Of(0))), One, 0, true},
	} {
		if c.Mean != c.mean || c.Form.temperature != c.temperature || c.IsNumber() != c.number {
			t.Errorf("%s: mean %d, temperature %d, number %v", name, c.Mean, c.Form.temperature, c.IsNumber())
		}
	}
}
