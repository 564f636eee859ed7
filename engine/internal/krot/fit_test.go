package krot

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"boneyard/engine/internal/krot/nnet"
)

var refit = flag.String("refit", "", "fit the network anew, and write its weights to this file")

// TestRefit is what go generate runs.
func TestRefit(t *testing.T) {
	if *refit == "" {
		t.Skip("go generate runs it")
	}
	const seed, batches, batchSize = 1, 1500, 1 << 16
	if err := os.WriteFile(*refit, fit(seed, batches, batchSize), 0o644); err != nil {
		t.Fatal(err)
	}
}

// A short fit goes through all the code that the full one does: the features, the judge, the tally and the model.
// If this fails, go generate no longer gives weights.bin. After a change that is meant, run it, and copy the new sum.
// Otherwise look for a product that is added without a float32(), which some processors round differently.
func TestFitRepeats(t *testing.T) {
	const want = "6111fb02dbe55c7463b480e5dcebe0b806974c819d4a4bebd43aca3775f9b01f"
	if got := fmt.Sprintf("%x", sha256.Sum256(fit(1, 3, 1<<13))); got != want {
		t.Errorf("the weights of a short fit have the sum %s, want %s", got, want)
	}
}

// fit starts from random weights. The network plays a batch of lessons, learns them, and so plays and judges the
// next batch better. It all runs on one goroutine, and depends on the arguments alone.
func fit(seed uint64, batches, batchSize int) []byte {
	const firstStep = 0.005
	r := rand.New(rand.NewPCG(seed, 0))
	model, teacher := nnet.NewModel(featureCount, numberRows, squeezes, r), newTeacher(r)
	for batch := range batches {
		step := firstStep * float32(batches-batch) / float32(batches)
		lessons := teacher.teach(mustDecode(model.Encode()), batchSize)
		for i := range lessons {
			l := &lessons[i]
			model.Learn(l.features[:l.count], l.target, step)
		}
	}
	return model.Encode()
}
