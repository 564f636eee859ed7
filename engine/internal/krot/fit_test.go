//go:build fit

package krot

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

const (
	rounds   = 200_000 // on each of two threads
	epochs   = 14
	stepSize = 0.002
)

// The outputs, and the output and sign of each word of units. They mirror the function outputs.
const (
	logitOut = iota
	lossOut
	winOut
)

var (
	wordOutput = [words]int{8: lossOut, lossOut, lossOut, lossOut, lossOut, winOut, winOut, winOut}
	wordSign   = [words]float32{1, 1, 1, 1, -1, -1, -1, -1, 1, 1, 1, -1, -1, 1, 1, -1}
)

// model is the network in floating point. The rows of numbers are many, and some are seldom seen. So each is the sum of
// a row of its own and of one, past the last feature, that it shares with those that differ only in the squeezes.
type model [featureCount + (featureCount-numberRows)/squeezes]row

// row is a value for each hidden unit.
type row [words * lanes]float32

// add is unrolled, since the fit spends most of its time here.
func (r *row) add(other *row) {
	for i := 0; i <= len(r)-8; i += 8 {
		a, b := (*[8]float32)(r[i:]), (*[8]float32)(other[i:])
		a[0], a[1], a[2], a[3] = a[0]+b[0], a[1]+b[1], a[2]+b[2], a[3]+b[3]
		a[4], a[5], a[6], a[7] = a[4]+b[4], a[5]+b[5], a[6]+b[6], a[7]+b[7]
	}
}

func withShared(list []feature) []feature {
	for _, f := range list {
		if f >= numberRows {
			list = append(list, featureCount+(f-numberRows)/squeezes)
		}
	}
	return list
}

// lesson is a sample made ready for a step.
type lesson struct {
	features []feature
	target
}

// fit runs stochastic gradient descent. Each epoch takes the targets of unsolved samples from the network of the
// one before, so that they improve as it goes.
func fit(samples []sample, r *rand.Rand) []byte {
	m := new(model)
	for f := range m {
		if feature(f) < numberRows || feature(f) >= featureCount {
			for i := range m[f] {
				m[f][i] = float32(r.NormFloat64())*0.05 + 0.01
			}
		}
	}
	teacher := fittedNetwork()
	for epoch := range epochs {
		r.Shuffle(len(samples), func(a, b int) { samples[a], samples[b] = samples[b], samples[a] })
		batches := make(chan []lesson, 4)
		go prepare(teacher, samples, epoch > 0, batches)
		for batch := range batches {
			for _, l := range batch {
				m.learn(l.features, l.target, stepSize*float32(epochs-epoch)/epochs)
			}
		}
		teacher = decodeNetwork(m.encode())
	}
	return m.encode()
}

// prepare works out features and targets while the steps are taken.
func prepare(teacher *network, samples []sample, unsolved bool, batches chan<- []lesson) {
	defer close(batches)
	j := &judge{network: teacher}
	for chunk := range slices.Chunk(samples, 1024) {
		batch := make([]lesson, 0, len(chunk))
		for i := range chunk {
			if s := &chunk[i]; s.result != open || unsolved {
				batch = append(batch, lesson{withShared(s.features()), s.target(j)})
			}
		}
		batches <- batch
	}
}

// learn takes one step on the cross entropy of the chance, and on the squared errors of the two costs.
func (m *model) learn(features []feature, t target, step float32) {
	var sums row
	for _, f := range features {
		sums.add(&m[f])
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
			sums[i] = -step * float32(gradient[wordOutput[i/lanes]]) * wordSign[i/lanes]
		}
	}
	for _, f := range features {
		m[f].add(&sums)
	}
}

func (m *model) encode() (raw []byte) {
	for f := range featureCount {
		var sum row
		for _, part := range withShared([]feature{f}) {
			sum.add(&m[part])
		}
		for _, x := range sum {
			raw = binary.LittleEndian.AppendUint16(raw, uint16(int16(math.Round(float64(x)*unit))))
		}
	}
	return raw
}

// TestRefit writes new weights. The present ones play the rounds and order the searches that it learns from.
func TestRefit(t *testing.T) {
	other := make(chan []sample)
	go func() { other <- collect(rounds, rand.New(rand.NewPCG(2, 0))) }()
	r := rand.New(rand.NewPCG(1, 0))
	samples := slices.Concat(collect(rounds, r), <-other)
	if err := os.WriteFile("weights.bin", fit(samples, r), 0o644); err != nil {
		t.Fatal(err)
	}
}
