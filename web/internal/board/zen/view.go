// Package zen is the browser's board for Zen.
//
// A player taps a tile, and then a partner for it in another group. That previews the exchange, and a tap on either
// tile makes it. Two tiles need to move together only when a whole pair is replaced. Then a tap on one tile of each
// side stands for both, since no other exchange of those tiles gives a different result.
//
// A token is a slot: a group and a place in it, counted from 0, such as 3.1.
// The selection is one slot, or two with a slash between.
package zen

import (
	_ "embed" // for the stylesheet
	"strings"

	"boneyard/games"
	"boneyard/games/zen"
	"boneyard/internal/fault"
	"boneyard/internal/locale"
	"boneyard/web/internal/board"
)

var errInvalid = fault.New("web-zen-invalid", "{1} would not be a valid group")

//go:embed zen.css
var css string

// View implements board.View.
type View struct{}

// CSS implements board.View.
func (View) CSS() string { return css }

// Pick implements board.View.
func (View) Pick(s board.Scene, token string) (string, games.Move, error) {
	t := read(s)
	at, isSlot := t.slot(token)
	if t.previewing && (token == board.Confirm || isSlot && t.moved(at)) {
		return "", t.preview, nil
	}
	switch {
	case !t.live || !isSlot, t.picking && at == t.picked:
		return "", nil, nil
	case !t.picking || at.group == t.picked.group:
		return at.String(), nil, nil
	}
	if _, ok := t.exchange(t.picked, at); ok {
		return t.picked.String() + "/" + at.String(), nil, nil
	}
	if t.previewing {
		return at.String(), nil, nil
	}
	return "", nil, t.whyNot(t.picked, at)
}

// whyNot explains why two tiles cannot be exchanged. It names the tiles as the board does, not in notation.
func (t table) whyNot(a, b slot) error {
	for _, g := range t.after(t.single(a, b)) {
		if g.Kind(t.position.Rules()) == zen.Invalid {
			return errInvalid.With(board.TileNames(g.Tiles()))
		}
	}
	return zen.ErrNoChange
}

// Prompt implements board.View.
func (View) Prompt(say *locale.Printer, s board.Scene) string {
	t := read(s)
	switch {
	case t.position.Solved():
		return say.T("web-zen.solved")
	case t.position.Outcome().Over:
		return say.T("web-zen.stuck")
	case !t.live:
		return ""
	case t.previewing:
		return say.T("web-zen.prompt-confirm")
	case t.picking && len(t.offers()) == 0:
		return say.T("web-zen.prompt-none")
	case t.picking:
		return say.T("zen.prompt-partner")
	}
	return say.T("zen.prompt-pick")
}

// Describe implements board.View.
func (View) Describe(say *locale.Printer, before games.Position, move games.Move) string {
	m, t := move.(zen.Move), table{position: before.(*zen.Position)}
	after := t.after(m)
	return say.T("web-zen.move",
		"Give", board.TileNames(m.A.Tiles.Tiles()), "From", m.A.From+1,
		"Get", board.TileNames(m.B.Tiles.Tiles()), "To", m.B.From+1,
		"Kinds", strings.Join([]string{t.kindName(say, after[0]), t.kindName(say, after[1])}, ", "))
}

var ingots = map[zen.Group]zen.Aim{
	zen.NewGroup(61, 61, 63): zen.AimGoldIngot,
	zen.NewGroup(51, 51, 53): zen.AimSilverIngot,
}

// kindName is what the player calls a group's kind.
func (t table) kindName(say *locale.Printer, g zen.Group) string {
	kind := g.Kind(t.position.Rules())
	aim, isIngot := ingots[g]
	switch {
	case isIngot && t.position.Variant() == zen.Shanghai:
		return say.T("zen.ingot." + string(aim))
	case kind == zen.Invalid:
		return say.T("zen.no-kind")
	}
	return say.T("zen.kind." + string(kind))
}
