package command

import (
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/vectors"
)

var update = flag.Bool("update", false, "rewrite the transcripts in testdata")

// scene records what several players type and read. It runs on a fake clock, so times and dates repeat.
type scene struct {
	club
	flags  string
	actors []*actor
	log    strings.Builder
}

// actor is one command in progress.
type actor struct {
	*scene
	user   string
	remote Remote
	in     *io.PipeWriter

	mu      sync.Mutex
	printed strings.Builder
}

func (a *actor) Write(p []byte) (int, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.printed.Write(p)
}

// take returns what has been printed since it was last called.
func (a *actor) take() string {
	a.mu.Lock()
	defer a.mu.Unlock()
	defer a.printed.Reset()
	return a.printed.String()
}

func (s *scene) enter(user, words string) *actor {
	in, typed := io.Pipe()
	a := &actor{scene: s, user: user, remote: s.connect(user), in: typed}
	a.remote.In, a.remote.Out, a.remote.Err = in, a, a
	a.remote.Session.Tables().SetPace(time.Second / 2)
	s.actors = append(s.actors, a)
	ctx, cancel := context.WithCancel(s.Context())
	go func() {
		defer cancel()
		defer in.Close()
		defer a.remote.Session.Close()
		if exit := a.remote.Run(ctx, strings.Fields(words+s.flags)); exit != exitOK {
			fmt.Fprintln(a, "exit status", exit)
		}
	}()
	fmt.Fprintf(&s.log, "%s$ %s\n", user, words)
	s.pass(2 * time.Second)
	return a
}

func (a *actor) send(lines ...string) {
	for _, l := range lines {
		fmt.Fprintf(&a.log, "%s> %s\n", a.user, l)
		fmt.Fprintln(a.in, l)
		a.pass(2 * time.Second)
	}
}

var longList = regexp.MustCompile(`"(moves|kinds)":\[[^\]]{40,}\]|"record":"[^"]{60,}"`)

// pass lets time go by, and records what each player has been told.
func (s *scene) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
	for _, a := range s.actors {
		for l := range strings.Lines(a.take()) {
			l = longList.ReplaceAllStringFunc(l, func(field string) string {
				name, _, _ := strings.Cut(field, ":")
				return fmt.Sprintf("%s:#%.3x", name, sha256.Sum256([]byte(field)))
			})
			fmt.Fprintln(&s.log, strings.TrimRight(a.user+"| "+l, " \n"))
		}
	}
}

// game is a game as it is stored, and its position.
func (a *actor) game(id db.GameID) (db.Game, games.Position) {
	g, err := a.remote.Session.Tables().Game(id)
	if err != nil {
		a.Fatal(err)
	}
	p, err := all.Parse(g.Records[len(g.Records)-1])
	if err != nil {
		a.Fatal(err)
	}
	return g, p
}

// playOut has whoever is to move make the first legal move, until the game is over.
func playOut(id db.GameID, players ...*actor) {
	for g, p := players[0].game(id); !g.Over(); g, p = players[0].game(id) {
		for _, a := range players {
			if seat, _ := g.SeatOf(a.remote.Session.Me().ID); seat == g.Turn {
				a.send(p.Moves()[0].String())
			}
		}
		players[0].pass(0)
	}
}

func (s *scene) solution(record string) []string {
	return ask[solved](s.T, "solve --threads 1 --shortest -", record)[0].Line
}

