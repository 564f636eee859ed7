package command

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"boneyard/db"
	"boneyard/games"
	"boneyard/internal/locale"
	"boneyard/lobby"
)

func TestAccount(t *testing.T) {
	c := openClub(t)
	c.expect(exitOK, "ann", "--json whoami", `{"name":"ann","guest":false,`)
	c.expect(exitOK, "guest", "whoami", "ssh-keygen")
	c.expect(exitOK, "guest", "name Zed", "Zed")
	c.expect(exitBadInput, "bob", "name ANN", "is taken")
	c.expect(exitOK, "ann", "name Анна", "Анна")
	c.expect(exitOK, "ann", "settings outlook off --json", `{"key":"outlook","value":"off",`)
	c.run(exitOK, "ann", "block bob")
	c.expect(exitOK, "ann", "block", "bob")
	c.run(exitOK, "ann", "unblock bob")
	c.expect(exitOK, "ann", "block", "There are none.")

	c.run(exitOK, "laptop", "play krot")
	code := c.query("ann", "link")[0].Code
	c.expect(exitFailure, "laptop", "link "+code, "--discard")
	c.run(exitOK, "laptop", "link --discard "+code)
	c.expect(exitOK, "laptop", "keys", "key-ann\nkey-laptop (this one)")
	c.run(exitOK, "laptop", "keys remove key-ann")
	c.expect(exitOK, "laptop", "export", `"no_outlook":true`)

	c.expect(exitBadInput, "laptop", "delete", "delete Анна")
	c.run(exitOK, "laptop", "delete анна")
	c.run(exitBadInput, "bob", "profile Анна")
}

