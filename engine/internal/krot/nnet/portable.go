package nnet

import (
	"math"
	"unsafe"
)

// sumRowsGo adds four units at a time, as the lanes of a word. The top bit of each lane is added apart, so that
// nothing carries into the next lane.
func sumRowsGo(sum *Sum, rows *[maxFeatures]Sum, list []Feature) {
	const tops = 0x8000_8000_8000_8000
	type words [Width / 4]uint64
	var total words
	for _, f := range list {
		for i, x := range (*words)(unsafe.Pointer(&rows[f%maxFeatures])) {
			total[i] = (total[i]&^tops + x&^tops) ^ (total[i]^x)&tops
		}
	}
	*sum = *(*Sum)(unsafe.Pointer(&total))
}

func estimateGo(e *Estimate, head *[outputs]Sum, a, b *Sum) {
	var odds, loss, win int32
	for i := range Width {
		x := int32(a[i] + b[i])
		x &^= x >> 31
		x = (x*x + 1<<14) >> 15
		odds, loss, win = odds+x*int32(head[0][i]), loss+x*int32(head[1][i]), win+x*int32(head[2][i])
	}
	*e = Estimate{power(odds), power(loss), power(win)}
}

// power is Exp2 of an output.
func power(x int32) float32 {
	const most = maxOutput << outputBits
	return math.Float32frombits(uint32(min(max(x, -most), most)<<(fractionBits-outputBits) + exponentBias))
}

// gatherGo sets sum to the total of some rows.
func gatherGo(sum *row, rows *[modelRows]row, list []Feature) {
	*sum = row{}
	for _, f := range list {
		for i, x := range &rows[f%modelRows] {
			sum[i] += x
		}
	}
}

// scatterGo adds change to some rows, to each at its own rate.
func scatterGo(change *row, rows *[modelRows]row, list []Feature, rates *[modelRows]float32) {
	for _, f := range list {
		r, rate := &rows[f%modelRows], rates[f%modelRows]
		for i, x := range change {
			r[i] += float32(x * rate)
		}
	}
}
