package nnet

import (
	"math"
	"math/rand/v2"
	"testing"
)

func randomFeatures(r *rand.Rand, count, below int) (list []Feature) {
	for range count {
		list = append(list, Feature(r.IntN(below)))
	}
	return list
}

const toyFeatures = 12

// toyTarget is not a sum of a part for each feature, so it needs the hidden layer.
func toyTarget(a, b Feature) Target {
	return Target{Chance: 0.2 + float32((a^b)&1)*0.6, Loss: float32(int(4) << (a % 4)), Win: float32(int(2) << (b % 4))}
}

func fitToy(r *rand.Rand) *Model {
	m := NewModel(toyFeatures, 4, 2, r)
	const lessons = 30_000
	for i := range lessons {
		a, b := Feature(r.IntN(4)), Feature(4+r.IntN(8))
		m.Learn([]Feature{a, b}, toyTarget(a, b), 0.02*float32(lessons-i)/lessons)
	}
	return m
}

func TestNetworkSaysWhatTheModelLearned(t *testing.T) {
	n, err := Decode(fitToy(rand.New(rand.NewPCG(2, 0))).Encode(), toyFeatures)
	if err != nil {
		t.Fatal(err)
	}
	near := func(got, want float32) bool { return got > 0.85*want && got < 1.15*want }
	for a := range Feature(4) {
		for b := Feature(4); b < toyFeatures; b++ {
			var first, second Sum
			var e Estimate
			n.Sum(&first, []Feature{a})
			n.Sum(&second, []Feature{b})
			n.Estimate(&e, &first, &second)
			if want := toyTarget(a, b); !near(e.Odds/(1+e.Odds), want.Chance) || !near(e.Loss, want.Loss) || !near(e.Win, want.Win) {
				t.Errorf("features %d and %d: got %+v, want %+v", a, b, e, want)
			}
		}
	}
}

func TestSinkingUnitsAreLifted(t *testing.T) {
	m := NewModel(toyFeatures, 4, 2, rand.New(rand.NewPCG(3, 0)))
	m.rows[0][0] = -40
	for range 6000 {
		m.Learn([]Feature{0}, toyTarget(0, 0), 0.01)
	}
	if got := m.rows[0][0]; got < lowestSum-1 {
		t.Errorf("the unit stays at %v", got)
	}
}

func TestPowersAreNearTheTrueOnes(t *testing.T) {
	for x := float32(-maxOutput); x <= maxOutput; x += 1.0 / 16 {
		if ratio := float64(Exp2(x)) / math.Exp2(float64(x)); ratio < 1 || ratio > 1.062 || Log2(Exp2(x)) != x {
			t.Fatalf("Exp2(%v) is %v, and its Log2 %v", x, Exp2(x), Log2(Exp2(x)))
		}
	}
}
