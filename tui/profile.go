package tui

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
)

// profile is a player's scores: results by game and level, ratings, and head-to-head scores.
type profile struct {
	*app
	lobby.Profile
	menu menu
}

func (a *app) myProfile() { a.openProfile(a.session.Me().Name) }

func (a *app) openProfile(name string) {
	if p, err := a.session.Profile(name); !a.failed(err) {
		a.push(&profile{app: a, Profile: p})
	}
}

func (p *profile) refresh() {
	if fresh, err := p.session.Profile(p.Player.Name); err == nil { // one who is renamed or gone stays as last seen
		p.Profile = fresh
	}
	items := []item{{label: p.T("history.title"), about: p.T("history.about"), run: func() { p.push(newHistory(p.app, p.Player, 0)) }}}
	switch {
	case p.Player.ID != p.session.Me().ID:
		items = append(items, item{label: p.T("player.challenge"), run: func() { p.challenge(p.Player.Name) }})
	case p.online():
		items = append(items, item{label: p.T("top.title"), about: p.T("more.top-about"), run: func() { p.push(newLeaderboards(p.app)) }})
	}
	if len(p.Rivalries) > 0 {
		items = append(items, heading(p.T("scores.rivals")))
	}
	for _, r := range p.Rivalries {
		items = append(items, item{
			label: pad(short(r.Name), nameWidth+2) + p.gameTitle(r.Game), value: fmt.Sprintf("%d – %d", r.Won, r.Lost),
			run: func() { p.openProfile(r.Name) },
		})
	}
	p.menu.set(items)
}

func (p *profile) key(k keys.Key) bool { return p.menu.key(p.app, k) }

func (p *profile) help() []keys.Help { return p.menu.help(p.app) }

func (*profile) actions() []action { return nil }

func (p *profile) draw(c canvas.Area) {
	body := p.drawTitle(c, dotted(p.T("scores.title"), short(p.Player.Name)))
	cards := c.Middle(body.W+2, c.H).Sub(0, 2, body.W+2, cardHeight)
	width := cards.W / len(all.Games())
	for i, g := range all.Games() {
		card := cards.Sub(i*width, 0, width, cardHeight).Panel(p.gameTitle(g.Name()))
		if g.Traits().Solo {
			p.drawSolves(card, g)
		} else {
			p.drawResults(card, g)
		}
	}
	p.menu.draw(p.app, body.Sub(0, cardHeight, min(body.W, 60), body.H-cardHeight), true)
	if p.Player.Guest && p.Player.ID == p.session.Me().ID {
		c.Center(c.H-1, p.T("scores.guest"), p.Warn)
	} else {
		c.Center(c.H-1, p.menu.current().about, p.Muted)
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
		row(1+i, p.levelName(level), string(level))
	}
	row(5, p.T("scores.people"), db.People)
	if g.Traits().Target > 0 {
		p.drawRow(c, 6, p.T("scores.points"), strconv.Itoa(points), points == 0)
	}
	p.drawRow(c, 8, p.T("scores.rating"), ratingText(lobby.RatingOf(p.Player, g.Name())), career.Rating.Games == 0)
	c.Right(9, sparkline(career.Rating.History, c.W), p.Accent)
}

func (p *profile) drawSolves(c canvas.Area, g games.Game) {
	career := p.Player.Careers[g.Name()]
	c.Right(0, p.T("scores.solved"), p.Muted)
	for i, variant := range g.Choices()[0].Values {
		t := career.Tallies[variant]
		p.drawRow(c, 1+i, p.variantName(g.Name(), variant), strconv.Itoa(t.Won), t.Won == 0)
	}
	if best := career.Unaided; best.Won > 0 {
		p.drawRow(c, 8, p.T("scores.fewest"), strconv.Itoa(best.FewestMoves), false)
		p.drawRow(c, 9, p.T("scores.fastest"), stopwatch(best.Fastest), false)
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
