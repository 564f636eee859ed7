package tui

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/locale"
	"boneyard/lobby"
	"boneyard/tui/internal/screentest"
	"boneyard/viewer"
)

// TestGoldenTables covers the whole screen of each game. The goldens of every board are in the package board.
func TestGoldenTables(t *testing.T) {
	for _, g := range all.Games() {
		options, _ := g.Complete(games.Options{})
		p := g.Deal(options, 0, engine.NewRand(2))
		for range 2 {
			p = games.MustPlay(p, p.Moves()[len(p.Moves())/2])
		}
		u := connect(t, newLobby(t, 0), "ann", "en", Start{Play: &lobby.Request{From: p}})
		screentest.Golden(t, string(g.Name())+".ansi", u.Frame().Content)
		u = connectFrom(t, newLobby(t, 0), "ann", "TERM=vt100", Start{Play: &lobby.Request{From: p}})
		screentest.Golden(t, string(g.Name())+".txt", u.text())
	}
}

func TestCrampedWindowGetsANoticeAndTakesNoKeys(t *testing.T) {
	u := connect(t, newLobby(t, 0), "ann", "en", Start{})
	for _, size := range []tea.WindowSizeMsg{{Width: 1, Height: 1}, {Width: 200, Height: 2}, {Width: 39, Height: 24}} {
		u.send(size)
		u.hit("enter")
	}
	u.seeText("at least 40x20")
	u.seeText("--line")
	u.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	u.see("home.play")
}

func TestANewcomerToZenGetsAnEasyDealAndSeesTheHintKey(t *testing.T) {
	u := connect(t, newLobby(t, 0), "ann", "en", Start{})
	u.hit("3", "enter")
	if deal := u.table().Table().Solitaire; deal.Difficulty != string(engine.EasyDeal) {
		t.Errorf("the first deal is %+v", deal)
	}
	u.seeText("i hint")
}

func TestShortcutsWorkOnACyrillicLayout(t *testing.T) {
	u := connect(t, newLobby(t, 0), "ann", "uk_UA.UTF-8", Start{})
	u.hit("д", "enter")
	if game := u.table().Table().Name; game != "domineering" || u.Language() != locale.Ukrainian {
		t.Errorf("playing %s in %s", game, u.Language())
	}
	u.hit("й", "і")
	u.see("scores.won-lost")
}

func TestSettingsOutliveTheConnection(t *testing.T) {
	l := newLobby(t, 0)
	u := connect(t, l, "ann", "en", Start{})
	u.hit("m")
	u.choose("settings.title")
	u.hit("left", "down", "down", "down", "right")
	u.session.Close()
	if u = connect(t, l, "ann", "en", Start{}); u.Language() != locale.Ukrainian || !u.Look.ASCII {
		t.Errorf("back in %s, with ASCII %v", u.Language(), u.Look.ASCII)
	}
}

func TestReconnectingFindsTheSeatAndTheBellRings(t *testing.T) {
	l, start := newLobby(t, 0), Start{Play: &lobby.Request{Game: "domineering", Table: "den"}}
	ann := connect(t, l, "ann", "en", start)
	if err := ann.session.ChangeSettings(func(s *db.Settings) { s.Bell = true }); err != nil {
		t.Fatal(err)
	}
	connect(t, l, "bob", "en", start) // stays half open
	ann.table()
	bob := connect(t, l, "bob", "en", Start{})
	if a, b := ann.table(), bob.table(); a.Table().ID != b.Table().ID || !b.Engaged() || !b.WakeAt().IsZero() {
		t.Errorf("games %d and %d; an untimed table wakes at %v", a.Table().ID, b.Table().ID, b.WakeAt())
	}
	ann.until("the bell", func() bool { return slices.Contains(ann.sent, tea.Msg(tea.RawMsg{Msg: "\a"})) })
}

func TestPasteIsNeverPlayedAsKeys(t *testing.T) {
	u := connect(t, newLobby(t, 0), "ann", "en", Start{Play: &lobby.Request{Game: "domineering"}})
	u.send(tea.PasteMsg{Content: "ry\r\r"})
	u.hit(":")
	u.send(tea.PasteMsg{Content: strings.Repeat("b1b2", 100)})
	u.seeText("too long")
	if s := u.table().Table(); s.Revision != 0 {
		t.Errorf("the game changed: %+v", s.Game)
	}
}

func TestChangingLevelAfterTheOpeningAsksFirst(t *testing.T) {
	u := connect(t, newLobby(t, 0), "ann", "en", Start{Play: &lobby.Request{Game: "domineering"}})
	u.hit("d")
	u.see("table.level-about")
	u.hit("q")
	u.playOut(func(s viewer.Table) bool { return len(s.Position().History()) >= 2*db.OpeningMoves })
	u.hit("d")
	u.see("table.level-loses")
}

func TestASlowedQuickMatchCountsDown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, quick := &film{t: t, lobby: newLobby(t, time.Minute)}, Start{Play: &lobby.Request{Game: "domineering", Quick: true}}
		for i := range 10 {
			ann := f.connect("ann", quick)
			if before := ann.text(); strings.Contains(before, "You have left several games") {
				f.pass(time.Second)
				if ann.text() == before {
					t.Errorf("the seconds stand still\n%s", before)
				}
				return
			}
			f.connect("player"+strconv.Itoa(i), quick)
			f.hit(ann, "r", "y")
			ann.session.Close()
		}
		t.Error("nothing slows a player who leaves game after game")
	})
}
