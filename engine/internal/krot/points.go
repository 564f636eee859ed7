package krot

// count is what is known of the winner's points.
type count struct {
	points int // at most
	exact  bool
	// move is the winner's best, or the loser's. If the count is not exact, it still wins, or holds out the longest
	// of those that were looked at.
	move move
	// survived is the longest horizon that the loser is proven to reach, or 0.
	survived horizon
}

// count proves the points of a settled position.
//
// The winner scores the loser's tiles less the moves that the loser still makes. Put the horizon right after the
// loser's move k+1: if that move is made, it is the last and wins. So the loser still loses that game just if the
// winner can end the round within k of the loser's moves, and the least such k gives the points.
// Short horizons are cheap, and come first.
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
