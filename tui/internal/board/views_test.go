package board

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/games/krot"
	"boneyard/games/zen"
	"boneyard/internal/locale"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/screentest"
)

const (
	krotRound = "krot 7x8 21,62/43,52,61 62@d4e4"
	twoDragon = "zen ten 11,22,66 33,44,55 31,51,61 31,42,65 55,64,65 21,32,33 44,63,64 11,51,54 22,61,66 41,53,62 43,52"
	lostPair  = "zen ten 11,22,33 44,55,66 31,51,61 31,42,65 55,64,65 21,32,33 44,63,64 43,52,54 22,61,66 41,53,62 11,51"
)

func show(t *testing.T, v View) canvas.Frame {
	t.Helper()
	return screentest.Paint(t, english, 80, 24, framed(v))
}

func TestKeys(t *testing.T) {
	for _, c := range []struct {
		record, presses, move string
		refusal               error
	}{
		{record: "domineering 8x8", presses: "enter", move: "d4d5"},
		{record: "domineering 8x8 H", presses: "h k k k k k space", move: "c1d1"},
		{record: "domineering 8x8 V d4d5", presses: "enter", move: "d3e3"},
		{record: "domineering 8x8 V d4d5", presses: "down enter", refusal: games.ErrTaken},
		{record: "domineering 2x2", presses: "shift+tab enter", move: "b1b2"},

		{record: "krot 7x8 21,62/61", presses: "tab right up enter", move: "62@e3f3"},
		{record: "krot 7x8 21,62/61", presses: "space enter", move: "21@d4d5"},
		{record: "krot 7x8 21,62/61", presses: "f enter", move: "21@e4d4"},
		// On a turned board, the arrows follow the screen.
		{record: "krot 14x4 21/61", presses: "right enter", move: "21@b8b9"},
		{record: krotRound, presses: "6 left left left enter", move: "61@c4b4"},
		{record: krotRound, presses: "4", refusal: errNoNumber},
		{record: krotRound, presses: "6 left left left f", refusal: krot.ErrNoMatch},

		{record: twoDragon, presses: "1 right right space right enter", move: "1:66/2:33"},
		{record: twoDragon, presses: "1 space 2 enter", refusal: zen.ErrInvalid},
		{record: twoDragon, presses: "2 space esc 1 left right l l space 2 enter", move: "1:66/2:33"},
		{record: lostPair, presses: "0 right right right x enter", move: "8:43,52/11:11,51"},
		{record: lostPair, presses: "8 space right space up enter", move: "8:43,52/11:11,51"},
	} {
		v := open(Example(c.record))
		var reply Reply
		for k := range strings.FieldsSeq(c.presses) {
			reply = v.Key(keys.Key(k))
		}
		if c.move != "" && fmt.Sprint(reply.Move) != c.move || !errors.Is(reply.Refusal, c.refusal) {
			t.Errorf("%s, then %s: got %+v, want %s or %v", c.record, c.presses, reply, c.move, c.refusal)
		}
	}
}

// cellOnScreen finds a cell by the names at the edges of the board, as a player does.
func cellOnScreen(t *testing.T, v View, col, row string) canvas.Point {
	t.Helper()
	f := show(t, v)
	return canvas.Point{X: screentest.Find(t, f, " "+col+"  ").X + 1, Y: screentest.Find(t, f, " "+row+"   ·").Y}
}

func TestAClickPreviewsAndTheNextOnePlays(t *testing.T) {
	for _, c := range []struct{ record, col, row, move string }{
		{"domineering 8x8", "g", "2", "g2g3"},
		{"domineering 8x8", "g", "8", "g7g8"},
		{"krot 7x8 21/61", "b", "6", "21@b6b5"},
		{"krot 14x4 21/61", "13", "d", "21@d13d12"},
	} {
		v := open(Example(c.record))
		at := cellOnScreen(t, v, c.col, c.row)
		if first := v.Click(at); first != handled {
			t.Errorf("%s: the first click gave %+v", c.record, first)
		}
		screentest.Find(t, show(t, v), "Click the")
		if got := fmt.Sprint(v.Click(at).Move); got != c.move {
			t.Errorf("%s: the second click played %s, want %s", c.record, got, c.move)
		}
	}
}

