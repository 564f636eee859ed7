package krot

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/games/krot"
	"boneyard/internal/locale"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/boardtest"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/screentest"
)

func TestView(t *testing.T) {
	s := boardtest.Suite{Game: krot.Game{}, Fork: fork, Targets: targets, Records: []string{"krot 3x6 00,10,22/11,20,21", "krot 56x1 11,21/31", "krot 28x2 11,21/31"}}
	for _, size := range krot.Boards() {
		s.Options = append(s.Options, games.Options{Size: size})
	}
	s.Run(t)
}

func fork(b board.View) (board.View, any) {
	v := *b.(*view)
	v.places = slices.Clone(v.places)
	return &v, [2]any{v.held, v.input.Previewed}
}

func targets(b board.View, p canvas.Point, note func(any, bool)) {
	v := b.(*view)
	note(v.window.CellAt(p))
	note(v.hand.At(p))
}

func TestKeys(t *testing.T) {
	boardtest.RunScripts(t, []boardtest.Script{
		{Record: "krot 7x8 21,62/61", Presses: "tab right up enter", Move: "62@e3f3"},
		{Record: "krot 7x8 21,62/61", Presses: "space enter", Move: "21@d4d5"},
		{Record: "krot 7x8 21,62/61", Presses: "f enter", Move: "21@e4d4"},
		// On a turned board, the arrows follow the screen.
		{Record: "krot 14x4 21/61", Presses: "right enter", Move: "21@b8b9"},
		{Record: krotRound, Presses: "6 left left left enter", Move: "61@c4b4"},
		{Record: krotRound, Presses: "4", Refusal: errNoNumber},
		{Record: krotRound, Presses: "6 left left left f", Refusal: krot.ErrNoMatch},
	})
}

func TestAClickPreviewsAndTheNextOnePlays(t *testing.T) {
	boardtest.ClickTwice(t, "krot 7x8 21/61", "b", "6", "21@b6b5")
	boardtest.ClickTwice(t, "krot 14x4 21/61", "13", "d", "21@d13d12")
}

const krotRound = "krot 7x8 21,62/43,52,61 62@d4e4"

func TestARefusedClickSaysWhy(t *testing.T) {
	v := boardtest.Open(board.Example(krotRound))
	for want, at := range map[error]canvas.Point{
		games.ErrTaken:  boardtest.CellOnScreen(t, v, "d", "4"),
		krot.ErrNoTouch: boardtest.CellOnScreen(t, v, "a", "1"),
		krot.ErrNoMatch: boardtest.CellOnScreen(t, v, "c", "4"),
		errNoPlace:      screentest.Find(t, boardtest.Show(t, v), "4 │ 3"),
	} {
		if got := v.Click(at).Refusal; !errors.Is(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestTheEndOfARoundIsExplained(t *testing.T) {
	for record, want := range map[string]string{
		"krot 7x8 11/20 11@a1a2":                       "no tile with a 1.",
		"krot 7x8 51,53/52,55 53@f6f7 52@g6h6 51@g7h7": "no room by the last tile",
		"krot 2x6 11,62/20,63 62@b1b2 63@a1a2":         "no room by the last tile",
		"krot 1x8 62,22/21 22@a1b1 21@c1d1":            "no tile with a 1, and no room by the 2",
		"krot 3x6 11/21 11@a1a2 21@b2b1":               "alice can't move: no tiles left",
	} {
		screentest.Find(t, boardtest.Show(t, boardtest.Open(board.Example(record))), want)
	}
}

func TestEveryKrotBoardIsComplete(t *testing.T) {
	for _, size := range krot.Boards() {
		v := boardtest.Open(krot.Game{}.Deal(games.Options{Size: size}, 0, rand.New(rand.NewPCG(3, 4)))).(*view)
		_, h := v.layout.grid.Measure()
		if n := boardtest.CountCells(&v.window, canvas.Point{X: 80, Y: 24}); n != size.Area() || h > v.layout.board.H {
			t.Errorf("%s shows %d cells, on %d lines of %d", size, n, v.layout.board.H, h)
		}
	}
}

func TestAnyKrotBoardShowsTheHeldTile(t *testing.T) {
	held := regexp.MustCompile(`▸\d|◂`)
	for size := range strings.FieldsSeq("1x1 1x2 2x1 1x26 4x26 11x11 10x12 12x10 64x2 128x1 32x4 21x6 9x14") {
		for _, hands := range []string{"full/full", "21/-", "-/-"} {
			v := boardtest.Open(board.Example("krot " + size + " " + hands)).(*view)
			for i, k := range []keys.Key{keys.Down, keys.Right, keys.Up, keys.Left} {
				for range 70 {
					v.Key(k)
				}
				size := boardtest.Sizes[(i+len(hands))%len(boardtest.Sizes)]
				if f := screentest.Paint(t, screentest.Color(locale.English), size.X, size.Y, v.Draw); v.choosing() && !held.MatchString(screentest.Text(f)) {
					t.Fatalf("the held tile is out of sight:\n%s", f.Content)
				}
			}
		}
	}
}

// TestASecondTapPlaysWhereverTheBoardIsPanned fails if the board slides away under the finger after the first.
func TestASecondTapPlaysWhereverTheBoardIsPanned(t *testing.T) {
	look := screentest.Color(locale.English)
	for _, record := range []string{"krot 7x16 full/full", "krot 56x1 full/full", "krot 11x11 full/full"} {
		p := board.Example(record)
		for i := 0; i < board.MinWidth*board.MinHeight; i += 13 {
			v, at := boardtest.Open(p).(*view), canvas.Point{X: i % board.MinWidth, Y: i / board.MinWidth}
			canvas.Paint(look, board.MinWidth, board.MinHeight, v.Draw)
			cell, ok := v.window.CellAt(at)
			if !ok {
				continue
			}
			v.Click(at)
			canvas.Paint(look, board.MinWidth, board.MinHeight, v.Draw)
			if m, _ := v.Click(at).Move.(krot.Move); m.High != cell && m.Low != cell {
				t.Errorf("%s: two taps on %s played %v", record, cell, m)
			}
		}
	}
}
