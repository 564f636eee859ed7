package domineering

// score is how good a position is for the mover, in places.
type score int16

// won is the score of a position that the mover is proven to win, and -won of one that he loses.
const won score = 1000

// evaluate is the places and the safe places of the mover, less those of the waiter. It is won or -won where the
// counting rule decides: a player can make all his safe moves whatever happens, and no more moves than he has places.
//
//	. . . . # .     The flat player has 2 safe places, and the upright one has 1 place.
//	# # # # # .     So the flat player wins, whoever starts.
func (b board) evaluate() score {
	places, safe := b.grid.places(b.mover)
	theirPlaces, theirSafe := b.grid.turned.places(b.waiter)
	switch {
	case safe > theirPlaces:
		return won
	case theirSafe >= places:
		return -won
	}
	return score(places + safe - theirPlaces - theirSafe)
}

// places counts the flat player's places, and those of them that are safe.
func (g *grid) places(s cells) (all, safe int) { return g.packed(s), g.packed(g.sheltered(s)) }
