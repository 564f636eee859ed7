package board

import (
	"html/template"
	"image"
	"unicode/utf8"
)

// Figure is a picture of tiles on felt. It can be drawn as SVG or as PNG.
type Figure struct {
	// Size is measured in units, of which a cell takes Unit.
	Size image.Point
	// Squares is the middles of the lighter squares of a chequered board, and Holes those of cells out of play.
	Squares, Holes []image.Point
	// Walls part cells that lie side by side in the picture but not in the game.
	Walls []Line
	Tiles []Tile
	// Links join tiles into a trail.
	Links []Line

	// The rest is for someone who is playing or learning, and is left out of a PNG.

	Zones  []Zone
	Labels []Label
	Signs  []Sign
}

// Line runs between two points.
type Line [2]image.Point

// Zone is an outlined part of the felt, such as a cell where a tile can go.
type Zone struct {
	Area  image.Rectangle
	Class string
}

// ZoneOver returns the zone that covers the cells with those middles.
func ZoneOver(a, b image.Point, class string) Zone {
	return Zone{image.Rectangle{a, b}.Canon().Inset(-reach + 2), class}
}

// Label is text on the felt, centred on a point.
type Label struct {
	At          image.Point
	Text, Class string
}

// Sign is a badge that lies over the tiles.
type Sign struct {
	At image.Point
	Badge
}

// Propose adds a tile that is not yet played, with a badge in its middle that says why it is there.
func (f *Figure) Propose(t Tile, b Badge) {
	f.Tiles = append(f.Tiles, t)
	f.Signs = append(f.Signs, Sign{t.Middle(), b})
}

// Shift moves the board and its tiles within the figure.
func (f *Figure) Shift(by image.Point) {
	shift := func(points []image.Point) {
		for i := range points {
			points[i] = points[i].Add(by)
		}
	}
	shift(f.Squares)
	shift(f.Holes)
	for i := range f.Walls {
		shift(f.Walls[i][:])
	}
	for i := range f.Tiles {
		shift(f.Tiles[i].At[:])
	}
	for i := range f.Links {
		shift(f.Links[i][:])
	}
}

// SVG draws the figure on its own felt, as a picture that screen readers skip.
func (f Figure) SVG() template.HTML {
	var m Markup
	m.figure(f, "diagram")
	return m.HTML()
}

// figure makes a cell one em wide, so that the stylesheet can size a board of any shape by its font size.
func (m *Markup) figure(f Figure, class string) {
	m.Add(`<svg class="%s" viewBox="0 0 %d %d" width="%gem" aria-hidden="true">`, class, f.Size.X, f.Size.Y, float64(f.Size.X)/Unit)
	m.squares("squares", f.Squares)
	m.squares("holes", f.Holes)
	m.lines("walls", f.Walls...)
	for _, z := range f.Zones {
		m.rect(z.Area, corner+2, "zone "+z.Class)
	}
	for _, l := range f.Labels {
		m.Add(`<text class="%s" x="%d" y="%d">%s</text>`, l.Class, l.At.X, l.At.Y, l.Text)
	}
	for _, t := range f.Tiles {
		m.tile(t)
	}
	m.lines("links", f.Links...)
	for _, s := range f.Signs {
		half := image.Pt(4+3*utf8.RuneCountInString(s.Text), 7)
		m.Add(`<g class="sign %s">`, s.Class)
		m.rect(image.Rectangle{s.At.Sub(half), s.At.Add(half)}, half.Y, "")
		m.Add(`<text x="%d" y="%d">%s</text></g>`, s.At.X, s.At.Y, s.Text)
	}
	m.Add(`</svg>`)
}

func (m *Markup) rect(r image.Rectangle, radius int, class string) {
	m.Add(`<rect x="%d" y="%d" width="%d" height="%d" rx="%d"`, r.Min.X, r.Min.Y, r.Dx(), r.Dy(), radius)
	if class != "" {
		m.Add(` class="%s"`, class)
	}
	m.Add(`/>`)
}

func (m *Markup) squares(class string, middles []image.Point) {
	if len(middles) == 0 {
		return
	}
	m.Add(`<path class="%s" d="`, class)
	for _, p := range middles {
		m.Add("M%d %dh%d", p.X-Unit/2, p.Y, Unit)
	}
	m.Add(`"/>`)
}

func (m *Markup) lines(class string, lines ...Line) {
	if len(lines) == 0 {
		return
	}
	m.Add(`<path class="%s" d="`, class)
	for _, l := range lines {
		m.Add("M%d %d %d %d", l[0].X, l[0].Y, l[1].X, l[1].Y)
	}
	m.Add(`"/>`)
}
