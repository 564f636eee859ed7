package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/sshd/sshtest"
)

var outage = flag.Duration("outage", 2*time.Second, "how long writes fail in the middle of a rated match")

// The clock of the match is 1+2, in seconds.
const baseTime, increment = 60.0, 2.0

var rivals = [2]string{"ann", "bob"}

// ordeal is a match of Krot between two OpenSSH clients, with its own account of the moves, clocks and points.
type ordeal struct {
	t      *testing.T
	data   string
	server *sshtest.Process
	// stopPest waits for the third client to finish.
	stopPest func() (refusals int)
	seats    [2]*sshtest.Lines
	// shown is the latest position that each seat was sent.
	shown   [2]sshtest.Event
	records []string
	points  [2]int
	left    [2]float64
	// lastSent is before the mover's turn began.
	lastSent time.Time
}

// mishap happens on the mover's turn. It returns the least that the turn must cost, and a time that must be free.
type mishap func(mover int, move string) (least float64, free time.Duration)

func TestARatedMatchOnTheReleasedStoreOutlastsAPestAnOutageAndAKill(t *testing.T) {
	t.Parallel()
	o := &ordeal{t: t, data: releasedFolder(t), left: [2]float64{baseTime, baseTime}}
	o.start("play krot --clock 1+2 --table ordeal")
	r, mishaps := engine.NewRand(1), []mishap{o.failWrites, o.kill}
	for max(o.points[0], o.points[1]) < 15 {
		p := o.position()
		move := sshtest.AnyMove(p, r)
		var during mishap
		if len(mishaps) > 0 && len(p.History()) >= 2 && !games.MustPlay(p, move).Outcome().Over {
			during, mishaps = mishaps[0], mishaps[1:]
		}
		o.play(p, move, during)
	}
	if refusals := o.stopPest(); len(mishaps) > 0 || refusals == 0 {
		t.Fatalf("%d mishaps never happened, and the pest met the limit on moves %d times", len(mishaps), refusals)
	}
	o.checkResult()
	o.server.Stop(os.Kill)
	expect(t, 0, "is sound", "check", "--data", o.data)
	serve(t, o.data)
}

// start runs the server, and seats the two with a command.
func (o *ordeal) start(command string) {
	o.server = serve(o.t, o.data)
	o.stopPest = pester(o.t, o.server)
	for seat, name := range rivals {
		o.seats[seat] = o.server.OpenSSH(name).Lines(command)
	}
	for seat, lines := range o.seats {
		o.shown[seat] = lines.Await("position")
	}
}

// pester sends overlong games, as a guest and from an account, until it is stopped at the end of a round of them.
func pester(t *testing.T, server *sshtest.Process) (stop func() (refusals int)) {
	t.Helper()
	guest, zed := sshtest.NewLogin(t, sshtest.OpenSSH, sshtest.NoKey, "pest", server.Addr, ""), server.OpenSSH("zed")
	moves := strings.Repeat(zenTo+"\n"+zenFro+"\n", 2)
	stopping, result := make(chan struct{}), make(chan int)
	go func() {
		for refusals := 0; ; {
			guest.Pipe("play --json "+toAndFro(6540), moves)
			zed.Pipe("resume 17 --json", moves)
			zed.Run("play domineering --friend --clock correspondence")
			if r := guest.Pipe("play --json "+toAndFro(lobby.MaxMoves-2), moves); strings.Contains(r.Out, `"event":"error"`) &&
				strings.Contains(r.Out, toAndFro(lobby.MaxMoves)+`"`) {
				refusals++
			}
			select {
			case <-stopping:
				result <- refusals
				return
			case <-time.After(time.Second):
			}
		}
	}()
	stop = sync.OnceValue(func() int {
		close(stopping)
		return <-result
	})
	t.Cleanup(func() { stop() })
	return stop
}

func (o *ordeal) position() games.Position {
	p, err := all.Parse(o.shown[0].Record)
	if err != nil || o.shown[1].Record != o.shown[0].Record || o.shown[0].YourTurn == o.shown[1].YourTurn {
		o.t.Fatalf("the two are shown %+v: %v", o.shown, err)
	}
	return p
}

// play makes a move, and checks what both are shown of it.
func (o *ordeal) play(p games.Position, move games.Move, during mishap) {
	mover := slices.IndexFunc(o.shown[:], func(e sshtest.Event) bool { return e.YourTurn })
	least, free := 0.0, time.Duration(0)
	if during != nil {
		least, free = during(mover, move.String())
	}
	began := o.lastSent
	o.lastSent = time.Now()
	o.seats[mover].Send(move.String())
	next := games.MustPlay(p, move)
	if next.Outcome().Over {
		o.endRound(next, mover, p.Turn())
		return
	}
	for seat, lines := range o.seats {
		o.shown[seat] = lines.Await("position", "error")
		if o.shown[seat].Record != next.Record() {
			o.t.Fatalf("after %s, %s is shown %+v", next.Record(), rivals[seat], o.shown[seat])
		}
	}

	now := o.shown[mover].Clocks[0]
	charged, most := o.left[mover]+increment-now, (time.Since(began) - free).Seconds()
	if len(o.records) == 0 && len(p.History()) < 2 { // the clocks start once both have moved
		charged, most = o.left[mover]-now, 0
	}
	if during != nil {
		o.t.Logf("a turn of %.2f s, %.2f s of them free, cost %.2f s", time.Since(began).Seconds(), free.Seconds(), charged)
	}
	const rounding = 0.01
	if charged < least-rounding || charged > most+rounding {
		o.t.Errorf("%s cost %.3f s, want %.3f to %.3f", next.Record(), charged, least, most)
	}
	o.left[mover] = now
}

