package lobby

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"boneyard/db"
)

// TestCrowd is for the race detector: everyone does everything at once, and nothing may be left over.
func TestCrowd(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		var crowd sync.WaitGroup
		for n := range uint64(12) {
			crowd.Go(func() {
				r := rand.New(rand.NewPCG(n, 1))
				for range 10 {
					s, err := c.Connect(Identity{Key: []db.Fingerprint{"", "a", "b", "c", "d"}[r.IntN(5)]})
					if err != nil {
						t.Error(err)
						return
					}
					bustle(c.t, s, r)
					s.Close()
				}
			})
		}
		crowd.Wait()
		time.Sleep(time.Hour)
		synctest.Wait()
		if s := c.Stats(); s.Sessions+s.Players+s.Tables+s.Offers != 0 || s.Moves == 0 || s.Finished == 0 {
			t.Errorf("after everyone has gone: %+v", s)
		}
	})
}

// bustle ignores refusals, of which there are many: the others are in its way.
func bustle(t *testing.T, s *Session, r *rand.Rand) {
	t.Helper()
	s.Browse(true)
	id, _ := s.Play(t.Context(), []Request{
		{Game: "domineering", Quick: true, Clock: Clocks()[1]}, {Game: "domineering", Options: board(3, 3)},
		{Game: "domineering", Table: "t", Options: board(2, 3)},
	}[r.IntN(3)])
	time.Sleep(time.Second)
	if id == 0 {
		id = paired(s)
	}
	if id == 0 {
		id, _, _ = s.Featured()
	}
	v, err := s.Visit(id)
	if err != nil {
		return
	}
	for range 6 {
		if moves := v.Snapshot().Position().Moves(); len(moves) > 0 {
			_ = v.Play(moves[0])
		}
		_, _, _ = v.Say("hello"), v.Rematch(t.Context()), s.Rename(fmt.Sprint("n", r.IntN(9)))
		time.Sleep(time.Second)
	}
}
