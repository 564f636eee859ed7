// Package boardtest has the tests that every game's view must pass, and helpers for a game's own tests.
package boardtest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/internal/locale"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/screentest"
)

var english = screentest.Color(locale.English)

// Suite is what the common tests need to know of a game.
type Suite struct {
	Game games.Game
	// Options has every shape of table, and Records further positions whose moves must all be reachable.
	Options []games.Options
	Records []string
	// Blank is set if the game's tiles have no numbers.
	Blank bool
	// Fork returns a copy of a view, and what tells its state from the others of the same scene.
	Fork func(board.View) (board.View, any)
	// Targets notes what a click at a point would hit.
	Targets func(v board.View, p canvas.Point, note func(target any, hit bool))
	// Effect, if set, is the same for two moves of which the view need offer only one.
	Effect func(games.Position, games.Move) any
}

// Run runs the common tests.
func (s Suite) Run(t *testing.T) {
	t.Helper()
	if s.Effect == nil {
		s.Effect = func(_ games.Position, m games.Move) any { return m }
	}
	t.Run("AWatcherSeesTheHintAndCannotMove", s.testAWatcherSeesTheHintAndCannotMove)
	t.Run("ArrowKeysSendAtMost300Bytes", s.testArrowKeysSendAtMost300Bytes)
	t.Run("EnterAloneMoves", s.testEnterAloneMoves)
	t.Run("EnterPlaysTheHint", s.testEnterPlaysTheHint)
	t.Run("NothingIsCutOff", s.testNothingIsCutOff)
	t.Run("EveryTargetCanBeTapped", s.testEveryTargetCanBeTapped)
	t.Run("AFirstTapNeverPlays", s.testAFirstTapNeverPlays)
	t.Run("AResizeLosesNothing", s.testAResizeLosesNothing)
	t.Run("EveryGameHasItsPages", s.testEveryGameHasItsPages)
	t.Run("EveryMoveCanBeReached", s.testEveryMoveCanBeReached)
	t.Run("GoldenScreens", s.testGoldenScreens)
	t.Run("LongNamesAreShortened", s.testLongNamesAreShortened)
	t.Run("MoreRoomBuysPips", s.testMoreRoomBuysPips)
	t.Run("OtherKeysAreTheShells", s.testOtherKeysAreTheShells)
	t.Run("RandomPlay", s.testRandomPlay)
}

// table is a game with its options.
type table struct {
	game    games.Game
	options games.Options
}

func (tb table) String() string {
	return strings.ReplaceAll(string(tb.game.Name())+" "+tb.options.String(), " ", "-")
}

func (s Suite) tables() []table {
	var list []table
	for _, o := range s.Options {
		list = append(list, table{s.Game, o})
	}
	return list
}

// after is a seeded deal after up to n random moves. It stops short of a move that would end the round.
func (tb table) after(n int) games.Position {
	r := rand.New(rand.NewPCG(3, 4))
	p := tb.game.Deal(tb.options, 0, r)
	for range n {
		moves := p.Moves()
		if next := games.MustPlay(p, moves[r.IntN(len(moves))]); !next.Outcome().Over {
			p = next
		}
	}
	return p
}

func sceneOf(p games.Position) board.Scene {
	return board.Scene{Position: p, Side: p.Turn(), CanMove: true, Names: [2]string{"alice", "Computer (Normal)"}}
}

// Open returns a view of p for the player to move, as drawn at 80x24.
func Open(p games.Position) board.View {
	v := board.For(p.Game()).NewView()
	v.Show(sceneOf(p))
	canvas.Paint(english, 80, 24, Framed(v))
	return v
}

// Framed draws a view as a table does: two lines are kept above, and the prompt and the keys go below.
func Framed(v board.View) func(canvas.Area) {
	return func(a canvas.Area) {
		v.Draw(a.Inset(0, 2))
		a.Center(a.H-2, v.Prompt(a.Look), a.Plain)
		x := 1
		for _, help := range v.Keys(a.Look) {
			x = a.Text(a.Text(x, a.H-1, help.Label, a.Key)+1, a.H-1, help.Does, a.Muted) + 2
		}
	}
}

