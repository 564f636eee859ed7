package nnet

import (
	"encoding/binary"
	"math"
	"math/rand/v2"

	"boneyard/engine/internal/bit"
)

// A fit must give the same bytes on every processor. Go may fuse a product with the sum that follows it, which rounds
// differently, unless the product is converted first. So every such product here stands in a float32().

// row is a value for each hidden unit.
type row [Width]float32

// modelRows leaves room for the rows that features share.
const modelRows = 2 * maxFeatures

// Model is a network in floating point, which learns by stochastic gradient descent.
//
// Some features are seldom seen. So a feature may belong to a family, and its weights are then the sum of a row
// of its own and of the family's.
type Model struct {
	rows     [modelRows]row
	head     [outputs]row
	families []Feature // the shared row of each feature, or 0
	// A row learns the faster, the more seldom it is seen.
	rates   [modelRows]float32
	seen    [modelRows]uint64
	lessons uint64
}

// NewModel starts from random weights. The features from the first of related on come in families of that size.
func NewModel(features, related, size Feature, r *rand.Rand) *Model {
	m := &Model{families: make([]Feature, features)}
	randomize := func(weights *row, most float32) {
		for i := range weights {
			weights[i] = float32(r.IntN(2001)-1000) / 1000 * most
		}
	}
	for f := range features {
		start := f
		if f >= related {
			start = features + (f-related)/size
			m.families[f] = start
		}
		randomize(&m.rows[start], 0.07)
	}
	for i := range m.head {
		randomize(&m.head[i], 0.7)
	}
	return m
}

// Nothing in the targets keeps an idle unit from sinking until its Sum wraps round, at -32. So one that is under
// lowestSum is lifted a little.
const lowestSum, lift = -10, 0.1

// Target is what the model should say: the chance that a reply wins, and the costs as in an Estimate.
type Target struct{ Chance, Loss, Win float32 }

// Learn takes one step on the cross entropy of the chance, and on the squared errors of the logarithms of the costs.
// Each cost counts as far as its result is likely. Learn appends to list.
func (m *Model) Learn(list []Feature, t Target, step float32) {
	const costShare, headShare, worstError = 0.15, 0.3, 3
	list = m.withFamilies(list)
	var sum, change row
	gather(&sum, &m.rows, list)

	var positive [Width]uint8
	count := 0
	for i, x := range &sum {
		positive[count%Width] = uint8(i)
		count += bit.Of(x > 0)
		if x < lowestSum {
			change[i] = step * lift * (lowestSum - x)
		}
	}
	var odds, loss, win float32
	for _, i := range positive[:count] {
		i %= Width
		square := sum[i] * sum[i]
		odds += float32(square * m.head[0][i])
		loss += float32(square * m.head[1][i])
		win += float32(square * m.head[2][i])
	}

	// From here on, the three are the steps that the outputs should take.
	odds = step * (t.Chance - 1/(1+Exp2(-odds)))
	loss = step * costShare * (1 - t.Chance) * min(max(Log2(t.Loss)-loss, -worstError), worstError)
	win = step * costShare * t.Chance * min(max(Log2(t.Win)-win, -worstError), worstError)
	for _, i := range positive[:count] {
		i %= Width
		x, a, b, c := sum[i], m.head[0][i], m.head[1][i], m.head[2][i]
		change[i] = 2 * x * (float32(odds*a) + float32(loss*b) + float32(win*c))
		x *= x * headShare
		m.head[0][i], m.head[1][i], m.head[2][i] = a+float32(odds*x), b+float32(loss*x), c+float32(win*x)
	}

	if m.lessons%(1<<14) == 0 {
		m.setRates()
	}
	m.lessons++
	for _, f := range list {
		m.seen[f]++
	}
	scatter(&change, &m.rows, list, &m.rates)
}

func (m *Model) withFamilies(list []Feature) []Feature {
	for _, f := range list {
		if m.families[f] != 0 {
			list = append(list, m.families[f])
		}
	}
	return list
}

// setRates gives 1 to a row that is in every tenth lesson.
func (m *Model) setRates() {
	const fastest = 6
	for f, seen := range &m.seen {
		rarity := float64(m.lessons+1) / float64(10*seen+1)
		m.rates[f] = float32(min(math.Sqrt(math.Sqrt(rarity)), fastest))
	}
}

// Encode rounds the weights, for Decode.
func (m *Model) Encode() []byte {
	raw := make([]byte, 0, (outputs+len(m.families))*2*Width)
	put := func(weights *row, scale float32) {
		for _, x := range weights {
			whole := int64(math.RoundToEven(float64(x * scale)))
			raw = binary.LittleEndian.AppendUint16(raw, uint16(min(max(whole, math.MinInt16), math.MaxInt16)))
		}
	}
	for i := range m.head {
		put(&m.head[i], 1<<headBits)
	}
	for f := range Feature(len(m.families)) {
		var sum row
		gather(&sum, &m.rows, m.withFamilies([]Feature{f}))
		put(&sum, 1<<sumBits)
	}
	return raw
}
