package canvas

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"boneyard/tui/internal/theme"
)

// AppendChanges appends what turns a terminal that shows one frame's Content into one that shows another's. So a
// connection need keep only the text of its last frame, and no cells. An empty terminal shows the content "".
//
// The output needs no more than a VT100 has. It never scrolls, and never erases in colour, which some terminals
// (GNU Screen, for one) would leave uncoloured.
func AppendChanges(out []byte, from, to string, width, height int) []byte {
	g := grids.Get().(*grid)
	defer grids.Put(g)
	p := pen{out: out, grid: g, at: nowhere}
	for y := range height {
		var before, after string
		before, from, _ = strings.Cut(from, "\n")
		after, to, _ = strings.Cut(to, "\n")
		if before != after {
			g.reset(width, 2)
			p.mend(y, g.read(0, before), g.read(1, after), y == height-1)
		}
	}
	p.dip(theme.Style{})
	return p.out
}

// read draws one line of a frame's Content on a row of the grid, and returns that row.
func (g *grid) read(y int, line string) []cell {
	whole := Area{Look: &Look{}, grid: g, clip: Rect{0, 0, g.width, g.height}, cropped: true}
	var style theme.Style
	for x := 0; line != ""; {
		text, rest, _ := strings.Cut(line, "\x1b[")
		x = whole.Text(x, y, text, style)
		var codes string
		codes, line, _ = strings.Cut(rest, "m")
		style = afterSGR(style, codes)
	}
	return g.row(y)
}

// pen writes cells to a terminal, and knows where that leaves its cursor and its style.
type pen struct {
	out   []byte
	grid  *grid
	at    Point
	style theme.Style
}

// nowhere is the place of a cursor that could be anywhere.
var nowhere = Point{-1, -1}

// mend rewrites the cells of row y that differ.
func (p *pen) mend(y int, before, after []cell, lastRow bool) {
	end := len(trimmed(after))
	for x, c := range after {
		old := before[x]
		if c.r == covered || c.r == old.r && c.style == old.style && p.grid.marks[c.marks] == p.grid.marks[old.marks] {
			continue
		}
		p.moveTo(Point{x, y}, after)
		switch {
		case x >= end:
			p.dip(theme.Style{})
			p.out = append(p.out, ansi.EraseLineRight...)
			return
		case lastRow && x+runeWidth(c.r) == len(after): // some terminals scroll once their last cell is written
			p.out = append(p.out, ansi.ResetModeAutoWrap...)
			p.write(c)
			p.out = append(p.out, ansi.SetModeAutoWrap...)
		default:
			p.write(c)
		}
	}
}

// moveTo takes the cursor to a cell of a row in the fewest bytes, which for a short way is to write what lies between.
func (p *pen) moveTo(to Point, row []cell) {
	switch {
	case p.at == to:
	case p.at.Y != to.Y:
		p.out = strconv.AppendInt(append(p.out, "\x1b["...), int64(to.Y+1), 10)
		p.out = append(strconv.AppendInt(append(p.out, ';'), int64(to.X+1), 10), 'H')
	case p.writesCheaply(row[p.at.X:to.X]):
		for _, c := range row[p.at.X:to.X] {
			p.write(c)
		}
	default:
		p.out = append(strconv.AppendInt(append(p.out, "\x1b["...), int64(to.X-p.at.X), 10), 'C')
	}
	p.at = to
}

func (p *pen) writesCheaply(cells []cell) bool {
	const moveBytes = len("\x1b[9C")
	for i, c := range cells {
		if i == moveBytes || c.r > '~' || c.marks != 0 || c.style != p.style {
			return false
		}
	}
	return true
}

func (p *pen) dip(style theme.Style) { p.out, p.style = appendSGR(p.out, p.style, style), style }

func (p *pen) write(c cell) {
	p.dip(c.style)
	p.out = p.grid.appendText(p.out, c)
	p.at.X++
	// A terminal may disagree on the width of these, which must not shift the rest of the line.
	if c.marks != 0 || runeWidth(c.r) != 1 {
		p.at = nowhere
	}
}
