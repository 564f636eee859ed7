package board

import (
	"image"
	"slices"
	"strconv"

	"boneyard/games"
)

const (
	// widest is the most columns that a thumb can tell apart on a phone.
	widest = 11
	// tallest is the most rows that the stylesheet has a class for.
	tallest = 16
	// fold is the width of the rows that a long single column is folded into.
	fold = 8
)

// Grid says where the cells of a board are drawn. Most boards are drawn as they are. One that is too wide for a phone
// is turned, so that its rows run downwards. One that is a long single column is folded, with walls between the rows:
//
//	 1  2  3  4  5  6  7  8
//	─────────────────────
//	16 15 14 13 12 11 10  9
//
// Either way, cells that touch in the game touch in the picture.
type Grid struct {
	Size games.Size
	// Straight forbids both, for a game in which it matters whether a tile stands or lies.
	Straight bool
}

func (g Grid) turned() bool { return !g.Straight && g.Size.Cols > widest }

func (g Grid) folded() bool {
	return !g.Straight && g.Size.Cols == 1 && g.Size.Rows > tallest && g.Size.Rows%fold == 0
}

// Shape is the number of columns and rows as they are drawn.
func (g Grid) Shape() image.Point {
	switch {
	case g.folded():
		return image.Pt(fold, g.Size.Rows/fold)
	case g.turned():
		return image.Pt(g.Size.Rows, g.Size.Cols)
	}
	return image.Pt(g.Size.Cols, g.Size.Rows)
}

// place is the column and the row in which a cell is drawn.
func (g Grid) place(c games.Cell) image.Point {
	switch {
	case g.folded() && c.Row/fold%2 == 1:
		return image.Pt(fold-1-c.Row%fold, c.Row/fold)
	case g.folded():
		return image.Pt(c.Row%fold, c.Row/fold)
	case g.turned():
		return image.Pt(c.Row, c.Col)
	}
	return image.Pt(c.Col, c.Row)
}

// At is the middle of a cell.
func (g Grid) At(c games.Cell) image.Point {
	return g.place(c).Mul(Unit).Add(image.Pt(Unit/2, Unit/2))
}

// Corner is a place near a cell's top right corner, for a badge.
func (g Grid) Corner(c games.Cell) image.Point { return g.At(c).Add(image.Pt(8, -12)) }

// Cells lists the cells, row by row.
func (g Grid) Cells() []games.Cell {
	cells := make([]games.Cell, g.Size.Area())
	for i := range cells {
		cells[i] = g.Size.Cell(i)
	}
	return cells
}

// Cell reads the token of a cell, and reports whether it is one of this board.
func (g Grid) Cell(token string) (games.Cell, bool) {
	c, err := games.ParseCell(token)
	return c, err == nil && g.Size.Contains(c)
}

// Figure returns the empty board.
func (g Grid) Figure() Figure {
	f := Figure{Size: g.Shape().Mul(Unit)}
	for _, c := range g.Cells() {
		if (c.Row+c.Col)%2 == 0 {
			f.Squares = append(f.Squares, g.At(c))
		}
	}
	if g.folded() {
		for row := 1; row < g.Shape().Y; row++ {
			left := (row + 1) % 2 * Unit
			f.Walls = append(f.Walls, Line{{left, row * Unit}, {left + (fold-1)*Unit, row * Unit}})
		}
	}
	return f
}

// coordinates names the columns and rows in the corners of the cells at the board's edge.
func (g Grid) coordinates() []Label {
	var labels []Label
	for _, c := range g.Cells() {
		across, down := c.String()[:1], strconv.Itoa(c.Row+1)
		if g.turned() {
			across, down = down, across
		}
		place := g.place(c)
		if place.X == 0 || g.folded() {
			labels = append(labels, Label{g.At(c).Add(image.Pt(-14, -13)), down, "axis"})
		}
		if place.Y == g.Shape().Y-1 && !g.folded() {
			labels = append(labels, Label{g.At(c).Add(image.Pt(15, 14)), across, "axis"})
		}
	}
	return labels
}

// Field is a board of cells, each of which is a pick.
type Field struct {
	Grid   Grid
	Figure Figure
	// Name is what a screen reader calls the board, and Contents is what it says of a cell after the cell's name.
	Name     string
	Contents func(games.Cell) string
	Live     bool
	// Entry is the cell at which Tab stops.
	Entry games.Cell
	// Follow keeps that cell in sight, on a board that is too long for the screen.
	Follow bool
}

// Field adds a figure, and over it a clear button for each cell.
func (m *Markup) Field(f Field) {
	shape := f.Grid.Shape()
	picks := make([]Pick, f.Grid.Size.Area())
	for _, c := range f.Grid.Cells() {
		place, token := f.Grid.place(c), c.String()
		picks[place.Y*shape.X+place.X] = Pick{Token: token, Name: Phrases(token, f.Contents(c)), Entry: c == f.Entry, Follow: f.Follow && c == f.Entry}
	}
	coordinates := slices.DeleteFunc(f.Grid.coordinates(), func(l Label) bool {
		return slices.ContainsFunc(f.Figure.Zones, func(z Zone) bool { return l.At.In(z.Area.Inset(-2)) })
	})
	f.Figure.Labels = append(coordinates, f.Figure.Labels...)

	m.Add(`<div class="pitch rows%d">`, min(shape.Y, tallest))
	m.figure(f.Figure, "cloth")
	m.OpenGroup("cells", "cells", f.Name, f.Live)
	for row := range shape.Y {
		m.Add(`<div>`)
		for _, p := range picks[row*shape.X:][:shape.X] {
			m.OpenPick(p)
			m.Add(`</button>`)
		}
		m.Add(`</div>`)
	}
	m.Add(`</div></div>`)
}
