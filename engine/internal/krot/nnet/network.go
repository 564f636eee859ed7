// Package nnet is the network that rates Krot's moves, and its fitting. It knows nothing of the game.
//
// There is one hidden layer. A unit adds up its weights for the features that are present, and passes on the square
// of that sum, or zero if the sum is negative. Each of three outputs weighs all the units.
//
// A Network works in small integers (network.go), and a Model is fitted in floating point (model.go). Their inner
// loops exist in Go (portable.go) and for AVX2 (vector_amd64.s), and give the same bits either way.
package nnet

import (
	"encoding/binary"
	"fmt"
)

// Width is the number of hidden units.
const Width = 128

// Feature is one fact about a position, and the row of its weights.
type Feature uint16

// maxFeatures is a power of two, so that a mask keeps any Feature within the rows.
const maxFeatures = 1 << 13

// The number of bits after the binary point.
const (
	sumBits    = 10
	squareBits = 2*sumBits - 15 // a square loses 15 bits, so that it fits where its root did
	headBits   = 10
	outputBits = squareBits + headBits
)

// maxOutput keeps the powers of the outputs, and their products, within a float32.
const maxOutput = 36

// Sum is a value for each hidden unit. It wraps round if it overflows.
type Sum [Width]int16

// Estimate is what the network says of the replies to one half of a tile. Its outputs are the binary logarithms
// of these three.
type Estimate struct {
	// Odds is the chance that one of them wins, over the chance that none does.
	Odds float32
	// Loss is the nodes that it takes to prove that none does, and Win that one does.
	Loss, Win float32
}

const outputs = 3

// Network is a set of weights. It is never changed, so goroutines may share it.
type Network struct {
	head [outputs]Sum
	rows [maxFeatures]Sum
}

// Decode reads what Model.Encode wrote: a little-endian int16 for each unit of each output, and then of each feature.
func Decode(raw []byte, features Feature) (*Network, error) {
	const rowBytes = 2 * Width
	if want := (outputs + int(features)) * rowBytes; len(raw) != want {
		return nil, fmt.Errorf("%d bytes of weights, but %d features take %d", len(raw), features, want)
	}
	n := new(Network)
	for _, rows := range [][]Sum{n.head[:], n.rows[:features]} {
		for i := range rows {
			for k := range rows[i] {
				rows[i][k] = int16(binary.LittleEndian.Uint16(raw[2*k:]))
			}
			raw = raw[rowBytes:]
		}
	}
	return n, nil
}

// Sum sets sum to the total of the weights of some features.
func (n *Network) Sum(sum *Sum, list []Feature) { sumRows(sum, &n.rows, list) }

// Estimate sets e to the network's view of the features of two sums together.
func (n *Network) Estimate(e *Estimate, a, b *Sum) { estimate(e, &n.head, a, b) }
