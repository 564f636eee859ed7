package viewer

import (
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/locale"
	"boneyard/lobby"
)

var english = Voice{Printer: locale.For(locale.English)}

// club is a real lobby on a real store, and a fake clock.
type club struct {
	*testing.T
	lobby *lobby.Lobby
}

func inClub(t *testing.T, test func(club)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		c := club{T: t}
		store, err := db.Open(filepath.Join(t.TempDir(), "store"))
		c.must(err)
		defer store.Close()
		c.lobby, err = lobby.New(lobby.Config{Store: store, Pool: engine.NewPool(1, 24<<20), Seed: 1})
		c.must(err)
		defer c.lobby.Close()
		test(c)
	})
}

func (c club) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

// visitor is someone at a table.
type visitor struct {
	club
	*Stay
	feed Feed
}

func (c club) connect(name string) *lobby.Session {
	s, err := c.lobby.Connect(lobby.Identity{User: name, Key: db.Fingerprint(name)})
	c.must(err)
	c.Cleanup(s.Close)
	return s
}

func (c club) sit(s *lobby.Session, id db.GameID) *visitor {
	stay, err := Sit(s, id)
	c.must(err)
	synctest.Wait()
	return &visitor{club: c, Stay: stay}
}

// alone plays on from a record, against the computer or in a solitaire.
func (c club) alone(record string) *visitor {
	p, err := all.Parse(record)
	c.must(err)
	return c.start(lobby.Request{From: p})
}

func (c club) start(r lobby.Request) *visitor {
	s := c.connect("ann")
	id, err := s.Pairing().Play(c.Context(), r)
	c.must(err)
	return c.sit(s, id)
}

// pair seats two people, and returns first the one who is to move.
func (c club) pair(game games.Name, size games.Size) (first, second *visitor) {
	r := lobby.Request{Game: game, Options: games.Options{Size: size}, Table: "t1"}
	ann, bob := c.connect("ann"), c.connect("bob")
	_, err := ann.Pairing().Play(c.Context(), r)
	c.must(err)
	id, err := bob.Pairing().Play(c.Context(), r)
	c.must(err)
	first, second = c.sit(ann, id), c.sit(bob, id)
	if second.Table().YourTurn() {
		return second, first
	}
	return first, second
}

// move plays the first legal move, and waits for all that follows from it at once.
func (v *visitor) move() {
	v.Helper()
	t := v.Table()
	v.must(v.Play(t.Revision, t.Position().Moves()[0]))
	synctest.Wait()
}

func (v *visitor) do(a Action) {
	v.Helper()
	v.must(v.Do(v.Context(), a))
	synctest.Wait()
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}
