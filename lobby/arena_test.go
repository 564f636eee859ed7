package lobby

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/lobby/internal/contest"
)

// BenchmarkArena runs an arena of 500 scripted players on the real clock and a real store, and checks its standings
// against the stored games. Then it times a pairing pass as at its end, with everybody free: the standings and the pairs.
func BenchmarkArena(b *testing.B) {
	const players, length = 500, 15 * time.Second
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	store, err := db.Open(filepath.Join(b.TempDir(), "store"))
	must(err)
	defer store.Close()
	l, err := New(Config{Store: store, Pool: engine.NewPool(1, 12<<20)})
	must(err)
	defer l.Close()
	maker, err := l.Connect(Identity{Key: "maker"})
	must(err)
	code, err := maker.Tournaments().New(db.Plan{Format: db.Arena, Game: "domineering", Options: board(5, 5), Length: length})
	must(err)
	var scripts sync.WaitGroup
	for n := range uint64(players) {
		s, err := l.Connect(Identity{Key: db.Fingerprint(fmt.Sprint(n))})
		must(err)
		must(s.Tournaments().Join(code))
		s.Tournaments().Attend(code)
		scripts.Go(func() { playArena(s, code, engine.NewRand(n)) })
	}
	must(maker.Tournaments().Start(code))
	scripts.Wait()

	t, err := maker.Tournaments().Get(code)
	must(err)
	free := map[db.PlayerID]bool{}
	for _, row := range t.Standings() {
		free[row.Player] = true
		played, err := maker.Tables().Games(row.Player, 0, -1)
		must(err)
		if want := arenaPoints(played, row.Player); row.Points != want || row.Games != len(played) {
			b.Fatalf("%+v, but %d games give %d points", row, len(played), want)
		}
	}
	for b.Loop() {
		field := contest.Field{Free: free, Apart: func(_, _ db.PlayerID) bool { return false }}
		if pairs := contest.PairArena(contest.Standings(db.Arena, t.Entrants, t.Bouts), t.Bouts, field); len(pairs) < players/2-1 {
			b.Fatalf("%d pairs", len(pairs))
		}
	}
	b.ReportMetric(float64(len(t.Bouts)), "games")
}

// playArena plays random moves in each game that it is called to, until the tournament is over.
func playArena(s *Session, code string, r *rand.Rand) {
	var v *Visit
	for range s.Changed() {
		if id := paired(s); id != 0 {
			if v != nil {
				v.Leave()
			}
			v, _ = s.Visit(id)
		}
		if v != nil && v.MyTurn(v.Snapshot()) {
			moves := v.Snapshot().Position().Moves()
			_ = v.Play(moves[r.IntN(len(moves))])
		}
		if t, err := s.Tournaments().Get(code); err != nil || t.Stage.Over() {
			return
		}
	}
}

func arenaPoints(newestFirst []db.Game, player db.PlayerID) (points int) {
	streak := 0
	for _, g := range slices.Backward(newestFirst) {
		streak++
		if g.Seats[g.Winner].Player != player {
			streak = 0
		}
		points += []int{0, 2, 2, 4}[min(streak, 3)]
	}
	return points
}
