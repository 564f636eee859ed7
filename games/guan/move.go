package guan

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boneyard/games"
	"boneyard/internal/fault"
)

// ErrMove refuses a word that is no move.
var ErrMove = fault.New("guan-move", "a move is a row and three places, such as 2:1,4,5; a capture, such as 2:L, 2:R or 2:LR; deal; or more")

// Take takes three tiles of a row. Rows and places count from 0 here, and from 1 in the notation.
type Take struct {
	Row int
	// Places is in ascending order.
	Places [3]int
}

// NewTake is the take of three places, given in any order.
func NewTake(row int, places [3]int) Take {
	slices.Sort(places[:])
	return Take{row, places}
}

func (t Take) String() string {
	return fmt.Sprintf("%d:%d,%d,%d", t.Row+1, t.Places[0]+1, t.Places[1]+1, t.Places[2]+1)
}

// Ends says which of the generals a capture takes.
type Ends string

// The ends of the line of generals. A lone general is Left.
const (
	Left  Ends = "L"
	Right Ends = "R"
	Both  Ends = "LR"
)

// Capture takes all that is left of a row with one general or two, and closes the row.
type Capture struct {
	Row  int
	Ends Ends
}

func (c Capture) String() string { return strconv.Itoa(c.Row+1) + ":" + string(c.Ends) }

// Deal gives each open row a tile from the queue.
type Deal struct{}

func (Deal) String() string { return "deal" }

// DealOn stands for as many deals as it takes until there is something to find, or the queue is empty. Play accepts
// it while there is nothing to find. It is no move of its own: Moves leaves it out, and a history holds its deals.
type DealOn struct{}

func (DealOn) String() string { return "more" }

// ParseMove reads a move such as 2:1,4,5, 2:L or deal. Places may come in any order.
func (p *Position) ParseMove(word string) (games.Move, error) {
	word = strings.ToLower(word)
	switch word {
	case "deal", "d":
		return Deal{}, nil
	case "more":
		return DealOn{}, nil
	}
	number, rest, _ := strings.Cut(word, ":")
	row, ok := parseIndex(number)
	if !ok {
		return nil, ErrMove
	}
	switch rest {
	case "l", "r", "lr":
		return p.canonical(Capture{row, Ends(strings.ToUpper(rest))}), nil
	case "rl", "l,r", "r,l":
		return Capture{row, Both}, nil
	}
	var places [3]int
	parts := strings.Split(rest, ",")
	if len(parts) != len(places) {
		return nil, ErrMove
	}
	for i, part := range parts {
		places[i], ok = parseIndex(part)
		if !ok {
			return nil, ErrMove
		}
	}
	return NewTake(row, places), nil
}

// parseIndex reads a number that counts from 1, and returns it counted from 0.
func parseIndex(text string) (int, bool) {
	n, err := strconv.ParseUint(text, 10, 16)
	return int(n) - 1, err == nil
}

// canonical is the one way to write a move.
func (l *layout) canonical(move games.Move) games.Move {
	switch m := move.(type) {
	case Take:
		return NewTake(m.Row, m.Places)
	case Capture:
		if m.Ends == Right && len(l.generals) == 1 {
			return Capture{m.Row, Left}
		}
	}
	return move
}
