package frame

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/viewer"
)

// This file has what follows a member of the club from page to page: their tournaments, and whatever needs them.

// Zone is the time zone that the player has chosen, or else the one that the script has put in a cookie.
func (c *Context) Zone() *time.Location {
	if c.zone != nil {
		return c.zone
	}
	var name string
	if cookie, err := c.Request.Cookie("zone"); err == nil {
		name = cookie.Value
	}
	c.zone = viewer.ZoneOf(c.Session.Me(), name)
	return c.zone
}

func gamePath(id db.GameID) string { return fmt.Sprintf("/g/%d", id) }

// NeedPath is the page at which a need is met.
func NeedPath(n viewer.Need) string {
	switch n.Kind {
	case lobby.MoveCall:
		return gamePath(n.ID)
	case lobby.ChallengeCall:
		return "/t/" + n.Code
	default:
		return "/e/" + n.Code
	}
}

// tournamentBanners lists the player's tournaments that are on or about to be, less the one that the page is about.
// One in which they sit out is listed at its tables too, so that they can rejoin.
func tournamentBanners(c *Context, view View) []viewer.Need {
	return slices.DeleteFunc(viewer.InboxWith(c.Session, viewer.Agenda{}), func(n viewer.Need) bool {
		return n.Kind != lobby.TournamentCall || n.Code == view.Tournament && (!n.Paused || NeedPath(n) == c.Request.URL.Path)
	})
}

// seenTable is a key of Context.Memory, for a tournament's game that the browser has been at.
type seenTable db.GameID

// leadToBout takes the browser to a tournament's game that it has not been at: one that began while it was away, or
// before the server restarted. Someone who has left the table on purpose is not dragged back.
func (k *socket) leadToBout() {
	game := viewer.DueAt(k.c.Session)
	if game == 0 {
		return
	}
	if gamePath(game) == k.c.Request.URL.Path {
		k.c.Memory().Store(seenTable(game), true)
	} else if _, seen := k.c.Memory().Load(seenTable(game)); !seen {
		k.next.Visit = gamePath(game)
	}
}

// needsOf reads the player's inbox. In a live game against a person only that game counts, and its moves should not
// wait for the store.
func needsOf(c *Context, view View) []viewer.Need {
	if c.Session == nil || c.Session.IsAnonymous() || view.Engaged {
		return view.Needs
	}
	needs, _ := viewer.Inbox(c.Session) // a title can do without
	return needs
}

// fullTitle begins with what needs the player, so that a tab in the background shows it.
func fullTitle(c *Context, title string, needs []viewer.Need) string {
	call := strings.TrimSuffix(strings.TrimSuffix(c.WindowTitle(needs), "Boneyard"), " · ")
	return viewer.Dotted(call, title, "Boneyard")
}

// callFor has the script raise a notification for a need that is new, and tells of a tournament that has just ended.
func (k *socket) callFor(needs []viewer.Need) {
	c, before := k.c, k.needs
	k.needs = needs
	if k.shown.Title == "" { // the page has only just opened
		return
	}
	for _, n := range needs {
		if !n.Deferred && !slices.Contains(before, n) {
			k.next.Call = &notice{Text: c.NeedText(n), Link: NeedPath(n)}
		}
	}
	for _, n := range before {
		if n.Kind != lobby.TournamentCall || n.Code == k.view.Tournament || slices.Contains(needs, n) {
			continue
		}
		if t, err := viewer.TournamentOf(c.Session, n.Code); err == nil && t.Stage.Over() {
			text := viewer.Dotted(c.TournamentTitle(t.Name, t.Game, t.Format), c.TournamentStatus(t).Text)
			k.next.Notice = &notice{Text: text, Tone: "loud", Link: NeedPath(n)}
		}
	}
}
