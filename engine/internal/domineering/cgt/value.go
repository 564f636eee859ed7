package cgt

import "boneyard/engine/internal/domineering/memo"

// Number is a count of spare moves, in fixed point.
type Number int32

// One is one spare move. A game of n plies needs at most n binary places, so games of up to 20 plies are exact.
const One Number = 1 << 20

const infinity = 1000 * One

// Value is a game: a number, plus a form whose mean is zero.
type Value struct {
	Mean Number
	Form *Form
}

// Form is a game in canonical form, shifted so that its mean is zero. It never changes.
type Form struct {
	// neg is the same game with the players swapped. Right's options are kept there.
	neg *Form
	// temperature is what it is worth to move first. stop is Left's score if he does, up to an infinitesimal.
	temperature, stop Number
	id                uint32
	// print is a fingerprint of the options. Among a billion sums, the chance that any two share one is 2^-69.
	print memo.Key
	// options are Left's, highest mean first.
	options []Value
	wall    wall
}

// zero is the form of every number.
var zero = func() *Form {
	f := &Form{}
	f.neg = f
	return f
}()

// Of is a number as a game.
func Of(n Number) Value { return Value{n, zero} }

// Neg swaps the players.
func (v Value) Neg() Value { return Value{-v.Mean, v.Form.neg} }

// IsNumber reports whether neither player wants to move in v.
func (v Value) IsNumber() bool { return v.Form == zero }

// simplest is the simplest number from low to high, both included: the whole number nearest to zero,
// or else the fraction with the smallest denominator.
func simplest(low, high Number) Number {
	switch {
	case low <= 0 && high >= 0:
		return 0
	case high < 0:
		return -simplest(-high, -low)
	}
	for step := One; ; step /= 2 {
		if n := (low + step - 1) &^ (step - 1); n <= high {
			return n
		}
	}
}

// Spend is what is left of a number after Left's best move in it, if he has one.
func (n Number) Spend() (Number, bool) {
	if fraction := n & (One - 1); fraction != 0 {
		return n - fraction&-fraction, true
	}
	return n - One, n > 0
}
