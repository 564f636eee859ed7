package webtest

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"boneyard/games"
	"boneyard/internal/locale"
	"boneyard/web/internal/board"
	"boneyard/web/internal/board/registry"
)

var pickPattern = regexp.MustCompile(`data-pick="([^"]*)"`)

// Picks finds taps that make a legal move, on a board with nothing selected. It tries the picks that the board draws,
// so it knows no game. It is quickest where tokens end as parts of the move's notation do, such as c4.
func Picks(p games.Position, m games.Move) []string {
	likely := func(token string) bool {
		end := token[max(0, len(token)-2):]
		return strings.Contains(m.String(), end) || strings.Contains(m.String(), end[len(end)-1:]+end[:1])
	}
	for _, wanted := range []func(string) bool{likely, func(string) bool { return true }} {
		if way := search(p, m, wanted); way != nil {
			return way
		}
	}
	panic(fmt.Sprintf("no taps make %s in %s", m, p.Record()))
}

// search goes through the selections breadth first, by the tokens that are wanted.
func search(p games.Position, m games.Move, wanted func(token string) bool) []string {
	view, _ := registry.For(p.Game())
	scene := board.Scene{Position: p, Side: p.Turn(), CanMove: true}
	ways, queue := map[string][]string{"": nil}, []string{""}
	for ; len(queue) > 0; queue = queue[1:] {
		scene.Selection = queue[0]
		for _, match := range pickPattern.FindAllStringSubmatch(string(view.Draw(locale.For(locale.English), scene)), -1) {
			token := html.UnescapeString(match[1])
			if !wanted(token) {
				continue
			}
			way := append(slices.Clone(ways[scene.Selection]), token)
			selection, move, _ := view.Pick(scene, token)
			if move == m {
				return way
			}
			if _, seen := ways[selection]; seen {
				continue
			}
			ways[selection], queue = way, append(queue, selection)
			next := scene
			next.Selection = selection
			if _, previewed, _ := view.Pick(next, board.Confirm); previewed == m {
				queue = []string{"", selection} // only the tap that confirms it is left to find
				break
			}
		}
	}
	return nil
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
