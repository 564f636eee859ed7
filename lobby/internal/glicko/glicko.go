// Package glicko computes Glicko-2 ratings, by the steps of Glickman's "Example of the Glicko-2 system".
package glicko

import "math"

// Rating is a strength, how unsure it is, and how erratic the player is.
type Rating struct{ Value, Deviation, Volatility float64 }

// Initial is the rating of a new player.
func Initial() Rating { return Rating{centre, maxDeviation, 0.06} }

// Result is one game of a rating period.
type Result struct {
	Opponent Rating
	Won      bool
}

const (
	centre       = 1500
	maxDeviation = 350
	scale        = 173.7178
	tau          = 0.5
	tolerance    = 1e-6
)

// Idle returns the rating after some rating periods with no game.
func (r Rating) Idle(periods float64) Rating {
	r.Deviation = min(math.Hypot(r.Deviation, r.Volatility*scale*math.Sqrt(max(periods, 0))), maxDeviation)
	return r
}

// After returns the rating after a period with at least one result.
func (r Rating) After(results ...Result) Rating {
	mu, phi := (r.Value-centre)/scale, r.Deviation/scale
	var information, surprise float64
	for _, res := range results {
		theirPhi := res.Opponent.Deviation / scale
		g := 1 / math.Sqrt(1+3*theirPhi*theirPhi/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-g*(mu-(res.Opponent.Value-centre)/scale)))
		information += g * g * expected * (1 - expected)
		surprise -= g * expected
		if res.Won {
			surprise += g
		}
	}
	sigma := volatility(r.Volatility, phi, 1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	return Rating{centre + scale*(mu+phi*phi*surprise), scale * phi, sigma}
}

// volatility finds the new volatility by the Illinois method.
func volatility(sigma, phi, variance, delta float64) float64 {
	old, spread := math.Log(sigma*sigma), phi*phi+variance
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(delta*delta-spread-e)/(2*(spread+e)*(spread+e)) - (x-old)/(tau*tau)
	}
	a, b := old, old-tau
	if delta*delta > spread {
		b = math.Log(delta*delta - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	fa, fb := f(a), f(b)
	for math.Abs(b-a) > tolerance {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
