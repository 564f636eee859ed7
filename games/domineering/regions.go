package domineering

import "boneyard/games"

// Region is free cells that hang together. No move in one region changes another.
type Region struct {
	Cells []games.Cell
	// Fits says, by axis, who can place a domino there.
	Fits [2]bool
}

// Regions lists the regions that have room for a domino.
func (p *Position) Regions() []Region {
	var regions []Region
	unseen, size := p.board, p.board.Size()
	for i := range size.Area() {
		if !unseen.Free(size.Cell(i)) {
			continue
		}
		r := Region{Cells: p.board.Reach(size.Cell(i))}
		unseen = unseen.Take(r.Cells...)
		for _, c := range r.Cells {
			for _, a := range []Axis{Upright, Flat} {
				r.Fits[a] = r.Fits[a] || p.board.Free(a.step(c, 1))
			}
		}
		if len(r.Cells) > 1 {
			regions = append(regions, r)
		}
	}
	return regions
}

// WhyOver implements games.Ender.
func (p *Position) WhyOver() games.Phrase {
	if !p.Outcome().Over {
		return games.Phrase{}
	}
	return games.Phrase{ID: [...]string{Upright: "domineering.no-upright", Flat: "domineering.no-flat"}[p.Mover()], Side: p.Turn()}
}
