package glicko

import (
	"math"
	"testing"
)

// The paper rounds its intermediate steps, which moves its rating by 0.01.
func TestGlickmansExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(
		Result{Rating{Value: 1400, Deviation: 30}, true},
		Result{Rating{Value: 1550, Deviation: 100}, false},
		Result{Rating{Value: 1700, Deviation: 300}, false})
	if math.Abs(got.Value-1464.06) > 0.01 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 1e-5 {
		t.Errorf("got %+v, want 1464.06, 151.52 and 0.05999", got)
	}
}

func TestIdleRatingsGrowUnsure(t *testing.T) {
	r := Rating{1700, 50, 0.06}
	if got := r.Idle(1).Deviation; math.Abs(got-51.07) > 0.01 {
		t.Errorf("deviation after a period: %v, want 51.07", got)
	}
	if got := r.Idle(1e6); got != (Rating{1700, 350, 0.06}) {
		t.Errorf("after ages: %+v", got)
	}
}
