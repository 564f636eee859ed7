package web_test

import (
	"bytes"
	"html"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"boneyard/games/all"
	"boneyard/internal/locale"
	"boneyard/lobby"
	"boneyard/web"
	"boneyard/web/webtest"
)

func TestLookingMakesNoPlayerAndTakesNoSeat(t *testing.T) {
	c := openClub(t, web.Config{})
	ann, bot := c.member("ann"), c.visitor()
	invitation := c.invite(ann, lobby.Request{Game: "krot"})
	c.shows(bot.get(invitation), 200, `og:title" content="ann invites you to play Krot`, c.url+"/rules/krot/picture.png")
	for _, path := range []string{"/", "/daily", "/daily/krot", "/puzzle/krot", "/top", "/me", "/me/link", "/p/ann", "/k/abcd"} {
		c.shows(bot.get(path), 200)
	}
	bot.dial(invitation, "")
	if stats := c.lobby.Stats(); stats.Players != 1 || stats.Offers != 1 {
		t.Errorf("the lobby has %+v, want ann and her offer alone", stats)
	}
	c.shows(bot.get("/p/guest2"), 404)
}

func TestAnInvitationSentTwiceLeadsToOneGame(t *testing.T) {
	c := openClub(t, web.Config{})
	host, friend := c.visitor(), c.visitor()
	waiting := host.post("/play/krot", "against=friend&option-board=3x6&clock=5%2B3")
	code := strings.TrimPrefix(waiting.Path, "/t/")
	c.shows(waiting, 200, c.url+waiting.Path, `class="qr"`, "play krot --table "+code, "3x6 · 5&#43;3")
	socket := host.dial(waiting.Path, "")
	host.post("/me/name", "name=Taras")
	c.shows(friend.get(waiting.Path), 200, "Taras invites you")

	game := friend.post(waiting.Path, "name=Olena")
	c.shows(game, 200, "Olena", "5:00")
	must(socket.Until(c.ctx, func(u webtest.Update) bool { return u.Go == game.Path || u.Visit == game.Path }))
	for _, again := range []webtest.Page{friend.post(waiting.Path, "name=Olena"), friend.get(waiting.Path), host.get(waiting.Path)} {
		if again.Path != game.Path {
			t.Errorf("the invitation leads to %s, want %s", again.Path, game.Path)
		}
	}
	c.shows(c.visitor().get(waiting.Path), 404, "That table is not open.")
	c.shows(host.post("/play/krot", "against=friend&clock=correspondence"), 400, "Keep my games")
}

func TestWhatIsNotThereSaysSoAndLeadsOn(t *testing.T) {
	v := openClub(t, web.Config{}).visitor()
	for path, text := range map[string]string{
		"/t/nothing": "not open", "/join?code=+nothing": "not open", "/g/99": "no such game", "/g/-1": "no such game", "/g/x/picture.png": "no such game",
		"/p/nobody": "no player", "/new/chess": "o such game", "/puzzle/zen": "no such page", "/x/y": "no such page", "/watch": "no game to watch",
	} {
		v.club.shows(v.get(path), 404, text, `class="button primary" href="/"`)
	}
	v.club.shows(v.post("/t/nothing", ""), 404, "not open")
	v.club.shows(v.post("/k/nothing", ""), 404, "code is wrong")
	for _, fields := range []string{"option-board=9x9", "level=god", "against=friend&clock=7", "difficulty=easy", "%zz"} {
		v.club.shows(v.post("/play/krot", fields), 400, `href="/"`)
	}
}

var (
	assetPattern  = regexp.MustCompile(`(?:href|src)="(/static/[^"]+)"`)
	inlinePattern = regexp.MustCompile(`<style|<script>| style=| on[a-z]+=|ZgotmplZ`)
)

