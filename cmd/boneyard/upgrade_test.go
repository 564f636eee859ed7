package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"boneyard/cmd/internal/ops"
	"boneyard/db"
	"boneyard/lobby"
	"boneyard/sshd/sshtest"
)

// The store in testdata/7bb53e8 was made by the binary of that release, through OpenSSH, and must never be made anew
// by a later one. Each account's key is sshtest.Key of its name below.
//
//	ann   rated games with bob and cat, a solved daily deal, an untimed game with cat (13)
//	bob   an open daily deal (11), a correspondence game with dan (14)
//	cat   a win over Normal, a win by dan's resignation in the opening, a block of zed
//	dan   two wins over Master on a 2x2 board, a game with Hard (12), a correspondence offer at the table "later"
//	olga  named Olga: a win over twin, and a 10+5 game with twin (15)
//	twin  named Оlga, with a Cyrillic О
//	zed   a spoiled game (17)
//
// printed.jsonl is what the release then printed. After that a guest and zed each played on from toAndFro(6540) for
// four moves, which made records too long for the release to read, and the server was killed.
const (
	releasedData = "testdata/7bb53e8"
	releasedDay  = "2026-12-25"
	spoiledMoves = 6544

	zenDeal       = "zen ten classic 22,31,32 31,51,52 62,64,65 54,55,63 22,44,61 11,41,65 33,51,66 11,61,66 42,43,55 21,33,44 53,64"
	zenTo, zenFro = "6:41/8:61", "6:61/8:41"
)

// toAndFro is a legal Zen record with an even number of moves.
func toAndFro(moves int) string { return zenDeal + strings.Repeat(" "+zenTo+" "+zenFro, moves/2) }

// releasedFolder returns a data folder with a copy of the release's store.
func releasedFolder(t *testing.T) string {
	t.Helper()
	packed, err := os.ReadFile(filepath.Join(releasedData, "boneyard.db.gz"))
	if err != nil {
		t.Fatal(err)
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	store, err := io.ReadAll(unpacked)
	if err != nil {
		t.Fatal(err)
	}
	data := shortDir(t)
	write(t, ops.Folder(data).Store(), store)
	return data
}

// transcript is one command, and the JSON objects that the release printed for it.
type transcript struct {
	Player, Command string
	Printed         []any
}

func releasedTranscripts(t *testing.T) (list []transcript) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(releasedData, "printed.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(text) {
		var one transcript
		if err := json.Unmarshal(line, &one); err != nil {
			t.Fatal(err)
		}
		list = append(list, one)
	}
	return list
}

