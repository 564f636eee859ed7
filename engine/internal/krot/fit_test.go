//go:build fit

package krot

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"os"
	"testing"
)

const (
	rounds   = 80_000
	epochs   = 16
	stepSize = 0.006
)

// The outputs, and the output and sign of each word of units. They mirror the function outputs.
const (
	logitOut = iota
	lossOut
	winOut
)

var (
	wordOutput = [words]int{logitOut, logitOut, logitOut, logitOut, lossOut, lossOut, lossOut, winOut}
	wordSign   = [words]float32{1, 1, -1, -1, 1, 1, -1, 1}
)

// model is the network in floating point.
type model [featureCount][words * lanes]float32

// fit runs stochastic gradient descent. It installs the weights after each epoch, so that the targets of
// unsolved samples improve as it goes.
func fit(samples []sample, r *rand.Rand) []byte {
	m := new(model)
	for f := range m {
		for i := range m[f] {
			m[f][i] = float32(r.NormFloat64())*0.05 + 0.01
		}
	}
	j := new(judge)
	for epoch := range epochs {
		r.Shuffle(len(samples), func(a, b int) { samples[a], samples[b] = samples[b], samples[a] })
		for i := range samples {
			if s := &samples[i]; s.result != open || epoch > 0 {
				m.learn(s.features(), s.target(j), stepSize*float32(epochs-epoch)/epochs)
			}
		}
		weights, *j = loadWeights(m.encode()), judge{}
	}
	return m.encode()
}

// learn takes one step on the cross entropy of the chance, and on the squared errors of the two costs.
func (m *model) learn(features []feature, t target, step float32) {
	var sums [words * lanes]float32
	for _, f := range features {
		for i := range sums {
			sums[i] += m[f][i]
		}
	}
	var out [3]float64
	for i, x := range sums {
		out[wordOutput[i/lanes]] += float64(wordSign[i/lanes] * max(x, 0))
	}
	gradient := [...]float64{
		logitOut: 2 * (1/(1+math.Exp2(-out[logitOut])) - t.chance),
		lossOut:  0.3 * (1 - t.chance) * (out[lossOut] - math.Log2(t.loss)),
		winOut:   0.3 * t.chance * (out[winOut] - math.Log2(t.win)),
	}
	for i, x := range sums {
		sums[i] = 0
		if x > 0 {
			sums[i] = step * float32(gradient[wordOutput[i/lanes]]) * wordSign[i/lanes]
		}
	}
	for _, f := range features {
		for i := range sums {
			m[f][i] -= sums[i]
		}
	}
}

func (m *model) encode() (raw []byte) {
	for f := range m {
		for _, x := range m[f] {
			raw = binary.LittleEndian.AppendUint16(raw, uint16(int16(math.Round(float64(x)*unit))))
		}
	}
	return raw
}

// TestRefit writes new weights. The present ones play the rounds and order the searches that it learns from.
func TestRefit(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	if err := os.WriteFile("weights.bin", fit(collect(rounds, r), r), 0o644); err != nil {
		t.Fatal(err)
	}
}