// Sizes are before compression, which brings them down to about a quarter.
func TestEveryTableIsSmallAndHasNothingInline(t *testing.T) {
	c := openClub(t, web.Config{})
	v := c.visitor()
	pages := []webtest.Page{v.get("/"), v.get("/daily"), v.post("/play/domineering", "option-rows=11&option-columns=11"), v.post("/play/krot", "option-board=14x8")}
	for _, game := range all.Games() {
		pages = append(pages, v.post("/play/"+string(game.Name()), "first=on"), v.get("/new/"+string(game.Name())))
	}
	for _, page := range pages {
		c.shows(page, 200)
		size, fetched := len(page.Body), map[string]bool{}
		for _, asset := range assetPattern.FindAllStringSubmatch(page.Body, -1) {
			if file := v.get(asset[1]); !fetched[asset[1]] {
				size, fetched[asset[1]] = size+len(file.Body), true
				if !strings.Contains(file.Header.Get("Cache-Control"), "immutable") {
					t.Errorf("%s is not cached", asset[1])
				}
			}
		}
		t.Log(page.Path, size)
		if size >= 100<<10 || len(fetched) != 3 {
			t.Errorf("%s is %d bytes with its %d assets", page.Path, size, len(fetched))
		}
		if inline := inlinePattern.FindString(page.Body); inline != "" || !strings.Contains(page.Header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s has %q, under the policy %q", page.Path, inline, page.Header.Get("Content-Security-Policy"))
		}
	}
}

func TestAGameHasAPictureForLinkPreviews(t *testing.T) {
	c := openClub(t, web.Config{})
	path := c.visitor().post("/play/domineering", "name=Olena").Path
	c.shows(c.visitor().get(path), 200, `og:title" content="Domineering: Olena – Computer`, `og:image" content="`+c.url+path+"/picture.png")
	for _, picture := range []string{path + "/picture.png", "/rules/krot/picture.png"} {
		must(png.DecodeConfig(strings.NewReader(c.visitor().get(picture).Body)))
	}
}

func TestTheLanguageIsTheBrowsersUntilOneIsChosen(t *testing.T) {
	c := openClub(t, web.Config{})
	v := c.visitor()
	for header, want := range map[string]string{"": "en", "de, uk-UA;q=0.8, en;q=0.5": "uk", "en;q=0.1, ru": "ru", ";;;": "en"} {
		v.Header.Set("Accept-Language", header)
		c.shows(v.get("/"), 200, `<html lang="`+want)
	}
	v.Header.Set("Accept-Language", "ru")
	c.shows(v.post("/me/settings", "language=uk"), 200, `<html lang="uk"`)
	c.shows(v.post("/me/settings", "language=auto"), 200, `<html lang="ru"`)
}

func TestEveryMessageInATemplateExists(t *testing.T) {
	call, english, calls := regexp.MustCompile(`[{( ][tn] "([^"]+)"`), locale.For(locale.English), 0
	for _, file := range must(filepath.Glob("internal/*/*.html")) {
		for _, id := range call.FindAllSubmatch(must(os.ReadFile(file)), -1) {
			calls++
			if !english.Has(string(id[1])) {
				t.Errorf("%s: there is no message %s", file, id[1])
			}
		}
	}
	if calls == 0 {
		t.Error("no message was found in the templates")
	}
}

func TestAGuestKeepsTheirGamesAndLinksBothWays(t *testing.T) {
	c := openClub(t, web.Config{})
	phone := c.visitor()
	game := phone.post("/play/krot", "name=Olena").Path
	c.shows(phone.post("/me/keep", ""), 200, "This browser is a key")

	code := regexp.MustCompile(`id="code">([^<]+)`).FindStringSubmatch(phone.post("/me/link", "").Body)[1]
	c.ok(c.member("laptop").Account().Link(code, false))
	terminal := c.member("laptop")
	if name := terminal.Me().Name; name != "Olena" {
		t.Fatalf("the SSH key is %s's", name)
	}

	tablet := c.visitor()
	tablet.post("/play/krot", "name=other")
	path := "/k/" + must(terminal.Account().LinkCode())
	c.shows(tablet.get(path), 200, "Delete other")
	c.shows(tablet.post(path, ""), 400, "would delete it")
	c.shows(tablet.post(path, "discard=on"), 200, "<h1>Olena", "An SSH key")
	c.shows(tablet.get("/"), 200, `href="`+game+`"`)

	c.ok(terminal.Account().RemoveKey(terminal.Me().Keys[2]))
	c.shows(tablet.get("/me"), 200, "nothing to sign up for")
	c.shows(phone.post("/me/delete", "confirm=other"), 400, "nothing was deleted")
	c.shows(phone.post("/me/delete", "confirm=Olena"), 200, "nothing to sign up for")
}

