//go:build generate

package domineering

import (
	"math/rand/v2"
	"os"
	"testing"
)

// TestFit is the tool that writes weights.bin. It starts from random weights. In each round the solver searches
// with the weights so far, on larger positions than before, and the weights are fitted to the latest searches.
// It runs on one thread and counts nodes, not time, so it always writes the same bytes.
func TestFit(t *testing.T) {
	const rounds, examined = 30, 2_500_000
	r := seeded(11)
	p, s := newPupil(r), newTeacher(t.Context(), r)
	for round := range rounds {
		var err error
		s.weights, err = decodeWeights(p.file())
		if err != nil {
			t.Fatal(err)
		}
		progress := float32(round) / rounds
		for end := s.examined + uint64(examined*min(1, 0.2+2*progress)); s.examined < end; {
			s.teachBoard(min(side, 7+round), 4+4*r.Float32()*r.Float32()+1.5*progress)
		}
		rate := 1.05 - progress
		var entropy, square, hope, glance float32
		for i := range examined {
			e, sq := p.learnOutlook(recent(r, s.outlooks), rate)
			entropy, square = entropy+e, square+sq
			if i%8 == 0 {
				hope += 8 * p.learnHope(recent(r, s.hopes), rate)
			}
			if i%32 == 0 {
				glance += 32 * p.learnGlance(recent(r, s.choices), 0.1)
			}
		}
		n := float32(examined)
		t.Logf("round %d: losses are %.3f for odds, %.3f for work, %.3f for hope and %.3f at a glance",
			round, entropy/n, square/n, hope/n, glance/n)
	}
	if err := os.WriteFile("weights.bin", p.file(), 0o644); err != nil {
		t.Fatal(err)
	}
}

// recent picks one of the later half of the lessons.
func recent[L any](r *rand.Rand, lessons []L) L {
	return lessons[len(lessons)-1-r.IntN((len(lessons)+1)/2)]
}
