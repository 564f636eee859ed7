package viewer

import (
	"strconv"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
)

// Need is something that waits for the player.
type Need struct {
	Kind lobby.CallKind
	// Name is the opponent's, or the one that the tournament's maker gave it.
	Name string
	// Bot is set if the opponent is a program.
	Bot  bool
	Game games.Name
	// ID is the game of a move, and Code that of a challenge or a tournament.
	ID   db.GameID
	Code string
	// Deferred is set for a challenge that the player has put off. It is listed, but calls for no attention.
	Deferred bool
	// Paused is set for a tournament in which the player sits out until they rejoin.
	Paused bool
	// Format and At are a tournament's. At is zero once it has started.
	Format db.Format
	At     time.Time
}

// Inbox lists what needs the player: moves against people, challenges, and their tournaments that have started or
// are about to.
func Inbox(s *lobby.Session) ([]Need, error) {
	agenda, err := AgendaOf(s)
	return InboxWith(s, agenda), err
}

// InboxWith is Inbox for one who has read the agenda. It doesn't read the store.
func InboxWith(s *lobby.Session, agenda Agenda) (needs []Need) {
	for _, g := range agenda.Mine {
		if g.BetweenPeople() {
			needs = append(needs, Need{Kind: lobby.MoveCall, Name: g.Opponent().Handle(), Bot: g.Opponent().Bot, Game: g.Name, ID: g.ID})
		}
	}
	for _, o := range s.Pairing().Challenges() {
		needs = append(needs, Need{Kind: lobby.ChallengeCall, Name: o.Name, Bot: o.Bot, Game: o.Game, Code: o.Code, Deferred: o.Deferred})
	}
	for _, t := range s.Tournaments().Open() {
		e, entered := t.Entrant(s.Me().ID)
		need := Need{Kind: lobby.TournamentCall, Name: t.Name, Game: t.Game, Code: t.Code, Format: t.Format, Paused: e.Paused}
		switch {
		case !entered || e.Withdrawn:
		case t.Stage == db.Running:
			needs = append(needs, need)
		case !t.At.IsZero() && time.Until(t.At) <= lobby.Soon:
			need.At = t.At
			needs = append(needs, need)
		}
	}
	return needs
}

// DueAt is the tournament's game in which the player should be sitting, or 0. It doesn't read the store.
func DueAt(s *lobby.Session) db.GameID {
	me := s.Me().ID
	for _, t := range s.Tournaments().Open() {
		if _, entered := t.Entrant(me); !entered {
			continue
		}
		for _, b := range t.Bouts {
			if !b.Over && (b.Players[0] == me || b.Players[1] == me) {
				return b.Game
			}
		}
	}
	return 0
}

// NeedText says what is needed.
func (v Voice) NeedText(n Need) string {
	switch title := v.TournamentTitle(n.Name, n.Game, n.Format); {
	case n.Kind != lobby.TournamentCall:
		return v.T("inbox."+string(n.Kind), "Name", v.Marked(Player{Name: n.Name, Bot: n.Bot}), "Game", v.GameTitle(n.Game))
	case n.At.After(time.Now()):
		return v.T("inbox.tournament-soon", "Title", title, "When", v.Relative(n.At, time.Now()))
	default:
		return v.T("inbox.tournament", "Title", title)
	}
}

// NeedWay is how to get to what is needed.
func (v Voice) NeedWay(n Need) Invitation {
	switch n.Kind {
	case lobby.MoveCall:
		id := strconv.FormatUint(uint64(n.ID), 10)
		return Invitation{id, v.SSHLine(true, "resume "+id), v.Link("/g/" + id)}
	case lobby.ChallengeCall:
		return Invitation{n.Code, v.SSHLine(true, "accept "+n.Code), v.Link("/t/" + n.Code)}
	default:
		return v.TournamentInvitation(n.Code)
	}
}

// NeedOf is what a call is about.
func NeedOf(c lobby.Call) Need {
	return Need{Kind: c.Kind, Name: c.Name, Bot: c.Bot, Game: c.Game, ID: c.ID, Code: c.Code, Format: c.Format, At: c.At}
}

// WindowTitle is the title of a window or a tab. It says so while a person waits for the player's move or answer.
func (v Voice) WindowTitle(needs []Need) string {
	for _, n := range needs {
		if n.Kind != lobby.TournamentCall && !n.Deferred {
			return v.T("inbox.title-"+string(n.Kind)) + " · Boneyard"
		}
	}
	return "Boneyard"
}
