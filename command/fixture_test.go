package command

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/lobby"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// The exit statuses of the contract.
const (
	exitOK          = 0
	exitFailure     = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

// patience ends a command that hangs, so that its test fails with a message.
const patience = time.Minute

// club is a real lobby on a real store.
type club struct {
	*testing.T
	lobby *lobby.Lobby
	web   string
}

func openClub(t *testing.T, change ...func(*lobby.Config)) club {
	t.Helper()
	t.Parallel()
	return newClub(t, change...)
}

func newClub(t *testing.T, change ...func(*lobby.Config)) club {
	t.Helper()
	store, err := db.Open(filepath.Join(t.TempDir(), "store"))
	if err != nil {
		t.Fatal(err)
	}
	cfg := lobby.Config{Store: store, Pool: engine.NewPool(1, 24<<20), Seed: 1, Thought: 20 * time.Millisecond}
	for _, f := range change {
		f(&cfg)
	}
	l, err := lobby.New(cfg)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		l.Close()
		store.Close()
	})
	return club{T: t, lobby: l}
}

// connect admits the holder of the key that is named after a user. "guest" and "guest NAME" have no key, and
// "root" is an admin.
func (c club) connect(user string) Remote {
	c.Helper()
	id := lobby.Identity{User: user, Key: db.Fingerprint("key-" + user), Admin: user == "root"}
	if strings.HasPrefix(user, "guest") {
		id.Key, id.User = "", strings.TrimPrefix(user, "guest ")
	}
	session, err := c.lobby.Connect(id)
	if err != nil {
		c.Fatal(err)
	}
	return Remote{Session: session, In: strings.NewReader(""), Err: io.Discard, Join: "ssh host", Web: c.web, SolveLimit: patience}
}

func (c club) finish(r Remote, words string) int {
	defer r.Session.Close()
	ctx, cancel := context.WithTimeout(c.Context(), patience)
	defer cancel()
	return r.Run(ctx, strings.Fields(words))
}

// run runs a command to its end, with lines piped in, and checks its exit status. It returns all that was printed.
func (c club) run(exit int, user, words string, lines ...string) string {
	c.Helper()
	var out strings.Builder
	r := c.connect(user)
	r.In, r.Out = strings.NewReader(strings.Join(lines, "\n")), &out
	if !strings.Contains(words, "--json") {
		r.Err = &out
	}
	if got := c.finish(r, words); got != exit {
		c.Fatalf("%s: %s: exit status %d, want %d; output:\n%s", user, words, got, exit, &out)
	}
	return out.String()
}

// expect runs a command, and looks for a piece of its output.
func (c club) expect(exit int, user, words, want string, lines ...string) {
	c.Helper()
	if got := c.run(exit, user, words, lines...); !strings.Contains(got, want) {
		c.Fatalf("%s: %s: want %q in:\n%s", user, words, want, got)
	}
}

// object has the fields of the contract, spelled out apart from the types that print them.
type object struct {
	Event, Record, Side, Message, Table, Status, Name, Text, Move, Opponent, Code, Share, Result, Winner string

	YourTurn bool `json:"your_turn"`
	Moves    []string
	Records  []string
	Points   []int
	Clocks   []float64
	ID       int
	Rating   int

	Final, Rated, Stands bool
	Rows                 []standing
}

type standing struct {
	Name, State               string
	Rank, Points, Games, Wins int
	You                       bool
}

func (c club) query(user, words string, lines ...string) []object {
	c.Helper()
	return decodeLines[object](c.T, c.run(exitOK, user, words+" --json", lines...))
}

// bot is a command in progress, with --json.
type bot struct {
	club
	in     *io.PipeWriter
	events chan object
	exit   chan int
	seen   []object
}

func (c club) start(user, words string) *bot {
	c.Helper()
	r := c.connect(user)
	in, typed := io.Pipe()
	printed, out := io.Pipe()
	r.In, r.Out = in, out
	b := &bot{club: c, in: typed, events: make(chan object, 4096), exit: make(chan int, 1)}
	go func() {
		b.exit <- c.finish(r, words+" --json")
		in.Close()
		out.Close()
	}()
	go func() {
		defer close(b.events)
		for events := json.NewDecoder(bufio.NewReader(printed)); events.More(); {
			var e object
			if err := events.Decode(&e); err != nil {
				c.Error(err)
				return
			}
			b.events <- e
		}
	}()
	c.Cleanup(func() {
		for range b.events { //nolint:revive // The command ends with the test's context.
		}
	})
	return b
}

func (b *bot) send(lines ...string) { fmt.Fprintln(b.in, strings.Join(lines, "\n")) }

// await skips to the next event of one of those names.
func (b *bot) await(events ...string) object {
	b.Helper()
	for e := range b.events {
		b.seen = append(b.seen, e)
		if slices.Contains(events, e.Event) {
			return e
		}
	}
	b.Fatalf("no %v after %+v", events, b.seen)
	return object{}
}

func (b *bot) ends(status string) {
	b.Helper()
	if got, exit := b.await("result").Status, <-b.exit; got != status || exit != exitOK {
		b.Fatalf("%s with exit status %d, want %s", got, exit, status)
	}
}

// pair seats two players at a table, and returns first the one who is to move.
func (c club) pair(game string) (first, second *bot) {
	c.Helper()
	first = c.start("ann", "play --table t1 "+game)
	first.await("waiting")
	second = c.start("bob", "play --table T1")
	if _, bobStarts := first.await("position"), second.await("position").YourTurn; bobStarts {
		return second, first
	}
	return first, second
}

// begin has both players of a pair make a move.
func begin(first, second *bot) {
	first.send(first.seen[len(first.seen)-1].Moves[0])
	second.send(second.await("position").Moves[0])
	first.await("position")
	first.await("position")
	second.await("position")
}

func kinds(events []object, among ...string) string {
	var found []string
	for _, e := range events {
		if slices.Contains(among, e.Event) {
			found = append(found, e.Event)
		}
	}
	return strings.Join(found, " ")
}
