package lobby

import (
	"errors"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
)

// club is a lobby on a store that can be made to fail.
type club struct {
	*Lobby
	t     *testing.T
	store *faultyStore
	cfg   Config
}

type faultyStore struct {
	*db.Store
	failing, panicking atomic.Bool
	// delay is how long a write takes, and reading is called at each read.
	delay   atomic.Int64
	reading atomic.Pointer[func()]
}

func (s *faultyStore) View(read func(*db.Tx) error) error {
	if f := s.reading.Load(); f != nil {
		(*f)()
	}
	return s.Store.View(read)
}

func (s *faultyStore) Update(apply func(*db.Tx) error) error {
	if s.panicking.CompareAndSwap(true, false) {
		panic("a bug")
	}
	time.Sleep(time.Duration(s.delay.Load()))
	return s.Store.Update(func(tx *db.Tx) error {
		if err := apply(tx); err != nil || !s.failing.Load() {
			return err
		}
		return errors.New("the disk is full")
	})
}

// inClub runs a test on a fake clock. The bubble fails it if a goroutine is left over, and the store is checked at the end.
func inClub(t *testing.T, cfg Config, test func(*club)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "store")
		store, err := db.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		c := &club{t: t, store: &faultyStore{Store: store}, cfg: cfg}
		c.cfg.Store, c.cfg.Pool = c.store, engine.NewPool(1, 12<<20)
		defer func() {
			c.Close()
			c.ok(store.Close())
			_, err := db.Check(path)
			c.ok(err)
			c.reopen(path)
		}()
		c.start()
		test(c)
	})
}

// reopen starts a lobby on the store as the next run of the server would.
func (c *club) reopen(path string) {
	c.t.Helper()
	store, err := db.Open(path)
	c.ok(err)
	c.cfg.Store = store
	c.start()
	c.Close()
	c.ok(store.Close())
}

// restart stops the lobby for a while. A crash gives it no chance to write anything on the way out.
func (c *club) restart(crash bool) {
	c.t.Helper()
	synctest.Wait()
	c.store.failing.Store(crash)
	c.Close()
	c.store.failing.Store(false)
	time.Sleep(10 * time.Minute)
	c.start()
}

// nextDay stops the lobby for a day.
func (c *club) nextDay() {
	c.t.Helper()
	c.Close()
	time.Sleep(24 * time.Hour)
	c.start()
}

// pass lets time go by, and everything happen that is due.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (c *club) row(id db.GameID) db.Game {
	c.t.Helper()
	g, err := read(c.Lobby, func(tx *db.Tx) (db.Game, error) { return tx.Game(id) })
	c.ok(err)
	return g
}

func (c *club) parse(record string) games.Position {
	c.t.Helper()
	p, err := all.Parse(record)
	c.ok(err)
	return p
}

// opening has two players make their moves of the opening.
func (c *club) opening(first, second *Visit) {
	c.t.Helper()
	for range db.OpeningMoves {
		c.move(first, second)
	}
}

func (c *club) start() {
	c.t.Helper()
	c.cfg.Seed++
	var err error
	c.Lobby, err = New(c.cfg)
	c.ok(err)
}

func (c *club) ok(err error) {
	c.t.Helper()
	c.is(err, nil)
}

func (c *club) is(err, want error) {
	c.t.Helper()
	if !errors.Is(err, want) {
		c.t.Fatalf("got the error %v, want %v", err, want)
	}
}

func equal[T comparable](c *club, what string, got, want T) {
	c.t.Helper()
	if got != want {
		c.t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

// connect brings in the player whose key and user are name, or with no name a guest.
func (c *club) connect(name string) *Session {
	c.t.Helper()
	s, err := c.Connect(Identity{Key: db.Fingerprint(name), User: name, Admin: name == "root"})
	c.ok(err)
	return s
}

func (c *club) request(s *Session, r Request) db.GameID {
	c.t.Helper()
	id, err := s.Play(c.t.Context(), r)
	c.ok(err)
	return id
}

func (c *club) refuse(s *Session, r Request, want error) {
	c.t.Helper()
	_, err := s.Play(c.t.Context(), r)
	c.is(err, want)
}

func (c *club) visit(s *Session, id db.GameID) *Visit {
	c.t.Helper()
	v, err := s.Visit(id)
	c.ok(err)
	return v
}

// meet seats two sessions at a table, and returns their visits with the starter's first.
func (c *club) meet(a, b *Session, r Request) (first, second *Visit) {
	c.t.Helper()
	r.Friend = true
	c.request(a, r)
	id := c.request(b, Request{Table: a.Offers()[0].Code})
	first, second = c.visit(a, id), c.visit(b, id)
	if !first.MyTurn(first.Snapshot()) {
		return second, first
	}
	return first, second
}

// move has each visit in turn play its first legal move, and lets the computer answer.
func (c *club) move(visits ...*Visit) {
	c.t.Helper()
	for _, v := range visits {
		synctest.Wait()
		c.ok(v.Play(v.Snapshot().Position().Moves()[0]))
	}
	synctest.Wait()
}

func board(rows, cols int) games.Options {
	return games.Options{Size: games.Size{Rows: rows, Cols: cols}}
}

func paired(s *Session) db.GameID {
	for _, e := range s.Events() {
		if e.Kind == Paired {
			return e.Game
		}
	}
	return 0
}
