package domineering

import (
	"slices"
	"testing"

	"boneyard/engine/internal/domineering/cgt"
	"boneyard/games"
	rules "boneyard/games/domineering"
)

func TestBoardsFollowTheRules(t *testing.T) {
	r := seeded(1)
	for range rounds(100) {
		size := games.Size{Rows: 1 + r.IntN(side), Cols: 1 + r.IntN(side)}
		p := rules.Game{}.Deal(games.Options{Size: size}, games.Seat(r.IntN(2)), r).(*rules.Position)
		for b := boardOf(p); ; {
			want := score(p.Places(p.Mover()) + len(p.SafePlaces(p.Mover())) -
				p.Places(p.Mover().Other()) - len(p.SafePlaces(p.Mover().Other())))
			if winner, proven := p.Counted(); proven {
				want = map[bool]score{true: won, false: -won}[winner == p.Turn()]
			}
			moves := b.moves()
			if b != boardOf(p) || b.evaluate() != want || len(moves) != len(p.Moves()) {
				t.Fatalf("%s: %d moves and score %d, want %d and %d", p.Record(), len(moves), b.evaluate(), len(p.Moves()), want)
			}
			if len(moves) == 0 {
				break
			}
			m := moves[r.IntN(len(moves))]
			b, p = b.play(m), games.MustPlay(p, m.in(p)).(*rules.Position)
		}
	}
}

func TestCanonicalIgnoresOnlyShiftsAndMirrors(t *testing.T) {
	r := seeded(2)
	for i := range rounds(2000) {
		g := someGrids[i%len(someGrids)]
		b, width := randomBoardOn(g, r, 1+r.IntN(70)), int(g.width)
		s := b.mover
		var images []cells
		for mirror := range 4 {
			var all []games.Cell
			corner := games.Cell{Row: games.MaxCells, Col: games.MaxCells}
			for i := range games.MaxCells {
				c := games.Cell{Row: i / width * (1 - mirror&2), Col: i % width * (1 - mirror&1*2)}
				if !s.and(cellAt(i)).empty() {
					all, corner = append(all, c), games.Cell{Row: min(corner.Row, c.Row), Col: min(corner.Col, c.Col)}
				}
			}
			var image cells
			for _, c := range all {
				image = image.or(cellAt((c.Row-corner.Row)*width + c.Col - corner.Col))
			}
			images = append(images, image)
		}
		for _, image := range images {
			if (board{image, g.transposed(image), g}).class() != b.class() || !slices.Contains(images, b.class().cells) {
				t.Fatalf("%v\nis canonical as %v", b, b.class().cells)
			}
		}
	}
}

// eachCloseCall checks a property on random boards whose verdict hangs on a quarter of a move.
func eachCloseCall(t *testing.T, n int, check func(w *worker, p plain, n *node, win bool) bool) {
	t.Helper()
	r, workers := seeded(uint64(len(t.Name()))), map[*grid]*worker{}
	for i := range rounds(n) {
		g := someGrids[i%len(someGrids)]
		if workers[g] == nil {
			workers[g] = newWorker(t, g)
		}
		w, p, b := workers[g], plain{}, randomBoardOn(g, r, 6+r.IntN(15))
		spare := p.closeSpare(b, r)
		// Small limits leave cuts even in boards that the plain solver can manage.
		w.limits = limits{band: r.IntN(24), patch: r.IntN(12)}
		if !check(w, p, &node{board: b, spare: spare}, p.wins(b, spare)) {
			t.Fatalf("with %v spare moves and limits %v, flat to move:%v", inMoves(spare), w.limits, b)
		}
	}
}

func TestValuesAreExact(t *testing.T) {
	widths := map[uint]int{}
	eachCloseCall(t, 400, func(w *worker, _ plain, n *node, win bool) bool {
		t, ok := n.grid.turned.tile(n.waiter)
		if !ok {
			return true
		}
		widths[t.width]++
		return w.Wins(cgt.Sum{Mean: n.spare}.Plus(w.value(t))) == win
	})
	// A short run has too few cases to be sure of a width between the two.
	if widths[squareWidth] == 0 || widths[wideWidth] == 0 || len(widths) < 3 && !testing.Short() {
		t.Errorf("the cases do not reach every kind of tile: %v", widths)
	}
}

func TestFoldKeepsTheVerdict(t *testing.T) {
	eachCloseCall(t, 400, func(w *worker, p plain, n *node, win bool) bool {
		w.fold(n)
		return n.waiter == n.grid.transposed(n.mover) && p.wins(n.board, n.spare) == win
	})
}

func TestSomeSensibleMoveWins(t *testing.T) {
	eachCloseCall(t, 400, func(_ *worker, p plain, n *node, _ bool) bool {
		undominated := n.grid.lanes(n.mover).undominated()
		winning := slices.DeleteFunc(n.moves(), func(m move) bool { return p.wins(n.board.play(m), -n.spare) })
		return len(winning) == 0 || slices.ContainsFunc(winning, func(m move) bool { return !undominated.and(cellAt(int(m))).empty() })
	})
}

func TestBoundsAreSound(t *testing.T) {
	counts := map[verdict]int{}
	eachCloseCall(t, 1000, func(w *worker, p plain, n *node, win bool) bool {
		v := w.examine(n, int(w.examined%2))
		counts[v]++
		if v != open {
			return v == verdictOf(win)
		}
		f := &frame{node: n}
		for _, reply := range n.pass().moves() {
			w.addPlan(f, reply)
		}
		for _, m := range n.moves() {
			pruned := w.answered(f, m) || n.spare-n.theirs.mean+w.lift(n, m) < 0
			if pruned && !p.wins(n.board.play(m), -n.spare) {
				return false
			}
		}
		searched, _ := w.search(n)
		return searched == win
	})
	if len(counts) != 3 {
		t.Errorf("the cases do not reach every verdict: %v", counts)
	}
}

// The plain solver is too slow for boards as wide or as tall as the largest, so there the reason for the
// bound is checked: the pieces share out the cells, and part no flat move.
func TestPiecesKeepEveryFlatMove(t *testing.T) {
	r, small := seeded(3), limits{band: 18, patch: 10}
	w, grids := newWorker(t, usual), slices.DeleteFunc(slices.Clone(someGrids), func(g *grid) bool { return g.width > maxWidth })
	for i := range rounds(600) {
		w.face(grids[i%len(grids)])
		a := w.slicer(grids[i%len(grids)])
		b := randomBoardOn(a.grid, r, 20+r.IntN(108))
		s := b.mover
		var c cut
		a.slice(s, &c)
		pieces := a.pieces(&c, small, nil)
		var all, flats cells
		var count int
		var mean cgt.Number
		for _, p := range pieces {
			all, flats, count, mean = all.or(p.cells), flats.or(a.pairs(p.cells)), count+p.count(), mean+p.value.Mean
			if v := a.lowerBound(p.cells); !a.AtLeast(v, p.value) || !a.AtLeast(p.value, v) {
				t.Fatalf("a piece is misvalued:%v", b)
			}
		}
		if all != s || count != s.count() || flats != a.pairs(s) || mean < c.mean {
			t.Fatalf("the pieces do not make up the board:%v", b)
		}
	}
}
