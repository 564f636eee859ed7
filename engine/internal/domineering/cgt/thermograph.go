package cgt

// wall is the left side of a thermograph: Left's score, less the mean, when he moves first and every move
// is taxed. As the tax rises from zero the score stays level and falls at rate 1 by turns, and a wall lists
// the taxes at which that changes. It starts level, and is level again from the temperature on.
//
//	stop |___
//	     |   \___
//	   0 |       \______
//	     +--------+------>  tax
//	         temperature
type wall []Number

// trend is a score at some tax: how fast it changes, and up to what tax it goes on like that.
type trend struct{ score, slope, until Number }

func (f *Form) scoreAt(tax Number) trend {
	t, from := trend{f.stop, 0, infinity}, Number(0)
	for _, bend := range f.wall {
		if bend > tax {
			t.until = bend
			break
		}
		t.score += t.slope * (bend - from)
		t.slope, from = -1-t.slope, bend
	}
	t.score += t.slope * (tax - from)
	return t
}

// bestAt is the most that Left gets by paying the tax and moving to one of the options.
func bestAt(options []Value, tax Number) trend {
	level, falling, until := -infinity, -infinity, infinity
	for _, o := range options {
		reply := o.Form.neg.scoreAt(tax)
		until = min(until, reply.until)
		if score := o.Mean - reply.score - tax; reply.slope == 0 {
			falling = max(falling, score)
		} else {
			level = max(level, score)
		}
	}
	if level >= falling {
		return trend{level, 0, until}
	}
	return trend{falling, -1, min(until, tax+falling-level)}
}

// cool raises the tax until neither player gains by moving, and so finds the temperature, the stops and the
// walls of f and its negative, which have their options and are not numbers. It returns the mean.
func (s *Store) cool(f *Form) Number {
	sides := [2]*Form{f, f.neg}
	var buffers [2][8]Number
	walls := [2]wall{buffers[0][:0], buffers[1][:0]}
	for tax := Number(0); ; {
		best := [2]trend{bestAt(f.options, tax), bestAt(f.neg.options, tax)}
		gap := best[0].score + best[1].score
		for i, side := range sides {
			if tax == 0 {
				side.stop = best[i].score
			}
			if wasFalling := len(walls[i])%2 == 1; wasFalling != (gap > 0 && best[i].slope < 0) {
				walls[i] = append(walls[i], tax)
			}
		}
		if gap <= 0 {
			for i, side := range sides {
				side.temperature, side.wall = tax, s.bends.copy(walls[i])
				side.stop -= best[i].score
			}
			return best[0].score
		}
		next := min(best[0].until, best[1].until)
		if closing := -best[0].slope - best[1].slope; closing > 0 {
			next = min(next, tax+(gap+closing-1)/closing)
		}
		tax = next
	}
}
