// Package guan is the browser's board for Guo Wu Guan.
//
// A player taps three tiles, and the third tap takes them or says why they are no triplet. Nothing shows where a
// triplet lies, since to find it is the game. A tap on the queue deals once, and a button deals on.
//
// A token is a move that deals, or a spot: a row and a place in it, such as 3.1. The generals' row is 0, and places
// count from 0. The selection is up to two spots, with a slash between.
package guan

import (
	_ "embed" // for the stylesheet
	"fmt"
	"slices"
	"strings"

	"boneyard/games"
	"boneyard/games/chinese"
	"boneyard/games/guan"
	"boneyard/internal/locale"
	"boneyard/web/internal/board"
)

//go:embed guan.css
var css string

// View implements board.View.
type View struct{}

// CSS implements board.View.
func (View) CSS() string { return css }

// table is a scene, read in the game's own terms.
type table struct {
	board.Scene
	position *guan.Position
	// live is set if the viewer can pick tiles now.
	live   bool
	picked []guan.Spot
}

func read(s board.Scene) table {
	t := table{Scene: s, position: s.Position.(*guan.Position)}
	t.live = s.CanMove && !t.position.Outcome().Over
	first, second, _ := strings.Cut(s.Selection, "/")
	for _, token := range []string{first, second} {
		spot, ok := t.spot(token)
		if ok && t.live {
			t.picked, _, _ = t.position.Pick(t.picked, spot) // two spots make no move, and one that is refused is left out
		}
	}
	return t
}

func tokenOf(s guan.Spot) string { return fmt.Sprintf("%d.%d", s.Row+1, s.Place) }

// spot reads a token, and reports whether it names a tile of the layout.
func (t table) spot(token string) (s guan.Spot, ok bool) {
	_, err := fmt.Sscanf(token, "%d.%d", &s.Row, &s.Place)
	s.Row--
	return s, err == nil && t.position.Holds(s)
}

var deals = []games.Move{guan.Deal{}, guan.DealOn{}}

// Pick implements board.View.
func (View) Pick(s board.Scene, token string) (string, games.Move, error) {
	t := read(s)
	spot, isSpot := t.spot(token)
	deal := slices.IndexFunc(deals, func(m games.Move) bool { return m.String() == token })
	switch {
	case t.live && deal >= 0:
		if _, err := t.position.Play(deals[deal]); err != nil {
			return "", nil, err
		}
		return "", deals[deal], nil
	case !t.live || !isSpot:
		return "", nil, nil
	}
	picked, move, refusal := t.position.Pick(t.picked, spot)
	tokens := make([]string, len(picked))
	for i, s := range picked {
		tokens[i] = tokenOf(s)
	}
	return strings.Join(tokens, "/"), move, refusal
}

// Prompt implements board.View.
func (View) Prompt(say *locale.Printer, s board.Scene) string {
	t := read(s)
	_, kind := t.position.LastTriplet()
	switch {
	case t.position.Solved():
		return say.T("guan.solved")
	case t.position.Outcome().Over:
		return say.T("guan.stuck")
	case !t.live:
		return ""
	case len(t.picked) > 0:
		return say.N("guan.prompt-more", 3-len(t.picked))
	case kind != chinese.None:
		return say.T("guan.named", "Kind", say.T(kind.NameID()), "Shape", say.T(kind.ShapeID()))
	case !t.position.HasFind():
		return say.T("guan.prompt-nothing")
	}
	return say.T("guan.prompt-find-" + string(t.position.Variant()))
}

// Describe implements board.View.
func (View) Describe(say *locale.Printer, before games.Position, move games.Move) string {
	p := before.(*guan.Position)
	tiles, kind := p.TripletOf(move)
	if kind == chinese.None {
		return say.T("web-guan.deal")
	}
	return say.T("web-guan.move", "Tiles", board.TileNames(tiles[:]), "Row", p.SpotsOf(move)[0].Row+1, "Kind", say.T(kind.NameID()))
}
