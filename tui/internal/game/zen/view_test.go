package zen

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/games/zen"
	"boneyard/internal/locale"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/boardtest"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/screentest"
)

func TestView(t *testing.T) {
	s := boardtest.Suite{Game: zen.Game{}, Fork: fork, Targets: targets, Records: []string{}}
	for i, v := range zen.Variants() {
		s.Options = append(s.Options, games.Options{Variant: string(v), Rules: string(zen.RuleSets()[i%2])})
	}
	s.Effect = effect
	s.Run(t)
}

func fork(b board.View) (board.View, any) {
	v := *b.(*view)
	v.partners = slices.Clone(v.partners)
	return &v, [2]any{v.cursor, v.picked}
}

func targets(b board.View, p canvas.Point, note func(any, bool)) {
	v := b.(*view)
	note(v.zones.At(p))
}

// effect is the same for two exchanges that make the same two groups.
func effect(p games.Position, m games.Move) any {
	groups, x := games.MustPlay(p, m).(*zen.Position).Groups(), m.(zen.Move)
	a, b := groups[x.A.From].String(), groups[x.B.From].String()
	return [4]any{x.A.From, x.B.From, min(a, b), max(a, b)}
}

func TestKeys(t *testing.T) {
	boardtest.RunScripts(t, []boardtest.Script{
		{Record: twoDragon, Presses: "1 right right space right enter", Move: "1:66/2:33"},
		{Record: twoDragon, Presses: "1 space 2 enter", Refusal: zen.ErrInvalid},
		{Record: twoDragon, Presses: "2 space esc 1 left right l l space 2 enter", Move: "1:66/2:33"},
		{Record: lostPair, Presses: "0 right right right x enter", Move: "8:43,52/11:11,51"},
		{Record: lostPair, Presses: "8 space right space up enter", Move: "8:43,52/11:11,51"},
	})
}

const (
	twoDragon = "zen ten 11,22,66 33,44,55 31,51,61 31,42,65 55,64,65 21,32,33 44,63,64 11,51,54 22,61,66 41,53,62 43,52"
	lostPair  = "zen ten 11,22,33 44,55,66 31,51,61 31,42,65 55,64,65 21,32,33 44,63,64 43,52,54 22,61,66 41,53,62 11,51"
)

func TestZenShowsWhatBothGroupsWouldBecome(t *testing.T) {
	v := boardtest.Open(board.Example(twoDragon))
	boardtest.Press(v, "1 right right space right")
	for _, text := range []string{"→ ✓ Small dragon", "→ ✓ Big dragon", "1-1 2-2 3-3 and 4-4 5-5 6-6", "Valid groups: 9/11"} {
		screentest.Find(t, boardtest.Show(t, v), text)
	}
	v.Key(keys.Right)
	screentest.Find(t, boardtest.Show(t, v), "→ ✗ not valid")
	v.Key("t")
	screentest.Find(t, boardtest.Show(t, v), "five equal numbers")
}

func TestAWatcherOfZenSeesTheLastExchange(t *testing.T) {
	v := board.For(zen.Name).NewView()
	v.Show(board.Scene{Position: board.Example(twoDragon + " 1:66/2:33")})
	f := boardtest.Show(t, v)
	screentest.Find(t, f, "1   2  [3]")
	screentest.Find(t, f, "4   5  [6]")
}

func TestEveryKindOfZenHasItsNames(t *testing.T) {
	tiles := zen.Ten.Tiles()
	groups := append(examplesOf(zen.Classic), examplesOf(zen.Mixed)...)
	for i, a := range tiles {
		for _, b := range tiles[:i] {
			groups = append(groups, zen.NewGroup(a, b))
		}
	}
	kinds := map[zen.Kind]bool{}
	for _, g := range groups {
		kinds[g.Kind(zen.Classic)], kinds[g.Kind(zen.Mixed)] = true, true
	}
	delete(kinds, zen.Invalid)
	if len(kinds) != 26 {
		t.Errorf("%d kinds, want 10 of triplets and 16 of pairs", len(kinds))
	}
	for kind := range kinds {
		if chineseKinds[kind] == "" {
			t.Errorf("%s has no Chinese name", kind)
		}
		for _, look := range screentest.Looks() {
			screentest.Paint(t, look, seatWidth, 1, func(a canvas.Area) { a.Text(0, 0, "→ ✓ "+kindName(look, kind), a.Plain) })
		}
	}
}

func TestTheFirstScreenSaysWhatIsValid(t *testing.T) {
	for _, size := range boardtest.Sizes {
		v := boardtest.Open(board.Example(twoDragon))
		screentest.Find(t, screentest.Paint(t, screentest.Color(locale.English), size.X, size.Y, v.Draw), "A valid triplet has")
	}
}

func TestTheKindsFitAndQGoesBackToTheTiles(t *testing.T) {
	v := boardtest.Open(board.Example(strings.Replace(twoDragon, "ten", "ten mixed", 1)))
	v.Click(screentest.Find(t, boardtest.Show(t, v), "Tap here"))
	for _, size := range boardtest.Sizes {
		for _, look := range screentest.Looks() {
			screentest.Paint(t, look, size.X, size.Y, v.Draw)
		}
	}
	boardtest.Sweep(t, v, boardtest.Sizes[0], func() bool { return false })
	screentest.Find(t, screentest.Paint(t, screentest.Color(locale.English), board.MinWidth, board.MinHeight, v.Draw), "no pair.")
	if !v.Key("q").Handled || v.Key("q").Handled {
		t.Error("q must close the kinds, and then be the host's")
	}
}

func TestTapsPickPutBackAndExchange(t *testing.T) {
	v, look := boardtest.Open(board.Example(twoDragon)).(*view), screentest.Color(locale.English)
	tap := func(tile string) board.Reply {
		return v.Click(screentest.Find(t, screentest.Paint(t, look, board.MinWidth, board.MinHeight, v.Draw), tile))
	}
	tap("6│6")
	tap("6│6")
	if v.picked.len() != 0 {
		t.Error("a second tap did not put the tile back")
	}
	tap("6│6")
	if preview, move := tap("3│3"), tap("3│3").Move; preview.Move != nil || fmt.Sprint(move) != "1:66/2:33" {
		t.Errorf("two taps gave %+v and %v", preview, move)
	}
}
