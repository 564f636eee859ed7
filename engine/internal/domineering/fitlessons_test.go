//go:build generate

package domineering

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"boneyard/engine/internal/domineering/cgt"
	"boneyard/games"
)

// picture is what the network sees of a node, with the patterns not yet added up.
type picture struct {
	patterns [2][]uint16
	sight    sight
}

func pictureOf(n *node) picture {
	var buffer [maxMoves]uint16
	return picture{[2][]uint16{
		slices.Clone(patterns(&n.theirs, &n.own, buffer[:0])), slices.Clone(patterns(&n.own, &n.theirs, buffer[:0])),
	}, n.sight}
}

// outlookLesson is the chance that the mover wins a node, and the log of the work for the likelier result.
type outlookLesson struct {
	picture
	chance, work float32
}

// hopeLesson says whether a side wins its own pieces.
type hopeLesson struct {
	picture
	side int
	won  bool
}

// glanceLesson is the moves of a node, each with the share of the choice that it deserves.
type glanceLesson []choice

type choice struct {
	glance
	share float32
}

// teacher makes lessons from the nodes that proofs of large boards come to.
type teacher struct {
	*worker
	r *rand.Rand
	// close is set for a board on which the sides are kept even, and noise is how careless its winner is.
	close bool
	noise float32
	// allowance is the count of examined nodes at which a search is given up.
	allowance uint64

	outlooks []outlookLesson
	hopes    []hopeLesson
	choices  []glanceLesson
	// won has some nodes that the latest searches won.
	won []*node
}

func newTeacher(ctx context.Context, r *rand.Rand) *teacher {
	thinker := &Thinker{memory: 4 << 30, weights: new(weights)}
	s := &teacher{worker: thinker.team(1, usual)[0], r: r}
	s.restart()
	s.forecast, s.maxPatch = 100, 22 // the limits of a proof of some seconds
	s.adapt()
	s.job, s.searched = &job{ctx: ctx}, s.noteSearch
	return s
}

// noteSearch makes lessons of a search. Cheap ones are so many that most are left out.
// It stops a search that has used up its allowance.
func (s *teacher) noteSearch(n *node, win bool, work uint64) {
	if s.depth > 0 && s.examined > s.allowance {
		s.teachUnfinished()
		panic(stopped)
	}
	if s.depth > 0 && s.r.Float32()*20 > 2+exp(n.work())+exp(3-abs(n.odds)) {
		return
	}
	l := outlookLesson{pictureOf(n), 0, log(float32(work + 1))}
	if win {
		l.chance = 1
		if s.r.IntN(5) == 0 {
			s.won = append(s.won, &node{board: n.board, spare: n.spare})
		}
	}
	s.outlooks = append(s.outlooks, l)
}

// teachUnfinished makes lessons of the searches that have already taken longer than they looked. Without them
// only the quick ones would teach, and the work would be underrated.
func (s *teacher) teachUnfinished() {
	for _, f := range s.frames[:s.depth] {
		if spent := log(float32(s.examined - f.start + 1)); spent > f.node.work()+0.5 {
			s.outlooks = append(s.outlooks, outlookLesson{pictureOf(f.node), 0.15 + 0.7*sigmoid(f.node.odds), spent + 0.7})
		}
	}
}

func favourite(n *node) int {
	if n.odds < 0 {
		return waiterSide
	}
	return moverSide
}

func abs(x float32) float32 { return max(x, -x) }

// teachBoard teaches from the proof of a random board whose sides are at most so long.
func (s *teacher) teachBoard(longest int, work float32) {
	size := games.Size{Rows: longest - s.r.IntN(longest/2), Cols: longest - s.r.IntN(longest/2)}
	n := &node{board: boardFrom(games.NewBoard(size))}
	// In some lines the winner is careless, which makes for close games.
	s.noise = 0.2 + s.r.Float32()*s.r.Float32()
	s.close = s.r.IntN(2) == 0
	if s.examine(n, moverSide) == open {
		s.walk(n, work, 2)
	}
}

// restart empties the table, so that no search gains from the one before.
func (s *teacher) restart() { s.table = newTable(1 << 24) }

// try searches a node until it has examined about so many, and reports whether that decided it.
func (s *teacher) try(n *node, examined float32) bool {
	s.restart()
	defer s.restart()
	s.allowance = s.examined + uint64(examined)
	return attempt(func() { s.search(n) }) == 0
}

