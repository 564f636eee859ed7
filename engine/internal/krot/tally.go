package krot

import "boneyard/engine/internal/krot/nnet"

// Replies tend to win or lose together, so all but the most dangerous one count for only a share of their risk,
// and the odds that result are drawn towards even. The values start from a regression on solved positions.
const riskShare, oddsPower, oddsScale = 0.35, 0.92, 1.07

// waste bounds what a search for a winning reply is taken to cost, as a multiple of the proof of the best one.
const waste = 1.5

// tally combines the estimates of the open replies into an estimate of the move that they answer.
type tally struct {
	all, least float32 // the chances that the replies fail: their product, and the least
	prove      float32
	best       *option
	price      float32 // of best
}

func (t *tally) add(reply *option) {
	fails, price := 1-0.9999/reply.odds, reply.price()
	if t.best == nil {
		t.all, t.least, t.best, t.price = 1, 1, reply, price
	}
	t.all, t.least = max(t.all*fails, 1e-30), lesser(t.least, fails)
	if reply.refute != hopeless {
		t.prove += reply.refute
	}
	if price < t.price {
		t.best, t.price = reply, price
	}
}

// estimate leaves the move blank.
func (t *tally) estimate() option {
	if t.best == nil {
		return option{odds: 1, prove: 1, refute: hopeless}
	}
	chance := max(t.least*power(t.all/t.least, riskShare), 1e-7)
	return option{
		odds:   1 + float32(oddsScale*power(max(1/chance-1, 1e-9), oddsPower)),
		prove:  1 + t.prove,
		refute: 1 + min(t.price, waste*t.best.prove),
	}
}

// power is x to the power of y, roughly.
func power(x, y float32) float32 { return nnet.Exp2(float32(y * nnet.Log2(x))) }
