package tui

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/viewer"
)

func (u *user) must(err error) {
	u.t.Helper()
	if err != nil {
		u.t.Fatal(err)
	}
}

// drop ends a user's connection.
func (f *film) drop(u *user) {
	u.session.Close()
	f.users = slices.DeleteFunc(f.users, func(other *user) bool { return other == u })
	f.pass(time.Second)
}

func TestTourOfFriendsAndChallenges(t *testing.T) {
	filmInEachLanguage(t, func(f *film, lang string) {
		ann, bob := f.admit(tourist(f.t, f.lobby, "ann", lang, Start{})), f.admit(tourist(f.t, f.lobby, longName, lang, Start{}))
		ann.hit("f")
		ann.look("friends-none")
		ann.press("key.find")
		ann.enter(longName)
		ann.look("player")
		ann.choose("friends.follow")
		ann.look("friends")
		ann.hit("q", "o")
		ann.seeText(ann.T("friends.mark"))
		ann.look("hall-friend")
		ann.hit("q")
		ann.see("friends.here", "Names", "")
		ann.hit("f")
		ann.look("challenge-friend")
		ann.hit("enter")
		f.pass(time.Minute)

		bob.look("home-needs")
		if title := bob.View().WindowTitle; !strings.HasPrefix(title, bob.T("inbox.title-challenge")) {
			f.t.Errorf("the title is %q", title)
		}
		bob.hit("enter") // the challenge is under the cursor
		bob.seeText(bob.Stakes(true))
		bob.choose("offer.later")
		f.rest()
		ann.see("offer.deferred", "Name", longName)
		if strings.Contains(bob.footer(), bob.T("key.answer")) || bob.View().WindowTitle != "Boneyard" {
			f.t.Errorf("a challenge that is put off still nags\n%s", bob.text())
		}
		bob.choose("offer.put-off")
		bob.hit("n")
		f.drop(bob)

		ann.hit("f")
		ann.choose("friends.other-terms")
		ann.hit("enter", "enter", "enter", "down", "right", "down", "down", "right", "up", "up", "up", "enter")
		ann.see("wait.away", "Name", longName)
		ann.look("waiting-away")
		ann.hit("q")
		f.drop(ann)
		bob = f.admit(tourist(f.t, f.lobby, longName, lang, Start{}))
		bob.hit("enter")
		bob.seeText("1+2 · " + bob.Stakes(false))
		bob.see("offer.maker-away", "Name", "ann")
		bob.look("answer-away")
		bob.hit("y")
		bob.see("wait.away", "Name", "ann")

		ann = f.admit(tourist(f.t, f.lobby, "ann", lang, Start{}))
		ann.hit("enter", "y")
		ann.see("table.newcomer")
		ann.look("newcomer")
		f.rest()
		mover, other := ann, bob
		if !ann.table().Table().YourTurn() {
			mover, other = bob, ann
		}
		mover.hit("enter", "u")
		f.rest()
		other.see("table.take-back-keys")
		other.look("take-back")
		other.hit("y")
		f.rest()
		mover.seeText(mover.T("table.your-move") + " (" + mover.Stakes(false) + ")")
		mover.look("casual")
	})
}

func TestTourOfTheChatAndAReport(t *testing.T) {
	filmInEachLanguage(t, func(f *film, lang string) {
		ann, bot := f.admit(tourist(f.t, f.lobby, "ann", lang, Start{})), f.admit(connect(f.t, f.lobby, longName, lang, Start{}))
		bot.must(bot.session.Account().DeclareBot())
		smallTournament(f.t, bot, db.Arena)
		bot.hit("c", "enter")
		bot.enter("buy cheap \x1b]0;tiles, " + strings.Repeat("and more ", 6))
		f.rest()
		ann.seeText(longName + " · " + ann.T("seat.bot-mark") + ": buy")
		ann.look("home-life")
		ann.tap("• ")
		ann.look("news")
		ann.hit("q", "c")
		ann.look("club-chat")
		ann.tap("buy cheap")
		ann.look("chat-line")
		ann.choose("talk.report-line")
		ann.choose("talk.report-explain")
		ann.enter("spam")
		ann.see("talk.reported")
		ann.tap("buy cheap")
		ann.tap(ann.T("player.mute", "Name", longName))
		ann.see("talk.silent")

		admin := connectAs(f.t, f.lobby, lobby.Identity{Key: "olga", User: "olga", Admin: true}, "LANG="+lang, Start{})
		admin.touring = true
		admin.hit("m")
		admin.choose("reports.title")
		admin.look("reports")
		admin.hit("enter")
		admin.see("reports.reason", "Text", "spam")
		admin.seeText("│ " + longName + ": buy cheap")
		admin.look("report")
		admin.choose("reports.dismiss")
		admin.see("reports.none")

		ann.hit("q", "m")
		if ann.shows("reports.title") {
			f.t.Error("a player is offered the reports")
		}
		ann.choose("account.title")
		ann.choose("calls.title")
		ann.choose("calls.on")
		ann.seeText(ann.session.Me().Topic)
		ann.look("calls")
	})
}

func TestCorrespondenceCallsItsPlayersBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := &film{t: t, lobby: newLobby(t, time.Minute)}
		start := Start{Play: &lobby.Request{Game: "domineering", Table: "den", Clock: lobby.Clocks()[5]}}
		mover, other := f.connect("ann", start), f.connect("bob", start)
		if !mover.table().Table().YourTurn() { // the maker has landed at the table
			mover, other = other, mover
		}
		other.must(other.session.Account().ChangeSettings(func(s *db.Settings) { s.Notify = true }))
		titles := func(ofMover, ofOther string) {
			t.Helper()
			if a, b := mover.View().WindowTitle, other.View().WindowTitle; a != ofMover || b != ofOther {
				t.Errorf("the titles are %q and %q", a, b)
			}
		}
		const calm, calling = "Boneyard", "Your move · Boneyard"
		titles(calling, calm)
		f.hit(other, "q", "s")
		f.hit(mover, "enter")
		titles(calm, calling)
		want := tea.RawMsg{Msg: "\x1b]9;Boneyard: " + viewer.Dotted("Your move", mover.session.Me().Name) + "\a"}
		if !slices.Equal(other.sent, []tea.Msg{want}) {
			t.Errorf("sent %q", other.sent)
		}
		f.hit(other, "q", "enter", "enter") // home, the game under the cursor, and a move
		titles(calling, calm)
		if len(mover.sent) > 0 {
			t.Errorf("with no leave, sent %q", mover.sent)
		}
	})
}

func TestAnEnterMeantForTheComputerMakesNoMoveAgainstAPerson(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := &film{t: t, lobby: newLobby(t, time.Minute)}
		seek := Start{Play: &lobby.Request{Game: "domineering", Quick: true}}
		ann := f.admit(connect(t, f.lobby, "ann", "en", seek))
		ann.hit("enter") // the computer meanwhile
		f.pass(time.Second)
		bob := connect(t, f.lobby, "bob", "en", seek)
		f.users = append(f.users, bob)
		f.rest()
		if bob.table().Table().YourTurn() {
			bob.hit("enter")
			f.rest()
		}
		moves := func() int { return len(ann.table().Table().Position().History()) }
		before := moves()
		ann.hit("enter")
		f.rest()
		if !ann.table().Table().BetweenPeople() || moves() != before {
			t.Fatalf("ann was not called, or her Enter has moved:\n%s", ann.text())
		}
		f.pass(time.Second)
		ann.hit("enter")
		f.rest()
		if moves() != before+1 {
			t.Errorf("a second later, Enter still does nothing:\n%s", ann.text())
		}
	})
}
