//go:build generate

package domineering

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"boneyard/engine/internal/domineering/cgt"
	"boneyard/engine/internal/search"
	"boneyard/games"
)

// lesson is the moves of a won position.
type lesson []choice

type choice struct {
	move    move
	verdict verdict
	glance  glance
	look    look
	// tried is set if the move was searched. merit is higher the cheaper its proof, and 0 if it had none.
	tried bool
	merit float64
}

// teacher makes lessons by trying several moves of a position, each with no memory of the others.
type teacher struct {
	t       *testing.T
	r       *rand.Rand
	w       *worker
	lessons []lesson
}

// playGame plays fair moves on a random board, until it comes to a position that it can teach.
func (s *teacher) playGame() {
	size := games.Size{Rows: 6 + s.r.IntN(4), Cols: 6 + s.r.IntN(5)}
	b := boardOf(parse(s.t, "domineering "+size.String()+[]string{" V", " H"}[s.r.IntN(2)]))
	cells, limit, noise := 36+s.r.IntN(20), uint64(12_000), 0.4+0.7*s.r.Float64()
	if s.r.IntN(8) == 0 {
		cells, limit = cells+8, 8*limit
	}
	for {
		n, l, _ := s.choices(b)
		if len(l) == 0 || n.mover.count() <= cells && n.floor+n.ceiling > -3*cgt.One/2 && s.teach(b, limit) {
			return
		}
		pick, top := l[0].move, math.Inf(-1)
		for _, c := range l {
			if rating := float64(c.look.rating()) - noise*math.Log(s.r.ExpFloat64()); rating > top {
				pick, top = c.move, rating
			}
		}
		b = b.play(pick)
	}
}

// choices examines a board and its moves. Of those that may win, the ones that do so at once come first,
// and then the others by rating.
func (s *teacher) choices(b board) (n *node, l, refuted lesson) {
	s.w.table, s.w.job = s.emptied(), newJob(s.t.Context(), search.Query{})
	n = (&node{board: b})
	if s.w.examine(n) != open {
		return n, nil, nil
	}
	var child node
	for _, o := range s.w.options(n, nil) {
		if o.move == spend {
			continue
		}
		n.play(o.move, &child)
		c := choice{move: o.move, verdict: s.w.examine(&child)}
		s.w.glanceAt(n, o.move, s.w.lift(n, o.move), &c.glance)
		switch c.verdict {
		case open:
			c.look = lookInto(&child, o.rating)
		case loses:
			c.merit = 1
		case wins:
			refuted = append(refuted, c)
			continue
		}
		l = append(l, c)
	}
	slices.SortFunc(l, func(c, d choice) int {
		return cmp.Or(cmp.Compare(d.merit, c.merit), cmp.Compare(d.look.rating(), c.look.rating()))
	})
	return n, l, refuted
}

// teach makes a lesson of a board if some move wins within limit nodes, and more of what may follow.
func (s *teacher) teach(b board, limit uint64) bool {
	n, l, refuted := s.choices(b)
	if len(l) == 0 {
		return false
	}
	if l[0].verdict == loses {
		// Wins that need no search are common, and a wrong guess among them costs little.
		if s.r.IntN(3) == 0 {
			s.lessons = append(s.lessons, append(l, refuted...))
		}
		return true
	}
	// The last of the five is picked from further down, so that an underrated kind of move can rise.
	const tries = 5
	if len(l) > tries {
		i := tries - 1 + s.r.IntN(min(len(l)-tries, 6))
		l[tries-1], l[i] = l[i], l[tries-1]
	}
	var best *choice
	for i := 0; i < min(len(l), tries) && (i < 2 || best != nil); i++ {
		var child node
		n.play(l[i].move, &child)
		v, nodes := s.search(&child, limit)
		l[i].tried = true
		if v == loses {
			l[i].merit, limit = math.Pow(float64(s.w.examined+3), -3), min(limit, 2*nodes+200)
			if best == nil || l[i].merit > best.merit {
				best = &l[i]
			}
		}
	}
	if best != nil {
		s.lessons = append(s.lessons, append(l, refuted...))
		s.teachReplies(b.play(best.move), limit)
	}
	return best != nil
}

func (s *teacher) teachReplies(b board, limit uint64) {
	_, replies, _ := s.choices(b)
	s.r.Shuffle(len(replies), func(i, j int) { replies[i], replies[j] = replies[j], replies[i] })
	for _, reply := range replies[:min(len(replies), 8)] {
		s.teach(b.play(reply.move), limit)
	}
}

func (s *teacher) search(n *node, limit uint64) (v verdict, nodes uint64) {
	j := newJob(s.t.Context(), search.Query{MaxNodes: limit})
	s.w.table = s.emptied()
	for _, f := range s.w.path[:cap(s.w.path)] {
		if f != nil {
			f.killers, f.work = noKillers, 0
		}
	}
	s.w.run(j, func() {
		v = s.w.examine(n)
		if v == open {
			win, _ := s.w.search(n, true)
			v = verdictOf(win)
		}
	})
	return v, j.nodes.Load()
}

func (s *teacher) emptied() *table {
	for i := range s.w.table.shards {
		if shard := &s.w.table.shards[i]; shard.used > 0 {
			shard.buckets, shard.used = shard.buckets[:1], 0
			clear(shard.buckets)
		}
	}
	return s.w.table
}
