// Package registry lists the board of each game.
package registry

import (
	"regexp"
	"strings"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/web/internal/board"
	"boneyard/web/internal/board/domineering"
	"boneyard/web/internal/board/guan"
	"boneyard/web/internal/board/krot"
	"boneyard/web/internal/board/zen"
)

var views = map[games.Name]board.View{
	"krot":        krot.View{},
	"guan":        guan.View{},
	"zen":         zen.View{},
	"domineering": domineering.View{},
}

// For returns the board of a game, and whether it has one.
func For(name games.Name) (board.View, bool) {
	view, ok := views[name]
	return view, ok
}

// spare matches the comments of a stylesheet, and the spaces around its punctuation.
var spare = regexp.MustCompile(`/\*.*?\*/|\s*([{};,])\s*|(:) `)

// CSS is the stylesheet of all boards. It is put together on each call.
func CSS() string {
	sheets := []string{board.CSS}
	for _, game := range all.Games() {
		if view, ok := For(game.Name()); ok {
			sheets = append(sheets, view.CSS())
		}
	}
	return spare.ReplaceAllString(strings.Join(sheets, ""), "$1$2")
}
