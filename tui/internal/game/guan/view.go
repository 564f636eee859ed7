package guan

import (
	"slices"

	"boneyard/games"
	"boneyard/games/chinese"
	"boneyard/games/guan"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
)

// The cursor's stops below the last row: the queue, which deals once, and the button that deals on.
var (
	queueStop  = guan.Spot{Row: guan.Rows}
	dealOnStop = guan.Spot{Row: guan.Rows, Place: 1}
)

// view lets the player pick three tiles. It never shows where a triplet lies, since to find it is the game.
type view struct {
	scene    board.Scene
	position *guan.Position
	over     bool
	hasFind  bool
	// hinted is the tiles of the scene's hint.
	hinted []guan.Spot

	cursor guan.Spot
	picked []guan.Spot
	// tapping is set if the player last tapped, rather than pressed a key.
	tapping bool
	zones   canvas.Zones[guan.Spot]

	showKinds bool
	kindsPage board.Scroll
}

func (v *view) Show(s board.Scene) {
	old := v.scene
	if s.Position == old.Position && s.CanMove == old.CanMove && s.Hint == old.Hint {
		return
	}
	v.scene = s
	if s.Position != old.Position {
		v.position, v.picked = s.Position.(*guan.Position), nil
		v.over, v.hasFind = v.position.Outcome().Over, v.position.HasFind()
		v.settleCursor()
	}
	v.hinted = v.position.SpotsOf(s.Hint)
	switch {
	case s.NewHint(old) == nil:
	case len(v.hinted) == 0:
		v.picked, v.cursor = nil, queueStop
	default:
		v.picked, v.cursor = v.hinted[:2], v.hinted[2]
	}
}

// settleCursor goes to the button while there is nothing to find, and otherwise to a tile.
func (v *view) settleCursor() {
	switch {
	case !v.hasFind:
		v.cursor = dealOnStop
	case v.cursor.Row == guan.Rows || v.stops(v.cursor.Row) == 0:
		v.cursor = guan.Spot{Row: guan.GeneralsRow}
		v.step(0, 1)
	default:
		v.cursor.Place = min(v.cursor.Place, v.stops(v.cursor.Row)-1)
	}
}

// stops is the number of the cursor's stops in a row.
func (v *view) stops(row int) int {
	if row == guan.Rows {
		return 2
	}
	return len(v.position.Line(row))
}

// step moves the cursor along its row or to the next one that has a stop, and round at the ends.
func (v *view) step(dx, dy int) {
	const rows = guan.Rows + 2
	at := v.cursor
	for moved := dy == 0; !moved; moved = v.stops(at.Row) > 0 {
		at.Row = (at.Row-guan.GeneralsRow+dy+rows)%rows + guan.GeneralsRow
	}
	n := v.stops(at.Row)
	at.Place = (min(at.Place, n-1) + dx + n) % n
	// Among the generals it stops only at the ends.
	if at.Row == guan.GeneralsRow && at.Place > 0 && at.Place < n-1 {
		at.Place = 0
		if v.cursor.Place == 0 || dy != 0 && 2*v.cursor.Place >= n {
			at.Place = n - 1
		}
	}
	v.cursor = at
}

// choose acts on the stop under the cursor.
func (v *view) choose() board.Reply {
	switch v.cursor {
	case queueStop:
		return board.Offer(v.position, guan.Deal{})
	case dealOnStop:
		return board.Offer(v.position, guan.DealOn{})
	}
	reply := board.Handled
	v.picked, reply.Move, reply.Refusal = v.position.Pick(v.picked, v.cursor)
	return reply
}

// advance moves on from a tile that was just picked: to its neighbour, or to the generals once the whole row is picked.
func (v *view) advance() {
	if !slices.Contains(v.picked, v.cursor) {
		return
	}
	v.step(1, 0)
	if v.cursor.Row != guan.GeneralsRow && v.stops(v.cursor.Row) < 3 && slices.Contains(v.picked, v.cursor) {
		v.cursor = guan.Spot{Row: guan.GeneralsRow}
	}
}

func (v *view) choosing() bool { return v.scene.CanMove && !v.over }

func (v *view) Prompt(look *canvas.Look) string {
	_, taken := v.position.LastTriplet()
	switch {
	case v.showKinds:
		return ""
	case v.scene.Hint != nil:
		return v.sayHint(look, v.scene.Hint)
	case v.position.Solved():
		return look.T("guan.solved")
	case v.over:
		return look.T("guan.stuck")
	case v.choosing() && len(v.picked) > 0:
		return look.N("guan.prompt-more", 3-len(v.picked))
	case v.choosing() && v.cursor == queueStop && v.tapping:
		return look.T("guan.prompt-deal-once")
	case taken != chinese.None:
		return "✓ " + look.T("guan.named", "Kind", look.T(taken.NameID()), "Shape", look.T(taken.ShapeID()))
	case !v.choosing():
		return ""
	case !v.hasFind:
		return look.T("guan.prompt-nothing")
	}
	return look.T("guan.prompt-find-" + string(v.position.Variant()))
}

func (v *view) sayHint(look *canvas.Look, hint games.Move) string {
	tiles, kind := v.position.TripletOf(hint)
	if kind == chinese.None {
		return look.T("guan.hint-deal")
	}
	return look.T("guan.hint", "Tiles", domino.Names(tiles[:]), "Row", v.hinted[0].Row+1, "Kind", look.T(kind.NameID()))
}
