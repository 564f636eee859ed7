package krot

// ways is the number of proofs kept for each number on each cell.
const ways = 32

// maxShelves is the size of a table that has every shelf.
const maxShelves = int(offBoard) * numbers * 2

// proof says that a move wins wherever it is legal and a zone holds.
type proof struct {
	zone zone
	move move
	left horizon
}

// shelf holds the latest proofs whose moves share a near half.
type shelf struct {
	// marks has each proof's tiles in one word. They are a quick filter, and never the reason for a match.
	marks  [ways]uint64
	stored uint
	proofs [ways]proof
}

// table remembers winning moves on one board. Nothing in it is hashed: a proof is found by the near half of
// its move, whatever tile that half touches, and is then checked in full against the position. So it holds for
// any deal. Losses need no entry, since a lost position is only reached by a move that has one.
type table struct {
	shelves  [offBoard][numbers][2]*shelf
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

// mark packs two sets of tiles into the two triangles of one matrix. The doubles are those of the second.
func mark(a, b tiles) uint64 {
	const below = 0x3f1f0f07030100
	return uint64(a&below | b&^below)
}

// slot keeps the two players' proofs apart, as they seldom serve each other.
func (t *table) slot(p *position, near half) **shelf {
	return &t.shelves[near.cell][near.pips][p.free.count()/2%2]
}

// find returns a proof for p whose move starts with near, which must match the last tile.
func (t *table) find(p *position, near half) *proof {
	s := *t.slot(p, near)
	if s == nil {
		return nil
	}
	against := mark(^p.mine, p.theirs)
	for i, m := range s.marks[:min(s.stored, ways)] {
		if m&against != 0 {
			continue
		}
		if pr := &s.proofs[i]; pr.zone.holds(p) && pr.left == p.left {
			return pr
		}
	}
	return nil
}

func (t *table) store(p *position, pr *proof) {
	slot := t.slot(p, pr.move.near)
	if *slot == nil {
		if len(t.used) >= t.capacity {
			return
		}
		*slot, t.used = t.emptyShelf(), append(t.used, slot)
	}
	s := *slot
	i := s.stored % ways
	s.marks[i], s.proofs[i] = mark(pr.zone.held, pr.zone.lacks), *pr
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