func (s Suite) testGoldenScreens(t *testing.T) {
	for _, tb := range s.tables() {
		v := Open(tb.after(8))
		screentest.Golden(t, tb.String()+".ansi", screentest.Paint(t, english, 80, 24, Framed(v)).Content)
		screentest.Golden(t, tb.String()+".txt", screentest.Text(screentest.Paint(t, screentest.ASCII(locale.English), 80, 24, Framed(v))))
		small := screentest.Paint(t, screentest.ASCII(locale.English), board.MinWidth, board.MinHeight, v.Draw)
		screentest.Golden(t, tb.String()+"-small.txt", screentest.Text(small))
	}
}

func (s Suite) testEveryGameHasItsPages(t *testing.T) {
	g := s.Game
	for _, look := range screentest.Looks() {
		for _, size := range Sizes {
			var scroll board.Scroll
			screentest.Paint(t, look, size.X, size.Y, func(a canvas.Area) { scroll.Draw(a, board.For(g.Name()).Rules) })
		}
		screentest.Paint(t, look, board.PictureWidth, board.PictureHeight, board.For(g.Name()).Picture)
		if !look.Has("game."+string(g.Name())) || !look.Has("game."+string(g.Name())+"-about") {
			t.Errorf("%s has no title in %s", g.Name(), look.Language())
		}
	}
}

// testRandomPlay presses and clicks at random, at random sizes and in every look.
func (s Suite) testRandomPlay(t *testing.T) {
	presses := []keys.Key{
		keys.Up, keys.Down, keys.Left, keys.Right, keys.Enter, keys.Enter, keys.Space, keys.Tab, keys.ShiftTab,
		keys.Esc, keys.Backspace, "x", "f", "t", "0", "3", "6", "9",
	}
	steps := 100
	if testing.Short() {
		steps = 20
	}
	looks := screentest.Looks()
	for _, tb := range s.tables() {
		r, p := rand.New(rand.NewPCG(1, 2)), tb.after(0)
		v := Open(p)
		for i := range steps {
			w, h := board.MinWidth+r.IntN(50), board.MinHeight+r.IntN(12)
			if i%4 == 0 {
				w, h = w+r.IntN(80), h+r.IntN(30)
			}
			look := looks[r.IntN(len(looks))]
			screentest.Paint(t, look, w, h, v.Draw)
			checkPrompt(t, look, v)
			reply := v.Key(presses[r.IntN(len(presses))])
			if reply.Move == nil {
				reply = v.Click(canvas.Point{X: r.IntN(w), Y: r.IntN(h)})
			}
			if reply.Move != nil {
				if p.Outcome().Over {
					t.Fatalf("%s: %s after the end", p.Record(), reply.Move)
				}
				p = games.MustPlay(p, reply.Move)
				v.Show(sceneOf(p))
			}
		}
	}
}

func (s Suite) testEnterAloneMoves(t *testing.T) {
	if s.Game.Traits().Has(games.HiddenMoves) {
		t.Skip("the player has to find the moves of this game")
	}
	for _, tb := range s.tables() {
		for _, n := range []int{0, 1, 5} {
			v := Open(tb.after(n))
			reply := v.Key(keys.Enter)
			if tb.game.Traits().Solo {
				reply = v.Key(keys.Enter)
			}
			if reply.Move == nil {
				t.Errorf("%s after %d moves: Enter gave %+v", tb, n, reply)
			}
		}
	}
}

func (s Suite) testEnterPlaysTheHint(t *testing.T) {
	for _, tb := range s.tables() {
		p := tb.after(3)
		v := Open(p)
		for _, m := range p.Moves() {
			scene := sceneOf(p)
			scene.Hint = m
			v.Show(scene)
			if prompt := v.Prompt(english); !strings.HasPrefix(prompt, "Hint: ") || strings.Contains(prompt, m.String()) {
				t.Errorf("the hint %s is said as %q", m, prompt)
			}
			if got := v.Key(keys.Enter).Move; got != m {
				t.Errorf("%s: the hint is %s, but Enter played %v", p.Record(), m, got)
			}
		}
	}
}

