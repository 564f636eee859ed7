package krot

// count is what is known of the winner's points.
type count struct {
	// points is an upper bound, unless exact is set.
	points int
	exact  bool
	// move is the winner's best, or the loser's. If the count is not exact, it still wins, or holds out the longest
	// of those that were looked at.
	move move
	// survived is the longest horizon that the loser is proven to reach, or 0.
	survived horizon
}

// count proves the points of a settled position.
//
// The winner scores the loser's tiles less the moves that the loser still makes. So the question is how many moves
// the loser can hold out for. With a horizon right after one of his moves, that move is the last and wins, so he
// wins that shorter game just if he can last until then. Short horizons are cheap, and come first.
//
//	horizon, with the loser to move    1     3     5
//	he wins that game                  yes   yes   no     He makes 2 moves: the points are his tiles less 2.
func (j job) count(p position, v verdict) count {
	c := count{points: p.mine.count(), move: v.move}
	p.left = 1
	if v.result == won {
		c.points, p.left = p.theirs.count(), 2
	}
	for ; c.points > 0; c.points, p.left = c.points-1, p.left+2 {
		limited := j.settle(p)
		if limited.result == open {
			return c
		}
		if limited.result == won {
			c.move = limited.move
		}
		if limited.result == v.result {
			break
		}
		c.survived = p.left
	}
	c.exact = true
	return c
}
