package lobby

import (
	"strings"
	"testing"
	"time"

	"boneyard/db"
)

func (c *club) guest(key db.Fingerprint, name string) *Session {
	c.t.Helper()
	s, err := c.Connect(Identity{Key: key, User: name})
	c.ok(err)
	return s
}

func (c *club) storedGuests() int {
	c.t.Helper()
	guests, err := read(c.Lobby, (*db.Tx).Guests)
	c.ok(err)
	return len(guests)
}

func TestAGuestGoesByTheirNameButHoldsItFromNoAccount(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		c.connect("ann")
		equal(c, "a guest who gives an account's name", c.guest("", "ann").Me().Name, "ann2")
		equal(c, "a guest who gives none", c.guest("", "admin").Me().Name, "guest3")
		bob := c.guest("", "bob")
		v := c.visit(bob, c.request(bob, Request{Game: "krot"}))
		equal(c, "a guest's name", bob.Me().Name, "bob")
		equal(c, "an account's name", c.connect("bob").Me().Name, "bob")
		equal(c, "the guest's name afterwards", bob.Me().Name+v.Snapshot().Seats[0].Name, "bob2bob2")
		c.ok(bob.Rename("cat"))
		c.ok(c.connect("ann").Rename("Cat"))
		equal(c, "the guest's name once more", bob.Me().Name, "cat2")
	})
}

func TestAGuestWhoDropsCanReturn(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, guest := c.connect("ann"), c.guest("", "bob")
		first, second := c.meet(ann, guest, Request{Game: "domineering"})
		c.move(first, second)
		id, code := first.Snapshot().ID, ReturnCode(guest.Me())
		guest.Close()
		c.restart(true)

		back := c.guest("", "bob")
		c.is(back.Account().Return("aaaa-aaaa"), ErrLinkCode)
		c.ok(back.Account().Return(strings.ToUpper(code)))
		_, seated := c.visit(back, id).Seat()
		equal(c, "the name, and whether the seat is theirs", back.Me().Name == "bob" && seated, true)
		equal(c, "stored guests, and players online", [2]int{c.storedGuests(), c.Stats().Players}, [2]int{1, 1})
		profile, err := c.connect("ann").Profile("bob")
		c.ok(err)
		equal(c, "the code that others see", profile.Player.Code, "")

		back.Close()
		c.nextDay()
		pass(sweepEvery)
		equal(c, "the game of a guest who stays away", c.row(id).Ending, db.Forfeited)
		equal(c, "stored guests in the end", c.storedGuests(), 0)
	})
}

func TestAGuestKeepsTheirGamesByAddingAKey(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		guest := c.guest("", "bob")
		id, code := c.request(guest, Request{Game: "krot"}), ReturnCode(guest.Me())
		c.is(guest.Account().Keep(), ErrGuest)
		guest.Close()
		c.ok(c.connect("bob").Link(code, false))
		bob := c.connect("bob")
		latest, err := bob.Latest()
		c.ok(err)
		equal(c, "the account", [3]any{bob.Me().Name, bob.Me().Guest, latest}, [3]any{"bob", false, id})
		c.is(c.connect("").Account().Return(code), ErrLinkCode)
	})
}

func TestABrowserIsOneMoreKey(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		phone, laptop := BrowserKey("phone"), BrowserKey("laptop")
		first := c.guest(phone, "ann")
		first.Close()
		c.nextDay()
		pass(time.Hour)
		ann := c.guest(phone, "")
		equal(c, "the guest of a cookie", [2]any{ann.Me().ID, ann.Me().Guest}, [2]any{first.Me().ID, true})
		c.ok(ann.Account().Keep())
		equal(c, "a guest who is kept", ann.Me().Guest, false)
		for _, key := range []db.Fingerprint{laptop, "ssh"} {
			code, err := ann.LinkCode()
			c.ok(err)
			c.ok(c.guest(key, "x").Link(code, false))
			equal(c, "the player of a linked key", c.guest(key, "x").Me().ID, ann.Me().ID)
		}
		c.ok(ann.RemoveKey(laptop))
		equal(c, "whether a removed browser is known", c.Known(laptop), false)
	})
}

func TestLookingLeavesNoTrace(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		ann, nobody := c.connect("ann"), c.Anonymous()
		v := c.visit(nobody, c.request(ann, Request{Game: "krot"}))
		c.request(ann, Request{Game: "krot", Table: "den"})
		o, err := nobody.Pairing().Peek("DEN")
		c.ok(err)
		equal(c, "who invites", o.Name, "ann")
		c.refuse(nobody, Request{Table: "den"}, ErrGuest)
		c.is(v.Say("hello"), ErrGuest)
		c.is(v.Resign(), ErrSpectator)
		equal(c, "players and offers", [2]int{c.Stats().Players, c.Stats().Offers}, [2]int{1, 1})
		nobody.Close()
		equal(c, "stored guests", c.storedGuests(), 0)
	})
}
