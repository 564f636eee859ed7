package home

import (
	"slices"
	"strings"
	"testing"

	"boneyard/db"
	"boneyard/games/all"
	"boneyard/internal/locale"
	"boneyard/tui/internal/canvas"
	_ "boneyard/tui/internal/game/domineering"
	_ "boneyard/tui/internal/game/krot"
	_ "boneyard/tui/internal/game/zen"
	"boneyard/tui/internal/screentest"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// stranger is a player with no past, whose taps go nowhere.
type stranger struct{ ui.Stack }

func (stranger) Me() db.Player { return db.Player{Name: "ann"} }

func (stranger) Key() db.Fingerprint { return "" }

func (stranger) OnTap(canvas.Area, func()) {}

type nowhere struct{ ui.Router }

func TestThereIsRoomForMoreGames(t *testing.T) {
	look := screentest.Color(locale.Russian)
	for _, size := range [][2]int{{40, 20}, {45, 30}, {80, 20}, {80, 24}, {160, 50}} {
		e := &ui.Env{
			Voice: viewer.Voice{Printer: look.Printer}, Palette: look.Palette, Look: look,
			Session: stranger{}, Stack: stranger{}, Go: nowhere{}, Width: size[0], Height: size[1],
		}
		h := &home{Env: e, games: slices.Repeat(all.Games()[:3], 2)[:5]}
		for _, g := range h.games {
			h.shelf.Games = append(h.shelf.Games, g.Name())
		}
		for i, game := range h.shelf.Games {
			h.choose(i)
			screen := screentest.Text(screentest.Paint(t, look, e.Width, e.Height-1, h.Draw))
			if motto := canvas.Wrap(e.T("game."+string(game)+"-about"), 12)[0]; !strings.Contains(screen, motto) {
				t.Errorf("game %d is out of sight:\n%s", i+1, screen)
			}
		}
	}
}
