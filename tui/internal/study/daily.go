package study

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

const rankingRows = 100

// daily makes the pages of the daily challenges.
type daily struct{ *ui.Env }

// Daily opens today's challenges.
func Daily(e *ui.Env) { e.Stack.Push(ui.NewLoadedPage(e, viewer.DailyOf, daily{e}.sheet)) }

// Share opens the player's results of today, to copy.
func Share(e *ui.Env) { e.Stack.Push(ui.NewLoadedPage(e, viewer.DailyOf, daily{e}.share)) }

func (d daily) sheet(today viewer.Daily) ui.Sheet {
	s := ui.Sheet{Title: viewer.Dotted(d.T("home.daily"), string(today.Day)), Text: d.T("daily.about")}
	if today.Streak > 0 {
		s.Text = d.N("daily.streak", today.Streak) + " " + d.T("daily.best", "Best", today.BestStreak)
	}
	var challenges, rankings, endless []ui.Item
	for _, c := range today.Challenges {
		it := ui.Item{Label: d.GameTitle(c.Game), Value: d.Progress(c), About: d.T("puzzle.about"), Run: func() { openPuzzle(d.Env, c.Game, lobby.Study.DailyPuzzle) }}
		if c.Deal {
			it.About, it.Run = d.T("daily.deal-about"), func() { d.openDeal(c.Game) }
			rankings = append(rankings, ui.Item{Label: d.T("daily.ranking"), About: d.T("daily.ranking-about"), Run: func() { d.openRanking(c.Game) }})
		} else {
			endless = append(endless, ui.Item{Label: it.Label, About: it.About, Run: func() { openPuzzle(d.Env, c.Game, lobby.Study.Puzzle) }})
		}
		challenges = append(challenges, it)
	}
	s.Items = slices.Concat([]ui.Item{ui.Heading(d.T("daily.today"))}, challenges, rankings,
		[]ui.Item{{Label: d.T("daily.share"), Run: func() { Share(d.Env) }}, {}, ui.Heading(d.T("daily.endless"))}, endless)
	return s
}

func (d daily) share(today viewer.Daily) ui.Sheet {
	lines := d.Share(today)
	if lines == nil {
		return ui.Sheet{Title: d.T("daily.share"), Text: d.T("daily.nothing")}
	}
	return ui.Sheet{Title: d.T("daily.share"), Text: d.T("daily.share-about"), Sample: strings.Join(lines, "\n")}
}

func (d daily) openDeal(game games.Name) {
	deal := func(ctx context.Context, s *lobby.Session) (db.GameID, error) { return s.Study().DailyDeal(ctx, game) }
	ui.Await(d.Env, d.T("frame.dealing"), deal, d.Go.Game)
}

func (d daily) openRanking(game games.Name) {
	read := func(s *lobby.Session) ([]viewer.DailyRow, error) { return viewer.DailyRanking(s, game, rankingRows) }
	d.Stack.Push(ui.NewLoadedPage(d.Env, read, d.ranking))
}

func (d daily) ranking(results []viewer.DailyRow) ui.Sheet {
	s := ui.Sheet{Title: d.T("daily.ranking"), Text: d.T("daily.ranking-about")}
	for i, g := range results {
		name := g.Player.Name
		s.Items = append(s.Items, ui.Item{Label: fmt.Sprintf("%3d  %s", i+1, d.Tagged(g.Player)), Value: d.DailyScore(g), Run: func() { d.Go.Profile(name) }})
	}
	if len(results) == 0 {
		s.Items = []ui.Item{{Label: d.T("top.nobody")}}
	}
	return s
}
