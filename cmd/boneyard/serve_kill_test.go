package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"boneyard/engine"
	"boneyard/sshd/sshtest"
)

var kills = flag.Int("kills", 3, "how often to kill the server in mid-play")

// TestNoShownMoveIsLostToSIGKILL has one pair play Domineering in the TUI and another play Krot in line mode, each
// as fast as it can, and kills the server at a random instant. After each restart they go on with the same games.
func TestNoShownMoveIsLostToSIGKILL(t *testing.T) {
	t.Parallel()
	data, r := t.TempDir(), engine.NewRand(1)
	shown := map[string]sshtest.Game{}
	moves := 0
	for kill := 0; ; kill++ {
		server := serve(t, data)
		clients := map[string]*sshtest.Client{}
		rejoin := map[string]string{}
		for name, game := range map[string]string{"ann": "domineering", "bob": "domineering", "cat": "krot", "dan": "krot"} {
			clients[name], rejoin[name] = server.Player(name), fmt.Sprintf("play %s --table %[1]s", game)
			if want, ok := shown[name]; ok && checkKept(t, clients[name], want).Playing() {
				rejoin[name] = "resume"
			}
		}
		if kill == *kills {
			t.Logf("%d kills, %d moves shown, none lost", kill, moves)
			break
		}

		var scripts [2]*script
		var playing sync.WaitGroup
		for i, name := range []string{"cat", "dan"} {
			scripts[i] = startScript(t, clients[name], rejoin[name], engine.NewRand(r.Uint64()))
		}
		d := sshtest.NewDuel(sshtest.Standard(), rejoin["ann"], clients["ann"], clients["bob"])
		ids := [2]int{
			clients["ann"].Latest("Domineering is on", sshtest.Game.Playing).ID, clients["cat"].Latest("Krot is on", sshtest.Game.Playing).ID,
		}
		// The scripts are far quicker than the screens, so they start only just before the kill.
		fuse := r.IntN(4)
		for played := 0; !d.Shown.Outcome().Over || played <= fuse; played++ {
			if played == fuse {
				for _, s := range scripts {
					playing.Go(s.play)
				}
				time.AfterFunc(time.Duration(r.Int64N(int64(30*time.Millisecond))), func() { server.Signal(os.Kill) })
			}
			if !d.Shown.Outcome().Over && !d.Play(sshtest.AnyMove(d.Shown, r)) {
				break
			}
			moves++
		}
		d.Terminals[0].Wait()
		playing.Wait()
		server.Stop(os.Kill)

		shown["ann"] = sshtest.Game{ID: ids[0], Records: []string{d.Shown.Record()}}
		shown["bob"] = shown["ann"]
		for i, name := range []string{"cat", "dan"} {
			scripts[i].shown.ID = ids[1]
			shown[name], moves = scripts[i].shown, moves+scripts[i].moves
		}
	}
	if out, status := runBinary(t, "check", "--data", data); status != 0 {
		t.Errorf("the store is not sound: %s", out)
	}
}

// checkKept returns the stored game, which must hold all that was shown of it and may hold more.
func checkKept(t *testing.T, c *sshtest.Client, shown sshtest.Game) sshtest.Game {
	t.Helper()
	list := sshtest.Query[sshtest.Game](c, "games")
	if len(list) == 0 || list[0].ID != shown.ID {
		t.Fatalf("the game %+v is gone; there are %+v", shown, list)
	}
	kept := list[0]
	stored := strings.Join(kept.Records, "\n")
	for _, record := range shown.Records {
		if !strings.Contains(stored, record) {
			t.Fatalf("a client was shown\n%s\nand the store has\n%s", record, stored)
		}
	}
	if kept.Points[0] < shown.Points[0] || kept.Points[1] < shown.Points[1] || kept.Status == "abandoned" {
		t.Fatalf("a client was shown %+v, and the store has %+v", shown, kept)
	}
	return kept
}

// script plays in line mode, and notes every record and score that it is sent.
type script struct {
	events *json.Decoder
	input  io.Writer
	r      *rand.Rand
	shown  sshtest.Game
	// moves counts its own moves that it has been shown.
	moves int
}

func startScript(t *testing.T, c *sshtest.Client, command string, r *rand.Rand) *script {
	t.Helper()
	session := c.Session()
	input, inErr := session.StdinPipe()
	output, outErr := session.StdoutPipe()
	if err := errors.Join(inErr, outErr, session.Start(command+" --json")); err != nil {
		t.Fatal(err)
	}
	return &script{events: json.NewDecoder(output), input: input, r: r}
}

func (s *script) play() {
	sentAt := ""
	for {
		var event struct {
			Event, Record string
			Moves         []string
			Points        [2]int
		}
		if s.events.Decode(&event) != nil {
			return
		}
		if event.Record == "" || event.Record == sentAt {
			continue
		}
		s.shown.Records, s.shown.Points = append(s.shown.Records, event.Record), event.Points
		if sentAt != "" {
			s.moves, sentAt = s.moves+1, ""
		}
		if len(event.Moves) > 0 {
			sentAt = event.Record
			fmt.Fprintln(s.input, event.Moves[s.r.IntN(len(event.Moves))])
		}
	}
}
