package chinese

import (
	"fmt"
	"slices"
	"strings"

	"boneyard/games"
	"boneyard/internal/fault"
)

// Kind names a valid triplet.
type Kind string

// None is the kind of three tiles that make no triplet.
const None Kind = "-"

// The classic kinds.
const (
	FivePoints   Kind = "five-points"
	FullFourteen Kind = "full-fourteen"
	Split        Kind = "split"
	Coincidence  Kind = "coincidence"
	FiveSons     Kind = "five-sons"
	FullDragon   Kind = "full-dragon"
	SmallDragon  Kind = "small-dragon"
	BigDragon    Kind = "big-dragon"
	TwoThreeKao  Kind = "two-three-kao"
)

// NameID is the id of the kind's name in the message catalogs. It is among Zen's, which name the pairs too.
func (k Kind) NameID() string { return "zen.kind." + string(k) }

// ShapeID is the id of the message that says what makes the kind.
func (k Kind) ShapeID() string { return "zen.shape." + string(k) }

// Example is a triplet that shows its kind well.
type Example struct {
	Kind  Kind
	Tiles [3]games.Tile
}

// Examples lists the classic kinds, those with the most equal numbers first.
func Examples() []Example {
	type tiles = [3]games.Tile
	return []Example{
		{FiveSons, tiles{66, 66, 61}},
		{Coincidence, tiles{55, 53, 52}},
		{Split, tiles{11, 61, 66}},
		{FivePoints, tiles{33, 31, 22}},
		{FullFourteen, tiles{61, 61, 41}},
		{FullDragon, tiles{21, 43, 65}},
		{SmallDragon, tiles{11, 22, 33}},
		{BigDragon, tiles{44, 55, 66}},
		{TwoThreeKao, tiles{22, 33, 66}},
	}
}

// The reasons why three tiles make no triplet.
var (
	ErrFourEqual  = fault.New("triplet-four-equal", "with four {1}s, the other two must add up to {1}, not {2}")
	ErrThreeEqual = fault.New("triplet-three-equal", "with three {1}s, the rest must match or add up to 5 or 14+, not {2}")
	ErrNoPattern  = fault.New("triplet-no-pattern", "no three of {1} are equal, and it is no dragon or kao")
)

// Numbers is the six numbers on three tiles, in ascending order. A triplet is judged by them alone.
type Numbers [6]games.Pips

// NumbersOf returns the numbers on three tiles.
func NumbersOf(tiles [3]games.Tile) Numbers {
	var n Numbers
	for i, t := range tiles {
		n[2*i], n[2*i+1] = t.High(), t.Low()
	}
	slices.Sort(n[:])
	return n
}

// String is the numbers with spaces between them.
func (n Numbers) String() string { return strings.Trim(fmt.Sprint([6]games.Pips(n)), "[]") }

// commonest returns the number that comes most often, how often it comes, and the sum of the others.
func (n Numbers) commonest() (number games.Pips, equal int, others games.Pips) {
	var times [7]int
	for _, x := range n {
		others += x
		times[x]++
		if times[x] > equal {
			number, equal = x, times[x]
		}
	}
	return number, equal, others - number*games.Pips(equal)
}

// Kind judges the numbers by the classic rules.
func (n Numbers) Kind() Kind {
	number, equal, others := n.commonest()
	switch {
	case equal == 5:
		return FiveSons
	case equal == 4 && others == number:
		return Coincidence
	case equal == 3 && n[0] == n[2] && n[3] == n[5]:
		return Split
	case equal == 3 && others == 5:
		return FivePoints
	case equal == 3 && others >= 14:
		return FullFourteen
	case n == Numbers{1, 2, 3, 4, 5, 6}:
		return FullDragon
	case n == Numbers{1, 1, 2, 2, 3, 3}:
		return SmallDragon
	case n == Numbers{4, 4, 5, 5, 6, 6}:
		return BigDragon
	case n == Numbers{2, 2, 3, 3, 6, 6}:
		return TwoThreeKao
	}
	return None
}

// Check says why the numbers are of no classic kind. It returns nil if they are of one.
func (n Numbers) Check() error {
	if n.Kind() != None {
		return nil
	}
	switch number, equal, others := n.commonest(); equal {
	case 4:
		return ErrFourEqual.With(number, others)
	case 3:
		return ErrThreeEqual.With(number, others)
	}
	return ErrNoPattern.With(n)
}
