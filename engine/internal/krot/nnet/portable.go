package nnet

import (
	"math"
	"math/bits"
	"unsafe"
)

// words is a Sum with four units to a word, so that one addition serves for several.
type words [Width / 4]uint64

func wordsOf(s *Sum) *words { return (*words)(unsafe.Pointer(s)) }

// sumRowsGo also adds up the even units of each word alone, where their carries do no harm. The whole sum
// less that one is then the sum of the odd units.
func sumRowsGo(sum *Sum, rows *[maxFeatures]Sum, list []Feature) {
	const even = 0x0000_ffff_0000_ffff
	for i := 0; i < len(words{})-3; i += 4 {
		var all0, all1, all2, all3, even0, even1, even2, even3 uint64
		for _, f := range list {
			x := (*[4]uint64)(wordsOf(&rows[f%maxFeatures])[i:])
			all0, all1, all2, all3 = all0+x[0], all1+x[1], all2+x[2], all3+x[3]
			even0, even1, even2, even3 = even0+x[0]&even, even1+x[1]&even, even2+x[2]&even, even3+x[3]&even
		}
		to := wordsOf(sum)
		to[i], to[i+1] = even0&even|(all0-even0)&^even, even1&even|(all1-even1)&^even
		to[i+2], to[i+3] = even2&even|(all2-even2)&^even, even3&even|(all3-even3)&^even
	}
}

// estimateGo weighs only the units that are not negative, about one in five.
func estimateGo(e *Estimate, head *[outputs]Sum, a, b *Sum) {
	const signs = 0x8000_8000_8000_8000
	var odds, loss, win int32
	for from := 0; from < Width; from += 64 {
		// Bit 16k+i is set if unit k of word i is negative.
		var negative uint64
		as, bs := (*[16]uint64)(wordsOf(a)[from/4:]), (*[16]uint64)(wordsOf(b)[from/4:])
		for i := range 16 {
			x, y := as[i], bs[i]
			negative = negative>>1 | ((x&^signs+y&^signs)^x^y)&signs
		}
		for left := ^negative; left != 0; left &= left - 1 {
			bit := bits.TrailingZeros64(left)
			i := (from + bit&15*4 + bit>>4) & (Width - 1)
			x := int32(a[i] + b[i])
			x = (x*x + 1<<14) >> 15
			odds, loss, win = odds+x*int32(head[0][i]), loss+x*int32(head[1][i]), win+x*int32(head[2][i])
		}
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
