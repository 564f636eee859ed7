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
	who  viewer.Profile
	menu ui.Menu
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
	items := []ui.Item{{Label: p.T("history.title"), About: p.T("history.about"), Run: func() { p.Stack.Push(newHistory(p.Env, p.who.Player, 0)) }}}
	switch {
	case !p.who.You:
		items = append(items, ui.Item{Label: p.T("player.challenge"), Run: func() { challenge(p.Env, p.who.Name) }})
	case p.Online():
		items = append(items, ui.Item{Label: p.T("top.title"), About: p.T("more.top-about"), Run: func() { Leaderboards(p.Env) }})
	}
	if len(p.who.Rivals) > 0 {
		items = append(items, ui.Heading(p.T("scores.rivals")))
	}
	for _, r := range p.who.Rivals {
		items = append(items, ui.Item{
			Label: ui.Pad(ui.Short(r.Name), ui.NameWidth+2) + p.GameTitle(r.Game), Value: fmt.Sprintf("%d – %d", r.Won, r.Lost),
			Run: func() { Profile(p.Env, r.Name) },
		})
	}
	p.menu.Set(items)
}

func (p *profile) Press(k keys.Key) bool { return p.menu.Press(p.Env, k) }

func (p *profile) Help() []keys.Help { return p.menu.Help(p.Env) }

func (*profile) Actions() []ui.Action { return nil }

func (p *profile) Draw(c canvas.Area) {
	body := ui.DrawTitle(p.Env, c, viewer.Dotted(p.T("scores.title"), ui.Short(p.who.Name)))
	cards := c.Middle(body.W+2, c.H).Sub(0, 2, body.W+2, ui.CardHeight)
	width := cards.W / len(p.who.Careers)
	for i, g := range p.who.Careers {
		card := cards.Sub(i*width, 0, width, ui.CardHeight).Panel(p.GameTitle(g.Game))
		if g.Traits.Solo {
			p.drawSolves(card, g)
		} else {
			p.drawResults(card, g)
		}
	}
	p.menu.Draw(p.Env, body.Sub(0, ui.CardHeight, min(body.W, 60), body.H-ui.CardHeight), true)
	if p.who.Guest && p.who.You {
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
