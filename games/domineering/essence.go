package domineering

import (
	"slices"
	"strings"

	"boneyard/games"
)

// rareCells is the number of taken cells from which two games no longer have the same board by chance.
const rareCells = 12

// Essence implements games.Essential. It is the cells that are taken, by dominoes or holes, on the board turned
// and mirrored in whichever way sorts first.
func (p *Position) Essence() games.Essence {
	var pictures []string
	for _, turned := range []bool{false, true} {
		for flips := range 4 {
			pictures = append(pictures, p.picture(turned, flips&1 != 0, flips&2 != 0))
		}
	}
	key := slices.Min(pictures)
	return games.Essence{Key: key, Rare: strings.Count(key, "#") >= rareCells}
}

// picture draws the free and the taken cells. If turned is set, columns become rows.
func (p *Position) picture(turned, upsideDown, mirrored bool) string {
	size := p.board.Size()
	drawn := size
	if turned {
		drawn = games.Size{Rows: size.Cols, Cols: size.Rows}
	}
	picture := []byte(drawn.String())
	for i := range drawn.Area() {
		c := drawn.Cell(i)
		if turned {
			c.Row, c.Col = c.Col, c.Row
		}
		if upsideDown {
			c.Row = size.Rows - 1 - c.Row
		}
		if mirrored {
			c.Col = size.Cols - 1 - c.Col
		}
		mark := byte('#')
		if p.board.Free(c) {
			mark = '.'
		}
		picture = append(picture, mark)
	}
	return string(picture)
}
