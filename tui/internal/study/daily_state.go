package study

import (
	"fmt"
	"strings"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/tui/internal/words"
)

// deals is the player's games of today's deals.
type deals map[db.GameID]db.Game

func readDeals(s *lobby.Session) (deals, error) {
	played := deals{}
	for _, game := range all.Games() {
		if id := lobby.AttemptOf(s.Me(), game.Name()).Game; id != 0 {
			g, err := s.Game(id)
			if err != nil {
				return nil, err
			}
			played[id] = g
		}
	}
	return played, nil
}

// state says how the player has done today. It is empty if they haven't tried.
func (d daily) state(game games.Name, played deals) string {
	switch at := lobby.AttemptOf(d.Session.Me(), game); {
	case at.Game != 0:
		return d.dealState(played[at.Game])
	case at.Solved:
		return "✓ " + d.N("daily.tries", at.Tries)
	case at.Revealed:
		return "✗"
	case at.Tries > 0:
		return d.N("daily.tries", at.Tries)
	}
	return ""
}

func (d daily) dealState(g db.Game) string {
	switch {
	case g.ID == 0: // it could not be read
		return ""
	case !g.Over():
		return d.T("daily.begun")
	case g.Status(0) != db.StatusWon:
		return "✗"
	case g.Aided():
		return "✓ " + words.Dotted(d.overPar(g), d.T("table.aided"))
	default:
		return "✓ " + d.overPar(g)
	}
}

func (d daily) overPar(g db.Game) string {
	s := g.Solitaire
	return words.Dotted(d.T("daily.over-par", "Over", fmt.Sprintf("%+d", s.Moves-s.Par)), words.Stopwatch(s.Time))
}

// share is a short result to paste to friends. It gives no answer away.
func (d daily) share(played deals) ui.Sheet {
	lines := []string{"Boneyard " + string(lobby.Today())}
	for _, g := range all.Games() {
		if state := d.state(g.Name(), played); state != "" {
			lines = append(lines, d.GameTitle(g.Name())+": "+state)
		}
	}
	if len(lines) == 1 {
		return ui.Sheet{Title: d.T("daily.share"), Text: d.T("daily.nothing")}
	}
	if streak := lobby.Streak(d.Session.Me()); streak > 0 {
		lines = append(lines, d.N("daily.streak", streak))
	}
	return ui.Sheet{Title: d.T("daily.share"), Text: d.T("daily.share-about"), Sample: strings.TrimSpace(strings.Join(append(lines, d.Join), "\n"))}
}
