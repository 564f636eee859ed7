package krot

import (
	_ "embed"
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

// The network has one hidden layer of 64 rectified units. A unit is the sum of its weights for the features that
// are present, or zero if that is negative. Each output adds some of the units and subtracts some others.
// A unit takes a 16-bit lane of a 64-bit word, so that one addition serves four.
const (
	words = 16
	lanes = 4
	unit  = 128 // 1.0 in a lane

	eachLane = 0x0001_0001_0001_0001
	signs    = eachLane << 15
)

// units is a value for each hidden unit, four to a word:
//
//	|  lane 3  |  lane 2  |  lane 1  |  lane 0  |     16 bits each
//
// Words are added as plain integers, so a negative lane takes 1 from the lane above it, and can't be read alone.
// Adding zeroLanes puts that right: it raises each lane by 1<<15, so that none is negative. A lane then holds
// its value plus 1<<15, and its top bit is set unless that value is negative.
type units [words]uint64

var zeroLanes = units(slices.Repeat([]uint64{signs}, words))

// fitted is a little-endian int16 for each feature and unit. Fit it anew whenever the features change.
//
//go:generate go test -tags fit -run TestRefit -timeout 1h
//go:embed weights.bin
var fitted []byte

// network is the weights of each feature.
type network [featureCount]units

// fittedNetwork waits for its first use, so that commands with no Krot search don't decode a megabyte.
var fittedNetwork = sync.OnceValue(func() *network { return decodeNetwork(fitted) })

func decodeNetwork(raw []byte) *network {
	w := new(network)
	for i := range len(raw) / 2 {
		x := int16(binary.LittleEndian.Uint16(raw[2*i:]))
		w[i/lanes/words][i/lanes%words] += uint64(x) << (i % lanes * 16)
	}
	return w
}

// add is unrolled so that the sums stay in registers.
func (u *units) add(weights *network, list []feature) {
	for i := 0; i <= words-8; i += 8 {
		u := (*[8]uint64)(u[i:])
		a, b, c, d, e, f, g, h := u[0], u[1], u[2], u[3], u[4], u[5], u[6], u[7]
		for _, row := range list {
			w := (*[8]uint64)(weights[row][i:])
			a, b, c, d, e, f, g, h = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4], f+w[5], g+w[6], h+w[7]
		}
		u[0], u[1], u[2], u[3], u[4], u[5], u[6], u[7] = a, b, c, d, e, f, g, h
	}
}

// outputs gives three binary logarithms, for the replies to one half: the odds that one of them wins, the nodes
// to prove that none does, and the nodes to prove that one does. Exactly one of a and b must include zeroLanes.
func outputs(a, b *units) (logit, loss, win int32) {
	// active is a word with its negative lanes set to zero, and total adds up the four lanes of a word.
	active := func(i int) uint64 {
		x := a[i] + b[i]
		positive := x & signs
		return x & (positive - positive>>15)
	}
	total := func(x uint64) int32 { return int32(x * eachLane >> 48) }
	logit = total(active(0)+active(1)+active(2)+active(3)) - total(active(4)+active(5)+active(6)+active(7))
	loss = total(active(8)+active(9)+active(10)) - total(active(11)+active(12))
	return logit, loss, total(active(13)+active(14)) - total(active(15))
}

// exp2 is 2 to the power of x/unit, to within 6%. It writes x into a float's exponent.
func exp2(x int32) float32 {
	const bias, most = 127 * unit, 30 * unit
	return math.Float32frombits(uint32(min(max(x, -most), most)+bias) * (1 << 23 / unit))
}
