package krot

import (
	"cmp"
	"slices"
	"strings"

	"boneyard/games"
	"boneyard/games/krot"
	"boneyard/web/internal/board"
)

// way is a legal move, seen from its head. A move in which both halves match has two ways.
type way struct {
	move       krot.Move
	head, tail krot.Half
}

// ways is sorted by tile, as the position lists its moves.
type ways []way

func waysOf(p *krot.Position) ways {
	last, started := p.Last()
	moves := p.Moves()
	all := make(ways, 0, len(moves))
	for _, move := range moves {
		m := move.(krot.Move)
		halves := m.Halves()
		for i, half := range halves {
			isHead := half.Pips == m.Tile.High()
			if started {
				_, isHead = matchOf(last, half)
			}
			if isHead {
				all = append(all, way{m, half, halves[1-i]})
			}
		}
	}
	return all
}

// matchOf finds the half of a tile that lies next to h with the same number.
func matchOf(tile krot.Move, h krot.Half) (krot.Half, bool) {
	for _, other := range tile.Halves() {
		if other.Pips == h.Pips && other.Cell.Touches(h.Cell) {
			return other, true
		}
	}
	return krot.Half{}, false
}

func (all ways) where(keep func(way) bool) ways {
	var kept ways
	for _, w := range all {
		if keep(w) {
			kept = append(kept, w)
		}
	}
	return kept
}

func (all ways) withTile(t games.Tile) ways {
	byTile := func(w way, t games.Tile) int { return cmp.Compare(w.move.Tile, t) }
	from, _ := slices.BinarySearchFunc(all, t, byTile)
	to, _ := slices.BinarySearchFunc(all, t+1, byTile)
	return all[from:to]
}

func (all ways) withHead(c games.Cell) ways {
	return all.where(func(w way) bool { return w.head.Cell == c })
}

func (all ways) withTail(c games.Cell) ways {
	return all.where(func(w way) bool { return w.tail.Cell == c })
}

func (w way) covers(c games.Cell) bool { return w.head.Cell == c || w.tail.Cell == c }

// stage is how much of a move the player has chosen.
type stage int

const (
	nothingPicked stage = iota
	tilePicked
	headPicked
	previewing
)

// selection writes down as much of a way as has been chosen at a stage.
func (w way) selection(s stage) string {
	switch s {
	case tilePicked:
		return w.move.Tile.String()
	case headPicked:
		return "@" + w.head.Cell.String()
	case previewing:
		return w.move.Tile.String() + "@" + w.head.Cell.String() + w.tail.Cell.String()
	}
	return ""
}

// table is a scene, read in the game's own terms.
type table struct {
	board.Scene
	position *krot.Position
	grid     board.Grid
	all      ways
	// live is set if the viewer can choose a move now.
	live  bool
	stage stage
	// chosen is a way that agrees with the selection. The stage says which of its parts count.
	chosen way
}

func read(s board.Scene) table {
	p := s.Position.(*krot.Position)
	t := table{Scene: s, position: p, grid: board.Grid{Size: p.Board().Size()}, all: waysOf(p)}
	t.live = s.CanMove && len(t.all) > 0
	if t.live {
		t.stage, t.chosen = t.readSelection()
	}
	return t
}

func (t table) readSelection() (stage, way) {
	tile, cells, _ := strings.Cut(t.Selection, "@")
	candidates, s := t.all, headPicked
	if tiles, err := games.ParseTiles(tile); err == nil && len(tiles) == 1 {
		candidates, s = t.all.withTile(tiles[0]), previewing
	}
	if cells == "" {
		s = tilePicked
	}
	if t.Selection != "" {
		for _, w := range candidates {
			if w.selection(s) == t.Selection {
				return s, w
			}
		}
	}
	return nothingPicked, way{}
}

func (t table) hasTile() bool { return t.stage == tilePicked || t.stage == previewing }

func (t table) hasHead() bool { return t.stage == headPicked || t.stage == previewing }

// swings is the other ways that the previewed tile can lie with its head where it is.
func (t table) swings() ways {
	if t.stage != previewing {
		return nil
	}
	return slices.DeleteFunc(t.all.withTile(t.chosen.move.Tile).withHead(t.chosen.head.Cell), func(w way) bool { return w == t.chosen })
}
