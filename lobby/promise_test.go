package lobby

import (
	"path/filepath"
	"testing"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
)

func TestMastersProvenWinIsStoredUntilItIsTakenBack(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann := c.connect("ann")
		v := c.visit(ann, c.request(ann, Request{From: c.parse("domineering 5x5 V"), Level: engine.Master}))
		c.move(v, v)
		c.ok(v.Undo())
		equal(c, "the proven move", c.row(v.Snapshot().ID).ProvenAt, 2)
		c.ok(v.Undo())
		equal(c, "the proven move, once taken back", c.row(v.Snapshot().ID).ProvenAt, 0)
	})
}

// After the reply, a Master with no time, cold tables and no promise lets its win go.
// The clock is real, since a search never runs out of a fake one.
func TestMasterKeepsAProvenWinAfterARestart(t *testing.T) {
	const record, reply = "domineering 9x9 V d1d2 a2b2 b7b8 c8d8 h6h7 g8h8 b3b4", "e2f2"
	store, err := db.Open(filepath.Join(t.TempDir(), "store"))
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	c := &club{t: t, cfg: Config{Store: store, Pool: engine.NewPool(2, 24<<20), Thought: time.Nanosecond}}
	c.start()
	p := c.parse(record)
	row := c.row(c.request(c.connect("ann"), Request{From: p, Level: engine.Master}))
	c.Close()
	row.ProvenAt = len(p.History())
	c.ok(store.Update(func(tx *db.Tx) error { return tx.PutGame(row) }))
	c.start()
	defer c.Close()

	v := c.visit(c.connect("ann"), row.ID)
	m, err := games.ReadMove(p, reply)
	c.ok(err)
	c.ok(v.Play(m))
	for len(v.Snapshot().Position().History()) < len(p.History())+2 {
		time.Sleep(time.Millisecond)
	}
	equal(c, "the person's result", engine.New(4<<20).Solve(t.Context(), v.Snapshot().Position(), engine.Query{}).Verdict, engine.Loss)
}
