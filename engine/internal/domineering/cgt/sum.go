package cgt

import (
	"slices"

	"boneyard/engine/internal/domineering/memo"
)

// Bounds is what is known of a game for the player who moves first in it: he loses with a number of at most
// Loses added to it, and wins with at least Wins.
type Bounds struct{ Loses, Wins Number }

// Open is the Bounds of a game of which nothing is known.
var Open = Bounds{-infinity, infinity}

// Decide says whether the mover wins with n added, if that is known.
func (b Bounds) Decide(n Number) (wins, known bool) { return n >= b.Wins, n >= b.Wins || n <= b.Loses }

// With adds a result to what is known.
func (b Bounds) With(n Number, wins bool) Bounds {
	if wins {
		return Bounds{b.Loses, min(b.Wins, n)}
	}
	return Bounds{max(b.Loses, n), b.Wins}
}

// AtLeast reports whether a is as good for Left as b in every sum. It is if he loses b less a, moving first.
func (s *Store) AtLeast(a, b Value) bool {
	return a.Mean >= b.Mean && (a.Form == b.Form || !s.winsPair(b.Mean-a.Mean, b.Form, a.Form.neg))
}

// winsPair is Wins for two forms and a mean that is not positive. The stops often decide it with no search:
//
//	---|---------------------------------|--->  Left's score, less the mean
//	his stop in one form plus         his own stops
//	Right's stop in the other         in both
//
// He gets the lower end by moving in one form and then answering Right wherever he plays. Right holds him
// to the upper end by answering in the same way.
func (s *Store) winsPair(mean Number, f, g *Form) bool {
	switch {
	case mean+max(f.stop-g.neg.stop, g.stop-f.neg.stop) > 0:
		return true
	case mean+min(f.stop+g.stop, max(f.temperature, g.temperature)) < 0, f == g.neg:
		return false
	}
	key, bounds := f.print.Plus(g.print), Open
	if b := s.outcomes.Get(key); b != nil {
		if wins, known := b.Decide(mean); known {
			return wins
		}
		bounds = *b
	}
	s.Nodes++
	if f.temperature < g.temperature {
		f, g = g, f
	}
	wins := s.winsIn(mean, f, g) || s.winsIn(mean, g, f)
	s.outcomes.Put(key, bounds.With(mean, wins))
	return wins
}

// winsIn reports whether Left wins by a move in f.
func (s *Store) winsIn(mean Number, f, other *Form) bool {
	for _, o := range f.options {
		if mean+o.Mean < 0 {
			break
		}
		if !s.winsPair(-mean-o.Mean, o.Form.neg, other.neg) {
			return true
		}
	}
	return false
}

// Sum is games that are played side by side, and not added up.
type Sum struct {
	Mean Number
	// Forms has the hottest first, and no numbers.
	Forms []*Form
}

// Plus adds a game to the sum, where it cancels its negative. Like append, it may write to the sum's memory.
func (u Sum) Plus(v Value) Sum {
	u.Mean += v.Mean
	if v.Form == zero {
		return u
	}
	for i, f := range u.Forms {
		if f == v.Form.neg {
			u.Forms = append(u.Forms[:i], u.Forms[i+1:]...)
			return u
		}
	}
	u.Forms = append(u.Forms, v.Form)
	for i := len(u.Forms) - 1; i > 0 && u.Forms[i-1].temperature < v.Form.temperature; i-- {
		u.Forms[i], u.Forms[i-1] = u.Forms[i-1], v.Form
	}
	return u
}

// Neg writes the sum with the players swapped into a buffer, which may be its own.
func (u Sum) Neg(buffer []*Form) Sum {
	buffer = buffer[:0]
	for _, f := range u.Forms {
		buffer = append(buffer, f.neg)
	}
	return Sum{-u.Mean, buffer}
}

// Heat is about what it is worth to move first: the players take the hottest form by turns.
func (u Sum) Heat() (heat Number) {
	for _, f := range slices.Backward(u.Forms) {
		heat = f.temperature - heat
	}
	return heat
}

// after writes into a buffer the sum as Right sees it, once Left has taken an option of form i.
func (u Sum) after(i int, option Value, buffer []*Form) Sum {
	buffer = buffer[:0]
	for j, f := range u.Forms {
		if j != i {
			buffer = append(buffer, f.neg)
		}
	}
	return Sum{-u.Mean, buffer}.Plus(option.Neg())
}

// key is a fingerprint of the forms.
func (u Sum) key() (key memo.Key) {
	for _, f := range u.Forms {
		key = key.Plus(f.print)
	}
	return key
}

// Wins reports whether Left wins the sum if he moves first. The theory bounds his score:
//
//	---[=======================]--->
//	  mean       mean + the highest temperature
//
// So he wins if that range is above zero, and loses if it is below. The same holds for Right after Left's move, so
// only a move that brings the mean up to zero can win. Left need never move in a number while there is a form.
func (s *Store) Wins(u Sum) bool {
	switch {
	case u.Mean > 0:
		return true
	case len(u.Forms) == 0 || u.Mean+u.Forms[0].temperature < 0:
		return false
	case len(u.Forms) == 1:
		return s.winsPair(u.Mean, u.Forms[0], zero)
	case len(u.Forms) == 2:
		return s.winsPair(u.Mean, u.Forms[0], u.Forms[1])
	}
	key, bounds := u.key(), Open
	if b := s.outcomes.Get(key); b != nil {
		if wins, known := b.Decide(u.Mean); known {
			return wins
		}
		bounds = *b
	}
	s.Nodes++
	wins := s.hasWinningMove(u)
	s.outcomes.Put(key, bounds.With(u.Mean, wins))
	return wins
}

// Score is what Left gets by moving first, to the nearest eighth of a move.
func (s *Store) Score(u Sum) Number {
	if len(u.Forms) == 0 {
		return u.Mean
	}
	const step = One / 8
	low, high := u.Mean&^(step-1), (u.Mean+u.Forms[0].temperature+step-1)&^(step-1)
	for low < high {
		middle := (low + high) >> 1 &^ (step - 1)
		if s.Wins(Sum{u.Mean - middle - step/2, u.Forms}) {
			low = middle + step
		} else {
			high = middle
		}
	}
	return low
}

func (s *Store) hasWinningMove(u Sum) bool {
	var buffer [12]*Form
	for i, f := range u.Forms {
		if i > 0 && f == u.Forms[i-1] {
			continue
		}
		for _, o := range f.options {
			if u.Mean+o.Mean < 0 {
				break
			}
			if !s.Wins(u.after(i, o, buffer[:])) {
				return true
			}
		}
	}
	return false
}
