package krot

import "boneyard/engine/internal/search"

// headwayEvery is the number of nodes between two readings of the gauge: about a tenth of a second.
const headwayEvery = 1 << 17

// headway counts the refuted moves at the root, and the refuted replies to the open move that has had the most work.
func (t *tree) headway(b *board) (h search.Headway) {
	if t.root.branch == nil {
		return h
	}
	moves := t.root.branch.replies
	h.Refuted, h.Moves = settled(moves), len(moves)
	var trying *node
	for i := range moves {
		if n := &moves[i]; n.branch != nil && (trying == nil || n.spent > trying.spent) {
			trying = n
		}
	}
	if trying != nil {
		h.Trying = b.export(trying.move).String()
		h.Answered, h.Replies = settled(trying.branch.replies), len(trying.branch.replies)
	}
	return h
}

func settled(nodes []node) (count int) {
	for i := range nodes {
		if nodes[i].result != open {
			count++
		}
	}
	return count
}
