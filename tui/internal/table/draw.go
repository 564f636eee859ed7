package table

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

func (t *table) Draw(c canvas.Area) {
	stage := ui.Stage{Header: t.drawHeader, Clocked: t.now.Clock.Timed() && !t.now.Over(), Status: t.Status(t.now, t.round), View: t.view}
	if t.now.Traits.Solo {
		stage.Header = t.drawSoloHeader
	}
	c = t.drawSide(c)
	stage.Prompt = t.prompt(c.W)
	staked := stage.Status.Text + " (" + t.stakes() + ")"
	if t.stakes() != "" && !t.now.Over() && stage.Status.Tone != viewer.Loud && canvas.Width(staked) <= c.W {
		stage.Status.Text = staked
	}
	stage.Draw(t.Env, c)
}

// stakes says whether a game between people is rated.
func (t *table) stakes() string {
	if !t.now.BetweenPeople() {
		return ""
	}
	return t.Stakes(t.now.Rated)
}

// piece is a part of a player's plate.
type piece struct {
	text  string
	style theme.Style
}

// plate is what the header says of a player, from the edge of the screen inward.
type plate []piece

func (p plate) width() (width int) {
	for _, part := range p {
		width += canvas.Width(part.text) + 1
	}
	return width
}

func (p plate) draw(row canvas.Area, right bool) {
	x := 0
	for _, part := range p {
		w := canvas.Width(part.text)
		if right {
			row.Text(row.W-x-w, 0, part.text, part.style)
		} else {
			row.Text(x, 0, part.text, part.style)
		}
		x += w + 1
	}
}

// drawHeader has the viewer on the left, the opponent on the right, and between them as much of the game as fits.
func (t *table) drawHeader(row canvas.Area) {
	s := t.now
	score, points := t.Tally(s.Game), ""
	if score != "" {
		points = fmt.Sprintf("%d–%d", s.Score()[0], s.Score()[1])
	}
	var left, right plate
	for nameWidth := ui.NameWidth; nameWidth > 1; nameWidth-- {
		left, right = t.plate(s.Seat, nameWidth), t.plate(s.Seat.Other(), nameWidth)
		if left.width()+canvas.Width(points)+right.width() <= row.W {
			break
		}
	}
	left.draw(row, false)
	right.draw(row, true)
	title, room := t.GameTitle(s.Name), row.W-2*max(left.width(), right.width())-2
	for _, text := range []string{
		viewer.Dotted(title+" "+s.Options.String(), score, t.Remarks(s)), viewer.Dotted(title, score, t.Remarks(s)), viewer.Dotted(title, score), score,
	} {
		if canvas.Width(text) <= room {
			row.Center(0, text, t.Strong)
			return
		}
	}
	row.Sub(left.width(), 0, row.W-left.width()-right.width(), 1).Center(0, points, t.Strong)
}

// plate is a player's clock, name and badge, and a mark if it is their turn. A narrow one has no rating, and leaves
// it to a clock to mark the turn.
func (t *table) plate(seat games.Seat, nameWidth int) (p plate) {
	s, right := t.now, seat != t.now.Seat
	player, moving := s.Players[seat], !s.Over() && !t.behind() && s.Turn == seat
	if s.Clock.Timed() {
		clock := piece{t.ClockFace(s.TimeLeft(seat, time.Now())), t.Muted}
		if moving {
			clock.style = t.Selected
		}
		if !t.Narrow() {
			clock.text = " " + clock.text + " "
		}
		p = append(p, clock)
	}
	name := t.Name(player)
	if player.Name != "" {
		name = canvas.Truncate(name, nameWidth)
	}
	if t.Narrow() {
		player.Rating = 0
	}
	who := plate{{name, t.Strong}}
	switch badge := t.Badge(player); {
	case badge == "":
	case player.Rating != 0, t.Narrow() && player.Guest:
		who = append(who, piece{badge, t.Muted})
	default:
		who = append(who, piece{"· " + badge, t.Muted})
	}
	if right { // the name still reads first
		slices.Reverse(who)
	}
	p = append(p, who...)
	switch {
	case s.Clock.Timed() && t.Narrow():
		return p
	case !moving:
		return append(p, piece{" ", t.Plain})
	case right:
		return append(p, piece{"▸", t.Accent})
	}
	return append(p, piece{"◂", t.Accent})
}

func (t *table) drawSoloHeader(row canvas.Area) {
	s := t.now
	about := viewer.Dotted(t.Against(s.Game), t.Remarks(s))
	game, _ := all.Find(s.Name) // a table is always of a known game
	for _, c := range game.Choices() {
		if value := c.Get(s.Options); value != s.Options.Variant {
			about = viewer.Dotted(about, t.ValueName(s.Name, c.Name, value))
		}
	}
	ui.DrawHeader(t.Env, row, t.GameTitle(s.Name), about, t.Tally(s.Game))
}

// prompt is the line under the board: what to do next, or the latest word of the chat.
func (t *table) prompt(width int) viewer.Line {
	if t.now.Can(viewer.Grant) {
		return viewer.Line{Text: t.T("table.take-back-keys"), Tone: viewer.Prompting}
	}
	if chat := t.now.Chat; len(chat) > 0 && !t.chatBeside() && chat[len(chat)-1].Number > t.heard {
		const twoLines = 60
		return viewer.Line{Text: canvas.Truncate(t.Said(chat[len(chat)-1]), max(width, twoLines)), Tone: viewer.Prompting}
	}
	if t.boutOver() {
		return viewer.Line{Text: strings.TrimSpace(t.view.Prompt(t.Look) + " " + t.T("tourney.soon-standings"))}
	}
	if note := t.RematchNote(t.now); note.Text != "" {
		return note
	}
	if text := t.view.Prompt(t.Look); text != "" || len(t.Offers) == 0 {
		return viewer.Line{Text: text}
	}
	return viewer.Line{Text: t.T("table.in-queue"), Tone: viewer.Quiet}
}
