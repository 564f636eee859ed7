package command

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/vectors"
	"boneyard/lobby"
	"boneyard/tui"
)

func TestKrotMatchTellsEveryPositionAndRound(t *testing.T) {
	c := openClub(t)
	b := c.start("ann", "play krot --size 3x6")
	for e := b.await("position"); e.Event != "result"; e = b.await("position", "result") {
		if e.YourTurn {
			b.send(e.Moves[0])
		}
	}
	game := c.query("ann", "games")[0]

	type step struct{ event, record string }
	var want, got []step
	for _, record := range game.Records {
		p, err := all.Parse(record)
		if err != nil {
			t.Fatal(err)
		}
		for n := range len(p.History()) + 1 {
			want = append(want, step{"position", games.Rewind(p, n).Record()})
		}
		want = append(want, step{"round", record})
	}
	for _, e := range b.seen[:len(b.seen)-1] {
		got = append(got, step{e.Event, e.Record})
		if e.Event == "position" && (e.Moves == nil || e.YourTurn != (len(e.Moves) > 0) || len(e.Points) != 2) {
			t.Errorf("position %+v", e)
		}
	}
	// The computer may have opened before the player sat down.
	if !slices.Equal(got, want) && !slices.Equal(got, want[1:]) {
		t.Errorf("got %v\nwant %v", got, want)
	}
	lastRound, result := b.seen[len(b.seen)-2], b.seen[len(b.seen)-1]
	if !slices.Equal(lastRound.Points, game.Points) || result.Status != game.Status || (game.Points[0] >= 15) != (game.Status == "won") {
		t.Errorf("round %+v and result %+v, but the game is %+v", lastRound, result, game)
	}
	if exit := <-b.exit; exit != exitOK {
		t.Errorf("exit status %d", exit)
	}
}

func TestEndOfInputLeavesTheGameToResume(t *testing.T) {
	c := openClub(t)
	events := c.query("ann", "play domineering", "\ufeff# my opening\r", "\r", "nonsense\r", "A2A1\r", strings.Repeat("x", games.MaxLine+1))
	if got := kinds(events, "position", "error"); got != "position error position position error" {
		t.Fatalf("events: %s", got)
	}
	left := events[len(events)-2]
	if back := c.query("ann", "resume")[0]; back.Record != left.Record || !back.YourTurn || back.Side != "V" {
		t.Errorf("left at %+v, and came back to %+v", left, back)
	}
	if game := c.query("ann", "games")[0]; game.Status != "playing" || game.Opponent != "normal" || game.Points != nil {
		t.Errorf("the game is %+v", game)
	}
	c.expect(exitBadInput, "bob", "resume 1", "not yours")
	c.expect(exitFailure, "bob", "resume", "no unfinished game")
	c.expect(exitOK, "ann", "resume 1 --json", `"status":"lost"`, "resign")
}

func TestPipedLinesWaitForTheComputer(t *testing.T) {
	c := openClub(t)
	events := c.query("ann", "play domineering --level hard", "a1a2", "undo", "hint", "h1h2", "resign")
	var plies []int
	for _, e := range events {
		if e.Event == "position" {
			plies = append(plies, len(strings.Fields(e.Record))-3)
		}
	}
	if !slices.Equal(plies, []int{0, 1, 2, 0, 1, 2}) || kinds(events, "hint", "error") != "hint" || events[len(events)-1].Status != "lost" {
		t.Errorf("events: %+v", events)
	}
}

func TestPipedLinesWaitForAPerson(t *testing.T) {
	c := openClub(t)
	first, second := c.pair("domineering")
	moves := map[string][]string{"V": {"a1a2", "a3a4"}, "H": {"g8h8", "g7h7"}}
	first.send(append(moves[first.seen[len(first.seen)-1].Side], "resign")...)
	second.send(moves[second.seen[len(second.seen)-1].Side]...)
	first.ends("lost")
	second.ends("won")
	if record := c.query("ann", "record 1")[0].Record; len(strings.Fields(record)) != 3+4 {
		t.Errorf("the resignation overtook a move: %s", record)
	}
	if rating := second.seen[len(second.seen)-1].Rating; rating <= 1500 {
		t.Errorf("the winner's rating is %d", rating)
	}
	c.expect(exitOK, "cat", "top domineering --by rating --json", `{"rank":2,"name":`)
	c.expect(exitOK, "cat", "profile ann", "provisional")
	if replay := kinds(c.query("cat", "watch"), "position", "result"); replay != strings.Repeat("position ", 5)+"result" {
		t.Errorf("the replay is: %s", replay)
	}
}

