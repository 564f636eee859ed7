package guan

import (
	"iter"
	"slices"

	"boneyard/games"
	"boneyard/games/chinese"
	"boneyard/internal/fault"
)

// Refusals of a move. Three tiles that make no triplet are refused with the errors of package chinese.
var (
	ErrNoRow      = fault.New("guan-no-row", "there is no row {1}")
	ErrClosed     = fault.New("guan-closed", "row {1} is closed")
	ErrNoPlace    = fault.New("guan-no-place", "row {1} has no place {2}")
	ErrSamePlace  = fault.New("guan-same-place", "a take needs three different places")
	ErrApart      = fault.New("guan-apart", "the three tiles must be neighbours; a row's two ends count as neighbours")
	ErrNeedsTwo   = fault.New("guan-needs-two", "only a row of exactly two tiles captures a general")
	ErrNeedsOne   = fault.New("guan-needs-one", "only a row of exactly one tile captures two generals")
	ErrOneDouble  = fault.New("guan-one-double", "two generals are captured together only once in a game")
	ErrLastRow    = fault.New("guan-last-row", "the last open row must capture both generals, with one tile")
	ErrEmptyQueue = fault.New("guan-empty-queue", "the queue is empty: there is nothing to deal")
	ErrFindFirst  = fault.New("guan-find-first", "there is a triplet to find here; to pass it by, deal once")
)

// layout is where the tiles lie, each line from the left. Layouts share their slices, and so never write to them.
type layout struct {
	variant         Variant
	generals, queue []games.Tile
	rows            [Rows][]games.Tile
	closed          [Rows]bool
}

// Variant is the variant being played.
func (l *layout) Variant() Variant { return l.variant }

// Generals is the generals that are left. The caller must not change them.
func (l *layout) Generals() []games.Tile { return l.generals }

// Row is the tiles of a row, which the caller must not change. Row 0 is the top one.
func (l *layout) Row(row int) []games.Tile { return l.rows[row] }

// Closed reports whether a row has made its capture.
func (l *layout) Closed(row int) bool { return l.closed[row] }

// Queue is the tiles that wait to be dealt, from its right end. The caller must not change them.
func (l *layout) Queue() []games.Tile { return l.queue }

// Solved reports whether no general is left.
func (l *layout) Solved() bool { return len(l.generals) == 0 }

// HasFind reports whether a take or a capture is legal.
func (l *layout) HasFind() bool {
	for range l.finds() {
		return true
	}
	return false
}

func (l *layout) openRows() int {
	n := 0
	for _, closed := range l.closed {
		if !closed {
			n++
		}
	}
	return n
}

// finds yields the legal takes and captures, from the top row down.
func (l *layout) finds() iter.Seq[games.Move] {
	return func(yield func(games.Move) bool) {
		for row, tiles := range l.rows {
			for places := range threeOf(len(tiles)) {
				t := Take{row, places}
				if l.checkTake(t) == nil && isTriplet(l.taken(t)) && !yield(t) {
					return
				}
			}
			for _, ends := range []Ends{Left, Right, Both} {
				c := Capture{row, ends}
				if l.checkCapture(c) == nil && l.canonical(c) == c && isTriplet(l.captured(c)) && !yield(c) {
					return
				}
			}
		}
	}
}

// threeOf yields every three of n places.
func threeOf(n int) iter.Seq[[3]int] {
	return func(yield func([3]int) bool) {
		for a := range n {
			for b := a + 1; b < n; b++ {
				for c := b + 1; c < n; c++ {
					if !yield([3]int{a, b, c}) {
						return
					}
				}
			}
		}
	}
}

func isTriplet(tiles [3]games.Tile) bool { return chinese.NumbersOf(tiles).Kind() != chinese.None }

// after returns the layout after a canonical move.
func (l *layout) after(move games.Move) (layout, error) {
	switch m := move.(type) {
	case Take:
		return l.take(m)
	case Capture:
		return l.capture(m)
	case Deal:
		return l.deal()
	}
	return layout{}, games.ErrWrongGame
}

