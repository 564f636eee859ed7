package krot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"boneyard/games"
	"boneyard/games/all"
	rules "boneyard/games/krot"
)

const testMemory = 64 << 20

func testProver(size games.Size) *prover {
	return &prover{
		board: newBoard(size),
		table: table{capacity: 10_000},
		judge: judge{network: fittedNetwork()},
		meter: meter{allowance: &allowance{ctx: context.Background()}},
	}
}

// cases is n, or a fifth of it in a short run.
func cases(n int) int {
	if testing.Short() {
		return n / 5
	}
	return n
}

func parse(t *testing.T, record string) games.Position {
	t.Helper()
	p, err := all.Parse(record)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// testSizes has narrow, square and odd boards, and those that fill both words.
var testSizes = []games.Size{
	{Rows: 1, Cols: 1}, {Rows: 1, Cols: 26}, {Rows: 128, Cols: 1}, {Rows: 64, Cols: 2}, {Rows: 3, Cols: 3},
	{Rows: 4, Cols: 4}, {Rows: 3, Cols: 6}, {Rows: 4, Cols: 5}, {Rows: 5, Cols: 5}, {Rows: 7, Cols: 8},
	{Rows: 8, Cols: 8}, {Rows: 5, Cols: 13}, {Rows: 4, Cols: 26}, {Rows: 8, Cols: 16}, {Rows: 11, Cols: 11},
}

// randomRound deals hands that may overlap or differ in size, and plays at random until at most that many tiles
// are left, or the round is over.
func randomRound(t *testing.T, r *rand.Rand, size games.Size, left int) games.Position {
	t.Helper()
	set := rules.Full.Tiles()[:[]int{6, 10, 15, 28}[r.IntN(4)]]
	r.Shuffle(len(set), func(a, b int) { set[a], set[b] = set[b], set[a] })
	n := 1 + r.IntN(len(set)/2)
	first, second := set[:n], set[len(set)-n:]
	if r.IntN(3) == 0 {
		second = set[n/2:][:n+r.IntN(2)]
	}
	p := parse(t, fmt.Sprintf("krot %s %s/%s", size, games.FormatTiles(first), games.FormatTiles(second)))
	for tiles := len(first) + len(second); tiles > left; tiles-- {
		moves := p.Moves()
		if len(moves) == 0 {
			break
		}
		p = games.MustPlay(p, moves[r.IntN(len(moves))])
	}
	return p
}

// plainScore is minimax on the rules alone: one more than the points, and negative for a loss.
func plainScore(p games.Position, alpha, beta int) int {
	moves := p.Moves()
	if len(moves) == 0 {
		return -1 - p.Outcome().Points
	}
	for _, m := range moves {
		alpha = max(alpha, -plainScore(games.MustPlay(p, m), -beta, -alpha))
		if alpha >= beta {
			break
		}
	}
	return alpha
}

func exactScore(p games.Position) int { return plainScore(p, -99, 99) }

// plainWins searches with no table, shortcut or estimate.
func plainWins(b *board, p position) bool {
	for _, m := range b.moves(&p, nil) {
		if !plainWins(b, p.play(m)) {
			return true
		}
	}
	return false
}

// hasRoom reports whether a tile fits next to c, which must be taken.
func (b *board) hasRoom(c cell, free cells) bool { return !b.beyond(c, free).and(free).empty() }