func TestResignAndChatNeedNoTurn(t *testing.T) {
	c := openClub(t)
	first, second := c.pair("domineering --clock 5+3")
	begin(first, second)
	if clocks := first.seen[len(first.seen)-1].Clocks; len(clocks) != 2 || clocks[0] < 200 || clocks[0] > 303 {
		t.Errorf("clocks: %v", clocks)
	}
	spectator := c.start("cat", "watch ann")
	spectator.await("position")
	spectator.send("a1a2")
	if e := spectator.await("error"); !strings.Contains(e.Message, "watching") {
		t.Errorf("a spectator's move gives %+v", e)
	}
	spectator.in.Close()

	for _, refused := range []string{"undo", "hint", "resing"} {
		second.send(refused)
		second.await("error")
	}
	second.send("SAY Good \x1b[2Jluck # really")
	if e := first.await("chat"); e.Text != "Good [2Jluck # really" {
		t.Errorf("chat: %+v", e)
	}
	first.send("mute", "board")
	first.await("board")
	second.send("say unheard")
	second.send("resign")
	second.ends("lost")
	first.ends("won")
	spectator.await("result")
	if heard := kinds(first.seen, "chat") + "," + kinds(spectator.seen, "chat"); heard != "chat," {
		t.Errorf("the opponent and the spectator heard: %s", heard)
	}
}

func TestClaim(t *testing.T) {
	c := openClub(t, func(cfg *lobby.Config) { cfg.Grace = 50 * time.Millisecond })
	first, second := c.pair("domineering")
	begin(first, second)
	move := first.seen[len(first.seen)-1].Moves[0]
	second.send("quit")
	first.await("away")
	first.send("claim")
	if refusal := first.await("error").Message; !strings.Contains(refusal, "move first") {
		t.Errorf("a claim on one's own turn: %s", refusal)
	}
	first.send(move)
	first.await("claimable")
	first.send("claim")
	first.ends("won")
}

func TestChallenge(t *testing.T) {
	c := openClub(t)
	bob := c.start("bob", "accept ann")
	bob.await("listening")

	cat := c.start("cat", "play krot --challenge bob")
	if e := bob.await("challenge"); e.Name != "cat" {
		t.Errorf("challenge: %+v", e)
	}
	c.expect(exitOK, "bob", "tables", "Challenge to you: krot 7x8; cat - bob")
	c.run(exitOK, "bob", "decline cat")
	if e, exit := cat.await("error"), <-cat.exit; exit != exitFailure || !strings.Contains(e.Message, "declined") {
		t.Errorf("%+v, exit status %d", e, exit)
	}

	ann := c.start("ann", "play domineering 5x5 --challenge bob")
	if a, b := ann.await("position"), bob.await("position"); a.Record != b.Record || a.Opponent != "bob" || a.YourTurn == b.YourTurn {
		t.Errorf("ann has %+v, and bob %+v", a, b)
	}
}

func TestQuickMatchAndCorrespondence(t *testing.T) {
	c := openClub(t)
	ann := c.start("ann", "play krot --quick --size 14x4")
	ann.await("waiting")
	if e := c.query("bob", "play krot --quick")[0]; !strings.HasPrefix(e.Record, "krot 14x4 ") {
		t.Errorf("bob has %+v", e)
	}
	ann.await("position")

	code := c.query("cat", "play domineering --friend --clock correspondence")[0].Table
	if e := c.query("bob", "play --table "+code)[0]; e.Opponent != "cat" {
		t.Errorf("bob has %+v", e)
	}
}

func TestZenFromARecord(t *testing.T) {
	c := openClub(t)
	record := vectors.Rows("zen-deals")[2][0]
	line := ask[solved](t, "solve --threads 1 --shortest -", record)[0].Line
	c.expect(exitOK, "ann", "play "+record, "Moves: "+strconv.Itoa(len(line)+1), slices.Concat(line[:1], []string{"undo"}, line)...)
}

