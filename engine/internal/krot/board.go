package krot

import "boneyard/games"

var steps = [4]games.Cell{{Row: -1}, {Col: 1}, {Row: 1}, {Col: -1}}

// board holds the geometry of one size of board. Its arrays take any cell, which spares the bounds checks.
type board struct {
	size              games.Size
	all               cells
	notFirst, notLast cells // all but one column
	next              [256][4]cell
	around            [256]cells
	window            window
}

func newBoard(size games.Size) *board {
	b := &board{size: size, window: newWindow(size)}
	for i := range size.Area() {
		c, at := cell(i), size.Cell(i)
		b.all = b.all.or(only(c))
		if at.Col > 0 {
			b.notFirst = b.notFirst.or(only(c))
		}
		if at.Col < size.Cols-1 {
			b.notLast = b.notLast.or(only(c))
		}
		for d, step := range steps {
			b.next[c][d] = b.cell(games.Cell{Row: at.Row + step.Row, Col: at.Col + step.Col})
			b.around[c] = b.around[c].or(only(b.next[c][d]))
		}
	}
	return b
}

func (b *board) cell(c games.Cell) cell {
	if !b.size.Contains(c) {
		return offBoard
	}
	return cell(b.size.Index(c))
}

// touching is the cells next to those of s, and maybe some below the board.
func (b *board) touching(s cells) cells {
	cols := uint(b.size.Cols)
	return s.and(b.notLast).up(1).or(s.and(b.notFirst).down(1)).or(s.up(cols)).or(s.down(cols))
}

// beyond is the cells that touch a free neighbour of c.
func (b *board) beyond(c cell, free cells) cells { return b.touching(b.around[c].and(free)) }

// passable is the free cells that touch two free cells or more.
func (b *board) passable(free cells) cells {
	cols := uint(b.size.Cols)
	n, s, l, r := free.up(cols), free.down(cols), free.and(b.notLast).up(1), free.and(b.notFirst).down(1)
	return n.or(s).and(l.or(r)).or(n.and(s)).or(l.and(r)).and(free)
}

// markRoom notes which halves of each placement would have room. A half has room if it touches a passable cell,
// other than that of the other half: one of that cell's free neighbours is the half itself, so another is left.
func (b *board) markRoom(list []placement, free cells) {
	passable := b.passable(free)
	for i := range list {
		pl := &list[i]
		pl.nearRoom = !b.around[pl.near.cell].and(passable).without(only(pl.far)).empty()
		pl.farRoom = !b.around[pl.far].and(passable).without(only(pl.near.cell)).empty()
	}
}

// symmetries lists the maps of the board onto itself.
func (b *board) symmetries() (maps [][games.MaxCells]cell) {
	const flipRows, flipCols, transpose = 1, 2, 4
	for how := range 8 {
		if how&transpose != 0 && b.size.Rows != b.size.Cols {
			break
		}
		var image [games.MaxCells]cell
		for i := range b.size.Area() {
			c := b.size.Cell(i)
			if how&flipRows != 0 {
				c.Row = b.size.Rows - 1 - c.Row
			}
			if how&flipCols != 0 {
				c.Col = b.size.Cols - 1 - c.Col
			}
			if how&transpose != 0 {
				c.Row, c.Col = c.Col, c.Row
			}
			image[i] = b.cell(c)
		}
		maps = append(maps, image)
	}
	return maps
}