var scenes = map[string]func(*scene){
	"krot": func(s *scene) {
		playOut(1, s.enter("ann", "play krot 3x6"))
		s.enter("ann", "games")
	},
	"domineering": func(s *scene) {
		ann := s.enter("ann", "play domineering 4x4 --level hard")
		ann.send("help", "a1b1", "nonsense", "a1a2", "moves", "undo", "hint", "board", "claim", "quit")
		playOut(1, s.enter("ann", "resume"))
		s.enter("bob", "watch 1 --brief")
		s.enter("ann", "play domineering 4x4 V b1b2").send("resign")
	},
	"zen": func(s *scene) {
		record := vectors.Rows("zen-deals")[2][0]
		ann, line := s.enter("ann", "play --brief "+record), s.solution(record)
		ann.send(line[0], "undo", "hint", "board", line[0], "restart", "back")
		ann.send(line...)
		bob := s.enter("bob", "play zen eight")
		_, p := bob.game(2)
		bob.send(p.Moves()[0].String(), "resign")
		s.enter("bob", "games ann")
	},
	"guan": func(s *scene) {
		const deal = "guan adjacent 44,33,64,52,66,61 51,51,11,62,22 53,64,65,31,21 55,43,55,42,22 32,63,54,44,33 11,41,66,31,61 65"
		ann := s.enter("ann", "play "+deal)
		ann.send("more", "1:1,2,3", "1:1,3,5", "2:5,1,2", "hint", "undo", "help", "quit")
		s.enter("bob", "play --brief "+deal).send(s.solution(deal)...)
	},
	"people": func(s *scene) {
		ann := s.enter("ann", "play domineering 4x4 --table t1 --clock 5+3")
		s.enter("cat", "tables")
		bob := s.enter("bob", "play --table t1 --brief")
		cat := s.enter("cat", "watch ann --brief")
		s.enter("dan", "who")
		s.enter("dan", "tables")
		ann.send("say Good luck", "undo")
		cat.send("say Who wins?", "a1a2")
		playOut(1, ann, bob)
		for _, words := range []string{"games", "record 1", "profile", "top", "top domineering --by rating", "settings", "whoami", "keys"} {
			s.enter("ann", words)
		}
	},
	"absence": func(s *scene) {
		ann := s.enter("ann", "play domineering --table t1 --brief")
		bob := s.enter("bob", "play --table t1 --brief")
		if g, _ := ann.game(1); g.Seats[g.Turn].Name == "bob" {
			ann, bob = bob, ann
		}
		bob.send("g8h8")
		ann.send("a1a2")
		bob.send("quit")
		s.enter(bob.user, "resume --brief").send("quit")
		ann.send("a3a4", "claim")
		s.pass(time.Minute)
		ann.send("claim")
	},
	"puzzle": func(s *scene) {
		s.enter("ann", "puzzle krot").send("help", "board", "z9z9", "resign")
	},
	"puzzle-finished": func(s *scene) {
		ann := s.connect("ann").Session
		defer ann.Close()
		puzzle, err := ann.Study().DailyPuzzle(s.Context(), "krot")
		if err != nil {
			s.Fatal(err)
		}
		end, err := puzzle.GiveUp(s.Context())
		if err != nil {
			s.Fatal(err)
		}
		bob := s.enter("bob", "daily krot --finish --brief")
		bob.send(puzzle.Position.Moves()[0].String())
		for i := len(puzzle.Position.History()); i < len(end.History()); i += 2 {
			bob.send(end.History()[i].String())
		}
		s.enter("ann", "top daily krot")
	},
	"mistakes": func(s *scene) {
		s.enter("ann", "puzzle domineering --mistakes")
		s.enter("ann", "play domineering 3x3 --level master --brief").send("a1a2", "resign")
		s.enter("ann", "puzzle domineering --mistakes --brief").send("a1a2", "b2b3")
		s.enter("ann", "puzzle domineering --mistakes")
		s.enter("ann", "puzzle domineering --theme pocket")
	},
	"daily": func(s *scene) {
		ann := s.enter("ann", "daily domineering")
		ann.send("resign")
		puzzle, err := ann.remote.Session.Study().DailyPuzzle(s.Context(), "domineering")
		if err != nil {
			s.Fatal(err)
		}
		answer, _ := puzzle.Reveal()
		wrong := puzzle.Position.Moves()[0]
		if wrong == answer {
			wrong = puzzle.Position.Moves()[1]
		}
		s.enter("bob", "daily domineering --brief").send(wrong.String(), answer.String())
		bob := s.enter("bob", "daily zen --brief")
		_, p := bob.game(1)
		bob.send(s.solution(p.Record())...)
		s.enter("bob", "daily")
		s.enter("ann", "top daily")
	},
}

func TestTranscripts(t *testing.T) {
	for name, play := range scenes {
		for ending, flags := range map[string]string{".txt": "", ".json.txt": " --json"} {
			t.Run(name+ending, func(t *testing.T) {
				t.Parallel()
				synctest.Test(t, func(t *testing.T) {
					s := &scene{club: newClub(t), flags: flags}
					play(s)
					compare(t, filepath.Join("testdata", name+ending), s.log.String())
				})
			})
		}
	}
}

func compare(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	gotLines, wantLines := strings.Split(got+"(the end)", "\n"), strings.Split(string(want)+"(the end)", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("%s:%d differs; -update renews it\n got %s\nwant %s", path, i+1, gotLines[i], wantLines[i])
		}
	}
}
