package club

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/tui/internal/words"
)

// profile is a player's scores: results by game and level, ratings, and head-to-head scores.
type profile struct {
	*ui.Env
	lobby.Profile
	menu ui.Menu
}

// Profile opens the scores of the player of that name.
func Profile(e *ui.Env, name string) {
	ui.Fetch(e, profileOf(name), func(p lobby.Profile) { e.Stack.Push(&profile{Env: e, Profile: p}) })
}

func profileOf(name string) func(*lobby.Session) (lobby.Profile, error) {
	return func(s *lobby.Session) (lobby.Profile, error) { return s.Profile(name) }
}

func (p *profile) Load() {
	name := p.Player.Name
	p.Work.Run(func(s *lobby.Session) func() {
		fresh, err := s.Profile(name)
		return func() {
			if err == nil { // one who is renamed or gone stays as last seen
				p.Profile = fresh
			}
		}
	})
}

func (p *profile) Refresh() {
	items := []ui.Item{{Label: p.T("history.title"), About: p.T("history.about"), Run: func() { p.Stack.Push(newHistory(p.Env, p.Player, 0)) }}}
	switch {
	case p.Player.ID != p.Session.Me().ID:
		items = append(items, ui.Item{Label: p.T("player.challenge"), Run: func() { challenge(p.Env, p.Player.Name) }})
	case p.Env.Online():
		items = append(items, ui.Item{Label: p.T("top.title"), About: p.T("more.top-about"), Run: func() { Leaderboards(p.Env) }})
	}
	if len(p.Rivalries) > 0 {
		items = append(items, ui.Heading(p.T("scores.rivals")))
	}
	for _, r := range p.Rivalries {
		items = append(items, ui.Item{
			Label: words.Pad(words.Short(r.Name), words.NameWidth+2) + p.GameTitle(r.Game), Value: fmt.Sprintf("%d – %d", r.Won, r.Lost),
			Run: func() { Profile(p.Env, r.Name) },
		})
	}
	p.menu.Set(items)
}

func (p *profile) Press(k keys.Key) bool { return p.menu.Press(p.Env, k) }

func (p *profile) Help() []keys.Help { return p.menu.Help(p.Env) }

func (*profile) Actions() []ui.Action { return nil }

func (p *profile) Draw(c canvas.Area) {
	body := ui.DrawTitle(p.Env, c, words.Dotted(p.T("scores.title"), words.Short(p.Player.Name)))
	cards := c.Middle(body.W+2, c.H).Sub(0, 2, body.W+2, ui.CardHeight)
	width := cards.W / len(all.Games())
	for i, g := range all.Games() {
		card := cards.Sub(i*width, 0, width, ui.CardHeight).Panel(p.GameTitle(g.Name()))
		if g.Traits().Solo {
			p.drawSolves(card, g)
		} else {
			p.drawResults(card, g)
		}
	}
	p.menu.Draw(p.Env, body.Sub(0, ui.CardHeight, min(body.W, 60), body.H-ui.CardHeight), true)
	if p.Player.Guest && p.Player.ID == p.Session.Me().ID {
		c.Center(c.H-1, p.T("scores.guest"), p.Warn)
	} else {
		c.Center(c.H-1, p.menu.Current().About, p.Muted)
	}
}

func (p *profile) drawRow(c canvas.Area, y int, label, value string, empty bool) {
	style := p.Plain
	if empty {
		style = p.Muted
	}
	c.Text(0, y, canvas.Truncate(label, c.Right(y, value, style)-1), style)
}

func (p *profile) drawResults(c canvas.Area, g games.Game) {
	career := p.Player.Careers[g.Name()]
	c.Right(0, p.T("scores.won-lost"), p.Muted)
	points := 0
	row := func(y int, label, against string) {
		t := career.Tallies[against]
		points += t.Points
		p.drawRow(c, y, label, fmt.Sprintf("%d – %d", t.Won, t.Lost), t == db.Tally{})
	}
	for i, level := range engine.Levels() {
		row(1+i, p.LevelName(level), string(level))
	}
	row(5, p.T("scores.people"), db.People)
	if g.Traits().Target > 0 {
		p.drawRow(c, 6, p.T("scores.points"), strconv.Itoa(points), points == 0)
	}
	p.drawRow(c, 8, p.T("scores.rating"), words.RatingText(lobby.RatingOf(p.Player, g.Name())), career.Rating.Games == 0)
	c.Right(9, sparkline(career.Rating.History, c.W), p.Accent)
}

func (p *profile) drawSolves(c canvas.Area, g games.Game) {
	career := p.Player.Careers[g.Name()]
	c.Right(0, p.T("scores.solved"), p.Muted)
	for i, variant := range g.Choices()[0].Values {
		t := career.Tallies[variant]
		p.drawRow(c, 1+i, p.VariantName(g.Name(), variant), strconv.Itoa(t.Won), t.Won == 0)
	}
	if best := career.Unaided; best.Won > 0 {
		p.drawRow(c, 8, p.T("scores.fewest"), strconv.Itoa(best.FewestMoves), false)
		p.drawRow(c, 9, p.T("scores.fastest"), words.Stopwatch(best.Fastest), false)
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
