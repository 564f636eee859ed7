package krot

import (
	"slices"

	"boneyard/games"
	"boneyard/games/krot"
	"boneyard/internal/fault"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/domino"
	"boneyard/tui/internal/keys"
)

// Refusals of a choice that leads to no move.
var (
	errNoNumber = fault.New("krot-no-number", "none of your tiles with a {1} can be laid now")
	errNoPlace  = fault.New("krot-no-place", "tile {1} has no place next to an equal number of the last tile")
	errNoRoom   = fault.New("krot-no-room", "there is no room for a tile on {1}")
)

// view always holds a legal move: one tile of the hand, on one of its places.
type view struct {
	scene    board.Scene
	position *krot.Position
	dealt    [2][]games.Tile
	// playable is the mover's tiles that have a place.
	playable []games.Tile

	held  krot.Move
	input board.Input
	// places is the legal moves of the held tile.
	places []krot.Move

	layout layout
	window board.Window
	hand   canvas.Zones[games.Tile]
}

func (v *view) Show(s board.Scene) {
	old := v.scene
	v.scene = s
	if s.Position != old.Position {
		v.study(s.Position.(*krot.Position))
	}
	if hint, ok := s.NewHint(old).(krot.Move); ok {
		v.take(hint.Tile)
		v.held, v.input.Previewed = hint, true
	}
}

func (v *view) study(p *krot.Position) {
	start := p.Start().(*krot.Position)
	v.position, v.playable, v.input.Previewed = p, v.playable[:0], false
	v.dealt = [2][]games.Tile{start.Hand(games.First).Tiles(), start.Hand(games.Second).Tiles()}
	for _, m := range p.Moves() {
		if t := m.(krot.Move).Tile; !slices.Contains(v.playable, t) {
			v.playable = append(v.playable, t)
		}
	}
	size := p.Board().Size()
	middle := games.Cell{Row: (size.Rows - 1) / 2, Col: (size.Cols - 1) / 2}
	v.held = krot.Move{High: middle, Low: games.Cell{Row: middle.Row, Col: middle.Col + 1}}
	if size.Rows > size.Cols {
		v.held.Low = games.Cell{Row: middle.Row + 1, Col: middle.Col}
	}
	if len(v.playable) > 0 {
		// The first tile of a hand is often 0-0, a blank that shows a newcomer nothing.
		v.take(v.playable[max(0, slices.IndexFunc(v.playable, func(t games.Tile) bool { return !t.Double() }))])
	}
}

// take holds a playable tile, as near as it can lie to where the last one was held.
func (v *view) take(t games.Tile) {
	v.places = v.places[:0]
	for _, m := range board.MovesOf[krot.Move](v.position) {
		if m.Tile == t {
			v.places = append(v.places, m)
		}
	}
	v.held = board.Least(v.places, func(m krot.Move) int { return board.Distance(m.High, v.held.High) + board.Distance(m.Low, v.held.Low) })
}

// Held implements board.Holder.
func (v *view) Held() games.Move { return v.held }

func (v *view) choosing() bool { return v.scene.CanMove && len(v.playable) > 0 }

func (v *view) opening() bool { return len(v.position.History()) == 0 }

func (v *view) Key(k keys.Key) board.Reply {
	if !v.choosing() {
		return board.Reply{}
	}
	reply := v.press(k)
	if reply.Handled {
		v.input.Key()
	}
	return reply
}

func (v *view) press(k keys.Key) board.Reply {
	if dx, dy, ok := k.Direction(); ok {
		v.step(v.layout.grid.Cell(dx, dy))
		return board.Handled
	}
	if n, ok := k.Digit(); ok && n <= 6 {
		return v.takeNumber(games.Pips(n))
	}
	switch k {
	case keys.Enter:
		return board.Offer(v.position, v.held)
	case keys.Tab, keys.ShiftTab:
		v.take(board.Cycle(v.playable, v.held.Tile, board.TabStep(k), tileRank))
	case keys.Space:
		v.turn()
	case "f":
		return v.flip()
	default:
		return board.Reply{}
	}
	return board.Handled
}