// endRound scores a round whose last move was made by that seat, playing that side.
func (o *ordeal) endRound(end games.Position, mover int, side games.Side) {
	winner := mover
	if end.Outcome().Winner != side {
		winner = 1 - mover
	}
	o.points[winner] += end.Outcome().Points
	o.records, o.left = append(o.records, end.Record()), [2]float64{baseTime, baseTime}
	for seat, lines := range o.seats {
		if e := lines.Await("round"); e.Record != end.Record() || e.Points != o.pointsOf(seat) {
			o.t.Fatalf("%s is shown %+v, want %s and %v", rivals[seat], e, end.Record(), o.pointsOf(seat))
		}
		if o.points[winner] < 15 {
			o.shown[seat] = lines.Await("position")
		}
	}
}

func (o *ordeal) pointsOf(seat int) [2]int { return [2]int{o.points[seat], o.points[1-seat]} }

// think waits until a spectator sees that the mover's turn has cost that many seconds.
func (o *ordeal) think(seconds float64) {
	spectator := o.server.Player("cat")
	time.Sleep(time.Duration(seconds * float64(time.Second)))
	sshtest.Eventually(o.t, "the mover's clock has run", func() bool {
		lines := spectator.Lines(fmt.Sprint("watch ", o.shown[0].ID))
		defer lines.HangUp()
		clocks := lines.Await("position").Clocks
		return o.left[0]+o.left[1]-clocks[0]-clocks[1] >= seconds
	})
}

// failWrites lets the server write to no file for a while.
func (o *ordeal) failWrites(mover int, move string) (least float64, free time.Duration) {
	const thought = 0.5
	o.think(thought)
	o.limitFiles(0)
	o.seats[mover].Send(move)
	if e := o.seats[mover].Await("position", "error"); e.Event != "error" {
		o.t.Fatalf("a move that can't be written got %+v", e)
	}
	time.Sleep(*outage)
	o.limitFiles(unix.RLIM_INFINITY)
	return thought, *outage
}

func (o *ordeal) limitFiles(size uint64) {
	if err := unix.Prlimit(o.server.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil); err != nil {
		o.t.Fatal(err)
	}
}

// kill may give the mover back two seconds, and a third if the disk is slow.
func (o *ordeal) kill(mover int, _ string) (least float64, free time.Duration) {
	const thought, downtime = 3.5, time.Second
	o.think(thought)
	before := o.shown[0].Record
	o.server.Stop(os.Kill)
	o.stopPest()
	time.Sleep(downtime)
	o.start(fmt.Sprint("resume ", o.shown[0].ID))
	if after := o.position().Record(); after != before || !o.shown[mover].YourTurn {
		o.t.Fatalf("the round was %s, and resumes as %+v", before, o.shown)
	}
	return thought - 3, downtime
}

// checkResult compares the stored match, ratings and points with what the two had in the release's store.
func (o *ordeal) checkResult() {
	oldRating, oldPoints := [2]int{1338, 1662}, [2]int{5, 18}
	for seat, name := range rivals {
		won, result, c := o.points[seat] >= 15, o.seats[seat].Await("result"), o.server.Player(name)
		if (result.Status == "won") != won || (result.Rating > oldRating[seat]) != won || result.Rating == oldRating[seat] {
			o.t.Errorf("with %v points, %s got %+v", o.pointsOf(seat), name, result)
		}
		g := sshtest.Query[sshtest.Game](c, "games")[0]
		if !slices.Equal(g.Records, o.records) || g.Points != o.pointsOf(seat) || g.Status != result.Status || !g.Rated {
			o.t.Errorf("%s played %q for %v, and the store has %+v", name, o.records, o.pointsOf(seat), g)
		}
		for command, score := range map[string]int{"krot": oldPoints[seat] + o.points[seat], "krot --by rating": result.Rating} {
			rows := board(c, command)
			if !slices.ContainsFunc(rows, func(row string) bool { return strings.HasPrefix(row, fmt.Sprintf("%s %d ", name, score)) }) {
				o.t.Errorf("top %s is %q, and %s should have %d", command, rows, name, score)
			}
		}
		o.t.Logf("%s: %d rounds, points %v, rating %d to %d", name, len(o.records), o.pointsOf(seat), oldRating[seat], result.Rating)
	}
}
