package domineering

import (
	"fmt"
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/games/domineering"
	"boneyard/internal/locale"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/boardtest"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/screentest"
)

func TestView(t *testing.T) {
	s := boardtest.Suite{Game: domineering.Game{}, Blank: true, Fork: fork, Targets: targets, Records: []string{"domineering 4x4 H holes=a1,b1,c4"}}
	for _, side := range []int{2, 8, 11} {
		s.Options = append(s.Options, games.Options{Size: games.Size{Rows: side, Cols: side}})
	}
	s.Run(t)
}

func fork(b board.View) (board.View, any) {
	v := *b.(*view)
	return &v, [2]any{v.held, v.input.Previewed}
}

func targets(b board.View, p canvas.Point, note func(any, bool)) {
	v := b.(*view)
	note(v.window.CellAt(p))
}

func TestEveryDomineeringBoardIsComplete(t *testing.T) {
	look := screentest.ASCII(locale.Russian)
	for rows := 1; rows <= domineering.MaxSide; rows++ {
		for cols := 1; cols <= domineering.MaxSide; cols++ {
			size := games.Size{Rows: rows, Cols: cols}
			v := boardtest.Open(board.Example(fmt.Sprintf("domineering %s H holes=a1", size))).(*view)
			for _, room := range boardtest.Sizes {
				screentest.Paint(t, look, room.X, room.Y, v.Draw)
				if n := boardtest.CountCells(&v.window, room); n != size.Area() {
					t.Errorf("%s shows %d cells at %v", size, n, room)
				}
			}
		}
	}
}

func TestEveryCellOfALongBoardCanBeBroughtIntoSight(t *testing.T) {
	look := screentest.ASCII(locale.Russian)
	for deal := range strings.SplitSeq("1x26 H,2x26 V,4x26 H,6x21 V,9x14 H,14x9 V,26x4 H,64x2 V,128x1 V", ",") {
		for _, room := range boardtest.Sizes {
			v := boardtest.Open(board.Example("domineering " + deal)).(*view)
			size := v.position.Board().Size()
			for _, k := range []keys.Key{keys.Up, keys.Left, keys.Down, keys.Right} {
				for range size.Area() {
					v.Key(k)
				}
				text := screentest.Text(screentest.Paint(t, look, room.X, room.Y, v.Draw))
				seen := map[games.Cell]bool{}
				for i := range room.X * room.Y {
					if c, ok := v.window.CellAt(canvas.Point{X: i % room.X, Y: i / room.X}); ok {
						seen[c] = true
					}
				}
				panned := strings.Contains(text, " > ") || strings.Contains(text, " ^ ")
				if !seen[v.held.A] || !seen[v.held.B] || len(seen) < size.Area() && !panned || strings.Count(text, look.T("domineering.safe")) != 2 {
					t.Fatalf("%s at %v lacks the held domino, its arrows or a player:\n%s", deal, room, text)
				}
			}
		}
	}
}

func TestKeys(t *testing.T) {
	boardtest.RunScripts(t, []boardtest.Script{
		{Record: "domineering 8x8", Presses: "enter", Move: "d4d5"},
		{Record: "domineering 8x8 H", Presses: "h k k k k k space", Move: "c1d1"},
		{Record: "domineering 8x8 V d4d5", Presses: "enter", Move: "d3e3"},
		{Record: "domineering 8x8 V d4d5", Presses: "down enter", Refusal: games.ErrTaken},
		{Record: "domineering 2x2", Presses: "shift+tab enter", Move: "b1b2"},
	})
}

func TestAClickPreviewsAndTheNextOnePlays(t *testing.T) {
	boardtest.ClickTwice(t, "domineering 8x8", "g", "2", "g2g3")
	boardtest.ClickTwice(t, "domineering 8x8", "g", "8", "g7g8")
}

func TestTheEndOfAGameIsExplained(t *testing.T) {
	screentest.Find(t, boardtest.Show(t, boardtest.Open(board.Example("domineering 2x2 a1a2"))), "flat domino")
}
