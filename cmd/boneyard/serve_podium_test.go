package main

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"boneyard/engine"
	"boneyard/sshd/sshtest"
	"boneyard/web/webtest"
)

// evening is a round robin of five: ann in a terminal, bob in one on a phone, Cat and Dan in browsers, and a script.
type evening struct {
	t     *testing.T
	data  string
	flags []string
	// join is the command in the invitation's ssh line.
	join string

	server    *sshtest.Process
	terminals map[string]*sshtest.Terminal
	browsers  map[string]*webtest.Tab
	// script gives the final standings as the script was told them, or none if its connection ended first.
	script chan []placing
	// observer asks how the games stand.
	observer *sshtest.Client
	moves    int
}

type placing struct {
	Name                string
	Rank, Points, Games int
}

func TestFivePlayersGetFromOneLinkToAPodium(t *testing.T) {
	if testing.Short() {
		t.Skip("a whole tournament is not short")
	}
	t.Parallel()
	chromium := webtest.StartChromium(t)
	cat, dan := chromium.Person(t, webtest.Phone), chromium.Person(t, webtest.Desktop)
	site := loopback(freePort(t))
	e := &evening{t: t, data: t.TempDir(), flags: []string{"--web", site, "--grace", "8s"}, browsers: map[string]*webtest.Tab{"Cat": cat, "Dan": dan}}
	e.server = serve(t, e.data, e.flags...)
	defer e.showIfFailed()

	dan.Open("http://" + site + "/tournaments/new")
	dan.Type("#name", "Dan")
	for _, choice := range []string{"[name=game][value=domineering]", "[name=domineering-rows][value='3']", "[name=domineering-columns][value='4']", "#make"} {
		dan.Tap(choice)
	}
	dan.WaitPath("/e/")
	link := dan.Text("#link")
	e.join = regexp.MustCompile(`tournament join \w+$`).FindString(dan.Text("#ssh"))
	cat.Open(link)
	cat.Type("#name", "Cat")
	cat.Tap("#do-enter")
	e.connect()
	dan.WaitText("#standings h2", "5")
	dan.Tap("#do-start")

	// The server is killed in mid-game, and Dan, who made the tournament, does not wait for it to come back.
	// Cat must have reached her table: a page that is caught loading becomes the browser's own error page.
	e.playUntil("the games are under way", func() bool { return e.moves >= 2 && cat.Glimpse("[data-live=idle] [data-turn]") })
	e.server.Stop(os.Kill)
	<-e.script
	dan.Open("about:blank")
	delete(e.browsers, "Dan")
	e.server = serve(t, e.data, e.flags...)
	e.connect()

	e.playUntil("the phone shows the podium", func() bool { return cat.Glimpse("#podium") })
	final := <-e.script
	e.checkStandings(final)
	dan.Open(link)
	for _, tab := range []*webtest.Tab{cat, dan} {
		tab.WaitText("#podium .place-1", final[0].Name)
	}
	for _, terminal := range e.terminals {
		terminal.Await(strings.TrimSuffix(sshtest.Text("tournament.won-by", "Names", final[0].Name), "!")) // others may share the place
	}
	cat.Tap("#podium .place-1 a")
	cat.WaitFor("#trophies .place-1")
}

// showIfFailed logs what everyone sees, since a stalled evening says nothing else of who is waiting for whom.
func (e *evening) showIfFailed() {
	if !e.t.Failed() {
		return
	}
	for name, terminal := range e.terminals {
		e.t.Logf("%s sees:\n%s", name, terminal.Text())
	}
	for name, tab := range e.browsers {
		e.t.Logf("%s sees %s:\n%s", name, tab.Path(), tab.Text("body"))
	}
}

// connect has those on SSH run the invitation's command, which is all that they know.
func (e *evening) connect() {
	phone := sshtest.Standard()
	phone.Width, phone.Height = 45, 30
	e.observer = e.server.Player("observer")
	e.terminals = map[string]*sshtest.Terminal{"ann": e.server.Player("ann").Open(e.join), "bob": e.server.Player("bob").OpenIn(phone, e.join)}
	s, final := startScript(e.t, e.server.Player("script"), e.join, engine.NewRand(1)), make(chan []placing, 1)
	e.script = final
	go func() { final <- s.compete() }()
}

// compete makes a move whenever it is sent some, up to the final standings.
func (s *script) compete() []placing {
	for sentAt := ""; ; {
		var event struct {
			ID     json.Number
			Record string
			Moves  []string
			Final  bool
			Rows   []placing
		}
		if err := s.events.Decode(&event); err != nil || event.Final {
			return event.Rows
		}
		if at := string(event.ID) + event.Record; len(event.Moves) > 0 && at != sentAt {
			sentAt = at
			fmt.Fprintln(s.input, event.Moves[s.r.IntN(len(event.Moves))])
		}
	}
}

// playUntil has each person move whenever their screen says that it is their turn. They do nothing else.
func (e *evening) playUntil(what string, done func() bool) {
	e.t.Helper()
	for !done() {
		sshtest.Eventually(e.t, what+", or someone has a move", func() bool { return done() || e.moveOnce() })
	}
}

func (e *evening) moveOnce() bool {
	for name, terminal := range e.terminals {
		if strings.Contains(terminal.Text(), sshtest.YourMoveSign) && e.move(name) {
			return true
		}
	}
	for name, tab := range e.browsers {
		if tab.Glimpse("[data-live=idle] [data-turn=yours]") && e.move(name) {
			return true
		}
	}
	return false
}

// move makes a player's move if it is their turn, and waits until it is stored.
func (e *evening) move(name string) bool {
	list := func() []sshtest.Game { return sshtest.Query[sshtest.Game](e.observer, "games "+name) }
	before := list()
	if len(before) == 0 || !before[0].YourTurn {
		return false
	}
	game := before[0]
	move := game.Position().Moves()[0]
	made := func() bool {
		return slices.ContainsFunc(list(), func(g sshtest.Game) bool { return g.ID == game.ID && g.Records[0] != game.Records[0] })
	}
	if terminal, found := e.terminals[name]; found {
		terminal.PlayUntil(move.String(), made)
	} else {
		e.browsers[name].Play(game.Position(), move)
		sshtest.Eventually(e.t, name+"'s move is made", made)
	}
	e.moves++
	return true
}

// checkStandings wants every pair to have a result, and those who stayed to have played each other to the end.
func (e *evening) checkStandings(final []placing) {
	e.t.Helper()
	points := 0
	for _, row := range final {
		points += row.Points
		played := 0
		for _, g := range sshtest.Query[sshtest.Game](e.observer, "games "+row.Name) {
			if g.Opponent != "Dan" && g.Position().Outcome().Over {
				played++
			}
		}
		if row.Games != 4 || row.Name != "Dan" && played != 3 {
			e.t.Errorf("%+v has played %d of the others who stayed", row, played)
		}
	}
	if len(final) != 5 || points != 10 {
		e.t.Fatalf("the script was told %+v", final)
	}
}