func tileRank(t games.Tile) int { return int(t) }

func (v *view) takeNumber(n games.Pips) board.Reply {
	tiles := slices.DeleteFunc(slices.Clone(v.playable), func(t games.Tile) bool { return t.High() != n && t.Low() != n })
	if len(tiles) == 0 {
		return board.Reply{Handled: true, Refusal: errNoNumber.With(n)}
	}
	v.take(board.Cycle(tiles, v.held.Tile, 1, tileRank))
	return board.Handled
}

// step moves the held tile to the nearest place in a direction. The first tile keeps the way that it lies.
func (v *view) step(d games.Cell) {
	const behind = 1 << 20
	cost := func(m krot.Move) int {
		rows := m.High.Row + m.Low.Row - v.held.High.Row - v.held.Low.Row
		cols := m.High.Col + m.Low.Col - v.held.High.Col - v.held.Low.Col
		ahead, aside := rows*d.Row+cols*d.Col, board.Abs(rows*d.Col+cols*d.Row)
		turned := m.High.Row-m.Low.Row != v.held.High.Row-v.held.Low.Row ||
			m.High.Col-m.Low.Col != v.held.High.Col-v.held.Low.Col
		switch {
		case ahead <= 0 || turned && v.opening():
			return behind
		case turned:
			return 2*(ahead+2*aside) + 1
		}
		return 2 * (ahead + 2*aside)
	}
	if best := board.Least(v.places, cost); cost(best) < behind {
		v.held = best
	}
}

// turn goes through the places of the held tile. The first tile has too many, and turns about one half instead.
func (v *view) turn() {
	pivot, end := v.held.High, v.held.Low
	for i := 0; i < 3 && v.opening(); i++ {
		end = games.Cell{Row: pivot.Row + end.Col - pivot.Col, Col: pivot.Col - end.Row + pivot.Row}
		if m := (krot.Move{Tile: v.held.Tile, High: pivot, Low: end}); slices.Contains(v.places, m) {
			v.held = m
			return
		}
	}
	v.held = v.places[(slices.Index(v.places, v.held)+1)%len(v.places)]
}

func (v *view) flip() board.Reply {
	m := lay(v.held.Tile, v.held.Low, v.held.High)
	if reply := board.Offer(v.position, m); reply.Refusal != nil {
		return reply
	}
	v.held = m
	return board.Handled
}

func lay(t games.Tile, high, low games.Cell) krot.Move {
	return krot.NewMove(krot.Half{Pips: t.High(), Cell: high}, krot.Half{Pips: t.Low(), Cell: low})
}

func (v *view) Click(p canvas.Point) board.Reply {
	if v.window.Pan(p) {
		return board.Handled
	}
	if !v.choosing() {
		return board.Reply{}
	}
	if t, ok := v.hand.At(p); ok {
		previewed := v.input.Tap()
		switch {
		case t == v.held.Tile && previewed:
			v.turn()
		case slices.Contains(v.playable, t):
			v.take(t)
		default:
			return board.Reply{Handled: true, Refusal: errNoPlace.With(domino.Name(t))}
		}
		return board.Handled
	}
	if cell, ok := v.window.CellAt(p); ok {
		return v.clickCell(cell)
	}
	return board.Reply{}
}

// clickCell plays the held tile once it has been previewed, or else brings it over the cell.
func (v *view) clickCell(cell games.Cell) board.Reply {
	previewed := v.input.Tap()
	if cell == v.held.High || cell == v.held.Low {
		if !previewed {
			return board.Handled
		}
		return board.Offer(v.position, v.held)
	}
	if m, ok := board.Covering(v.places, v.held, cell, func(m krot.Move) (a, b games.Cell) { return m.High, m.Low }); ok {
		v.held = m
		return board.Handled
	}
	for _, next := range cell.Neighbours() {
		if v.position.Board().Free(next) || !v.position.Board().Free(cell) {
			return board.Offer(v.position, krot.Move{Tile: v.held.Tile, High: cell, Low: next})
		}
	}
	return board.Reply{Handled: true, Refusal: errNoRoom.With(cell)}
}