func (s Suite) testAWatcherSeesTheHintAndCannotMove(t *testing.T) {
	look := screentest.ASCII(locale.English)
	for _, tb := range s.tables() {
		p := tb.after(3)
		v := board.For(p.Game()).NewView()
		v.Show(board.Scene{Position: p, Hint: p.Moves()[0]})
		at := screentest.Find(t, screentest.Paint(t, look, 80, 24, Framed(v)), "!")
		for _, reply := range []board.Reply{v.Click(at), v.Key(keys.Enter), v.Key(keys.Left), v.Key(keys.Esc)} {
			if reply != (board.Reply{}) {
				t.Errorf("%s: a watcher got %+v", tb, reply)
			}
		}
	}
}

func (s Suite) testOtherKeysAreTheShells(t *testing.T) {
	for _, tb := range s.tables() {
		v := Open(tb.after(2))
		for k := range strings.FieldsSeq("a b c d e g i m n o p q r s u v w y z ? / esc backspace ctrl+c") {
			if v.Key(keys.Key(k)).Handled {
				t.Errorf("%s took %s", tb, k)
			}
		}
	}
}

func (s Suite) testLongNamesAreShortened(t *testing.T) {
	for _, tb := range s.tables() {
		scene := sceneOf(tb.after(2))
		scene.Names = [2]string{strings.Repeat("龍", 40), strings.Repeat("w", 40)}
		v := board.For(tb.game.Name()).NewView()
		v.Show(scene)
		for _, size := range Sizes {
			screentest.Paint(t, english, size.X, size.Y, v.Draw)
		}
	}
}

// Show draws a view at 80x24, in English.
func Show(t *testing.T, v board.View) canvas.Frame {
	t.Helper()
	return screentest.Paint(t, english, 80, 24, Framed(v))
}

// CellOnScreen finds a cell by the names at the edges of the board, as a player does.
func CellOnScreen(t *testing.T, v board.View, col, row string) canvas.Point {
	t.Helper()
	f := Show(t, v)
	return canvas.Point{X: screentest.Find(t, f, " "+col+"  ").X + 1, Y: screentest.Find(t, f, " "+row+"   ·").Y}
}

// Press presses the keys named, and returns the reply to the last.
func Press(v board.View, presses string) (last board.Reply) {
	for k := range strings.FieldsSeq(presses) {
		last = v.Key(keys.Key(k))
	}
	return last
}

// Script is some presses from a record, and the move or the refusal that they end in.
type Script struct {
	Record, Presses, Move string
	Refusal               error
}

// RunScripts checks that each script ends as it says.
func RunScripts(t *testing.T, scripts []Script) {
	t.Helper()
	for _, c := range scripts {
		reply := Press(Open(board.Example(c.Record)), c.Presses)
		if c.Move != "" && fmt.Sprint(reply.Move) != c.Move || !errors.Is(reply.Refusal, c.Refusal) {
			t.Errorf("%s, then %s: got %+v, want %s or %v", c.Record, c.Presses, reply, c.Move, c.Refusal)
		}
	}
}

// ClickTwice checks that a click on a cell previews a move, and that the next one plays it.
func ClickTwice(t *testing.T, record, col, row, move string) {
	t.Helper()
	v := Open(board.Example(record))
	at := CellOnScreen(t, v, col, row)
	if first := v.Click(at); first != board.Handled {
		t.Errorf("%s: the first click gave %+v", record, first)
	}
	screentest.Find(t, Show(t, v), "Tap the")
	if got := fmt.Sprint(v.Click(at).Move); got != move {
		t.Errorf("%s: the second click played %s, want %s", record, got, move)
	}
}

func (s Suite) testMoreRoomBuysPips(t *testing.T) {
	for _, tb := range s.tables() {
		v, digits := Open(tb.after(4)), screentest.Color(locale.English)
		digits.Digits = true
		if f := screentest.Paint(t, english, 140, 45, Framed(v)); !strings.Contains(f.Content, "●") {
			t.Errorf("%s has no pips at 140x45", tb)
		}
		if f := screentest.Paint(t, digits, 140, 45, Framed(v)); !s.Blank && strings.Contains(f.Content, "●") {
			t.Errorf("%s has pips though digits were asked for", tb)
		}
	}
}

// CountCells is how many cells of a window can be tapped on a screen of some size.
func CountCells(w *board.Window, size canvas.Point) int {
	cells := map[games.Cell]bool{}
	for i := range size.X * size.Y {
		if c, ok := w.CellAt(canvas.Point{X: i % size.X, Y: i / size.X}); ok {
			cells[c] = true
		}
	}
	return len(cells)
}
