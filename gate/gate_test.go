package gate

import (
	"errors"
	"net/netip"
	"testing"
	"time"
)

type fakeConn struct{ closed bool }

func (c *fakeConn) Close() error { c.closed = true; return nil }

func origin(addr string) netip.Prefix { return Origin(netip.MustParseAddr(addr), 56) }

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

func TestOrigin(t *testing.T) {
	for addr, want := range map[string]string{
		"192.0.2.7":            "192.0.2.7/32",
		"::ffff:192.0.2.7":     "192.0.2.7/32",
		"2001:db8:0:1ff:1::2":  "2001:db8:0:100::/56",
		"2001:db8:0:100::9":    "2001:db8:0:100::/56",
		"2001:db8:0:200::9":    "2001:db8:0:200::/56",
		"fe80::1234:5678%eth0": "fe80::/56",
	} {
		if got := origin(addr).String(); got != want {
			t.Errorf("%s counts as %s, want %s", addr, got, want)
		}
	}
}

func enter(t *testing.T, g *Gate, addr string, after time.Duration, want error) (*Pass, *fakeConn) {
	t.Helper()
	conn := &fakeConn{}
	pass, err := g.Enter(conn, origin(addr), noon.Add(after))
	if !errors.Is(err, want) {
		t.Fatalf("%s got %v, want %v", addr, err, want)
	}
	return pass, conn
}

func TestPlacesAreCountedAndGivenBack(t *testing.T) {
	g := New(3, 2)
	first, _ := enter(t, g, "192.0.2.1", 0, nil)
	enter(t, g, "192.0.2.1", 0, nil)
	enter(t, g, "192.0.2.1", 0, ErrCrowded)
	enter(t, g, "192.0.2.2", 0, nil)
	enter(t, g, "192.0.2.3", 0, ErrFull)
	first.Leave()
	first.Leave()
	enter(t, g, "192.0.2.1", 0, nil)
	enter(t, g, "192.0.2.3", 0, ErrFull)
}

func TestOnlyDawdlersLoseTheirPlace(t *testing.T) {
	g := New(3, 2)
	_, elsewhere := enter(t, g, "192.0.2.2", 0, nil)
	player, playing := enter(t, g, "192.0.2.1", 0, nil)
	player.Settle()
	dawdler, silent := enter(t, g, "192.0.2.1", 0, nil)

	newcomer, _ := enter(t, g, "192.0.2.1", dawdle, nil)
	newcomer.Settle()
	if !silent.closed || elsewhere.closed {
		t.Fatal("a crowded address must give up its own dawdler")
	}
	dawdler.Leave()
	enter(t, g, "192.0.2.1", time.Hour, ErrCrowded)
	enter(t, g, "192.0.2.3", time.Hour, nil)
	enter(t, g, "192.0.2.4", time.Hour, ErrFull)
	if !elsewhere.closed || playing.closed {
		t.Fatal("a full server must give up any dawdler, and no player")
	}
}

func TestTheSilentLoseTheirPlacesBeforeAPersonAtAPrompt(t *testing.T) {
	g := New(2, 2)
	person, reading := enter(t, g, "192.0.2.1", 0, nil)
	person.Engage()
	_, silent := enter(t, g, "192.0.2.2", time.Second, nil)
	newcomer, _ := enter(t, g, "192.0.2.3", dawdle, nil)
	newcomer.Settle()
	if !silent.closed || reading.closed {
		t.Fatal("the silent connection must go first, though it has had less time than a handshake may take")
	}
	enter(t, g, "192.0.2.4", time.Minute, nil)
	if !reading.closed {
		t.Fatal("a key exchange must not be enough to keep players out")
	}
}

func TestQuotaRefillsAndForgets(t *testing.T) {
	q, school := NewQuota(30), origin("192.0.2.1")
	for i := range 30 {
		if !q.Take(school, noon) {
			t.Fatalf("pupil %d was refused", i+1)
		}
	}
	if q.Take(school, noon.Add(90*time.Second)) {
		t.Error("a turn came back early")
	}
	if !q.Take(school, noon.Add(121*time.Second)) {
		t.Error("no turn came back")
	}
	if !q.Take(origin("192.0.2.2"), noon.Add(2*time.Hour)) || len(q.buckets) != 1 {
		t.Errorf("%d origins are remembered, want only the recent one", len(q.buckets))
	}
}
