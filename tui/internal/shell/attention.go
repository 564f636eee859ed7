package shell

import (
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// This file keeps track of what needs the player, and calls them to it: by the window's title, a notification and the bell.

// agendaKey tells whether the agenda may have changed since it was read.
type agendaKey struct {
	player   db.PlayerID
	revision uint64
}

// loadAgenda reads the store only if something of the player's own has changed. At a table every move is such a
// change, so there it waits for news of another game.
func (s *Shell) loadAgenda() {
	key := agendaKey{s.Session.Me().ID, s.cfg.Session.Revision()}
	_, atTable := s.top().(ui.Seater)
	if key == s.agendaOf || atTable && s.agendaOf != (agendaKey{}) {
		return
	}
	s.agendaOf = key
	ui.Fetch(s.Env, viewer.AgendaOf, func(found viewer.Agenda) { s.Agenda = found })
}

// needs is the inbox. The game on show counts as its table has it, which may be later than the agenda.
func (s *Shell) needs() []viewer.Need {
	agenda := s.Agenda
	if top, atTable := s.top().(ui.Seater); atTable {
		game := top.Table().Game
		agenda.Mine = slices.DeleteFunc(slices.Clone(agenda.Mine), func(g viewer.Game) bool { return g.ID == game.ID })
		if game.YourTurn() {
			agenda.Mine = append(agenda.Mine, game)
		}
	}
	return viewer.InboxWith(s.cfg.Session, agenda)
}

// tellOfEndings tells a player who passes the time against the computer that their tournament is over.
func (s *Shell) tellOfEndings(before []viewer.Need, table viewer.Table) {
	for _, n := range before {
		still := slices.ContainsFunc(s.Needs, func(now viewer.Need) bool { return now.Code == n.Code })
		if n.Kind == lobby.TournamentCall && !still && !table.BetweenPeople() {
			s.Say(viewer.Loud, s.T("tourney.ended", "Title", s.TournamentTitle(n.Name, n.Game, n.Format)))
		}
	}
}

// title is empty, which leaves the window's title alone, for local play and for a terminal that has no window.
func (s *Shell) title() string {
	term := getenv(s.cfg.Env, "TERM")
	if !s.Online() || term == "linux" || isAncient(term) {
		return ""
	}
	return printable(s.WindowTitle(s.Needs))
}

// Call implements ui.Prompter.
func (s *Shell) Call(text string) {
	s.Ring()
	if s.Session.Me().Settings.Notify {
		s.cmds = append(s.cmds, tea.Raw(notification(getenv(s.cfg.Env, "TERM"), text)))
	}
}

// callAbout calls the player to an event of their session, if it is one that needs them.
func (s *Shell) callAbout(e lobby.Event) {
	switch e.Kind {
	case lobby.Paired:
		s.Call(s.T("calls.paired", "Name", e.Name))
	case lobby.Challenged:
		s.Call(viewer.Dotted(s.T("inbox.title-challenge"), e.Name))
	case lobby.YourTurn:
		s.agendaOf = agendaKey{}
		s.Call(viewer.Dotted(s.T("inbox.title-move"), e.Name))
	default:
	}
}

// notification is OSC 777 for the terminals that are known by name to want it, and otherwise OSC 9. Some take both,
// and would show two.
func notification(term, text string) string {
	text = strings.ReplaceAll(printable(text), ";", ",")
	for _, name := range []string{"rxvt", "foot"} {
		if strings.HasPrefix(term, name) {
			return "\x1b]777;notify;Boneyard;" + text + "\a"
		}
	}
	return "\x1b]9;Boneyard: " + text + "\a"
}

// printable drops whatever could end an escape sequence, or start another.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, text)
}
