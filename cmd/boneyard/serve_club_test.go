package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"boneyard/sshd/sshtest"
)

type standing struct {
	Name                      string
	Rank, Points, Games, Wins int
}

type tournamentEvent struct {
	Event, Status, Code, Message string
	ID                           int
	Moves                        []string
	Rows                         []standing
	Final                        bool
}

// entrant is a script in a tournament. It outlasts its connections.
type entrant struct {
	name, command string
	// results has the status of each game whose end it was told of.
	results map[int]string
	last    tournamentEvent
}

// connect enters, and returns what plays the first legal move until the connection ends or stop says so.
func (e *entrant) connect(t *testing.T, c *sshtest.Client) (play func(stop func(tournamentEvent) bool) error) {
	t.Helper()
	session := c.Session()
	input, _ := session.StdinPipe() // these fail only after Start
	output, _ := session.StdoutPipe()
	if err := session.Start(e.command + " --json"); err != nil {
		t.Fatal(err)
	}
	events := json.NewDecoder(output)
	if err := events.Decode(&e.last); err != nil || e.last.Event != "joined" {
		t.Fatalf("%s began with %+v: %v", e.name, e.last, err)
	}
	return func(stop func(tournamentEvent) bool) error {
		for game := 0; ; {
			var event tournamentEvent
			if events.Decode(&event) != nil {
				return session.Wait()
			}
			e.last = event
			switch event.Event {
			case "guest":
				e.command = "resume " + event.Code
			case "position":
				game = event.ID
			case "result":
				e.results[game] = event.Status
			}
			if stop(event) {
				return c.Close()
			}
			if len(event.Moves) > 0 {
				fmt.Fprintln(input, event.Moves[0])
			}
		}
	}
}

// TestFiveScriptsReachThePodium has one of them drop out for good in mid-game, and the server killed in another.
func TestFiveScriptsReachThePodium(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := serve(t, data, "--grace", "3s")
	maker := server.Player("ann")
	code := sshtest.Query[tournamentEvent](maker, "tournament new domineering --size 6x6 --format round-robin --name Friday cup")[0].Code
	dial := func(name string) *sshtest.Client {
		if name == "dan" {
			return sshtest.Dial(t, server.Addr, sshtest.Guest(name))
		}
		return server.Player(name)
	}

	var (
		entrants        []*entrant
		playing         sync.WaitGroup
		started         = make(chan struct{})
		dropped, killed atomic.Bool
	)
	for _, name := range []string{"ann", "bob", "cat", "dan", "eve"} {
		e := &entrant{name: name, command: "tournament join " + code, results: map[int]string{}}
		entrants = append(entrants, e)
		play, turns := e.connect(t, dial(name)), 0
		playing.Go(func() {
			_ = play(func(event tournamentEvent) bool { // the kill ends every connection
				if len(event.Moves) > 0 {
					turns++
				}
				switch {
				case name == "eve" && turns == 2:
					dropped.Store(true)
					return true
				case dropped.Load() && len(e.results) > 0 && len(event.Moves) > 0 && !killed.Swap(true):
					<-started
					server.Signal(os.Kill)
					return true
				}
				return false
			})
		})
	}
	if r := maker.Run("tournament start "+code, ""); r.Status != 0 {
		t.Fatalf("%+v", r)
	}
	close(started)
	playing.Wait()
	server.Stop(os.Kill)

	server = serve(t, data, "--grace", "3s")
	stayed := entrants[:4]
	for _, e := range stayed {
		play := e.connect(t, dial(e.name))
		playing.Go(func() {
			if err := play(func(tournamentEvent) bool { return false }); err != nil || !e.last.Final {
				t.Errorf("%s ended with %+v: %v", e.name, e.last, err)
			}
		})
	}
	playing.Wait()

	reader := server.Player("zed")
	rows, points := sshtest.Query[standing](reader, "tournament show "+code), 0
	for _, row := range rows {
		points += row.Points
	}
	if len(rows) != 5 || points != 10 || rows[4].Name != "eve" || rows[4].Points != 0 {
		t.Fatalf("the standings are %+v", rows)
	}
	for _, e := range stayed {
		if !slices.Equal(e.last.Rows, rows) {
			t.Errorf("%s was told %+v, not %+v", e.name, e.last.Rows, rows)
		}
		for _, g := range sshtest.Query[sshtest.Game](reader, "games "+e.name) {
			if told, ok := e.results[g.ID]; g.Playing() || ok && told != g.Status {
				t.Errorf("%s was told %q of %+v", e.name, told, g)
			}
		}
	}
	if r := reader.Run("profile "+rows[0].Name, ""); !strings.Contains(r.Out, "Place 1 of 5 · Friday cup") {
		t.Errorf("the winner's profile is %+v", r)
	}
}

func TestAPlayerIsCalledThoughNtfyHangs(t *testing.T) {
	t.Parallel()
	heard := make(chan string, 9)
	ntfy := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		heard <- "http://" + r.Host + r.URL.Path + " " + string(body)
		<-r.Context().Done()
	}))
	t.Cleanup(ntfy.Close)
	server := serve(t, t.TempDir(), "--ntfy", ntfy.URL)
	ann, bob := server.Player("ann"), server.Player("bob")
	topic := sshtest.Query[struct{ URL string }](ann, "notify on")[0].URL
	bob.Run("play domineering --challenge ann --clock correspondence", "")
	if got := <-heard; !strings.HasPrefix(got, topic+" bob challenges you to Domineering\nhttp://") {
		t.Errorf("%s got %q", topic, got)
	}
	ann.Run("accept", "")
	mover := bob
	if len(sshtest.Query[struct{ Kind string }](ann, "inbox")) > 0 {
		mover = ann
	}
	table := mover.Lines("resume")
	move := table.Await("position").Moves[0]
	table.Send(move)
	if record := table.Await("position").Record; !strings.HasSuffix(record, move) {
		t.Errorf("%s gave %s", move, record)
	}
	if strings.Contains(server.Log(), strings.TrimPrefix(topic, ntfy.URL+"/")) {
		t.Error("the topic is in the log")
	}
	if out, status := runBinary(t, "serve", "--data", t.TempDir(), "--ntfy", "example.org"); status != 2 {
		t.Errorf("a bad address gave status %d: %s", status, out)
	}
}

func TestTimesFollowTheClientsZone(t *testing.T) {
	t.Parallel()
	session := serve(t, t.TempDir()).Player("ann").Session()
	if err := session.Setenv("TZ", "Asia/Tokyo"); err != nil {
		t.Fatal(err)
	}
	if out, err := session.Output("tournament new krot --at 2h"); err != nil || !strings.Contains(string(out), " JST, in 2 h") {
		t.Errorf("%s: %v", out, err)
	}
}
