//go:build generate

package domineering

import (
	"os"
	"strings"
	"testing"

	"boneyard/engine/internal/search"
	"boneyard/games"
	rules "boneyard/games/domineering"
)

// slowProof is the nodes of about a tenth of a second.
const slowProof = 200_000

// TestWriteBook is the tool that writes book.txt. It solves every first move of the larger boards on which
// Master is perfect. Where that is slow it records the winning line, and goes on with every answer to it.
func TestWriteBook(t *testing.T) {
	var lines strings.Builder
	seen := map[class]bool{}
	var visit func(p games.Position)
	visitMoves := func(p games.Position) {
		for _, m := range p.Moves() {
			visit(games.MustPlay(p, m))
		}
	}
	visit = func(p games.Position) {
		key := boardOf(p.(*rules.Position)).class()
		if seen[key] {
			return
		}
		seen[key] = true
		s := New(80<<20).Solve(t.Context(), p, search.Query{NoBook: true})
		if s.Nodes < slowProof {
			return
		}
		if s.Verdict == search.Win {
			p = games.MustPlay(p, s.Move)
		}
		lines.WriteString(p.Record() + "\n")
		visitMoves(p)
	}
	for _, deal := range []string{"7x7 V", "7x8 V", "7x8 H", "8x8 V"} {
		visitMoves(parse(t, "domineering "+deal))
	}
	if err := os.WriteFile("book.txt", []byte(lines.String()), 0o644); err != nil {
		t.Fatal(err)
	}
}
