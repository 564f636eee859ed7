package ui

import (
	"fmt"

	"boneyard/games"
	"boneyard/tui/internal/canvas"
)

// Shelf is a row of cards, one for each game. It slides to keep the chosen one in sight.
type Shelf struct {
	Games  []games.Name
	Chosen int
	first  int
}

// Neighbour is the game some steps from the chosen one, round the ends.
func (s *Shelf) Neighbour(steps int) int { return (s.Chosen + steps + len(s.Games)) % len(s.Games) }

// Fits is the number of cards that a width has room for.
func (s *Shelf) Fits(width int) int { return max(1, min(width/CardWidth, len(s.Games))) }

// DrawCards shares an area among the cards that fit, and has draw fill each.
func (s *Shelf) DrawCards(c canvas.Area, draw func(card canvas.Area, game int)) {
	n := s.Fits(c.W)
	s.first = max(min(s.first, s.Chosen, len(s.Games)-n), s.Chosen-n+1)
	for i := range n {
		draw(c.Sub(i*(c.W/n), 0, c.W/n, c.H), s.first+i)
	}
}

// DrawTabs names every game on one row, or where that is too long the chosen one between two arrows.
func (s *Shelf) DrawTabs(e *Env, row canvas.Area, choose func(game int)) {
	var tabs []string
	width := 0
	for _, game := range s.Games {
		tabs = append(tabs, " "+e.GameTitle(game)+" ")
		width += canvas.Width(tabs[len(tabs)-1])
	}
	if width > row.W {
		row.Center(0, fmt.Sprintf("‹  %s %d/%d  ›", tabs[s.Chosen], s.Chosen+1, len(tabs)), e.Title)
		e.Stack.OnTap(row, func() { choose(s.Neighbour(1)) })
		e.Stack.OnTap(row.Sub(0, 0, row.W/2, 1), func() { choose(s.Neighbour(-1)) })
		return
	}
	x := (row.W - width) / 2
	for i, tab := range tabs {
		style := e.Accent
		if i == s.Chosen {
			style = e.Selected
		}
		e.Stack.OnTap(row.Sub(x, 0, canvas.Width(tab), 1), func() { choose(i) })
		x = row.Text(x, 0, tab, style)
	}
}
