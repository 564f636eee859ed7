//go:build !purego

package nnet

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

// bothWays returns what f gives with AVX2 and without.
func bothWays[T any](t *testing.T, f func(r *rand.Rand) T) (vector, portable T) {
	t.Helper()
	if !hasAVX2 {
		t.Skip("this processor has no AVX2")
	}
	defer func() { hasAVX2 = true }()
	vector = f(rand.New(rand.NewPCG(1, 0)))
	hasAVX2 = false
	return vector, f(rand.New(rand.NewPCG(1, 0)))
}

// The weights run from small ones to those that overflow every sum, and the features lie beyond the rows too.
func TestVectorEstimatesAreThePortableOnes(t *testing.T) {
	type result struct {
		a, b Sum
		e    Estimate
	}
	vector, portable := bothWays(t, func(r *rand.Rand) (results []result) {
		n := new(Network)
		for _, shift := range []int{0, 3, 7, 9} {
			for _, rows := range [][]Sum{n.head[:], n.rows[:]} {
				for i := range len(rows) * Width {
					rows[i/Width][i%Width] = int16(r.Uint32()) >> shift
				}
			}
			for range 500 {
				var x result
				n.Sum(&x.a, randomFeatures(r, r.IntN(30), 1<<16))
				n.Sum(&x.b, randomFeatures(r, r.IntN(10), 1<<16))
				n.Estimate(&x.e, &x.a, &x.b)
				results = append(results, x)
			}
		}
		return results
	})
	for i := range vector {
		if vector[i] != portable[i] {
			t.Fatalf("case %d: %v with AVX2, %v without", i, vector[i], portable[i])
		}
	}
}

func TestVectorFitIsThePortableOne(t *testing.T) {
	vector, portable := bothWays(t, fitToy)
	if vector.rows != portable.rows || !bytes.Equal(vector.Encode(), portable.Encode()) {
		t.Error("the weights differ")
	}
}