// lost names what an old JSON value has and a new one lacks. Objects may gain fields.
func lost(path string, old, now any) (paths []string) {
	switch old := old.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for name, value := range old {
			if name != "left_ns" { // clocks run on; TestTheReleasedStoresGamesGoOn looks at them
				paths = append(paths, lost(path+"."+name, value, fields[name])...)
			}
		}
		return paths
	case []any:
		if items, _ := now.([]any); len(items) == len(old) {
			for i := range old {
				paths = append(paths, lost(fmt.Sprintf("%s[%d]", path, i), old[i], items[i])...)
			}
			return paths
		}
	default:
		if old == now {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s was %v and is %v", path, old, now)}
}

// checkTranscripts asks again all that the release was asked, but for the boards that are recounted.
func checkTranscripts(t *testing.T, server *sshtest.Process) {
	t.Helper()
	clients := map[string]*sshtest.Client{}
	for _, old := range releasedTranscripts(t) {
		if clients[old.Player] == nil {
			clients[old.Player] = server.Player(old.Player)
		}
		switch old.Command {
		case "top domineering":
			continue
		case "tables": // only the offer: the live games are listed by who is at them
			old.Printed = old.Printed[:1]
		case "top daily":
			if lobby.Today() != releasedDay {
				continue
			}
		case "profile": // a streak lapses with the calendar, but export shows the stored one
			profile := old.Printed[0].(map[string]any)
			stored := db.DailyProgress{LastSolved: releasedDay, Streak: int(profile["streak"].(float64))}
			profile["streak"] = float64(lobby.Streak(db.Player{Daily: stored}))
		}
		now := sshtest.Query[any](clients[old.Player], old.Command)
		if old.Command == "tables" || old.Command == "settings" { // newer settings follow the released ones
			now = now[:min(len(now), len(old.Printed))]
		}
		for _, loss := range lost("", old.Printed, now) {
			t.Errorf("%s's %s: %s", old.Player, old.Command, loss)
		}
	}
}

// board is the rows of a leaderboard that have a score.
func board(c *sshtest.Client, game string) (rows []string) {
	for _, row := range sshtest.Query[struct {
		Name, Against string
		Score         int
	}](c, "top "+game) {
		if row.Score > 0 {
			rows = append(rows, fmt.Sprintf("%s %d %s", row.Name, row.Score, row.Against))
		}
	}
	return rows
}

func TestTheReleasedStoreOpensWhole(t *testing.T) {
	t.Parallel()
	data, backup, restored := releasedFolder(t), filepath.Join(t.TempDir(), "backup"), shortDir(t)
	expect(t, 0, "players: 8, games: 17", "check", "--data", data)
	expect(t, 0, "players: 8, games: 17", "backup", "--data", data, backup)
	expect(t, 0, "players: 8, games: 17", "restore", "--data", restored, backup)

	for _, folder := range []string{data, restored} {
		server := serve(t, folder)
		checkTranscripts(t, server)
		want := []string{"ann 2 people", "Olga 1 people", "cat 1 normal"}
		if got := board(server.Player("dan"), "domineering"); !slices.Equal(got, want) {
			t.Errorf("the recounted board is %q, want %q", got, want)
		}
		expect(t, 0, "Wrote and verified", "backup", "--data", folder, backup)
		server.Stop(syscall.SIGTERM)
		if out, status := runBinary(t, "check", "--data", folder); status != 0 || strings.Count(out, "\n") != 1 {
			t.Errorf("check has more to say than that the store is sound:\n%s", out)
		}
	}
}

func TestTheReleasedStoresGamesGoOn(t *testing.T) {
	t.Parallel()
	data := releasedFolder(t)
	server := serve(t, data)
	for id, players := range map[int][]string{11: {"bob"}, 12: {"dan"}, 13: {"ann", "cat"}, 14: {"bob", "dan"}, 15: {"olga", "twin"}} {
		moved := false
		for _, name := range players {
			lines := server.Player(name).Lines(fmt.Sprint("resume ", id))
			before := lines.Await("position")
			if least := map[int]float64{14: 259000, 15: 540}[id]; min(before.Clocks[0], before.Clocks[1]) < least {
				t.Errorf("game %d resumes with the clocks %v", id, before.Clocks)
			}
			if before.YourTurn {
				lines.Send(before.Moves[0])
				moved = strings.HasPrefix(lines.Await("position").Record, before.Record+" "+before.Moves[0])
			}
		}
		if !moved {
			t.Errorf("game %d does not go on", id)
		}
	}
	if e := server.Player("cat").Lines("play --table later").Await("position"); e.Opponent != "dan" {
		t.Errorf("the stored offer led to %+v", e)
	}

	zed := server.Player("zed")
	spoiled := zed.Lines("resume")
	if got := spoiled.Await("position").Record; got != toAndFro(spoiledMoves) {
		t.Errorf("the spoiled game has %d bytes", len(got))
	}
	spoiled.Send(zenTo)
	if e := spoiled.Await("error"); !strings.Contains(e.Message, fmt.Sprint(lobby.MaxMoves)) {
		t.Errorf("a further move got %+v", e)
	}
	spoiled.Send("undo")
	spoiled.Await("position")
	for name, account := range map[string]string{"zed": "zed", "twin": "Оlga"} {
		if r := server.Player(name).Run("delete "+account, ""); r.Status != 0 {
			t.Errorf("deleting %s: %+v", name, r)
		}
	}
	if r := server.Player("ann").Run("name OIga", ""); r.Status == 0 {
		t.Error("Olga's name lost its protection when its look-alike went")
	}
	server.Stop(os.Kill)
	expect(t, 0, "is sound", "check", "--data", data)
}