func (l *layout) checkRow(row int) error {
	switch {
	case row < 0 || row >= Rows:
		return ErrNoRow.With(row + 1)
	case l.closed[row]:
		return ErrClosed.With(row + 1)
	}
	return nil
}

// checkTake checks where the tiles of a take lie, but not what they show.
func (l *layout) checkTake(t Take) error {
	if err := l.checkRow(t.Row); err != nil {
		return err
	}
	a, b, c, last := t.Places[0], t.Places[1], t.Places[2], len(l.rows[t.Row])-1
	neighbours := c-a == 2 || a == 0 && c == last && (b == 1 || b == last-1)
	switch {
	case a < 0:
		return ErrNoPlace.With(t.Row+1, a+1)
	case c > last:
		return ErrNoPlace.With(t.Row+1, c+1)
	case a == b || b == c:
		return ErrSamePlace
	case l.variant == Adjacent && !neighbours:
		return ErrApart
	}
	return nil
}

func (l *layout) taken(t Take) [3]games.Tile {
	row := l.rows[t.Row]
	return [3]games.Tile{row[t.Places[0]], row[t.Places[1]], row[t.Places[2]]}
}

func (l *layout) take(t Take) (layout, error) {
	if err := l.checkTake(t); err != nil {
		return layout{}, err
	}
	next, row := *l, l.rows[t.Row]
	a, b, c := t.Places[0], t.Places[1], t.Places[2]
	next.rows[t.Row] = slices.Concat(row[:a], row[a+1:b], row[b+1:c], row[c+1:])
	return next.enqueue(l.taken(t))
}

// checkCapture checks the numbers of tiles and of generals, but not what they show.
func (l *layout) checkCapture(c Capture) error {
	if err := l.checkRow(c.Row); err != nil {
		return err
	}
	tiles, open := len(l.rows[c.Row]), l.openRows()
	switch single := c.Ends == Left || c.Ends == Right; {
	case !single && c.Ends != Both:
		return ErrMove
	case single && open == 1 && len(l.generals) == 2:
		return ErrLastRow
	case single && tiles != 2:
		return ErrNeedsTwo
	case !single && len(l.generals) <= open:
		return ErrOneDouble
	case !single && tiles != 1:
		return ErrNeedsOne
	}
	return nil
}

func (l *layout) captured(c Capture) [3]games.Tile {
	row, left, right := l.rows[c.Row], l.generals[0], l.generals[len(l.generals)-1]
	switch c.Ends {
	case Left:
		return [3]games.Tile{row[0], row[1], left}
	case Right:
		return [3]games.Tile{row[0], row[1], right}
	}
	return [3]games.Tile{row[0], left, right}
}

func (l *layout) capture(c Capture) (layout, error) {
	if err := l.checkCapture(c); err != nil {
		return layout{}, err
	}
	next := *l
	next.rows[c.Row], next.closed[c.Row] = nil, true
	if c.Ends != Right {
		next.generals = next.generals[1:]
	}
	if c.Ends != Left {
		next.generals = next.generals[:len(next.generals)-1]
	}
	return next.enqueue(l.captured(c))
}

// enqueue returns the layout with three more tiles at the queue's left end, if they make a triplet.
func (l *layout) enqueue(tiles [3]games.Tile) (layout, error) {
	next := *l
	next.queue = slices.Concat(tiles[:], l.queue)
	return next, chinese.NumbersOf(tiles).Check()
}

func (l *layout) deal() (layout, error) {
	if len(l.queue) == 0 {
		return layout{}, ErrEmptyQueue
	}
	next := *l
	for row := Rows - 1; row >= 0 && len(next.queue) > 0; row-- {
		if !l.closed[row] {
			last := len(next.queue) - 1
			next.rows[row], next.queue = slices.Concat(l.rows[row], next.queue[last:]), next.queue[:last]
		}
	}
	return next, nil
}
