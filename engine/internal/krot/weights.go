package krot

import (
	_ "embed"
	"fmt"
	"sync"

	"boneyard/engine/internal/krot/nnet"
)

// fitted is the network's weights. Fit them anew whenever the features change: see fit_test.go.
//
//go:generate go test -run ^TestRefit$ -timeout 0 -v -refit weights.bin
//go:embed weights.bin
var fitted []byte

// fittedNetwork waits for its first use, so that commands with no Krot search don't decode two megabytes.
var fittedNetwork = sync.OnceValue(func() *nnet.Network { return mustDecode(fitted) })

// mustDecode panics on weights of the wrong size. They are a part of the program, so only a new build can mend them.
func mustDecode(weights []byte) *nnet.Network {
	network, err := nnet.Decode(weights, featureCount)
	if err != nil {
		panic(fmt.Sprintf("krot: weights.bin is refused: %v; run go generate ./engine/internal/krot", err))
	}
	return network
}