// walk follows the proof of a node down, until it looks cheap enough to search.
// Near the end it forks so many times, since the way down is dear.
func (s *teacher) walk(n *node, work float32, forks int) {
	if s.close {
		s.even(n)
	}
	children, won := s.teachMoves(n)
	if won || len(children) == 0 {
		return
	}
	if n.odds > 0 && n.work() < work {
		// The way down has lessons that no search gives, so half the lines end with none.
		if s.r.IntN(2) == 0 {
			s.searchSome(children, work)
		}
		return
	}
	// Without these short searches, nodes that only look dear would never be corrected.
	if n.odds > 0 && !s.close && s.try(children[s.r.IntN(min(2, len(children)))], 300) {
		return
	}
	if n.work() > 6 {
		s.teachBackedUp(n, children)
	}
	lines := 1
	if n.odds < 0 && n.work() < work+3 && forks > 0 {
		lines, forks = 2, forks-1
	}
	for range lines {
		i := s.pick(n, children)
		s.walk(children[i], work, forks)
		children = slices.Delete(children, i, i+1)
		if len(children) == 0 {
			return
		}
	}
}

// even gives spare moves to the side that is far behind. Only close games teach what a position is worth.
func (s *teacher) even(n *node) {
	for tries := 0; tries < 8 && abs(n.odds) > 2.5; tries++ {
		shift := cgt.One / 4
		if n.odds > 0 {
			shift = -shift
		}
		closer := node{board: n.board, spare: n.spare + shift}
		if s.examine(&closer, favourite(n)) != open {
			return
		}
		*n = closer
	}
}

// searchSome searches the cheapest of some nodes and two others, so that an underrated kind of move can rise.
func (s *teacher) searchSome(nodes []*node, work float32) {
	rest := nodes[1:min(len(nodes), 8)]
	s.r.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	for _, n := range nodes[:min(len(nodes), 3)] {
		if n.work() < work+1 {
			s.try(n, 20*exp(work))
		}
	}
	for _, n := range s.won {
		if s.examine(n, moverSide) == open {
			s.teachMoves(n)
		}
	}
	s.won = nil
}

// teachMoves examines the moves of a node. It returns those that are open, cheapest first, and whether one wins at once.
func (s *teacher) teachMoves(n *node) (children []*node, won bool) {
	var lesson glanceLesson
	var total float32
	for _, option := range s.options(n, nil) {
		if option.move == spend {
			continue
		}
		var c choice
		child := new(node)
		s.glanceAt(n, option.move, s.lift(n, option.move), &c.glance)
		n.play(option.move, child)
		child.sight = sight{}
		switch s.examine(child, 1-favourite(n)) {
		case open:
			c.share, children = exp(-2*min(child.price(), 30)-1), append(children, child)
		case loses:
			c.share, won = 1, true
		}
		s.teachHope(child)
		lesson, total = append(lesson, c), total+c.share
	}
	if total > 0 && (won || n.odds > -2) {
		for i := range lesson {
			lesson[i].share /= total
		}
		s.choices = append(s.choices, lesson)
	}
	slices.SortStableFunc(children, func(a, b *node) int { return cmp.Compare(a.price(), b.price()) })
	return children, won
}

// teachHope plays out the pieces of some examined nodes, even where there is little hope.
func (s *teacher) teachHope(examined *node) {
	side := s.r.IntN(2)
	if examined.sight[side] == (sight{})[side] || s.hope(&examined.sight, side) < -9 || s.r.IntN(4) > 0 {
		return
	}
	n := &s.root
	n.board, n.spare, n.sight = examined.board, examined.spare, examined.sight
	s.sliceBoth(n)
	s.hopes = append(s.hopes, hopeLesson{pictureOf(n), side, s.winsPieces(n, side)})
}

// teachBackedUp teaches a node that is too dear to search by the outlooks of its children, of which the first is cheapest.
func (s *teacher) teachBackedUp(n *node, children []*node) {
	odds, all := -children[0].odds, float32(0)
	for _, c := range children {
		odds, all = max(odds, -c.odds), all+exp(c.toWin)
	}
	work := outlook{odds, children[0].toLose, log(all)}.work()
	s.outlooks = append(s.outlooks, outlookLesson{pictureOf(n), sigmoid(odds), work})
}

// pick chooses a cheap move for a winner, and for a loser one that makes much work.
func (s *teacher) pick(n *node, children []*node) (best int) {
	var top float32
	for i, c := range children {
		luck := -log(float32(s.r.ExpFloat64()))
		merit := s.noise*luck - c.price()
		if n.odds < 0 {
			merit = luck + c.toWin + softplus(-c.odds)
		}
		if i == 0 || merit > top {
			best, top = i, merit
		}
	}
	return best
}