func TestGamesComeNewestFirstAcrossPages(t *testing.T) {
	var store lobby.Store
	c := openClub(t, func(cfg *lobby.Config) { store = cfg.Store })
	c.run(exitOK, "ann", "whoami")
	const played = 205
	err := store.Update(func(tx *db.Tx) (err error) {
		for id := db.GameID(1); id <= played && err == nil; id++ {
			err = tx.PutGame(db.Game{ID: id, Name: games.Name("krot"), Records: []string{"krot 3x6 00/10"}, Seats: [2]db.Seat{{Level: "hard"}, {Player: 1}}, Points: [2]int{3, 9}})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for words, want := range map[string]int{"games": played, "games --limit 101": 101, "games ann --limit 1": 1} {
		rows := c.query("ann", words)
		if len(rows) != want || rows[0].ID != played || rows[want-1].ID != played-want+1 || !slices.Equal(rows[0].Points, []int{9, 3}) {
			t.Errorf("%s: %d rows, from %+v", words, len(rows), rows[0])
		}
	}
}

func TestTop(t *testing.T) {
	c := openClub(t)
	c.run(exitOK, "ann", "play domineering 2x2", "a1a2")
	c.expect(exitOK, "bob", "profile ann --json", `"results":[{"game":"domineering","against":"normal","won":1,"lost":0}]`)
	c.expect(exitOK, "bob", "top Domineering", "There are none")

	first, second := c.pair("domineering")
	for range db.OpeningMoves {
		begin(first, second)
	}
	first.send("resign")
	winner := first.await("position", "result").Winner
	c.expect(exitOK, "bob", "top --json", `{"rank":1,"name":"`+winner+`","score":1,"measure":"wins","against":"people","bot":false}`)
	c.expect(exitOK, "bob", "top domineering --against master", "There are none")
	c.expect(exitBadInput, "bob", "top domineering --against solo", "choose from people, master")
	c.expect(exitOK, "bob", "top domineering --by rating --json", `"score":1662,"measure":"rating","provisional":true,"bot":false}`)
	c.run(exitOK, "root", "admin unrank "+winner)
	c.expect(exitOK, "bob", "top --json", `"score":0,`)
	if rows := c.query("bob", "top"); len(rows) != 1 {
		t.Errorf("after unrank: %+v", rows)
	}
}

func TestTheSolverWarnsOfOnesOwnGame(t *testing.T) {
	c := openClub(t)
	first, _ := c.pair("krot")
	c.expect(exitOK, "ann", "solve --time 1ms "+first.seen[len(first.seen)-1].Record, "a win in it no longer counts")
}

func TestAnOfferIsDeclinedFromAnotherConnection(t *testing.T) {
	c := openClub(t)
	ann := c.start("ann", "play krot --friend")
	c.run(exitOK, "ann", "decline "+ann.await("waiting").Table)
	ann.await("error")
}

func TestAdmin(t *testing.T) {
	c := openClub(t)
	for _, words := range []string{"list", "kick ann", "ban ann", "unban ann", "rename ann x", "announce hello", "backup"} {
		c.expect(exitFailure, "ann", "admin "+words, "only admins")
	}
	ann := c.start("ann", "play krot --quick")
	ann.await("waiting")
	c.expect(exitOK, "root", "admin list", "key-ann")
	c.expect(exitOK, "root", "who", "ann")
	c.run(exitOK, "root", "admin announce Back in five")
	if e := ann.await("announcement"); e.Text != "Back in five" {
		t.Errorf("announcement: %+v", e)
	}
	c.run(exitOK, "root", "admin rename ann anne")
	c.run(exitOK, "root", "admin kick anne")
	if e, exit := ann.await("error"), <-ann.exit; exit != exitFailure || e.Message != lobby.ErrKicked.Error() {
		t.Errorf("%+v, exit status %d", e, exit)
	}
	c.run(exitOK, "root", "admin ban anne")
	if _, err := c.lobby.Connect(lobby.Identity{Key: "key-ann"}); err == nil {
		t.Error("a banned key connects")
	}
	c.run(exitOK, "root", "admin unban anne")
	c.expect(exitOK, "ann", "whoami", "anne")

	backup := filepath.Join(t.TempDir(), "backup")
	if err := os.WriteFile(backup, []byte(c.run(exitOK, "root", "admin backup")), 0o600); err != nil {
		t.Fatal(err)
	}
	if summary, err := db.Check(backup); err != nil || summary.Players != 2 {
		t.Errorf("the backup has %+v: %v", summary, err)
	}
}

func TestServerLimitsEachSearch(t *testing.T) {
	c := openClub(t)
	c.expect(exitBadInput, "guest", "solve --checkpoint "+filepath.Join(t.TempDir(), "a")+" domineering 2x2", "unknown flag: --checkpoint")
	c.expect(exitOK, "guest", "solve --threads 8 --json krot 3x6 00,10,22/11,20,21", `"result":"win","move":"00@c2d2"`)
	c.expect(exitOK, "guest", "review --json 'domineering 2x2 V a1a2'", `"verdict":"winning"`)

	var out, remarks strings.Builder
	r := c.connect("ann")
	r.In, r.Out, r.Err, r.SolveLimit = strings.NewReader("domineering 11x11 V\ndomineering 11x11 H\n"), &out, &remarks, 20*time.Millisecond
	exit := c.finish(r, "solve --no-book --time 1h --json -")
	if exit != exitOK || strings.Count(out.String(), `"result":"unknown"`) != 2 || !strings.Contains(remarks.String(), "after 20ms") {
		t.Errorf("exit status %d, output %s%s", exit, &out, &remarks)
	}
}

func TestHelpIsCompleteAndFits(t *testing.T) {
	c := openClub(t)
	c.expect(exitOK, "ann", "", "need a terminal")
	c.expect(exitOK, "ann", "play --help", "--table CODE")
	c.expect(exitBadInput, "ann", "bogus", "See 'ssh host help'.")
	c.expect(exitBadInput, "ann", "keys remove", "See 'ssh host help keys remove'.")
	c.expect(exitOK, "ann", "help keys remove", "keys remove KEY")
	if strings.Contains(c.run(exitOK, "ann", "help"), "admin") {
		t.Error("a player's help lists the admins' commands")
	}
	untranslated := regexp.MustCompile(`help\.[a-z]|\{\{`)
	listed := regexp.MustCompile(`(?m)^  ([a-z]+) .*  \S`)
	var check func(topic string) int
	check = func(topic string) (pages int) {
		page := c.run(exitOK, "root", "help "+topic)
		for l := range strings.Lines(page) {
			if untranslated.MatchString(l) || ansi.StringWidth(l) > 80 {
				t.Errorf("help %s: %q", topic, l)
			}
		}
		for _, row := range listed.FindAllStringSubmatch(page, -1) {
			pages += check(topic + " " + row[1])
		}
		return pages + 1
	}
	for _, lang := range locale.Languages() {
		c.run(exitOK, "root", "settings language "+string(lang))
		if pages := check(""); pages < 30 {
			t.Errorf("%s: only %d pages of help", lang, pages)
		}
	}
	c.expect(exitOK, "ann", "help play", "zen: ten, eight, shanghai, dragons, generals")
}