func TestTheCookieIsGuardedAndNeverStored(t *testing.T) {
	for address, secure := range map[string]bool{"": false, "https://example.org": true} {
		c := openClub(t, web.Config{URL: address})
		v := c.visitor()
		v.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		cookie := must(http.ParseSetCookie(v.post("/play/krot", "").Header.Get("Set-Cookie")))
		if !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.Secure != secure {
			t.Errorf("at %q the cookie is %s", address, cookie)
		}
		var stored bytes.Buffer
		c.ok(c.store.Backup(&stored))
		if bytes.Contains(stored.Bytes(), []byte(cookie.Value)) || !c.lobby.Known(lobby.BrowserKey(cookie.Value)) {
			t.Error("the store should have the cookie's hash, and only that")
		}
	}
}

func TestFormsAreCheckedBeforeAPlayerIsMade(t *testing.T) {
	allowed := 1
	c := openClub(t, web.Config{Limits: web.Limits{MessageRate: 1}, MayRegister: func(string) bool {
		allowed--
		return allowed >= 0
	}})
	v := c.visitor()
	c.shows(v.post("/play/krot", "name="+strings.Repeat("x", 9000)), 413, "limited to 8192 bytes")
	v.Header.Set("Origin", "https://example.org")
	c.shows(v.post("/play/krot", ""), 403, "another site")
	if _, err := v.Dial(c.ctx, "/", ""); err == nil || !strings.Contains(err.Error(), "403") {
		t.Errorf("a socket from another site gets %v", err)
	}
	if stats := c.site.Load().Stats(); stats.Browsers != 0 || stats.Refused != 3 {
		t.Errorf("after three refusals the site has %+v", stats)
	}

	v = c.visitor()
	c.eventually("forms are slowed down", func() bool { return v.post("/me/settings", "").Status == http.StatusTooManyRequests })
	c.shows(c.visitor().post("/play/krot", ""), 429, "Too many new accounts")
}

func TestAFormLeadsBackOnlyWithinTheSite(t *testing.T) {
	c := openClub(t, web.Config{})
	c.member("ann")
	v := c.visitor()
	v.Header.Set("Accept", "application/json")
	for referer, want := range map[string]string{c.url + "/p/ann": "/p/ann", c.url + "//example.org": "/", "https://example.org/x": "/"} {
		v.Header.Set("Referer", referer)
		c.shows(v.post("/p/ann", "do=mute"), 200, `{"go":"`+want+`"}`)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const markup = `"><img src=x>{{.}}`
	c := openClub(t, web.Config{})
	ann, v := c.member("ann"), c.visitor()
	game := v.post(c.invite(ann, lobby.Request{Game: "krot"}), "name="+markup)
	socket := v.dial(game.Path, `{"selection":"<img src=x>","round":-5,"ply":99,"replay":true}`)
	must(socket.Do(c.ctx, "chat", markup))
	if !strings.Contains(socket.Main, html.EscapeString(markup)) {
		t.Error("the line of chat is not shown")
	}
	escaped := strings.ReplaceAll(markup, " ", "%20")
	for _, body := range []string{game.Body, socket.Main, v.get("/p/" + escaped).Body, v.get("/k/" + escaped).Body, v.get("/new/krot?challenge=" + escaped).Body} {
		if _, after, found := strings.Cut(body, "<img src=x"); found {
			t.Errorf("markup has got through, before %.300s", after)
		}
	}
}
