package tui

import (
	"context"
	"fmt"
	"strings"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
)

func newDaily(a *app) screen { return a.newPage(a.daily) }

func (a *app) daily() sheet {
	me := a.session.Me()
	s := sheet{title: dotted(a.T("home.daily"), string(lobby.Today())), text: a.T("daily.about")}
	if streak := lobby.Streak(me); streak > 0 {
		s.text = a.N("daily.streak", streak) + " " + a.T("daily.best", "Best", me.Daily.BestStreak)
	}
	endless := []item{{}, heading(a.T("daily.endless"))}
	s.items = []item{heading(a.T("daily.today"))}
	for _, g := range all.Games() {
		name := g.Name()
		it := item{label: a.gameTitle(name), value: a.dailyState(name), about: a.T("puzzle.about"), run: func() { a.openPuzzle(name, a.session.DailyPuzzle) }}
		if g.Traits().Solo {
			it.about, it.run = a.T("daily.deal-about"), func() { a.openDailyDeal(name) }
		} else {
			endless = append(endless, item{label: a.gameTitle(name), about: a.T("puzzle.about"), run: func() { a.openPuzzle(name, a.session.Puzzle) }})
		}
		s.items = append(s.items, it)
	}
	s.items = append(s.items,
		item{label: a.T("daily.ranking"), about: a.T("daily.ranking-about"), run: a.show(a.dailyRanking)},
		item{label: a.T("daily.share"), run: a.show(a.share)})
	s.items = append(s.items, endless...)
	return s
}

func (a *app) openDailyDeal(game games.Name) {
	await(a, a.T("frame.dealing"), func(ctx context.Context) (db.GameID, error) { return a.session.DailyDeal(ctx, game) }, a.openGame)
}

// dailyState says how the player has done today. It is empty if they haven't tried.
func (a *app) dailyState(game games.Name) string {
	switch at := lobby.AttemptOf(a.session.Me(), game); {
	case at.Game != 0:
		return a.dealState(at.Game)
	case at.Solved:
		return "✓ " + a.N("daily.tries", at.Tries)
	case at.Revealed:
		return "✗"
	case at.Tries > 0:
		return a.N("daily.tries", at.Tries)
	}
	return ""
}

func (a *app) dealState(id db.GameID) string {
	switch g, err := a.session.Game(id); {
	case a.failed(err):
		return ""
	case !g.Over():
		return a.T("daily.begun")
	case g.Status(0) != db.StatusWon:
		return "✗"
	case g.Aided():
		return "✓ " + dotted(a.overPar(g), a.T("table.aided"))
	default:
		return "✓ " + a.overPar(g)
	}
}

func (a *app) overPar(g db.Game) string {
	s := g.Solitaire
	return dotted(a.T("daily.over-par", "Over", fmt.Sprintf("%+d", s.Moves-s.Par)), stopwatch(s.Time))
}

func (a *app) dailyRanking() sheet {
	results, err := a.session.DailyResults(topRows)
	a.failed(err)
	s := sheet{title: a.T("daily.ranking"), text: a.T("daily.ranking-about")}
	for i, g := range results {
		name := g.Seats[0].Name
		s.items = append(s.items, item{label: fmt.Sprintf("%3d  %s", i+1, short(name)), value: a.overPar(g), run: func() { a.openProfile(name) }})
	}
	if len(results) == 0 {
		s.items = []item{{label: a.T("top.nobody")}}
	}
	return s
}

// share is a short result to paste to friends. It gives no answer away.
func (a *app) share() sheet {
	lines := []string{"Boneyard " + string(lobby.Today())}
	for _, g := range all.Games() {
		if state := a.dailyState(g.Name()); state != "" {
			lines = append(lines, a.gameTitle(g.Name())+": "+state)
		}
	}
	if len(lines) == 1 {
		return sheet{title: a.T("daily.share"), text: a.T("daily.nothing")}
	}
	if streak := lobby.Streak(a.session.Me()); streak > 0 {
		lines = append(lines, a.N("daily.streak", streak))
	}
	return sheet{title: a.T("daily.share"), text: a.T("daily.share-about"), sample: strings.TrimSpace(strings.Join(append(lines, a.cfg.Join), "\n"))}
}
