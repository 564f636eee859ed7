package krot

import (
	"io"

	"boneyard/engine/internal/search"
	"boneyard/games"
)

// A checkpoint has three lists: the verdicts, the branches of the tree, and the replies of each branch in turn.
// The branches are in breadth-first order, so a thinker with less memory keeps the top of the tree, where the
// dearest proofs are. The tables are left out, since they fill again in a second.
type (
	savedVerdict struct {
		position position
		verdict  verdict
	}
	savedBranch struct {
		position position
		zone     zone
		replies  int
	}
	savedNode struct {
		option    option
		result    result
		tries     uint8
		spent     uint64
		hasBranch bool
	}
)

var _ search.Saver = (*Thinker)(nil)

// Version implements search.Saver.
func (*Thinker) Version() int { return 1 }

// Save implements search.Saver.
func (t *Thinker) Save(w io.Writer) error {
	err := search.WriteAll(w, func(yield func(savedVerdict) bool) {
		for p, v := range t.verdicts {
			if !yield(savedVerdict{p, v}) {
				return
			}
		}
	})
	if err != nil {
		return err
	}
	branches := t.tree.branches()
	err = search.WriteAll(w, func(yield func(savedBranch) bool) {
		for _, b := range branches {
			if !yield(savedBranch{b.position, b.zone, len(b.replies)}) {
				return
			}
		}
	})
	if err != nil {
		return err
	}
	return search.WriteAll(w, func(yield func(savedNode) bool) {
		for _, b := range branches {
			for _, n := range b.replies {
				if !yield(savedNode{n.option, n.result, n.tries, n.spent, n.branch != nil}) {
					return
				}
			}
		}
	})
}

// branches lists the branches breadth first. A nil tree has none.
func (t *tree) branches() []*branch {
	if t == nil || t.root.branch == nil {
		return nil
	}
	list := []*branch{t.root.branch}
	for i := 0; i < len(list); i++ {
		for _, n := range list[i].replies {
			if n.branch != nil {
				list = append(list, n.branch)
			}
		}
	}
	return list
}

// Restore implements search.Saver.
func (t *Thinker) Restore(r io.Reader, round games.Position, _ search.Query) error {
	t.adopt(round)
	if err := search.ReadAll(r, func(s savedVerdict) { t.verdicts[s.position] = s.verdict }); err != nil {
		return err
	}
	branches, err := readBranches(r, t.treeCapacity()*3/4) // a tree that is full can't grow where the work goes on
	if err != nil {
		return err
	}
	if err := readReplies(r, branches); err != nil || len(branches) == 0 {
		return err
	}
	t.tree = newTree(branches[0].position, t.treeCapacity())
	t.tree.root.branch = branches[0]
	t.tree.root.backUpAll()
	return nil
}

// readBranches keeps the first branch, and those after it until they hold that many nodes. Their replies are blank.
func readBranches(r io.Reader, nodes int) (branches []*branch, err error) {
	err = search.ReadAll(r, func(s savedBranch) {
		if nodes >= 0 {
			branches = append(branches, &branch{position: s.position, zone: s.zone, replies: make([]node, s.replies)})
			nodes -= s.replies
		}
	})
	return branches, err
}

// readReplies fills in the replies of the branches, and hangs each branch but the first from its node.
func readReplies(r io.Reader, branches []*branch) error {
	var blank []node
	unfilled, unhung := branches, branches[min(1, len(branches)):]
	return search.ReadAll(r, func(s savedNode) {
		if len(blank) == 0 {
			if len(unfilled) == 0 {
				return
			}
			blank, unfilled = unfilled[0].replies, unfilled[1:]
		}
		blank[0] = node{option: s.option, result: s.result, tries: s.tries, spent: s.spent}
		if s.hasBranch && len(unhung) > 0 {
			blank[0].branch, unhung = unhung[0], unhung[1:]
		}
		blank = blank[1:]
	})
}

// backUpAll brings the estimates and sizes up to date, at n and below.
func (n *node) backUpAll() {
	if n.branch == nil {
		return
	}
	for i := range n.branch.replies {
		n.branch.replies[i].backUpAll()
	}
	n.backUp()
}
