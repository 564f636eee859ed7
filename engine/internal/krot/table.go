package krot

const (
	// ways is the number of proofs on a shelf.
	ways = 16
	// A proof that needs more than smallZone free cells is large. Small proofs are many, and serve at any stage of the
	// round. Large ones serve mostly at the stage where they were found, so each stage has its own shelves for them.
	smallZone = 8
	stages    = 32
)

// proof says that a move wins wherever it is legal and a zone holds.
type proof struct {
	zone zone
	move move
	left horizon
}

// shelf holds the latest proofs of one kind.
type shelf struct {
	stored uint
	// marks has most of each proof's zone in two words. They are a quick filter, and never the reason for a match.
	marks  [ways]struct{ tiles, free uint64 }
	proofs [ways]proof
}

// table remembers winning moves on one board. Nothing in it is hashed: a proof is found by the near half of
// its move, whatever tile that half touches, and is then checked in full against the position. So it holds for
// any deal. Losses need no entry, since the move that leads to one has it.
type table struct {
	small    [2][offBoard][numbers]*shelf // by player, since one's proofs seldom serve the other
	large    [stages][offBoard][numbers]*shelf
	used     []**shelf
	spare    []*shelf
	capacity int // in shelves
}

// clear empties the table, and keeps its memory.
func (t *table) clear() {
	for _, slot := range t.used {
		t.spare, *slot = append(t.spare, *slot), nil
	}
	t.used = t.used[:0]
}

// mark packs two sets of tiles into one word. A set is a symmetric matrix, so half of it is enough:
// a goes below the diagonal, and b on and above it. The doubles of a are lost, which a mere filter can afford.
func mark(a, b tiles) uint64 {
	const below = 0x3f1f0f07030100
	return uint64(a&below | b&^below)
}

func stage(p *position) uint { return uint(p.free.count()) / 2 % stages }

// find returns a proof for p whose move starts with near, which must match the last tile.
func (t *table) find(p *position, near half) *proof {
	stage := stage(p)
	if found := t.small[stage%2][near.cell][near.pips].find(p); found != nil {
		return found
	}
	return t.large[stage][near.cell][near.pips].find(p)
}

func (s *shelf) find(p *position) *proof {
	if s == nil {
		return nil
	}
	against, taken := mark(^p.mine, p.theirs), ^(p.free.lo | p.free.hi)
	for i, m := range s.marks[:min(s.stored, ways)] {
		if m.tiles&against|m.free&taken != 0 {
			continue
		}
		if pr := &s.proofs[i]; pr.zone.holds(p) && pr.left == p.left {
			return pr
		}
	}
	return nil
}

func (t *table) store(p *position, pr *proof) {
	near := pr.move.near
	slot := &t.small[stage(p)%2][near.cell][near.pips]
	if pr.zone.free.count() > smallZone {
		slot = &t.large[stage(p)][near.cell][near.pips]
	}
	if *slot == nil {
		if len(t.used) >= t.capacity {
			return
		}
		*slot, t.used = t.emptyShelf(), append(t.used, slot)
	}
	s := *slot
	i := s.stored % ways
	s.marks[i].tiles, s.marks[i].free = mark(pr.zone.held, pr.zone.lacks), pr.zone.free.lo|pr.zone.free.hi
	s.proofs[i] = *pr
	s.stored++
}

func (t *table) emptyShelf() *shelf {
	last := len(t.spare) - 1
	if last < 0 {
		return new(shelf)
	}
	s := t.spare[last]
	t.spare, s.stored = t.spare[:last], 0
	return s
}
