package tournament

import (
	"slices"
	"strconv"
	"time"

	"boneyard/db"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

const (
	menuWidth = 32
	// leastMenu is the rows that the standings leave to the menu below them, and leastStandings those that they keep.
	leastMenu, leastStandings = 4, 3
	podiumHeight              = 5
)

// Draw has the terms and what to do now on top. Under them the standings are beside the menu, or above it.
func (s *screen) Draw(c canvas.Area) {
	body := ui.DrawTitle(s.Env, c, titleOf(s.Env, s.now))
	body = below(body, s.drawHead(body))
	if s.Narrow() {
		s.drawStacked(body)
		s.drawLastWord(c.Row(-1).Inset(1, 0))
		return
	}
	s.menu.Draw(s.Env, body.Sub(0, 0, menuWidth, body.H), true)
	side := body.Sub(menuWidth+2, 0, body.W-menuWidth-2, body.H)
	side = below(side, s.drawPodium(side))
	side = below(side, s.drawStandings(side)+1)
	const leastChat, mostChat = 3, 12
	if side.H < leastChat || s.now.Stage.Over() {
		s.drawLastWord(c.Row(-1).Inset(1, 0))
		return
	}
	panel := side.Sub(0, 0, side.W, min(side.H, mostChat))
	ui.DrawLatest(s.Env, panel.Panel(s.T("table.chat")), s.room.Lines())
	s.Stack.OnTap(panel, s.openChat)
}

func below(c canvas.Area, y int) canvas.Area { return c.Sub(0, y, c.W, c.H-y) }

// drawHead returns the rows that it took. In a small window the terms give way to the standings once play has begun.
func (s *screen) drawHead(c canvas.Area) (y int) {
	t, roomy := s.now, s.Height >= 24
	if roomy || t.Stage == db.Coming || t.Part == viewer.Onlooker && !t.Stage.Over() {
		y = c.Paragraph(y, s.TournamentTerms(t.Plan), s.Muted)
	}
	if s.Height >= 28 || roomy && !s.Narrow() {
		y = c.Paragraph(y, s.TournamentRules(t.Format), s.Muted)
	}
	when := s.TournamentTime(t, time.Now(), s.Zone)
	if t.Stage == db.Coming && t.At.IsZero() && t.Maker.ID == s.Session.Me().ID {
		when = s.T("tourney.your-call")
	}
	y = c.Paragraph(y, when, s.Plain)
	status := s.TournamentStatus(t)
	y = c.Paragraph(y, status.Text, s.Style(status.Tone))
	if roomy || t.Stage != db.Coming || !s.Narrow() {
		y++
	}
	return y
}

func (s *screen) drawStacked(c canvas.Area) {
	c = c.Sub(0, 0, min(c.W, 60), c.H)
	menu := min(s.menu.Height(c.W), leastMenu)
	c = below(c, s.drawPodium(c))
	if room := c.H - menu; room >= leastStandings {
		y := s.drawStandings(c.Sub(0, 0, c.W, room))
		c = below(c, min(y+1, room))
	}
	s.menu.Draw(s.Env, c, true)
}

// drawLastWord shows the latest line of the chat, where there is no room for more.
func (s *screen) drawLastWord(row canvas.Area) {
	if chat := s.room.Lines(); len(chat) > 0 {
		row.Center(0, canvas.Truncate(s.Said(chat[len(chat)-1]), row.W), s.Plain)
		s.Stack.OnTap(row, s.openChat)
	}
}

// drawStandings draws the leaders that fit, and the player's own line in any case. It has the cross-table's
// columns too if all of it fits. It returns the rows that it took.
func (s *screen) drawStandings(c canvas.Area) (y int) {
	g, rows := s.grid, s.now.Standings
	if len(rows) == 0 {
		return c.Paragraph(0, s.T("tourney.nobody"), s.Muted)
	}
	view := g.fit(c.W, 0)
	legend := canvas.Wrap(g.legend(true), c.W)
	if view.columns < len(rows) || 1+len(rows)+len(legend) > c.H || s.now.Stage == db.Coming {
		view, legend = g.withoutCells(c.W), nil
		if text := g.legend(false); text != "" && c.H > leastStandings+2 {
			legend = canvas.Wrap(text, c.W)
		}
	}
	shown := min(len(rows), c.H-1-len(legend))
	mine := slices.IndexFunc(rows, func(row viewer.Standing) bool { return row.You })
	c.Text(0, 0, view.header(), s.Muted)
	for i := range shown {
		y++
		if i == shown-1 && mine > i {
			i = mine
		}
		style := s.Plain
		if i == mine {
			style = s.Strong
		}
		c.Text(0, y, view.line(i), style)
		s.Stack.OnTap(c.Row(y), func() { s.Go.Player(rows[i].Player) })
	}
	for _, line := range legend {
		y++
		c.Text(0, y, line, s.Muted)
	}
	return y + 1
}

// drawPodium has the winner on the highest step, in the middle. It returns the rows that it took.
func (s *screen) drawPodium(c canvas.Area) (y int) {
	podium := s.now.Podium
	if len(podium) == 0 || c.H < podiumHeight+1 {
		return 0
	}
	width := min(c.W/3, ui.NameWidth+2)
	steps := c.Middle(3*width, c.H)
	for i, row := range podium[:min(3, len(podium))] {
		step := steps.Sub([]int{1, 0, 2}[i]*width, row.Rank-1, width, podiumHeight+1-row.Rank)
		style := s.Accent
		if row.Rank == 1 {
			style = s.Good
		}
		step.Center(0, canvas.Truncate(s.Marked(row.Player), width-1), s.Strong)
		below(step, 1).Box(canvas.Square, style)
		step.Center(1, " "+strconv.Itoa(row.Rank)+" ", style)
		if row.Rank == 1 {
			step.Center(2, "★ ★ ★", style)
		}
	}
	return podiumHeight
}
