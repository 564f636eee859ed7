package web_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web"
	"boneyard/web/webtest"
)

// next reads a socket up to the first update that is wanted.
func (c *club) next(s *webtest.Socket, wanted func(webtest.Update) bool) webtest.Update {
	c.t.Helper()
	u, err := s.Until(c.ctx, wanted)
	c.ok(err)
	return u
}

func (c *club) tournament(s *lobby.Session, path string) viewer.Tournament {
	return must(viewer.TournamentOf(s, strings.TrimPrefix(path, "/e/")))
}

// host makes a tournament with a member in it, and returns its path.
func (c *club) host(s *lobby.Session, plan db.Plan) string {
	code := must(s.Tournaments().New(plan))
	s.Tournaments().Attend("")
	c.ok(s.Tournaments().Join(code))
	return "/e/" + code
}

func TestMakingATournament(t *testing.T) {
	t.Parallel()
	c := openClub(t, web.Config{})
	ann, root := c.visitor(), c.member("root")
	c.shows(ann.get("/tournaments/new"), http.StatusOK, "Keep my games and make it")
	kyiv := must(time.LoadLocation("Europe/Kyiv"))
	at := time.Now().Add(2*time.Hour + time.Minute).In(kyiv).Truncate(time.Minute)
	form := "name=ann&keep=on&game=krot&krot-target=5&format=arena&minutes=15&clock=3%2B2&casual=on&when=weekly&zone=Europe/Kyiv&title=" +
		url.QueryEscape("<b>Friday; night") + "&at=" + at.Format("2006-01-02T15:04")

	for bad, text := range map[string]string{
		"at=2001-01-01T19:00": "", "at=soon": "Soon", "zone=Mars": "Mars", "minutes=-1": "", "minutes=999": "360",
		"krot-target=101": "100", "game=zen": "", "clock=correspondence": "", "format=swiss": "", "title=" + strings.Repeat("x", 41): "40",
	} {
		page := ann.post("/tournaments/new", bad+"&"+form)
		if page.Status != http.StatusBadRequest || !strings.Contains(strings.ToLower(page.Body), strings.ToLower(text)) {
			t.Errorf("%s gives the status %d, or lacks %q", bad, page.Status, text)
		}
	}
	c.shows(ann.get("/me"), http.StatusOK, `id="keep"`) // a form that is refused makes no account

	made := ann.post("/tournaments/new", form)
	got := c.tournament(root, made.Path)
	c.shows(made, http.StatusOK, "&lt;b&gt;Friday; night", "You are in.", c.url+made.Path, "tournament join "+got.Code, `class="qr"`, "in 2 h", " UTC")
	if !got.At.Equal(at) || !got.Weekly || got.Zone != "Europe/Kyiv" || got.Target != 5 || got.Length != 15*time.Minute || !got.Casual || got.Maker.Guest {
		t.Errorf("the tournament is %+v", got)
	}
	ann.HTTP.Jar.SetCookies(must(url.Parse(c.url)), []*http.Cookie{{Name: "zone", Value: "Europe/Kyiv"}})
	c.shows(ann.get(made.Path), http.StatusOK, at.Format("15:04 MST"))

	anyone := c.visitor()
	c.shows(anyone.get(made.Path+"/calendar.ics"), http.StatusOK, "TZID=Europe/Kyiv:"+at.Format("20060102T1504"), "RRULE:FREQ=WEEKLY", `SUMMARY:<b>Friday\; night`)
	for _, path := range []string{"/", "/tournaments", "/join?code=" + strings.ToUpper(got.Code)} {
		c.shows(anyone.get(path), http.StatusOK, `"`+made.Path+`"`)
	}
	c.shows(anyone.get(made.Path), http.StatusOK, `og:title" content="&lt;b&gt;Friday; night`, `id="do-enter"`)
	if n := len(c.tournament(root, made.Path).Standings); n != 1 {
		t.Errorf("looking has made %d entrants", n)
	}
	c.shows(anyone.post(made.Path, "do=cancel"), http.StatusBadRequest)
	c.shows(anyone.get("/e/nothing"), http.StatusNotFound)
	c.shows(anyone.get("/e/nothing/calendar.ics"), http.StatusNotFound)
	c.shows(anyone.post("/e/nothing", "do=enter"), http.StatusNotFound)
}

