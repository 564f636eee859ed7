package study

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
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
	s.Items = []ui.Item{ui.Heading(d.T("daily.today"))}
	for _, c := range today.Challenges {
		it := ui.Item{Label: d.GameTitle(c.Game), Value: d.Progress(c), About: d.T("puzzle.about"), Run: func() { Challenge(d.Env, c.Game) }}
		if c.Deal {
			it.About = d.T("daily.deal-about")
		}
		s.Items = append(s.Items, it)
	}
	s.Items = append(s.Items,
		ui.Item{Label: d.T("daily.ranking"), Run: func() { d.openRanking(today.Challenges) }},
		ui.Item{Label: d.T("daily.share"), Run: func() { Share(d.Env) }},
		ui.Item{}, ui.Heading(d.T("daily.endless")))
	for _, g := range all.With(games.Puzzles) {
		it := d.puzzleItem(d.GameTitle(g.Name()), viewer.PuzzleRequest{Game: g.Name()})
		it.Value, it.About = d.PuzzleRating(d.Session.Me(), g.Name()), d.T("puzzle.fitting")
		s.Items = append(s.Items, it)
	}
	s.Items = append(s.Items,
		ui.Item{Label: d.T("puzzle.themes"), About: d.T("puzzle.themes-about"), Run: d.Show(d.themes)},
		ui.Item{Label: d.T("puzzle.mistakes"), About: d.T("puzzle.mistakes-about"), Run: d.Show(d.mistakes)})
	return s
}

func (d daily) puzzleItem(label string, r viewer.PuzzleRequest) ui.Item {
	return ui.Item{Label: label, Run: func() { openPuzzle(d.Env, r) }}
}

func (d daily) themes() ui.Sheet {
	s := ui.Sheet{Title: d.T("puzzle.themes"), Text: d.T("puzzle.themes-about")}
	for _, g := range all.With(games.Puzzles) {
		game := g.Name()
		s.Items = append(s.Items, ui.Heading(d.GameTitle(game)))
		for _, theme := range viewer.PuzzleThemes(game) {
			it := d.puzzleItem(d.ThemeName(game, theme), viewer.PuzzleRequest{Game: game, Theme: theme})
			it.About = viewer.Capital(d.ThemeAbout(game, theme))
			s.Items = append(s.Items, it)
		}
	}
	return s
}

func (d daily) mistakes() ui.Sheet {
	s := ui.Sheet{Title: d.T("puzzle.mistakes"), Text: d.T("puzzle.mistakes-about")}
	for _, g := range all.With(games.Puzzles) {
		s.Items = append(s.Items, d.puzzleItem(d.GameTitle(g.Name()), viewer.PuzzleRequest{Game: g.Name(), Source: viewer.OwnMistakes}))
	}
	return s
}

func (d daily) share(today viewer.Daily) ui.Sheet {
	lines := d.Share(today)
	if lines == nil {
		return ui.Sheet{Title: d.T("daily.share"), Text: d.T("daily.nothing")}
	}
	return ui.Sheet{Title: d.T("daily.share"), Text: d.T("daily.share-about"), Sample: strings.Join(lines, "\n")}
}

// Challenge opens today's puzzle or deal of a game.
func Challenge(e *ui.Env, game games.Name) {
	if !all.TraitsOf(game).Has(games.DailyDeal) {
		openPuzzle(e, viewer.PuzzleRequest{Game: game, Source: viewer.DailyPuzzle})
		return
	}
	deal := func(ctx context.Context, s *lobby.Session) (db.GameID, error) { return s.Study().DailyDeal(ctx, game) }
	ui.Await(e, e.T("frame.dealing"), deal, e.Go.Game)
}

// openRanking shows one challenge's ranking at a time, beginning with the first that the player has solved.
func (d daily) openRanking(challenges []viewer.DailyChallenge) {
	var names []games.Name
	for _, c := range challenges {
		names = append(names, c.Game)
	}
	game := names[max(slices.IndexFunc(challenges, func(c viewer.DailyChallenge) bool { return c.Attempt.Solved }), 0)]
	read := func(s *lobby.Session) ([]viewer.DailyRow, error) { return viewer.DailyRanking(s, game, rankingRows) }
	d.Stack.Push(ui.NewLoadedPage(d.Env, read, func(rows []viewer.DailyRow) ui.Sheet {
		choice := ui.Choice(d.T("puzzle.game"), names, game, d.GameTitle, func(g games.Name) { game = g })
		return ui.Sheet{Title: d.T("daily.ranking"), Text: d.RankingAbout(game), Items: append([]ui.Item{choice, {}}, d.ranks(rows)...)}
	}))
}

func (d daily) ranks(rows []viewer.DailyRow) (items []ui.Item) {
	for _, r := range rows {
		label := fmt.Sprintf("%3d  %s", r.Rank, d.Tagged(r.Player))
		items = append(items, ui.Item{Label: label, Value: d.DailyScore(r), Run: func() { d.Go.Profile(r.Player.Name) }})
	}
	if len(rows) == 0 {
		return []ui.Item{{Label: d.T("top.nobody")}}
	}
	return items
}
