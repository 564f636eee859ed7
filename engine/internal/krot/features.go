package krot

import (
	"boneyard/games"
)

// feature is a row of the weights. Features describe one half of a tile that we have just laid, and that
// they must answer. Those of its cell and those of its number are apart, so each is summed once for many moves.
type feature uint16

// The first row of each kind of feature.
const (
	slotRows     feature = 0
	roomRows             = slotRows + 7*10
	nearbyRows           = roomRows + 10
	regionRows           = nearbyRows + 32
	numberRows           = regionRows + 48
	replyRows            = numberRows + 6*5*4
	spentRows            = replyRows + 5*4*2*4
	suitRows             = spentRows + 4*5 + 1
	stageRows            = suitRows + 6*6
	featureCount         = stageRows + 16*2
)

// terrain is the free cells, and for each the number of free cells that it touches, less one, in binary.
type terrain struct{ free, odd, two cells }

func (b *board) terrain(free cells) terrain {
	cols := uint(b.size.Cols)
	n, s, w, e := free.up(cols), free.down(cols), free.up(1).and(b.notFirst), free.down(1).and(b.notLast)
	some := n.or(s).or(w).or(e)
	return terrain{
		free: free,
		odd:  some.without(n.xor(s).xor(w).xor(e)).and(free),
		two:  n.and(s).and(w.or(e)).or(w.and(e).and(n.or(s))).and(free),
	}
}

// onward sums that number over a set.
func (t *terrain) onward(s cells) int { return s.and(t.odd).count() + 2*s.and(t.two).count() }

// ground describes the cells around a half on c: for each way to lay a reply there, the room that it leaves
// us at either end, and then the space beyond. The list is empty if no reply fits.
func (b *board) ground(c cell, t *terrain, list []feature) []feature {
	for rest := b.around[c].and(t.free); !rest.empty(); rest = rest.rest() {
		near := rest.first()
		fars := b.around[near].and(t.free)
		nearRoom, others := t.onward(fars), fars.count()-1
		for ; !fars.empty(); fars = fars.rest() {
			next := b.around[fars.first()].and(t.free)
			list = append(list, slotRows+feature(min(nearRoom-next.count()+1, 6)*10+t.onward(next)-others))
		}
	}
	if len(list) == 0 {
		return list
	}
	nearby, region := b.reach(c, t.free)
	return append(list, roomRows+feature(len(list)), nearbyRows+feature(min(nearby, 31)), regionRows+feature(min(region, 47)))
}

// census counts the tiles that bear each number, before our move.
type census struct {
	hands        [2]tiles
	ours, theirs [8]int
}

func takeCensus(ours, theirs tiles) (c census) {
	c.hands = [2]tiles{ours, theirs}
	for n := range games.Pips(numbers) {
		c.ours[n], c.theirs[n] = ours.holding(n), theirs.holding(n)
	}
	return c
}

// balance describes the hands as a whole.
func (c *census) balance(list []feature) []feature {
	for n := range numbers {
		list = append(list, suitRows+feature(min(c.ours[n], 5)*6+min(c.theirs[n], 5)))
	}
	ours, theirs := c.hands[0].count(), c.hands[1].count()
	return append(list, stageRows+feature(min(theirs, 15)*2+(ours+theirs)%2))
}

// number describes the play on n: how many tiles bear it, and how well we can answer each of theirs.
func (c *census) number(n games.Pips, list []feature) []feature {
	ours, theirs := c.hands[0], c.hands[1]
	list = append(list, numberRows+feature(((min(c.theirs[n], 6)-1)*5+min(c.ours[n]-1, 4))*4+double(theirs, n)*2+double(ours, n)))
	for s := theirs.partners(n) &^ (1 << n); s != 0; s = s.rest() {
		x, squeeze := s.first(), 3
		for next := ours.partners(x); next != 0; next = next.rest() {
			squeeze = min(squeeze, c.theirs[next.first()])
		}
		list = append(list, replyRows+feature(((min(c.ours[x], 4)*4+min(c.theirs[x]-1, 3))*2+double(ours, x))*4+squeeze))
	}
	return list
}

// spent describes the other number of the tile that we lay.
func (c *census) spent(other games.Pips, double bool) feature {
	if double {
		return spentRows + 4*5
	}
	return spentRows + feature(min(c.ours[other&7]-1, 3)*5+min(c.theirs[other&7], 4))
}

func double(t tiles, n games.Pips) int { return int(t.partners(n) >> n & 1) }