func TestATournamentLeadsFromAnyPageToTheTableAndBack(t *testing.T) {
	t.Parallel()
	c := openClub(t, web.Config{})
	ann, bob := c.member("ann"), c.visitor()
	path := c.host(ann, db.Plan{Game: "domineering", At: time.Now().Add(time.Hour), Weekly: true})
	c.shows(bob.post(path, "do=enter&name=bob"), http.StatusOK, `data-part="waiting"`)
	elsewhere := bob.dial("/top", "")
	c.ok(ann.Tournaments().Start(c.tournament(ann, path).Code))
	game := c.next(elsewhere, func(u webtest.Update) bool { return u.Visit != "" }).Visit
	if page := bob.get(path); page.Path != game {
		t.Errorf("the tournament's page leads to %s, not to %s", page.Path, game)
	}

	c.stop()
	c.start()
	if u := must(must(bob.Dial(c.ctx, "/top", "")).Read(c.ctx)); u.Visit != game {
		t.Errorf("after a restart the page leads to %q, not to %s", u.Visit, game)
	}
	table := bob.dial(game, "")
	if u := must(must(bob.Dial(c.ctx, "/top", "")).Read(c.ctx)); u.Visit != "" || !strings.Contains(u.Banners, path) {
		t.Errorf("a page that is opened beside the table leads to %q, with the banners %q", u.Visit, u.Banners)
	}

	c.ok(c.sit(c.member("ann"), game).Do(c.ctx, viewer.Resign))
	c.until(table, "The standings follow")
	results := c.next(table, func(u webtest.Update) bool { return u.Go != "" }).Go
	c.shows(bob.get(results), http.StatusOK, `id="podium"`, "First place: bob!", `id="next-week"`)
	c.shows(bob.get(path), http.StatusOK, `id="podium"`)
	c.shows(bob.get("/p/bob"), http.StatusOK, "Place 1 of 2", results)
	if page, next := c.visitor().get(path), c.tournament(c.member("ann"), path).Next; page.Path != "/e/"+next {
		t.Errorf("last week's link leads to %s, not to %s", page.Path, next)
	}
}

func TestOnlyABrowserWithAPageOpenIsPaired(t *testing.T) {
	t.Parallel()
	c := openClub(t, web.Config{})
	ann, bob := c.member("ann"), c.visitor()
	path := c.host(ann, db.Plan{Game: "domineering", Format: db.Arena})
	code := c.tournament(ann, path).Code
	c.ok(ann.Tournaments().Pause(code))
	c.ok(ann.Tournaments().Start(code))
	bob.post(path, "do=enter&name=bob")
	c.shows(bob.post(path, "do=pause"), http.StatusOK, `id="do-resume"`)
	c.shows(bob.get("/top"), http.StatusOK, `value="resume"`)
	c.shows(bob.post(path, "do=resume"), http.StatusOK, `id="do-meanwhile"`)
	if page := bob.post(path, "do=meanwhile"); !strings.HasPrefix(page.Path, "/g/") {
		t.Errorf("the computer is at %s", page.Path)
	}
	bob.dial(path, "").Close()
	time.Sleep(7 * time.Second) // longer than a browser attends with no page

	// The lobby pairs those who have waited longest, so bob would come before cat.
	cat := c.member("cat")
	cat.Tournaments().Attend("")
	c.ok(ann.Tournaments().Join(code))
	c.ok(cat.Tournaments().Join(code))
	c.eventually("a game begins", func() bool { return len(c.tournament(ann, path).Boards) > 0 })
	if players := fmt.Sprint(c.tournament(ann, path).Boards); strings.Contains(players, "bob") {
		t.Errorf("a browser that has gone is paired: %s", players)
	}
}
