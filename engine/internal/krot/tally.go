package krot

import "math"

// Replies tend to win or lose together, so all but the most dangerous one count for only a share of their risk,
// and the odds that result are drawn towards even. The values start from a regression on solved positions.
const riskShare, oddsPower, oddsScale = 0.35, 0.92, 1.07

// tally combines the estimates of the open replies into an estimate of the move that they answer.
type tally struct {
	all, least float64 // the chances that the replies fail: their product, and the least
	prove      float32
	best       *option
}

func (t *tally) add(reply *option) {
	fails := float64(1 - 0.9999/reply.odds)
	if t.best == nil {
		t.all, t.least, t.best = 1, 1, reply
	}
	t.all *= fails
	if fails < t.least {
		t.least = fails
	}
	if reply.refute != hopeless {
		t.prove += reply.refute
	}
	if reply.price() < t.best.price() {
		t.best = reply
	}
}

// estimate needs at least one reply.
func (t *tally) estimate() option {
	chance := max(t.least*math.Pow(t.all/t.least, riskShare), 1e-7)
	return option{
		odds:   float32(1 + oddsScale*math.Pow(1/chance-1, oddsPower)),
		prove:  1 + t.prove,
		refute: 1 + t.best.prove,
	}
}
