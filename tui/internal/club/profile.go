package club

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// profile is a player's scores: results by game and level, ratings, and head-to-head scores.
type profile struct {
	*ui.Env
	who   viewer.Profile
	shelf ui.Shelf
	// slides is set if the last frame had no room for every card.
	slides bool
	menu   ui.Menu
}

// Profile opens the scores of the player of that name.
func Profile(e *ui.Env, name string) {
	ui.Fetch(e, profileOf(name), func(p viewer.Profile) { e.Stack.Push(&profile{Env: e, who: p}) })
}

func profileOf(name string) func(*lobby.Session) (viewer.Profile, error) {
	return func(s *lobby.Session) (viewer.Profile, error) { return viewer.ProfileOf(s, name) }
}

func (p *profile) Load() {
	name := p.who.Name
	p.Work.Run(func(s *lobby.Session) func() {
		fresh, err := viewer.ProfileOf(s, name)
		return func() {
			if err == nil { // one who is renamed or gone stays as last seen
				p.who = fresh
			}
		}
	})
}

func (p *profile) Refresh() {
	p.shelf.Games = nil
	for _, career := range p.who.Careers {
		p.shelf.Games = append(p.shelf.Games, career.Game)
	}
	items := []ui.Item{{Label: p.T("history.title"), About: p.T("history.about"), Run: func() { p.Stack.Push(newHistory(p.Env, p.who.Player, 0)) }}}
	switch {
	case !p.who.You:
		items = append(items, challengeItem(p.Env, p.who.Player), followItem(p.Env, p.who.Player))
	case p.Online():
		items = append(items, ui.Item{Label: p.T("top.title"), About: p.T("more.top-about"), Run: func() { Leaderboards(p.Env) }})
	}
	if p.who.You && p.who.Guest {
		items = append(items, ui.Item{Label: p.T("guest.keep"), About: p.T("scores.guest"), Run: p.Go.Account})
	}
	if len(p.who.Trophies) > 0 {
		items = append(items, ui.Heading(p.T("tourney.trophies")))
	}
	for _, t := range p.who.Trophies {
		items = append(items, ui.Item{Label: "★ " + p.Trophy(t), Run: func() { p.Go.Tournament(t.Code) }})
	}
	if len(p.who.Rivals) > 0 {
		items = append(items, ui.Heading(p.T("scores.rivals")))
	}
	for _, r := range p.who.Rivals {
		items = append(items, ui.Item{
			Label: viewer.Dotted(ui.Short(r.Name), p.Badge(viewer.RivalOf(r))), Value: fmt.Sprintf("%s  %d – %d", p.GameTitle(r.Game), r.Won, r.Lost),
			Run: func() { Profile(p.Env, r.Name) },
		})
	}
	if !p.who.You {
		items = append(items, ui.Item{Label: p.T("friends.silence"), Run: func() {
			p.Prompt.Ask(ui.Sheet{Title: p.Tagged(p.who.Player), Items: guardItems(p.Env, p.who.Player)})
		}})
	}
	p.menu.Set(items)
}

func (p *profile) Press(k keys.Key) bool {
	if dx, _, _ := k.Direction(); dx != 0 {
		p.shelf.Chosen = p.shelf.Neighbour(dx)
		return true
	}
	return p.menu.Press(p.Env, k)
}

func (p *profile) Help() []keys.Help {
	if !p.slides {
		return p.menu.Help(p.Env)
	}
	return append(p.menu.Help(p.Env), keys.Help{Label: "←→", Does: p.T("key.game")})
}

func (*profile) Actions() []ui.Action { return nil }

func (p *profile) Draw(c canvas.Area) {
	body := ui.DrawTitle(p.Env, c, viewer.Dotted(p.T("scores.title"), p.Tagged(p.who.Player)))
	cards := c.Middle(body.W+2, c.H).Sub(0, body.Bounds().Y, body.W+2, ui.CardHeight)
	p.slides = p.shelf.Fits(cards.W) < len(p.shelf.Games)
	y := ui.CardHeight
	if p.slides {
		p.shelf.DrawTabs(p.Env, body.Row(0), func(game int) { p.shelf.Chosen = game })
		cards, y = c.Middle(cards.W, c.H).Sub(0, body.Bounds().Y+1, cards.W, cards.H), y+1
	}
	p.shelf.DrawCards(cards, func(card canvas.Area, game int) {
		career := p.who.Careers[game]
		if inner := card.Panel(p.GameTitle(career.Game)); career.Traits.Solo {
			p.drawSolves(inner, career)
		} else {
			p.drawResults(inner, career)
		}
	})
	const leastRows = 3
	p.menu.ItemWidth = 60
	below := body.Sub(0, y, body.W, body.H-y)
	if room := p.menu.AboveAbout(p.Env, below); room.H >= leastRows {
		p.menu.Draw(p.Env, room, true)
		p.menu.DrawAbout(p.Env, c)
	} else {
		p.menu.Draw(p.Env, c.Sub(1, below.Bounds().Y, c.W-2, below.H+1), true)
	}
}

func (p *profile) drawRow(c canvas.Area, y int, label, value string, empty bool) {
	style := p.Plain
	if empty {
		style = p.Muted
	}
	c.Text(0, y, canvas.Truncate(label, c.Right(y, value, style)-1), style)
}

func (p *profile) drawResults(c canvas.Area, career viewer.Career) {
	c.Right(0, p.T("scores.won-lost"), p.Muted)
	for i, r := range career.Results {
		p.drawRow(c, 1+i, p.ResultsName(career, r), fmt.Sprintf("%d – %d", r.Won, r.Lost), r.Tally == db.Tally{})
	}
	if career.Traits.Target > 0 {
		p.drawRow(c, 6, p.T("scores.points"), strconv.Itoa(career.Points), career.Points == 0)
	}
	p.drawRow(c, 8, p.T("scores.rating"), viewer.RatingText(career.Rating, career.Provisional), !career.Rated)
	c.Right(9, sparkline(career.History, c.W), p.Accent)
}

func (p *profile) drawSolves(c canvas.Area, career viewer.Career) {
	c.Right(0, p.T("scores.solved"), p.Muted)
	for i, r := range career.Results {
		p.drawRow(c, 1+i, p.ResultsName(career, r), strconv.Itoa(r.Won), r.Won == 0)
	}
	if best := career.Best; best.Won > 0 {
		p.drawRow(c, 8, p.T("scores.fewest"), strconv.Itoa(best.FewestMoves), false)
		p.drawRow(c, 9, p.T("scores.fastest"), viewer.Stopwatch(best.Fastest), false)
	}
}

// sparkline draws the last values that fit a width, scaled between their lowest and highest.
func sparkline(values []int, width int) string {
	bars := []rune("▁▂▃▄▅▆▇█")
	values = values[max(0, len(values)-width):]
	var b strings.Builder
	for _, v := range values {
		low, high := slices.Min(values), slices.Max(values)
		b.WriteRune(bars[(v-low)*(len(bars)-1)/max(high-low, 1)])
	}
	return b.String()
}
