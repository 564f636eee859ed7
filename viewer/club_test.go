package viewer

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"boneyard/db"
	"boneyard/lobby"
)

func TestParseWhen(t *testing.T) {
	kyiv, err := FindZone("Europe/Kyiv")
	if err != nil {
		t.Fatal(err)
	}
	now := time.Date(2027, 1, 6, 18, 0, 0, 0, time.UTC) // a Wednesday, at 20:00 in Kyiv
	for text, want := range map[string]string{
		"now":                         "Wed 2027-01-06 20:00 EET, just now",
		"in 2h":                       "Wed 2027-01-06 22:00 EET, in 2 h",
		"+30m":                        "Wed 2027-01-06 20:30 EET, in 30 min",
		"19:00":                       "Thu 2027-01-07 19:00 EET, in 23 h",
		"19:00 UTC":                   "Wed 2027-01-06 19:00 UTC, in 60 min",
		"Friday 21:00":                "Fri 2027-01-08 21:00 EET, in 2 days",
		"wed 9:30":                    "Wed 2027-01-13 09:30 EET, in 7 days",
		"tomorrow 21:00":              "Thu 2027-01-07 21:00 EET, in 25 h",
		"2027-07-02 19:00 Asia/Dubai": "Fri 2027-07-02 19:00 UTC+04, in 177 days",
		"2027-01-06T17:55:00Z":        "Wed 2027-01-06 19:55 EET, 5 min ago",
		"soon":                        "",
		"25:00":                       "",
		"19:00 Mars/Olympus":          "",
		"19:00 Local":                 "",
	} {
		got := ""
		if at, err := ParseWhen(text, now, kyiv); err == nil {
			got = english.Moment(at, at.Location()) + ", " + english.Relative(at, now)
		}
		if got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}

func TestATournamentAsItsPlayersSeeIt(t *testing.T) {
	inClub(t, func(c club) {
		ann, bob, cat := c.connect("ann"), c.connect("bob"), c.connect("cat")
		code, err := ann.Tournaments().New(db.Plan{Game: "krot", Target: 5})
		c.must(err)
		see := func(s *lobby.Session, want string) Tournament {
			c.Helper()
			synctest.Wait()
			seen, err := TournamentOf(s, code)
			c.must(err)
			var marks strings.Builder
			for _, row := range seen.CrossTable(9) {
				for _, cell := range row {
					for _, r := range cell {
						marks.WriteString(r.Mark())
					}
				}
			}
			if got := fmt.Sprintf("%s %v %s %s", seen.Part, seen.Actions, marks.String(), english.TournamentTime(seen, time.Now(), time.UTC)); got != want {
				c.Fatalf("%s sees %q, want %q", s.Me().Name, got, want)
			}
			return seen
		}
		for _, s := range []*lobby.Session{bob, cat} {
			c.must(see(s, " [enter]  Starts when ann says so").Do(s, Enter))
			s.Tournaments().Attend("")
		}
		c.must(see(ann, " [enter start cancel]  Starts when ann says so").Do(ann, StartNow))
		seen := see(bob, "playing [withdraw] ** 0 of 1 games played")
		if got, want := english.TournamentTerms(seen.Plan), "Krot 7x8 · 5+3 · first to 5 · round robin · rated"; got != want {
			c.Errorf("the terms are %q", got)
		}
		needs, err := Inbox(bob)
		c.must(err)
		if len(needs) != 2 || english.WindowTitle(needs) != "Your move · Boneyard" || english.NeedText(needs[1]) != "Krot round robin is on" {
			c.Errorf("the inbox has %+v", needs)
		}
		stay, err := Sit(bob, seen.Table)
		c.must(err)
		c.must(stay.Do(c.Context(), Resign))
		seen = see(cat, "done [] 10 Played on Sat 2000-01-01 00:00 UTC")
		if got := english.TournamentStatus(seen).Text + " " + english.NewsText(cat.Club().News()[0]); got != "First place: cat! cat won Krot round robin" {
			c.Errorf("the end is told as %q", got)
		}
	})
}

func TestFriendsComeFirst(t *testing.T) {
	inClub(t, func(c club) {
		ann := c.connect("ann")
		for _, name := range []string{"bob", "cat"} {
			_, err := c.connect(name).Pairing().Play(c.Context(), lobby.Request{Game: "krot", Friend: true})
			c.must(err)
		}
		c.must(ann.Club().Follow("cat", true))
		if h := HallOf(ann); !h.Players[0].Friend || h.Players[0].Name != "cat" || h.Offers[0].Name != "cat" {
			c.Errorf("the hall is %+v", h)
		}
	})
}
