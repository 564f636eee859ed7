package canvas

import (
	"math"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"boneyard/tui/internal/theme"
)

// The widths of characters that take no cell.
const (
	combining = 0
	dropped   = -1
)

// mostMarks bounds the bytes of combining marks on one character.
const mostMarks = 6

// runeWidth drops whatever could steer a terminal, and whatever joins characters into emoji whose width
// terminals disagree on.
func runeWidth(r rune) int {
	switch {
	case r >= ' ' && r <= '~', r >= 'Ѐ' && r <= 'ѿ', r >= '─' && r <= '◯':
		return 1
	case r == '\u00a0', r == '·', r == '•', r == '…', r >= '←' && r <= '↕':
		return 1
	case !unicode.IsGraphic(r), unicode.Is(unicode.Variation_Selector, r), unicode.Is(unicode.Regional_Indicator, r),
		unicode.Is(unicode.Me, r), r >= 0x1f3fb && r <= 0x1f3ff:
		return dropped
	case unicode.Is(unicode.Mn, r):
		return combining
	}
	if w := ansi.StringWidthWc(string(r)); w > 0 {
		return w
	}
	return dropped
}

// Width is the number of cells that Text takes for s.
func Width(s string) int {
	n := 0
	for _, r := range s {
		n += max(runeWidth(r), 0)
	}
	return n
}

// Text draws any string on one line, and returns the x that follows it.
func (a Area) Text(x, y int, s string, style theme.Style) int {
	g, row := a.grid, a.origin.Y+y
	last, cut := -1, false
	for _, r := range s {
		switch w := runeWidth(r); w {
		case dropped:
		case combining:
			if last >= 0 && !a.ASCII {
				g.addMark(last, r)
			}
		default:
			col := a.origin.X + x
			x, last = x+w, -1
			if !a.clip.Contains(Point{col, row}) || !a.clip.Contains(Point{col + w - 1, row}) {
				beside := col < a.clip.X || col+w > a.clip.X+a.clip.W
				cut = cut || r != ' ' && (beside || !a.scrolled)
				continue
			}
			last = row*g.width + col
			glyph := a.glyph(r)
			if w == 2 {
				g.set(col+1, row, ' ', style)
			}
			g.set(col, row, glyph, style)
			if w == 2 && glyph == r {
				g.cells[last+1].r = covered
			}
		}
	}
	if cut && !a.cropped {
		g.clipped = append(g.clipped, s)
	}
	return x
}

func (g *grid) addMark(i int, mark rune) {
	if marks := g.marks[g.cells[i].marks]; len(marks) < mostMarks && len(g.marks) < math.MaxUint16 {
		g.cells[i].marks = uint16(len(g.marks))
		g.marks = append(g.marks, marks+string(mark))
	}
}

// Center draws s in the middle of line y.
func (a Area) Center(y int, s string, style theme.Style) {
	a.Text(max(0, (a.W-Width(s))/2), y, s, style)
}

// Right draws s at the end of line y, and returns the x at which it starts.
func (a Area) Right(y int, s string, style theme.Style) int {
	x := a.W - Width(s)
	a.Text(x, y, s, style)
	return x
}

// Paragraph draws s from line y down, wrapped to the width of a, and returns the y that follows it.
func (a Area) Paragraph(y int, s string, style theme.Style) int {
	for _, line := range Wrap(s, a.W) {
		a.Text(0, y, line, style)
		y++
	}
	return y
}

// Truncate shortens s to a width, with an ellipsis. It is for names and other text of any length.
func Truncate(s string, width int) string {
	if Width(s) <= width {
		return s
	}
	if width < 1 {
		return ""
	}
	return s[:fitting(s, width-1)] + "…"
}

// fitting is the length in bytes of the longest start of s that fits a width.
func fitting(s string, width int) int {
	for i, r := range s {
		width -= max(runeWidth(r), 0)
		if width < 0 {
			return i
		}
	}
	return len(s)
}

// Wrap breaks s into lines at spaces and newlines, and inside a word that is wider than a line.
func Wrap(s string, width int) []string {
	width = max(width, 2)
	var lines []string
	for rest := range strings.SplitSeq(s, "\n") {
		for end := fitting(rest, width); end < len(rest); end = fitting(rest, width) {
			if space := strings.LastIndexByte(rest[:end+1], ' '); space > 0 {
				end = space
			}
			lines = append(lines, rest[:end])
			rest = strings.TrimLeft(rest[end:], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}
