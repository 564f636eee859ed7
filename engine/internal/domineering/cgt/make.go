package cgt

import "boneyard/engine/internal/domineering/memo"

// Options is the moves of one player, each valued as if he were Left, with none that another dominates.
// The highest mean comes first.
type Options []Value

// With adds an option, unless one of the others is as good, and drops those that it makes needless.
func (s *Store) With(options Options, v Value) Options {
	for _, o := range options {
		if o.Mean < v.Mean {
			break
		}
		if s.AtLeast(o, v) {
			return options
		}
	}
	kept, at := 0, 0
	for _, o := range options {
		if o.Mean <= v.Mean && s.AtLeast(v, o) {
			continue
		}
		options[kept] = o
		kept++
		if o.Mean >= v.Mean {
			at = kept
		}
	}
	options = append(options[:kept], v)
	for i := kept; i > at; i-- {
		options[i], options[i-1] = options[i-1], v
	}
	return options
}

// Make returns the game in which Left and Right have those options.
func (s *Store) Make(left, right Options) Value { return s.make(left, right, false) }

// make skips the search for reversible moves if the options are known to be canonical.
func (s *Store) make(left, right Options, canonical bool) Value {
	s.Nodes++
	// If some number is better for each player than moving, the game is the simplest such number.
	if low, high := s.leastAbove(left), -s.leastAbove(right); low <= high {
		return Of(simplest(low, high))
	}
	// Adding a number to any other game adds it to each option, so one form serves for all such shifts.
	shift := left[0].Mean
	key := fingerprint(left, right, shift)
	if v := s.made.Get(key); v != nil {
		return Value{v.Mean + shift, v.Form}
	}
	v := s.build(left, right, key)
	if !canonical {
		var buffers [2][8]Value
		shorterLeft, leftChanged := s.bypass(buffers[0][:0], left, v)
		shorterRight, rightChanged := s.bypass(buffers[1][:0], right, v.Neg())
		if leftChanged || rightChanged {
			v = s.make(shorterLeft, shorterRight, true)
		}
	}
	s.made.Put(key, Value{v.Mean - shift, v.Form})
	return v
}

// leastAbove is the least number that none of the options equals or exceeds.
func (s *Store) leastAbove(options Options) Number {
	least := -infinity
	for _, o := range options {
		if stop := o.Mean - o.Form.neg.stop; stop >= least {
			least = stop
			if s.AtLeast(o, Of(stop)) {
				least++
			}
		}
	}
	return least
}

// fingerprint names a game by its structure, less a number, in the same way in every Store.
func fingerprint(left, right Options, less Number) (key memo.Key) {
	for _, o := range left {
		key = key.Plus(o.Form.print.Mix(uint64(o.Mean-less) << 1))
	}
	for _, o := range right {
		key = key.Plus(o.Form.print.Mix(uint64(o.Mean+less)<<1 | 1))
	}
	// Without this last mixing, the key could equal that of a sum of games which have these options between them.
	return key.Mix(0)
}

// build allocates a game that is not a number, with just those options.
func (s *Store) build(left, right Options, key memo.Key) Value {
	pair := s.forms.take(2)
	f, neg := &pair[0], &pair[1]
	*f = Form{neg: neg, options: s.options.copy(left), print: key}
	*neg = Form{neg: f, options: s.options.copy(right), print: fingerprint(right, left, right[0].Mean)}
	s.byID = append(s.byID, f, neg)
	f.id, neg.id = uint32(len(s.byID)-1), uint32(len(s.byID))
	mean := s.cool(f)
	for i := range f.options {
		f.options[i].Mean -= mean
	}
	for i := range neg.options {
		neg.options[i].Mean += mean
	}
	return Value{mean, f}
}

// bypass adds Left's options in a game to into, and replaces those that are reversible.
//
//	game --Left--> option --Right--> answer --Left--> next
//
// If the answer is no better for Left than the game was, Right may as well give it at once.
// So Left's options in the answer stand in for the move.
func (s *Store) bypass(into, options Options, game Value) (_ Options, changed bool) {
	for _, o := range options {
		var reversed bool
		into, reversed = s.bypassOne(into, o, game)
		changed = changed || reversed
	}
	return into, changed
}

func (s *Store) bypassOne(into Options, option, game Value) (_ Options, reversed bool) {
	for _, o := range option.Form.neg.options {
		if answer := (Value{option.Mean - o.Mean, o.Form.neg}); s.AtLeast(game, answer) {
			for _, next := range answer.Form.options {
				into, _ = s.bypassOne(into, Value{answer.Mean + next.Mean, next.Form}, game)
			}
			return into, true
		}
	}
	return s.With(into, option), false
}

// Add returns the sum of two games.
func (s *Store) Add(a, b Value) Value {
	mean, f, g := a.Mean+b.Mean, a.Form, b.Form
	switch {
	case f == zero:
		return Value{mean, g}
	case g == zero:
		return Value{mean, f}
	}
	key := f.print.Plus(g.print)
	if v := s.sums.Get(key); v != nil {
		return Value{mean, v.Form}
	}
	var buffers [2][8]Value
	options := [2]Options{buffers[0][:0], buffers[1][:0]}
	// A move is made in one form or the other, by Left and then by Right.
	for i, forms := range [...][2]*Form{{f, g}, {g, f}, {f.neg, g.neg}, {g.neg, f.neg}} {
		for _, o := range forms[0].options {
			options[i/2] = s.With(options[i/2], s.Add(o, Value{0, forms[1]}))
		}
	}
	sum := s.Make(options[0], options[1])
	s.sums.Put(key, sum)
	return Value{mean, sum.Form}
}
