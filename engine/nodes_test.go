package engine

import (
	"runtime"
	"strings"
	"testing"

	"boneyard/games/all"
)

// A change that is meant only to tidy a solver must leave these counts alone. New weights or rules change them.
func TestNodeCounts(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("moves are ordered with floating point, which other processors round differently")
	}
	for _, c := range []struct {
		record string
		nodes  uint64
	}{
		{"domineering 7x7 V", 1517},
		{"domineering 7x9 V", 239849},
		{"krot 7x8 00,20,22,30,32,33,42,44,50,51,60,63,65,66/10,11,21,31,40,41,43,52,53,54,55,61,62,64 51@a5b5 10@c5c4 60@b3b4 40@a3a4", 24478},
		{"zen ten mixed 11,33,61 41,53,54 22,33,63 55,65,66 31,64,66 11,44,64 44,52,62 43,55,61 22,51,65 21,31,42 32,51", 28203},
		{"zen eight mixed 61,62,64 44,65,65 11,43,64 22,33,53 33,61,66 31,31,51 21,52,63 32,51,54 22,44 55,66 11,42 41,55", 333956},
		{"zen dragons mixed 11,31,44 52,55,64 41,55,66 22,53,61 42,51,64 43,62,65 32,54,61 11,63,66 33,33,44 21,31,51 22,65", 19383},
	} {
		p, err := all.Parse(c.record)
		if err != nil {
			t.Fatal(err)
		}
		q := Query{NoBook: true, Points: true, Shortest: strings.HasPrefix(c.record, "zen ten")}
		s := New(64<<20).Solve(t.Context(), p, q)
		if s.Nodes != c.nodes {
			t.Errorf("%s took %d nodes, want %d", c.record, s.Nodes, c.nodes)
		}
	}
}
