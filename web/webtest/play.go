package webtest

import (
	"fmt"
	"html"
	"regexp"
	"slices"

	"boneyard/games"
	"boneyard/internal/locale"
	"boneyard/web/internal/board"
	"boneyard/web/internal/board/registry"
)

var pickPattern = regexp.MustCompile(`data-pick="([^"]*)"`)

// Picks finds the fewest taps that make a legal move, on a board with nothing selected. It tries the picks that the
// board draws, so it knows no game.
func Picks(p games.Position, m games.Move) []string {
	view, _ := registry.For(p.Game())
	scene := board.Scene{Position: p, Side: p.Turn(), CanMove: true}
	ways, queue := map[string][]string{"": nil}, []string{""}
	for ; len(queue) > 0; queue = queue[1:] {
		scene.Selection = queue[0]
		for _, match := range pickPattern.FindAllStringSubmatch(string(view.Draw(locale.For(locale.English), scene)), -1) {
			token := html.UnescapeString(match[1])
			way := append(slices.Clone(ways[scene.Selection]), token)
			selection, move, _ := view.Pick(scene, token)
			if move == m {
				return way
			}
			if _, seen := ways[selection]; !seen {
				ways[selection], queue = way, append(queue, selection)
			}
		}
	}
	panic(fmt.Sprintf("no taps make %s in %s", m, p.Record()))
}

// Pick is the selector of a pick.
func Pick(token string) string { return fmt.Sprintf("[data-pick=%q]", token) }

// Play waits for the person's turn, and makes a move by taps. If a round that has ended is on show, it goes on to the
// next one first.
func (b *Tab) Play(p games.Position, m games.Move) {
	b.t.Helper()
	b.WaitFor("[data-turn=yours], [data-turn=held]")
	if b.Has("#next-round") {
		b.Tap("#next-round")
		b.WaitFor("[data-turn=yours]")
	}
	for _, token := range Picks(p, m) {
		b.Tap(Pick(token))
	}
}
