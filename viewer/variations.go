package viewer

import (
	"slices"
	"strings"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/fault"
)

// mostVariationMoves bounds a tree of variations.
const mostVariationMoves = 200

var errTreeFull = fault.New("tree-full", "the board keeps {1} moves at most; delete a variation first")

// Variations is a tree of moves, and the place in it that is on show. Only one goroutine may use it at a time.
type Variations struct {
	root, at *node
}

// node is a position of the tree.
type node struct {
	position games.Position
	parent   *node
	children []*node
	// next is the child that a step forward leads to: the one last visited.
	next *node
}

func (n *node) ply() int { return len(n.position.History()) }

func (n *node) move() games.Move { return n.position.History()[n.ply()-1] }

func (n *node) size() (moves int) {
	for _, child := range n.children {
		moves += 1 + child.size()
	}
	return moves
}

// NewVariations returns the tree of one round, as it stood after some moves. Of a long round it has only the moves
// near that place.
func NewVariations(round games.Position, ply int) *Variations {
	const reach = mostVariationMoves / 3
	moves := round.History()
	ply = max(0, min(ply, len(moves)))
	first := max(0, ply-reach)
	t := rootedAt(games.Rewind(round, first))
	for _, m := range moves[first:min(len(moves), ply+reach)] {
		_ = t.Play(m) // it is legal, and there is room
	}
	t.GoTo(ply)
	return t
}

func rootedAt(p games.Position) *Variations {
	root := &node{position: p}
	return &Variations{root, root}
}

// Position is the one on show.
func (t *Variations) Position() games.Position { return t.at.position }

// Ply is the number of moves that lead to the position on show.
func (t *Variations) Ply() int { return t.at.ply() }

// End is the last position of the line on show.
func (t *Variations) End() games.Position {
	n := t.at
	for n.next != nil {
		n = n.next
	}
	return n.position
}

// Play makes a move for the side whose turn it is. One that is new to the tree starts a variation.
func (t *Variations) Play(m games.Move) error {
	after, err := t.at.position.Play(m)
	if err != nil {
		return err
	}
	child := &node{position: after, parent: t.at}
	switch known := slices.IndexFunc(t.at.children, func(n *node) bool { return n.move() == child.move() }); {
	case known >= 0:
		child = t.at.children[known]
	case t.root.size() >= mostVariationMoves:
		return errTreeFull.With(mostVariationMoves)
	default:
		t.at.children = append(t.at.children, child)
	}
	t.at.next, t.at = child, child
	return nil
}

// Follow adds a line to the tree, and makes its first move. Steps forward then go along it.
func (t *Variations) Follow(line []games.Move) error {
	from := t.Ply()
	defer t.GoTo(from + min(len(line), 1))
	for _, m := range line {
		if err := t.Play(m); err != nil {
			return err
		}
	}
	return nil
}

// GoTo steps back or forward along the line on show, as near to a ply as it reaches.
func (t *Variations) GoTo(ply int) {
	for t.Ply() > ply && t.at.parent != nil {
		t.at = t.at.parent
	}
	for t.Ply() < ply && t.at.next != nil {
		t.at = t.at.next
	}
}

// fork is the latest move up to the position on show that has another beside it, or nil.
func (t *Variations) fork() *node {
	n := t.at
	for n.parent != nil && len(n.parent.children) == 1 {
		n = n.parent
	}
	if n.parent == nil {
		return nil
	}
	return n
}

// CanSwitch reports whether Switch has anywhere to go.
func (t *Variations) CanSwitch() bool { return t.fork() != nil }

// Switch goes to the next variation at the latest fork.
func (t *Variations) Switch() {
	if n := t.fork(); n != nil {
		siblings := n.parent.children
		t.at = siblings[(slices.Index(siblings, n)+1)%len(siblings)]
		n.parent.next = t.at
	}
}

// CanDelete reports whether there is a move on show to Delete.
func (t *Variations) CanDelete() bool { return t.at.parent != nil }

// Delete drops the move on show, with all that follows it.
func (t *Variations) Delete() {
	gone, parent := t.at, t.at.parent
	if parent == nil {
		return
	}
	parent.children = slices.DeleteFunc(parent.children, func(n *node) bool { return n == gone })
	t.at, parent.next = parent, nil
	if len(parent.children) > 0 {
		parent.next = parent.children[0]
	}
}

// Step is a move of the line on show.
type Step struct {
	// Ply counts it from 1.
	Ply  int
	Move games.Move
	// Others is the moves that the tree has in its place.
	Others  []games.Move
	Current bool
}

// Steps lists the line on show, from its first move in the tree to its last.
func (t *Variations) Steps() (steps []Step) {
	for n := t.root.next; n != nil; n = n.next {
		s := Step{Ply: n.ply(), Move: n.move(), Current: n == t.at}
		for _, sibling := range n.parent.children {
			if sibling != n {
				s.Others = append(s.Others, sibling.move())
			}
		}
		steps = append(steps, s)
	}
	return steps
}

// The words of a tree's text, beside its moves.
const (
	treeStart = " ; "
	treeBack  = "<"
	treeHere  = "*"
)

// String writes the tree as its first position and a walk through all its moves. The line on show comes last.
//
//	domineering 4x4 V ; a1a2 < b1b2 * c1d1
func (t *Variations) String() string {
	var words []string
	var walk func(n *node)
	walk = func(n *node) {
		if n == t.at {
			words = append(words, treeHere)
		}
		others := slices.DeleteFunc(slices.Clone(n.children), func(child *node) bool { return child == n.next })
		for _, child := range others {
			words = append(words, child.move().String())
			walk(child)
		}
		if n.next != nil {
			words = append(words, n.next.move().String())
			walk(n.next)
		}
		words = append(words, treeBack)
	}
	walk(t.root)
	return t.root.position.Record() + treeStart + strings.TrimRight(strings.Join(words, " "), treeBack+" ")
}

// ParseVariations reads what String has written.
func ParseVariations(text string) (*Variations, error) {
	record, walk, _ := strings.Cut(text, treeStart)
	p, err := all.Parse(record)
	if err != nil {
		return nil, err
	}
	t, here := rootedAt(p), 0
	for word := range strings.FieldsSeq(walk) {
		switch word {
		case treeHere:
			here = t.Ply()
		case treeBack:
			t.GoTo(t.Ply() - 1)
		default:
			m, err := t.Position().ParseMove(word)
			if err == nil {
				err = t.Play(m)
			}
			if err != nil {
				return nil, games.At(word, err)
			}
		}
	}
	t.GoTo(here)
	return t, nil
}
