package domineering

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"sync"
)

//go:generate go test -tags generate -run TestFit -timeout 0 -v
//go:generate go test -tags generate -run TestWriteBook -timeout 0

// weights is all that is fitted ahead of time. It affects how long a proof takes, never its verdict.
type weights struct {
	network
	glances [glanceWeights]float32
}

// weightsFile has the network's patterns as little-endian words. The other weights follow in the order of
// weights.fractions, each a little-endian int16 in units of 1/weightScale.
//
//go:embed weights.bin
var weightsFile []byte

const weightScale = 1024

// fitted is the weights of weights.bin. They are read on first use, so that a bad file can be generated anew.
var fitted = sync.OnceValue(func() *weights {
	w, err := decodeWeights(weightsFile)
	if err != nil {
		panic(err)
	}
	return w
})

// fractions lists the weights that are not packed.
func (w *weights) fractions() [][]float32 {
	all := [][]float32{w.glances[:], w.hopes[0][:], w.hopes[1][:], w.biases[:]}
	for i := range w.hidden {
		u := &w.hidden[i]
		all = append(all, u.in[0][:], u.in[1][:], u.bias[:], u.out[:])
	}
	return all
}

func decodeWeights(file []byte) (*weights, error) {
	w := new(weights)
	fractions, size := w.fractions(), 2*patternCount*traitCount
	for _, part := range fractions {
		size += 2 * len(part)
	}
	if len(file) != size {
		return nil, fmt.Errorf("domineering: weights.bin has %d bytes and should have %d: run go generate", len(file), size)
	}
	for i := range w.patterns {
		for j := range w.patterns[i] {
			w.patterns[i][j], file = binary.LittleEndian.Uint64(file), file[8:]
		}
	}
	for _, part := range fractions {
		for i := range part {
			part[i], file = float32(int16(binary.LittleEndian.Uint16(file)))*(1.0/weightScale), file[2:]
		}
	}
	return w, nil
}
