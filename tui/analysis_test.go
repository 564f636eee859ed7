package tui

import (
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
)

func (u *user) paste(record string) {
	u.t.Helper()
	u.choose("analysis.paste")
	u.enter(record)
}

func TestTourOfTheAnalysisBoard(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, l *lobby.Lobby, lang string) {
		t.Helper()
		u := tourist(t, l, longName, lang, Start{})
		u.Go.Positions()
		u.hit("x")
		u.look("analysis-ways")
		first, second := u.T("analysis.first"), u.T("analysis.second")

		u.paste("krot 3x6 00,10,22/11,20,21 22@a1a2 21@c1d1")
		u.look("analysis-refused")
		u.hit("backspace", "backspace", "backspace", "backspace")
		u.enter("b1c1")
		u.see("analysis.loses", "Name", first)
		u.look("analysis-krot-small")
		u.hit("q")

		u.paste("domineering 8x8 V b1b2 c2d2 g3g4 e7f7 b5b6 d4e4 g7g8 a7b7 e5e6 f1g1")
		u.see("analysis.wins", "Name", first)
		u.until("every verdict", func() bool { return strings.Count(u.text(), "?") == 1 })
		u.look("analysis-domineering")
		u.hit(",", "tab", "enter")
		u.seeText("×2")
		u.hit("v")
		u.seeText("10) f1g1 ×2")
		u.hit("d", "e")
		u.seeText("e5e6")
		u.look("analysis-share")
		u.hit("q", "s", "enter", "down", "enter", "right", "enter")
		u.look("arrange-domineering")
		u.hit("s", "e")
		u.seeText("holes=a1,")
		u.hit("q", "q", "q", "q")

		u.paste("krot 7x8 00,11,21,30,33,41,42,50,53,55,61,62,64,65/10,20,22,31,32,40,43,44,51,52,54,60,63,66 " +
			"21@d4e4 10@f4g4 30@g2g3 31@f2e2 61@c2d2 63@b2b3 53@b5b4 52@b6c6")
		u.until("the reason", func() bool { return strings.TrimSpace(strings.Split(u.text(), "\n")[1]) != "" })
		u.look("analysis-krot")
		u.hit("w")
		u.look("analysis-why")
		u.hit("enter", "o")
		u.look("analysis-options")
		u.hit("q", "b", "end")
		u.until("the end of the best line", func() bool {
			return strings.Contains(u.text(), u.T("analysis.over", "Name", first)) || strings.Contains(u.text(), u.T("analysis.over", "Name", second))
		})
		u.hit("s", "enter")
		u.look("arrange-krot")
		u.hit("q", "q")

		u.paste(zenDeal)
		u.see("analysis.solvable")
		u.look("analysis-zen")
		u.hit("s", "enter")
		u.look("arrange-zen")
		u.hit("c", "s")
		u.seeText("32")
	})
}

const zenDeal = "zen ten classic 41,52,66 51,55,62 31,54,65 32,43,51 22,22,63 33,33,44 53,64,65 42,55,61 11,44,66 11,21,61 31,64"

// A game needs nothing of its own to have an analysis board.
func TestEveryGameHasAnAnalysisBoard(t *testing.T) {
	u := connect(t, newLobby(t, 0), "ann", "en", Start{})
	for _, g := range all.Games() {
		u.Go.Positions()
		u.hit("x")
		u.tap(u.GameTitle(g.Name()))
		u.see("analysis.no-line")
		u.until("the marks", func() bool {
			above, _, _ := strings.Cut(u.text(), "\n\n")
			return strings.ContainsAny(above, "+−?") || u.shows("analysis.stuck")
		})
		u.hit("w", "q", "q", "q")
	}
}

func TestTourOfAZenReview(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, l *lobby.Lobby, lang string) {
		t.Helper()
		u := tourist(t, l, longName, lang, Start{})
		round, err := all.Parse(zenDeal + " 9:44/10:21 2:62/5:22 5:63/6:44 5:44/7:65 3:31/11:64 4:32/5:62 1:41/5:22 7:53/8:55")
		if err != nil {
			t.Fatal(err)
		}
		u.Go.Replay(ui.Replay{Match: games.Match{}.Next(round), Names: [2]string{longName}})
		u.hit("x")
		u.see("review.wasted", "Wasted", 1, "Moves", len(round.History()), "Move", 1)
		u.seeText("1~ 2✓")
		u.see("review.grade.wasted")
		u.look("review-zen")
		u.hit("home", "right")
		u.look("review-wasted")
		u.hit("s")
		u.see("analysis.solvable")
	})
}
