package domineering

import (
	_ "embed"
	"encoding/binary"
)

//go:generate go test -tags generate -run TestFit -timeout 0 -v

// weightsFile has each weight as a little-endian int16, in units of 1/weightScale.
//
//go:embed weights.bin
var weightsFile []byte

const weightScale = 1024

var weights = func() (w [weightCount]float32) {
	for i := range min(len(w), len(weightsFile)/2) {
		w[i] = float32(int16(binary.LittleEndian.Uint16(weightsFile[2*i:]))) / weightScale
	}
	return w
}()
