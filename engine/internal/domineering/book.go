package domineering

import (
	_ "embed"
	"strings"
	"sync"

	"boneyard/games"
	rules "boneyard/games/domineering"
)

// bookFile has a record on each line, of an opening that is lost for the player to move, and slow to prove so.
//
//go:embed book.txt
var bookFile string

var book = sync.OnceValue(func() map[class]bool {
	lost := map[class]bool{}
	for line := range strings.Lines(bookFile) {
		p, moves, err := rules.Game{}.ParseDeal(strings.Fields(strings.ToLower(line))[1:])
		for i := 0; err == nil && i < len(moves); i++ {
			var m games.Move
			m, err = p.ParseMove(moves[i])
			if err == nil {
				p, err = p.Play(m)
			}
		}
		if err != nil {
			panic("domineering: book.txt: " + err.Error())
		}
		lost[boardOf(p.(*rules.Position)).class()] = true
	}
	return lost
})

// lookUp decides a board that is in the book, or is one move from a board that is.
func lookUp(b board) (verdict, move) {
	if b.grid.turned != b.grid {
		return open, noMove // the book has no long boards
	}
	inBook := func(b board) bool { return book()[b.class()] }
	if inBook(b) {
		return loses, noMove
	}
	for _, m := range b.moves() {
		if inBook(b.play(m)) {
			return wins, m
		}
	}
	return open, noMove
}
