package domineering

import (
	"testing"

	"boneyard/engine/internal/search"
	"boneyard/games/all"
	rules "boneyard/games/domineering"
	"boneyard/internal/vectors"
)

func TestVectors(t *testing.T) {
	th := New(1 << 24)
	for _, row := range vectors.Rows("domineering-boards") {
		p, err := all.Parse(row[0])
		if err != nil {
			t.Fatal(err)
		}
		if boardOf(p.(*rules.Position)).mover.count() > 30 {
			continue
		}
		if got := th.Solve(t.Context(), p, search.Query{}).Verdict; string(got) != row[1] {
			t.Errorf("%s: %s", row[0], got)
		}
	}
}
