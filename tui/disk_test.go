package tui

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/tui/internal/shell"
)

// slowDisk is a store whose reads and writes can be made to wait.
type slowDisk struct {
	lobby.Store
	gate  atomic.Pointer[chan struct{}]
	reads atomic.Int64
}

func (d *slowDisk) stall() (resume func()) {
	gate := make(chan struct{})
	d.gate.Store(&gate)
	return func() { close(gate) }
}

func (d *slowDisk) wait() {
	if gate := d.gate.Load(); gate != nil {
		<-*gate
	}
}

func (d *slowDisk) View(f func(*db.Tx) error) error {
	d.wait()
	d.reads.Add(1)
	return d.Store.View(f)
}

func (d *slowDisk) Update(f func(*db.Tx) error) error {
	d.wait()
	return d.Store.Update(f)
}

// onSlowDisk runs a script on a fake clock, where an Update or a View that waited for the disk would be a deadlock.
func onSlowDisk(t *testing.T, script func(*testing.T, *film, *slowDisk)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		disk := new(slowDisk)
		l := lobbyOver(t, time.Minute, func(s lobby.Store) lobby.Store {
			disk.Store = s
			return disk
		})
		script(t, &film{t: t, lobby: l}, disk)
	})
}

func TestAStalledDiskHoldsKeysButNotTheWindow(t *testing.T) {
	onSlowDisk(t, func(t *testing.T, f *film, disk *slowDisk) {
		t.Helper()
		u := f.connect("ann", Start{})
		before, resume := u.text(), disk.stall()
		// Start Domineering, type a move, and go home.
		for k := range strings.FieldsSeq("2 enter : b 1 b 2 enter q") {
			u.deliver(keyPress(k))
		}
		f.pass(time.Minute)
		if !u.Busy() || !strings.Contains(u.text(), u.T("home.learn")) {
			t.Errorf("the home screen gave way to:\n%s", u.text())
		}
		u.deliver(tea.WindowSizeMsg{Width: 100, Height: 40})
		if got := u.View().Content; strings.Count(got, "\n") <= strings.Count(before, "\n") {
			t.Errorf("the screen did not grow:\n%s", got)
		}
		u.deliver(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl})
		f.rest()
		if !slices.Contains(u.sent, tea.Msg(tea.QuitMsg{})) {
			t.Error("Ctrl-C waited for the disk")
		}

		resume()
		u.see("home.continue")
		if record := f.game(u).Records[0]; !strings.HasPrefix(record, "domineering 8x8 V b1b2") || u.session.Busy() {
			t.Errorf("the keys typed ahead gave %q, and still at the table is %v", record, u.session.Busy())
		}
	})
}

func TestAClickAheadMeetsTheNextScreenWithItsList(t *testing.T) {
	onSlowDisk(t, func(t *testing.T, f *film, disk *slowDisk) {
		t.Helper()
		u := f.connect("ann", Start{Play: &lobby.Request{Game: "domineering"}})
		f.hit(u, "q", "s")
		resume := disk.stall()
		u.deliver(keyPress("enter"))
		u.deliver(tea.MouseClickMsg{X: 10, Y: 3, Button: tea.MouseLeft})
		u.deliver(tea.WindowSizeMsg{Width: 80, Height: 24})
		f.rest()
		if !u.shows("scores.won-lost") {
			t.Errorf("the history shows before it is read:\n%s", u.text())
		}
		resume()
		u.table()
	})
}

func TestAVisitThatOutlastsTheProgramIsLeft(t *testing.T) {
	onSlowDisk(t, func(t *testing.T, f *film, disk *slowDisk) {
		t.Helper()
		u := f.connect("ann", Start{Play: &lobby.Request{Game: "domineering"}})
		f.hit(u, "q")
		ctx, end := context.WithCancel(t.Context())
		second := &user{Shell: New(ctx, Config{Session: u.session}).(*shell.Shell), session: u.session, t: t, ctx: ctx, msgs: make(chan tea.Msg)}
		second.run(second.Init())
		second.send(tea.WindowSizeMsg{Width: 80, Height: 24})
		resume := disk.stall()
		second.deliver(keyPress("enter"))
		synctest.Wait()
		end()
		resume()
		synctest.Wait()
		if !second.Busy() || u.session.Busy() {
			t.Errorf("a visit was under way: %v; it still has the seat: %v", second.Busy(), u.session.Busy())
		}
	})
}

func TestAnIdleHomeScreenReadsNothing(t *testing.T) {
	onSlowDisk(t, func(t *testing.T, f *film, disk *slowDisk) {
		t.Helper()
		ann, bob := f.connect("ann", Start{}), f.connect("bob", Start{})
		before := disk.reads.Load()
		if err := bob.session.Club().Room("").Say("anyone for a game?"); err != nil {
			t.Fatal(err)
		}
		f.pass(time.Minute)
		ann.seeText("bob: anyone for a game?")
		if reads := disk.reads.Load() - before; reads != 0 {
			t.Errorf("a line of chat cost %d reads", reads)
		}
	})
}