func TestDailyChallenges(t *testing.T) {
	if testing.Short() {
		t.Skip("finding a puzzle takes many searches")
	}
	c := openClub(t)
	given := c.query("ann", "daily domineering", "resign")
	puzzle, answer := given[0], given[1].Move
	wrong := slices.DeleteFunc(puzzle.Moves, func(m string) bool { return m == answer })[0]
	events := c.query("bob", "daily domineering", "z9z9", wrong, answer)
	if kinds(events, "error", "wrong", "result") != "error wrong result" || !strings.Contains(events[3].Share, "✓ 2 tries") {
		t.Errorf("events: %+v", events)
	}
	c.expect(exitOK, "bob", "daily", "domineering: solved")

	deal := c.query("bob", "daily zen")[0].Record
	line := ask[solved](t, "solve --threads 1 --shortest -", deal)[0].Line
	c.expect(exitOK, "bob", "daily zen", "Zen: ✓ par +0", line...)
	c.expect(exitOK, "ann", "top daily --json", `{"rank":1,"name":"bob","score":`)
}

func TestTextForPeople(t *testing.T) {
	c := openClub(t)
	text := c.run(exitOK, "ann", "play domineering 2x2", "a1b1", "a1a2")
	for _, want := range []string{"against normal. Your side: V.", " 1  .  .", "2 legal moves, such as a1a2", `error: "a1b1": `, "You played a1a2.", "You won."} {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
	if brief := c.run(exitOK, "bob", "play domineering 2x2 --brief"); strings.Contains(brief, " 1  .  .") || !strings.Contains(brief, "ssh host resume 2") {
		t.Errorf("brief text:\n%s", brief)
	}
	c.run(exitOK, "cat", "settings language uk")
	c.expect(exitOK, "cat", "play domineering 2x2", "Ви виграли.", "a1a2")
}

func TestBadRequests(t *testing.T) {
	c := openClub(t)
	for words, want := range map[string]string{
		"play":                            "name a game",
		"play chess":                      "no such game",
		"play krot --size 5x5":            "Krot is played on",
		"play krot --size big":            "rows x columns",
		"play zen --variant nine":         "the variants are",
		"play zen --quick":                "one player",
		"play krot --quick --level hard":  "choose one",
		"play krot --clock 3+2":           "between people",
		"play krot --quick --clock 7+7":   "the clocks are",
		"play --table nobody":             "not open",
		"play krot --challenge nobody":    "no player",
		"play domineering 4x4 V a1b1":     "a1b1",
		"watch 99":                        "no such game",
		"top daily chess":                 "choose from",
		"top krot zen":                    "the form is",
		"top chess":                       "no such game",
		"top zen --by rating":             "choose from wins",
		"whoami else":                     "ssh host whoami",
		"rm -rf":                          "unknown command",
		"help me":                         "unknown command",
		"__complete nonsense":             "unknown command",
		"settings bell loud":              "choose from off, on",
		"solve --memory 9999 domineering": "unknown flag",
	} {
		c.expect(exitBadInput, "ann", words, want)
	}
	c.expect(exitOK, "ann", "games", "There are none.")
}

func TestTerminal(t *testing.T) {
	c := openClub(t)
	inTerminal := func(words, typed string) (start *tui.Start, text string, exit int) {
		var out strings.Builder
		open, closer := io.Pipe()
		defer closer.Close()
		r := c.connect("ann")
		r.In, r.Out = io.MultiReader(strings.NewReader(typed), open), &out
		r.Terminal = func(s tui.Start) error {
			start = &s
			return nil
		}
		exit = c.finish(r, words)
		return start, out.String(), exit
	}
	if start, _, _ := inTerminal("", ""); start == nil || *start != (tui.Start{}) {
		t.Errorf("no command starts %+v", start)
	}
	if start, _, _ := inTerminal("play ZEN mixed --variant eight", ""); start == nil || start.Play.Options.String() != "eight mixed" {
		t.Errorf("play starts %+v", start)
	}
	start, text, exit := inTerminal("play domineering 2x2 --json", "a1ax\x7f2\r")
	if events := decodeLines[object](t, text); start != nil || exit != exitOK || events[len(events)-1].Status != "won" {
		t.Errorf("--json gives exit status %d, and %s", exit, text)
	}
	if _, _, exit := inTerminal("play krot --quick --line", "a1\r\x03"); exit != exitInterrupted {
		t.Errorf("Ctrl-C gives exit status %d", exit)
	}
	if _, _, exit := inTerminal("play domineering 4x4 --line", "\x04"); exit != exitOK {
		t.Errorf("Ctrl-D gives exit status %d", exit)
	}
	if start, _, _ := inTerminal("resume", ""); start == nil || start.Game != 2 {
		t.Errorf("resume starts %+v", start)
	}
}
