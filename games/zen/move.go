package zen

import (
	"strconv"
	"strings"

	"boneyard/games"
	"boneyard/internal/fault"
)

// Refusals of a move's form.
var (
	ErrMove   = fault.New("zen-move", "a move says what each of two groups gives, such as 1:66/2:33")
	ErrUneven = fault.New("zen-uneven", "both groups give one tile, or both give two")
)

// Gift is what one group gives in an exchange. Groups count from 0 here, and from 1 in the notation.
type Gift struct {
	From  int
	Tiles Group
}

func (g Gift) String() string { return strconv.Itoa(g.From+1) + ":" + g.Tiles.String() }

// Move exchanges tiles between two groups. A is from the lower one.
type Move struct{ A, B Gift }

// NewMove is the exchange of two gifts, given in either order.
func NewMove(a, b Gift) Move {
	if b.From < a.From {
		a, b = b, a
	}
	return Move{a, b}
}

func (m Move) String() string { return m.A.String() + "/" + m.B.String() }

// ParseMove reads a move such as 1:66/2:33.
func (*Position) ParseMove(word string) (games.Move, error) {
	parts := strings.Split(word, "/")
	if len(parts) != 2 {
		return nil, ErrMove
	}
	var gifts [2]Gift
	for i, part := range parts {
		number, list, found := strings.Cut(part, ":")
		from, err := strconv.ParseUint(number, 10, 16)
		if !found || err != nil {
			return nil, ErrMove
		}
		tiles, err := games.ParseTiles(list)
		if err != nil {
			return nil, err
		}
		if len(tiles) > 2 {
			return nil, ErrUneven
		}
		gifts[i] = Gift{int(from) - 1, NewGroup(tiles...)}
	}
	return NewMove(gifts[0], gifts[1]), nil
}
