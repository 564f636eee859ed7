package krot

// winsAtOnce looks for a move that leaves no reply: each half has no room, or a number that the opponent lacks.
// It leaves the proof in s.proof.
func (s *prover) winsAtOnce(p *position, f *frame) bool {
	unmatched := ^p.theirs.numbers()
	for i := range f.placements {
		pl := &f.placements[i]
		far := pl.partners
		if !unmatched.has(pl.near.pips) && pl.nearRoom {
			continue
		}
		if far&unmatched != 0 || pl.farRoom {
			far &= unmatched
		}
		if far != 0 {
			m := pl.move(far.first())
			var next position
			next.follow(p, m)
			s.proof.zone, s.proof.move, s.proof.left = zone{}, m, p.left
			s.confine(&next, &s.proof.zone)
			s.proof.zone.beforeWinning(m)
			return true
		}
	}
	return false
}

// winsByTable looks for a winning move in the table, and leaves its proof in s.proof.
func (s *prover) winsByTable(p *position, list []placement) bool {
	for i := range list {
		pl := &list[i]
		if i > 0 && pl.near == list[i-1].near {
			continue
		}
		if known := s.table.find(p, pl.near); known != nil {
			s.proof = *known
			return true
		}
	}
	return false
}

// refutes reports whether the reply that was just proven also wins after m. It does if it matches m and its zone
// holds, since the play after a reply depends on m only through the cells and the tile that m took.
//
//	[1--4][4--6]      [4--6] was proven to beat [1--4].
//	[2--4][4--6]      It beats [2--4] too, if its zone holds there.
func (s *prover) refutes(p *position, m move) bool {
	reply := s.proof.move.near
	if !s.attaches(reply, m.near) && !s.attaches(reply, m.far) {
		return false
	}
	var next position
	next.follow(p, m)
	return s.proof.zone.holds(&next)
}

// removeDoomed takes the doomed moves out of the frame's placements, and lists them apart, each with its exposed half as near.
//
// A move is doomed if it spends our last tile with some number, there is room next to that half, and they hold
// a tile that pairs that number with itself or with another that we lack. They lay it, and we have no match.
//
//	[3--5] .  .       We lay our last 5, and have no 2.
//	[3--5][5--2]      They lay [5--2] or [5--5], and we are stuck.
func (s *prover) removeDoomed(p *position, f *frame) {
	f.doomed = f.doomed[:0]
	if p.left < 2 {
		return
	}
	lacking := ^p.mine.numbers()
	var risky pipSet
	for rest := p.mine.singles(); rest != 0; rest = rest.rest() {
		if n := rest.first(); p.theirs.partners(n)&(lacking|1<<n) != 0 {
			risky |= 1 << n
		}
	}
	if risky == 0 {
		return
	}
	for i := range f.placements {
		pl := &f.placements[i]
		if risky.has(pl.near.pips) && pl.partners != 0 && pl.nearRoom {
			f.doomed, pl.partners = append(f.doomed, pl.move(pl.partners.first())), 0
		}
		if pl.partners&risky != 0 && pl.farRoom {
			for rest := pl.partners & risky; rest != 0; rest = rest.rest() {
				f.doomed = append(f.doomed, move{half{pl.far, rest.first()}, pl.near})
			}
			pl.partners &^= risky
		}
	}
}

// refuteDoomed adds the answer to a doomed move to z, on cells that z needs already if it can.
func (s *prover) refuteDoomed(p *position, m move, z *zone) {
	free, n := p.free.without(m.cells()), m.near.pips
	other := (p.theirs.partners(n) & (^p.mine.numbers() | 1<<n)).first()
	after, fresh := zone{held: tile(n, other), lacks: suit(n) | suit(other)}, 3
	for _, near := range s.next[m.near.cell] {
		if !free.has(near) {
			continue
		}
		for _, far := range s.next[near] {
			pair := only(near).or(only(far))
			if k := pair.without(z.free).count(); free.has(far) && k < fresh {
				after.free, fresh = pair, k
			}
		}
	}
	z.answer(m, &after)
}
