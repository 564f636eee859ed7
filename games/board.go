package games

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"boneyard/internal/fault"
)

// Refusals that concern a board.
var (
	ErrSize     = fault.New("bad-size", "a size is rows x columns, such as 7x8")
	ErrCell     = fault.New("bad-cell", "a cell is a column letter and a row number, such as c4")
	ErrCells    = fault.New("bad-cells", "a domino takes two cells, such as b1b2")
	ErrOffBoard = fault.New("off-board", "{1} is off the {2} board")
	ErrApart    = fault.New("cells-apart", "{1} and {2} are not next to each other")
	ErrTaken    = fault.New("cell-taken", "{1} is taken")
)

// Size is the size of a board.
type Size struct {
	Rows int `json:"rows"`
	Cols int `json:"cols"`
}

var sizePattern = regexp.MustCompile(`^(\d{1,4})[x×х](\d{1,4})$`)

// ParseSize reads "7x8", in any letter case and also with × or a Cyrillic х.
func ParseSize(word string) (Size, error) {
	m := sizePattern.FindStringSubmatch(strings.ToLower(word))
	if m == nil || number(m[1]) == 0 || number(m[2]) == 0 {
		return Size{}, ErrSize
	}
	return Size{number(m[1]), number(m[2])}, nil
}

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Rows, s.Cols) }

// Area is the number of cells.
func (s Size) Area() int { return s.Rows * s.Cols }

// Contains reports whether c is on the board.
func (s Size) Contains(c Cell) bool {
	return c.Row >= 0 && c.Row < s.Rows && c.Col >= 0 && c.Col < s.Cols
}

// Index numbers the cells from 0, row by row.
func (s Size) Index(c Cell) int { return c.Row*s.Cols + c.Col }

// Cell is the inverse of Index.
func (s Size) Cell(index int) Cell { return Cell{index / s.Cols, index % s.Cols} }

// Cell is a square of a board, counted from 0 at the top left.
type Cell struct{ Row, Col int }

var (
	cellPattern  = regexp.MustCompile(`^([a-z])(\d{1,3})$`)
	cellsPattern = regexp.MustCompile(`^([a-z])(\d{1,3})-?([a-z])(\d{1,3})$`)
)

// ParseCell reads a cell such as "c4".
func ParseCell(word string) (Cell, error) {
	m := cellPattern.FindStringSubmatch(strings.ToLower(word))
	if m == nil {
		return Cell{}, ErrCell
	}
	return cellAt(m[1], m[2]), nil
}

// ParseCells reads two cells such as "b1b2", and keeps their order.
func ParseCells(word string) (a, b Cell, err error) {
	m := cellsPattern.FindStringSubmatch(strings.ToLower(word))
	if m == nil {
		return a, b, ErrCells
	}
	return cellAt(m[1], m[2]), cellAt(m[3], m[4]), nil
}

func cellAt(letter, digits string) Cell { return Cell{number(digits) - 1, int(letter[0] - 'a')} }

// number reads digits that a pattern has already matched.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func (c Cell) String() string { return string(rune('a'+c.Col)) + strconv.Itoa(c.Row+1) }

// Before reports whether c comes before d, row by row.
func (c Cell) Before(d Cell) bool { return c.Row < d.Row || c.Row == d.Row && c.Col < d.Col }

// Touches reports whether c and d lie next to each other in a row or a column.
func (c Cell) Touches(d Cell) bool {
	dr, dc := c.Row-d.Row, c.Col-d.Col
	return dr*dr+dc*dc == 1
}

// Neighbours is the four cells that touch c, on the board or not.
func (c Cell) Neighbours() [4]Cell {
	return [4]Cell{{c.Row - 1, c.Col}, {c.Row, c.Col - 1}, {c.Row, c.Col + 1}, {c.Row + 1, c.Col}}
}

// The largest area of a Board, and the most columns that have a letter.
const (
	MaxCells = 128
	MaxCols  = 26
)

// Allowed reports whether a record may have a board of this size.
func (s Size) Allowed() bool { return s.Area() <= MaxCells && s.Cols <= MaxCols }

// Board records which cells are taken. It is a value: a copy is a board of its own.
type Board struct {
	size  Size
	taken [MaxCells / 64]uint64
}

// NewBoard returns an empty board of at most MaxCells cells.
func NewBoard(size Size) Board { return Board{size: size} }

// Size is the size of the board.
func (b Board) Size() Size { return b.size }

// Free reports whether c is on the board and not taken.
func (b Board) Free(c Cell) bool {
	i := b.size.Index(c)
	return b.size.Contains(c) && b.taken[i/64]>>(i%64)&1 == 0
}

// Take returns the board with cells taken. They must be on it.
func (b Board) Take(cells ...Cell) Board {
	for _, c := range cells {
		i := b.size.Index(c)
		b.taken[i/64] |= 1 << (i % 64)
	}
	return b
}

// Reach lists those of some cells that are free, and all the free cells that hang together with them.
func (b Board) Reach(from ...Cell) []Cell {
	var reached []Cell
	for waiting := slices.Clone(from); len(waiting) > 0; waiting = waiting[1:] {
		if c := waiting[0]; b.Free(c) {
			near := c.Neighbours()
			b, reached, waiting = b.Take(c), append(reached, c), append(waiting, near[:]...)
		}
	}
	return reached
}

// Fits says why a domino cannot cover two cells, or returns nil if it can.
func (b Board) Fits(x, y Cell) error {
	for _, c := range []Cell{x, y} {
		if !b.size.Contains(c) {
			return ErrOffBoard.With(c, b.size)
		}
		if !b.Free(c) {
			return ErrTaken.With(c)
		}
	}
	if !x.Touches(y) {
		return ErrApart.With(x, y)
	}
	return nil
}

// Diagram draws the board with its columns and rows named. A free cell is a dot, and the others are
// what marks has for them, in up to three characters, or else a #.
func (b Board) Diagram(marks map[Cell]string) string {
	digits := max(2, len(strconv.Itoa(b.size.Rows)))
	line := strings.Repeat(" ", digits+1)
	for col := range b.size.Cols {
		line += fmt.Sprintf(" %c ", 'a'+col)
	}
	lines := []string{strings.TrimRight(line, " ")}
	for row := range b.size.Rows {
		line = fmt.Sprintf("%*d ", digits, row+1)
		for col := range b.size.Cols {
			mark, marked := marks[Cell{row, col}]
			switch {
			case b.Free(Cell{row, col}):
				mark = " . "
			case !marked:
				mark = " # "
			}
			line += fmt.Sprintf("%-3s", mark)
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return strings.Join(lines, "\n")
}
