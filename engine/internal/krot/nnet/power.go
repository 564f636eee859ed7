package nnet

import "math"

// The bits of a float are nearly its binary logarithm. That is quick, and unlike package math it gives the same
// result on every processor.
const (
	fractionBits = 23
	exponentBias = 127 << fractionBits
)

// Exp2 is 2 to the power of x, or up to 6% more. It takes x as no further from zero than an output can be.
func Exp2(x float32) float32 {
	const most = maxOutput << fractionBits
	fixed := min(max(int64(x*(1<<fractionBits)), -most), most)
	return math.Float32frombits(uint32(fixed + exponentBias))
}

// Log2 undoes Exp2.
func Log2(x float32) float32 {
	return float32(float32(int32(math.Float32bits(x))-exponentBias) / (1 << fractionBits))
}
