package tournament

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// screen is a tournament: how it stands, and what the player can do about it.
type screen struct {
	*ui.Env
	now        viewer.Tournament
	room, club lobby.Room
	grid       grid
	menu       ui.Menu
}

// Open goes to a tournament's screen.
func Open(e *ui.Env, code string) { show(e, code, func(*screen) {}) }

// show goes back to a tournament's screen if that is open, and otherwise opens it.
func show(e *ui.Env, code string, then func(*screen)) {
	ui.Fetch(e, func(s *lobby.Session) (*screen, error) {
		t, err := viewer.TournamentOf(s, code)
		return &screen{Env: e, now: t, room: s.Club().Room(code), club: s.Club().Room("")}, err
	}, func(fresh *screen) {
		open, found := ui.Find[*screen](e.Stack)
		if found && open.now.Code == fresh.now.Code {
			ui.PopTo(e.Stack, open)
			open.take(fresh.now)
			then(open)
			return
		}
		e.Stack.Push(fresh)
		then(fresh)
	})
}

// Enter enters the player in a tournament, and shows it, or their game in it. One that is too late to enter is only shown.
func Enter(e *ui.Env, code string) {
	ui.Fetch(e, func(s *lobby.Session) (*lobby.Tournament, error) { return s.Tournaments().Current(code) }, func(t *lobby.Tournament) {
		e.Do(func(s *lobby.Session) error {
			err := viewer.Rejoin(s, t.Code)
			if errors.Is(err, lobby.ErrTooLate) { // the screen says so
				return nil
			}
			return err
		})
		show(e, t.Code, func(s *screen) {
			if s.now.Table != 0 {
				e.Go.Table(s.now.Table)
			}
		})
	})
}

// Called takes the player to their next game from wherever they are. The tournament's screen lies under its table.
func Called(e *ui.Env, event lobby.Event) {
	if open, found := ui.Find[*screen](e.Stack); !found || open.now.Code != event.Text {
		ui.PopTo(e.Stack, e.Stack.Screens()[0])
	}
	show(e, event.Text, func(*screen) { e.Go.Table(event.Game) })
}

func (*screen) Browses() {}

// Load leaves a tournament that is over as it is, since that would be read from the store.
func (s *screen) Load() {
	if code := s.now.Code; !s.now.Stage.Over() {
		ui.Fetch(s.Env, func(session *lobby.Session) (viewer.Tournament, error) { return viewer.TournamentOf(session, code) }, s.take)
	}
}

// take puts the cursor back on the first item, which is the likeliest, when the player's part has changed.
func (s *screen) take(t viewer.Tournament) {
	if t.Part != s.now.Part || t.Stage != s.now.Stage {
		s.menu = ui.Menu{}
	}
	s.now = t
}

func (s *screen) WakeAt() time.Time {
	if s.now.Stage.Over() {
		return time.Time{}
	}
	return ui.NextMinute()
}

func (s *screen) Refresh() {
	t := s.now
	s.grid = gridOf(s.Env, t)
	var items []ui.Item
	add := func(allow bool, id string, key keys.Key, label string, run func()) {
		if allow {
			items = append(items, ui.Item{ID: id, Key: key, Label: viewer.Capital(label), Run: run})
		}
	}
	action := func(a viewer.TournamentAction, key keys.Key) {
		add(slices.Contains(t.Actions, a), string(a), key, s.T("tournament.do-"+string(a)), func() { s.ask(a) })
	}
	coming := t.Stage == db.Coming
	add(t.Table != 0, "table", "g", s.T("tourney.your-game"), func() { s.Go.Table(t.Table) })
	action(viewer.Enter, "e")
	action(viewer.Resume, "e")
	add(coming, "invite", "i", s.T("tourney.invite"), s.invite)
	action(viewer.StartNow, "s")
	add(!coming && len(t.Standings) > 0, "cross", "t", s.T("tourney.cross"), func() { s.Stack.Push(&crossTable{Env: s.Env, of: s}) })
	add(coming, "rules", "?", s.T("tourney.rules"), func() { s.Go.Rules(t.Game) })
	add(t.SitsOut(), "computer", "p", s.T("tourney.meanwhile"), func() { s.Go.Play(t.Meanwhile()) })
	items = append(items, s.boardItems()...)
	add(!t.Stage.Over(), "chat", "c", s.T("table.chat"), s.openChat)
	add(t.Stage == db.Running, "invite", "i", s.T("tourney.invite"), s.invite)
	add(t.Next != "", "next", "n", s.T("tourney.next"), func() { Open(s.Env, t.Next) })
	add(t.Stage.Over(), "chat", "c", s.T("talk.club"), s.openClubChat)
	add(t.Stage.Over(), "all", "", s.T("tourney.all"), s.Go.Tournaments)
	action(viewer.Pause, "b")
	action(viewer.Withdraw, "w")
	action(viewer.CallOff, "x")
	s.menu.Set(items)
}

// boardItems lead to the games of others.
func (s *screen) boardItems() (items []ui.Item) {
	const enough = 8
	for _, b := range s.now.Boards {
		if b.Game != s.now.Table && len(items) < enough {
			items = append(items, ui.Item{
				ID: strconv.FormatUint(uint64(b.Game), 10), Run: func() { s.Go.Game(b.Game) },
				Label: s.T("tourney.watch", "Name", s.Marked(b.Players[0]), "Other", s.Marked(b.Players[1])),
			})
		}
	}
	return items
}

// ask carries out an action, after a question if it costs something.
func (s *screen) ask(a viewer.TournamentAction) {
	t := s.now
	do := func() { s.Do(func(session *lobby.Session) error { return t.Do(session, a) }) }
	if q, costs := s.TournamentQuestion(t, a); costs {
		s.Confirm(q.Title, q.Text, do)
	} else {
		do()
	}
}

func (s *screen) openChat() {
	ui.OpenChat(s.Env, viewer.Dotted(s.T("table.chat"), titleOf(s.Env, s.now)), s.room)
}

// openClubChat is where the talk goes on once the tournament is over, and its own chat gone.
func (s *screen) openClubChat() { ui.OpenChat(s.Env, s.T("talk.club"), s.club) }

func (s *screen) Press(k keys.Key) bool { return s.menu.Press(s.Env, k) }

func (s *screen) Help() []keys.Help { return s.menu.Help(s.Env) }

func (s *screen) Actions() []ui.Action { return []ui.Action{ui.RulesAction(s.Env, s.now.Game)} }

// invitation has the ways to a tournament, and counts the players as they come.
type invitation struct {
	*ui.Page
	of *screen
}

func (s *screen) invite() {
	s.Stack.Push(&invitation{of: s, Page: ui.NewPage(s.Env, func() ui.Sheet {
		ways := s.TournamentInvitation(s.now.Code)
		text := s.T("tourney.invite-text", "Code", ways.Code)
		if ways.Link != "" {
			text = s.T("tourney.invite-link", "Code", ways.Code)
		}
		return ui.Sheet{
			Title: titleOf(s.Env, s.now), Text: text, Link: ways.Link, Sample: strings.TrimSpace(ways.Link + "\n" + ways.SSH),
			Items: []ui.Item{{Label: s.T("tourney.go"), Value: s.N("tourney.players", len(s.now.Standings)), Run: s.Stack.Pop}},
		}
	})})
}

func (*invitation) Browses() {}

func (i *invitation) Load() { i.of.Load() }