func TestARefusedClickSaysWhy(t *testing.T) {
	v := open(Example(krotRound))
	for want, at := range map[error]canvas.Point{
		games.ErrTaken:  cellOnScreen(t, v, "d", "4"),
		krot.ErrNoTouch: cellOnScreen(t, v, "a", "1"),
		krot.ErrNoMatch: cellOnScreen(t, v, "c", "4"),
		errNoPlace:      screentest.Find(t, show(t, v), "4 │ 3"),
	} {
		if got := v.Click(at).Refusal; !errors.Is(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestZenShowsWhatBothGroupsWouldBecome(t *testing.T) {
	v := open(Example(twoDragon))
	press(v, "1", keys.Right, keys.Right, keys.Space, keys.Right)
	for _, text := range []string{"→ ✓ Small dragon", "→ ✓ Big dragon", "1-1 2-2 3-3 and 4-4 5-5 6-6", "Valid groups: 9/11"} {
		screentest.Find(t, show(t, v), text)
	}
	press(v, keys.Right)
	screentest.Find(t, show(t, v), "→ ✗ not valid")
	press(v, "t")
	screentest.Find(t, show(t, v), "five equal numbers")
}

func TestAWatcherOfZenSeesTheLastExchange(t *testing.T) {
	v := For(zen.Name).NewView()
	v.Show(Scene{Position: Example(twoDragon + " 1:66/2:33")})
	f := show(t, v)
	screentest.Find(t, f, "1   2  [3]")
	screentest.Find(t, f, "4   5  [6]")
}

func TestEveryKindOfZenHasItsNames(t *testing.T) {
	tiles := zen.Ten.Tiles()
	groups := append(Examples(zen.Classic), Examples(zen.Mixed)...)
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
			screentest.Paint(t, look, MinWidth/ringCols, 1, func(a canvas.Area) { a.Text(0, 0, "→ ✓ "+KindName(look, kind), a.Plain) })
		}
	}
}

func TestTheEndOfARoundIsExplained(t *testing.T) {
	for record, want := range map[string]string{
		"krot 7x8 11/20 11@a1a2":                       "no tile with a 1.",
		"krot 7x8 51,53/52,55 53@f6f7 52@g6h6 51@g7h7": "no room",
		"krot 3x6 11/21 11@a1a2 21@b2b1":               "alice can't move: no tiles left",
		"domineering 2x2 a1a2":                         "flat domino",
	} {
		screentest.Find(t, show(t, open(Example(record))), want)
	}
}

func TestEveryKrotBoardIsComplete(t *testing.T) {
	for _, size := range krot.Boards() {
		v := open(table{krot.Game{}, games.Options{Size: size}}.after(0)).(*krotView)
		_, h := v.layout.grid.measure()
		if n := len(cellPoints(v.layout.grid, v.origin)); n != size.Area() || h > v.layout.board.H {
			t.Errorf("%s shows %d cells, on %d lines of %d", size, n, v.layout.board.H, h)
		}
	}
}

func TestAnyKrotBoardShowsTheHeldTile(t *testing.T) {
	held := regexp.MustCompile(`▸\d|\d◂`)
	for size := range strings.FieldsSeq("1x1 1x2 2x1 1x26 4x26 11x11 10x12 12x10 64x2 128x1 32x4 21x6 9x14") {
		for _, hands := range []string{"full/full", "21/-", "-/-"} {
			v := open(Example("krot " + size + " " + hands)).(*krotView)
			for _, k := range []keys.Key{keys.Down, keys.Right, keys.Up, keys.Left} {
				for range 70 {
					v.Key(k)
				}
				if f := show(t, v); v.choosing() && !held.MatchString(screentest.Text(f)) {
					t.Fatalf("the held tile is out of sight:\n%s", f.Content)
				}
			}
		}
	}
}

func TestMoreRoomBuysPips(t *testing.T) {
	for _, tb := range tables() {
		if tb.game.Name() == "domineering" {
			continue
		}
		v, digits := open(tb.after(4)), screentest.Color(locale.English)
		digits.Digits = true
		if f := screentest.Paint(t, english, 140, 45, framed(v)); !strings.Contains(f.Content, "●") {
			t.Errorf("%s has no pips at 140x45", tb)
		}
		if f := screentest.Paint(t, digits, 140, 45, framed(v)); strings.Contains(f.Content, "●") {
			t.Errorf("%s has pips though digits were asked for", tb)
		}
	}
}
