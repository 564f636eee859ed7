package guan

import (
	"context"
	"slices"
	"unsafe"

	"boneyard/engine/internal/search"
	"boneyard/games"
	"boneyard/games/guan"
)

const (
	// nodeBytes includes a node's share of the table's heads.
	nodeBytes = int(unsafe.Sizeof(node{})) + 2
	stepBytes = int(unsafe.Sizeof(step{}))
	// pollEvery is the number of steps between two looks at the context.
	pollEvery = 256
)

// solver searches for the cheapest line from one layout. It can be stopped, and run on.
type solver struct {
	lister
	table  table
	agenda agenda
	cost   func(rank int) int
	// mostNodes and mostSteps bound the table and the agenda.
	mostNodes, mostSteps int
	// won is the node at the end of the line, once there is one.
	won nodeID
}

// begin starts a search from a position that is not won, in so many bytes.
func (s *solver) begin(p *guan.Position, cost func(rank int) int, memory int) {
	s.variant, s.valid, s.cost, s.won = p.Variant(), classicTriplets(), cost, 0
	s.mostNodes, s.mostSteps = memory/3*2/nodeBytes, memory/3/stepBytes
	s.table.reset(s.mostNodes)
	s.agenda.reset()
	start := layoutOf(p)
	s.enter(&start, step{})
}

func (s *solver) enter(l *layout, by step) {
	id := s.table.add(l, by)
	switch {
	case id == 0:
	case len(l.generals()) == 0:
		s.won = id
	default:
		for rank, m := range s.list(l) {
			s.agenda.push(step{id, m}, s.cost(rank))
		}
	}
}

func (s *solver) verdict() search.Verdict {
	switch {
	case s.won != 0:
		return search.Win
	case s.agenda.steps == 0:
		return search.Loss
	}
	return search.Unknown
}

func (s *solver) full() bool {
	return int(s.table.last) >= s.mostNodes || s.agenda.steps >= s.mostSteps
}

// run searches until there is a verdict, the memory is full, the query's nodes are spent or the context ends.
// It returns the number of steps that it made, which is what counts as nodes.
func (s *solver) run(ctx context.Context, q search.Query) (nodes uint64) {
	going := func() bool { return s.verdict() == search.Unknown && !s.full() }
	for going() && ctx.Err() == nil && (q.MaxNodes == 0 || nodes < q.MaxNodes) {
		var made uint64
		for ; made < pollEvery && going(); made++ {
			by := s.agenda.pop()
			l := s.table.at(by.from).layout
			l.play(by.move)
			s.enter(&l, by)
		}
		nodes += made
		if q.Progress != nil {
			q.Progress.Add(made)
		}
	}
	return nodes
}

// line is the moves that win, or nil if none are known.
func (s *solver) line() []games.Move {
	if s.won == 0 {
		return nil
	}
	var line []games.Move
	for by := s.table.at(s.won).step; by.from != 0; by = s.table.at(by.from).step {
		line = append(line, s.table.at(by.from).layout.spell(by.move))
	}
	slices.Reverse(line)
	return line
}
