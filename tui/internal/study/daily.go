package study

import (
	"context"
	"fmt"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/tui/internal/words"
)

const rankingRows = 100

// daily makes the pages of the daily challenges.
type daily struct{ *ui.Env }

// Daily opens today's challenges.
func Daily(e *ui.Env) { e.Stack.Push(ui.NewLoadedPage(e, readDeals, daily{e}.sheet)) }

// Share opens the player's results of today, to copy.
func Share(e *ui.Env) { e.Stack.Push(ui.NewLoadedPage(e, readDeals, daily{e}.share)) }

func (d daily) sheet(played deals) ui.Sheet {
	me := d.Session.Me()
	s := ui.Sheet{Title: words.Dotted(d.T("home.daily"), string(lobby.Today())), Text: d.T("daily.about")}
	if streak := lobby.Streak(me); streak > 0 {
		s.Text = d.N("daily.streak", streak) + " " + d.T("daily.best", "Best", me.Daily.BestStreak)
	}
	endless := []ui.Item{{}, ui.Heading(d.T("daily.endless"))}
	s.Items = []ui.Item{ui.Heading(d.T("daily.today"))}
	for _, g := range all.Games() {
		name := g.Name()
		it := ui.Item{Label: d.GameTitle(name), Value: d.state(name, played), About: d.T("puzzle.about"), Run: func() { openPuzzle(d.Env, name, (*lobby.Session).DailyPuzzle) }}
		if g.Traits().Solo {
			it.About, it.Run = d.T("daily.deal-about"), func() { d.openDeal(name) }
		} else {
			endless = append(endless, ui.Item{Label: d.GameTitle(name), About: d.T("puzzle.about"), Run: func() { openPuzzle(d.Env, name, (*lobby.Session).Puzzle) }})
		}
		s.Items = append(s.Items, it)
	}
	s.Items = append(s.Items,
		ui.Item{Label: d.T("daily.ranking"), About: d.T("daily.ranking-about"), Run: d.openRanking},
		ui.Item{Label: d.T("daily.share"), Run: func() { Share(d.Env) }})
	s.Items = append(s.Items, endless...)
	return s
}

func (d daily) openDeal(game games.Name) {
	deal := func(ctx context.Context, s *lobby.Session) (db.GameID, error) { return s.DailyDeal(ctx, game) }
	ui.Await(d.Env, d.T("frame.dealing"), deal, d.Go.Game)
}

func (d daily) openRanking() {
	read := func(s *lobby.Session) ([]db.Game, error) { return s.DailyResults(rankingRows) }
	d.Stack.Push(ui.NewLoadedPage(d.Env, read, d.ranking))
}

func (d daily) ranking(results []db.Game) ui.Sheet {
	s := ui.Sheet{Title: d.T("daily.ranking"), Text: d.T("daily.ranking-about")}
	for i, g := range results {
		name := g.Seats[0].Name
		s.Items = append(s.Items, ui.Item{Label: fmt.Sprintf("%3d  %s", i+1, words.Short(name)), Value: d.overPar(g), Run: func() { d.Go.Profile(name) }})
	}
	if len(results) == 0 {
		s.Items = []ui.Item{{Label: d.T("top.nobody")}}
	}
	return s
}
