package domineering

import (
	"math"
	"strings"
	"testing"
)

func TestWeightsOfTheWrongSizeAreRefused(t *testing.T) {
	if _, err := decodeWeights(weightsFile); err != nil {
		t.Fatal(err)
	}
	for _, file := range [][]byte{nil, weightsFile[1:], make([]byte, len(weightsFile)+2)} {
		if _, err := decodeWeights(file); err == nil || !strings.Contains(err.Error(), "run go generate") {
			t.Errorf("%d bytes gave %v", len(file), err)
		}
	}
}

func TestExpAndLogAreClose(t *testing.T) {
	for x := -30.0; x < 30; x += 0.037 {
		want := math.Exp(x)
		if e, l := float64(exp(float32(x))), float64(log(float32(want))); math.Abs(e/want-1) > 0.001 || math.Abs(l-x) > 0.001 {
			t.Fatalf("at %v, exp is %v and the log of the true one is %v", x, e, l)
		}
	}
}
