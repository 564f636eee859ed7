package tui

import (
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/locale"
	"boneyard/lobby"
	"boneyard/tui/internal/screentest"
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
		screentest.Golden(t, string(g.Name())+".ansi", u.paint().Content)
		u.cfg.Env = []string{"TERM=vt100"}
		u.dress()
		screentest.Golden(t, string(g.Name())+".txt", u.text())
	}
}

func TestCrampedWindowGetsANoticeAndTakesNoKeys(t *testing.T) {
	u := connect(t, newLobby(t, 0), "ann", "en", Start{})
	for _, size := range []tea.WindowSizeMsg{{Width: 1, Height: 1}, {Width: 200, Height: 2}, {Width: 79, Height: 24}} {
		u.send(size)
		u.hit("enter")
	}
	u.seeText("at least 80x24, and this one is 79x24")
	u.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	u.see("home.play")
}

func TestANewcomerToZenGetsAnEasyDealAndSeesTheHintKey(t *testing.T) {
	u := connect(t, newLobby(t, 0), "ann", "en", Start{})
	u.hit("3", "enter")
	if deal := at[*table](u).snap.Solitaire; deal.Difficulty != string(engine.EasyDeal) {
		t.Errorf("the first deal is %+v", deal)
	}
	u.seeText("i hint")
}

func TestShortcutsWorkOnACyrillicLayout(t *testing.T) {
	u := connect(t, newLobby(t, 0), "ann", "uk_UA.UTF-8", Start{})
	u.hit("д", "enter")
	if game := at[*table](u).snap.Name; game != "domineering" || u.Language() != locale.Ukrainian {
		t.Errorf("playing %s in %s", game, u.Language())
	}
	u.hit("й", "і")
	at[*profile](u)
}

func TestSettingsOutliveTheConnection(t *testing.T) {
	l := newLobby(t, 0)
	u := connect(t, l, "ann", "en", Start{})
	u.hit("m")
	u.choose("settings.title")
	u.hit("left", "down", "down", "down", "right")
	u.session.Close()
	if u = connect(t, l, "ann", "en", Start{}); u.Language() != locale.Ukrainian || !u.ASCII {
		t.Errorf("back in %s, with ASCII %v", u.Language(), u.ASCII)
	}
}

func TestReconnectingFindsTheSeatAndTheBellRings(t *testing.T) {
	l, start := newLobby(t, 0), Start{Play: &lobby.Request{Game: "domineering", Table: "den"}}
	ann := connect(t, l, "ann", "en", start)
	if err := ann.session.ChangeSettings(func(s *db.Settings) { s.Bell = true }); err != nil {
		t.Fatal(err)
	}
	connect(t, l, "bob", "en", start) // stays half open
	at[*table](ann)
	bob := connect(t, l, "bob", "en", Start{})
	if a, b := at[*table](ann), at[*table](bob); a.snap.ID != b.snap.ID || !b.seated || !b.wakeAt().IsZero() {
		t.Errorf("games %d and %d; an untimed table wakes at %v", a.snap.ID, b.snap.ID, b.wakeAt())
	}
	ann.until("the bell", func() bool { return slices.Contains(ann.sent, tea.Msg(tea.RawMsg{Msg: "\a"})) })
}

func TestPasteIsNeverPlayedAsKeys(t *testing.T) {
	u := connect(t, newLobby(t, 0), "ann", "en", Start{Play: &lobby.Request{Game: "domineering"}})
	u.send(tea.PasteMsg{Content: "ry\r\r"})
	u.hit(":")
	u.send(tea.PasteMsg{Content: strings.Repeat("b1b2", 100)})
	u.seeText("too long")
	if s := at[*table](u).stay.Snapshot(); s.Version != 0 {
		t.Errorf("the game changed: %+v", s.Game)
	}
}

func TestPastedRecords(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeff# mine\n\n Domineering 4X4 \n b1b2\n": "domineering 4x4 V b1b2",
		"domineering 4x4\ndomineering 5x5":           errSeveralRecords.Error(),
		"# nothing":                                  all.ErrEmpty.Error(),
	} {
		if p, err := oneRecord(text); err != nil && err.Error() != want || err == nil && p.Record() != want {
			t.Errorf("%q: %v, %v", text, p, err)
		}
	}
}

func TestASCIIFollowsTheTerminal(t *testing.T) {
	for env, want := range map[string]bool{
		"": false, "TERM=xterm LANG=en_US": false, "TERM=vt100 LANG=C.UTF-8": false, "TERM=vte-256color": false,
		"TERM=vt100": true, "LANG=ru_RU.KOI8-R": true, "LC_ALL=C LANG=en_US.UTF-8": true,
	} {
		if got := lacksUnicode(strings.Fields(env)); got != want {
			t.Errorf("%q: %v", env, got)
		}
	}
}

func TestSparkline(t *testing.T) {
	if got := sparkline([]int{9000, 1500, 1600, 1640, 1560}, 4); got != "▁▆█▄" {
		t.Errorf("got %s", got)
	}
}

func TestClockFaces(t *testing.T) {
	face := (&table{app: &app{Look: screentest.Color(locale.English)}}).clockFace
	for left, want := range map[time.Duration]string{
		0: "0:00", 1: "0:01", time.Minute: "1:00", time.Minute + 1: "1:01", time.Hour: "1:00:00", time.Hour + 1: "2 h", 72 * time.Hour: "72 h",
	} {
		if got := face(left); got != want || left > 0 && (face(nextFigure(left)) == got || face(nextFigure(left)+1) != got) {
			t.Errorf("%v shows as %s, and next changes at %v", left, got, nextFigure(left))
		}
	}
}
