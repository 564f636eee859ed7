package board

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/games/domineering"
	"boneyard/games/krot"
	"boneyard/games/zen"
	"boneyard/internal/locale"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/screentest"
)

var english = screentest.Color(locale.English)

// table is a game with its options.
type table struct {
	game    games.Game
	options games.Options
}

func (tb table) String() string {
	return strings.ReplaceAll(string(tb.game.Name())+" "+tb.options.String(), " ", "-")
}

// tables has every board of Krot, every variant of Zen, and a board of Domineering at each scale.
func tables() []table {
	var list []table
	for _, size := range krot.Boards() {
		list = append(list, table{krot.Game{}, games.Options{Size: size}})
	}
	for _, side := range []int{2, 8, 11} {
		list = append(list, table{domineering.Game{}, games.Options{Size: games.Size{Rows: side, Cols: side}}})
	}
	for i, v := range zen.Variants() {
		list = append(list, table{zen.Game{}, games.Options{Variant: string(v), Rules: string(zen.RuleSets()[i%2])}})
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

func sceneOf(p games.Position) Scene {
	return Scene{Position: p, Side: p.Turn(), CanMove: true, Names: [2]string{"alice", "Computer (Normal)"}}
}

// open returns a view of p for the player to move, as drawn at 80x24.
func open(p games.Position) View {
	v := For(p.Game()).NewView()
	v.Show(sceneOf(p))
	canvas.Paint(english, 80, 24, framed(v))
	return v
}

// framed draws a view as a table does: two lines are kept above, and the prompt and the keys go below.
func framed(v View) func(canvas.Area) {
	return func(a canvas.Area) {
		v.Draw(a.Inset(0, 2))
		a.Center(a.H-2, v.Prompt(a.Look), a.Plain)
		x := 1
		for _, help := range v.Keys(a.Look) {
			x = a.Text(a.Text(x, a.H-1, help.Label, a.Key)+1, a.H-1, help.Does, a.Muted) + 2
		}
	}
}

func press(v View, presses ...keys.Key) {
	for _, k := range presses {
		v.Key(k)
	}
}

func TestGoldenScreens(t *testing.T) {
	for _, tb := range tables() {
		v := open(tb.after(8))
		screentest.Golden(t, tb.String()+".ansi", screentest.Paint(t, english, 80, 24, framed(v)).Content)
		screentest.Golden(t, tb.String()+".txt", screentest.Text(screentest.Paint(t, screentest.ASCII(locale.English), 80, 24, framed(v))))
	}
}

func TestEveryGameHasItsPages(t *testing.T) {
	for _, g := range all.Games() {
		for _, look := range screentest.Looks() {
			screentest.Paint(t, look, MinWidth, MinHeight, For(g.Name()).Rules)
			screentest.Paint(t, look, PictureWidth, PictureHeight, For(g.Name()).Picture)
			if !look.Has("game."+string(g.Name())) || !look.Has("game."+string(g.Name())+"-about") {
				t.Errorf("%s has no title in %s", g.Name(), look.Language())
			}
		}
	}
}

// TestRandomPlay presses and clicks at random, at random sizes and in every look.
func TestRandomPlay(t *testing.T) {
	presses := []keys.Key{
		keys.Up, keys.Down, keys.Left, keys.Right, keys.Enter, keys.Enter, keys.Space, keys.Tab, keys.ShiftTab,
		keys.Esc, keys.Backspace, "x", "f", "t", "0", "3", "6", "9",
	}
	steps := 150
	if testing.Short() {
		steps = 20
	}
	looks := screentest.Looks()
	for _, tb := range tables() {
		r, p := rand.New(rand.NewPCG(1, 2)), tb.after(0)
		v := open(p)
		for i := range steps {
			w, h := 80, 24
			if i%4 == 0 {
				w, h = w+r.IntN(80), h+r.IntN(30)
			}
			look := looks[r.IntN(len(looks))]
			screentest.Paint(t, look, w, h, framed(v))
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

func TestEnterAloneMoves(t *testing.T) {
	for _, tb := range tables() {
		for _, n := range []int{0, 1, 5} {
			v := open(tb.after(n))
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

func TestEnterPlaysTheHint(t *testing.T) {
	for _, tb := range tables() {
		p := tb.after(3)
		v := open(p)
		for _, m := range p.Moves() {
			scene := sceneOf(p)
			scene.Hint = m
			v.Show(scene)
			if got := v.Key(keys.Enter).Move; got != m {
				t.Errorf("%s: the hint is %s, but Enter played %v", p.Record(), m, got)
			}
		}
	}
}

func TestAWatcherSeesTheHintAndCannotMove(t *testing.T) {
	look := screentest.ASCII(locale.English)
	for _, tb := range tables() {
		p := tb.after(3)
		v := For(p.Game()).NewView()
		v.Show(Scene{Position: p, Hint: p.Moves()[0]})
		at := screentest.Find(t, screentest.Paint(t, look, 80, 24, framed(v)), "!")
		for _, reply := range []Reply{v.Click(at), v.Key(keys.Enter), v.Key(keys.Left), v.Key(keys.Esc)} {
			if reply != (Reply{}) {
				t.Errorf("%s: a watcher got %+v", tb, reply)
			}
		}
	}
}

func TestOtherKeysAreTheShells(t *testing.T) {
	for _, tb := range tables() {
		v := open(tb.after(2))
		for k := range strings.FieldsSeq("a b c d e g i m n o p q r s u v w y z ? / esc backspace ctrl+c") {
			if v.Key(keys.Key(k)).Handled {
				t.Errorf("%s took %s", tb, k)
			}
		}
	}
}

func TestLongNamesAreShortened(t *testing.T) {
	for _, tb := range tables() {
		scene := sceneOf(tb.after(2))
		scene.Names = [2]string{strings.Repeat("龍", 40), strings.Repeat("w", 40)}
		v := For(tb.game.Name()).NewView()
		v.Show(scene)
		screentest.Paint(t, english, 80, 24, framed(v))
	}
}

func TestEveryDomineeringBoardIsComplete(t *testing.T) {
	look := screentest.ASCII(locale.Russian)
	for rows := 1; rows <= domineering.MaxSide; rows++ {
		for cols := 1; cols <= domineering.MaxSide; cols++ {
			size := games.Size{Rows: rows, Cols: cols}
			v := open(Example(fmt.Sprintf("domineering %s H holes=a1", size))).(*domineeringView)
			screentest.Paint(t, look, 80, 24, framed(v))
			if n := len(cellPoints(v.grid, v.origin)); n != size.Area() {
				t.Errorf("%s shows %d cells", size, n)
			}
		}
	}
}

// cellPoints has a point for each cell that shows in the view's part of an 80x24 screen.
func cellPoints(g grid, origin canvas.Point) map[games.Cell]canvas.Point {
	points := map[games.Cell]canvas.Point{}
	for y := 2; y < 2+MinHeight; y++ {
		for x := range MinWidth {
			if c, ok := g.cellAt(origin, canvas.Point{X: x, Y: y}); ok {
				points[c] = canvas.Point{X: x, Y: y}
			}
		}
	}
	return points
}

func BenchmarkFrame(b *testing.B) {
	for _, tb := range tables() {
		b.Run(tb.String(), func(b *testing.B) {
			v := open(tb.after(8))
			b.ReportAllocs()
			for b.Loop() {
				v.Key(keys.Right)
				canvas.Paint(english, 80, 24, framed(v))
			}
		})
	}
}
