package frame

import (
	"cmp"
	"crypto/rand"
	"net/http"
	"regexp"
	"strings"
	"time"

	"golang.org/x/text/language"

	"boneyard/internal/locale"
	"boneyard/viewer"
	"boneyard/web/internal/browser"
)

// cookieLifetime is the longest that browsers allow. Every page renews it.
const cookieLifetime = 400 * 24 * time.Hour

// secretPattern matches what rand.Text returns.
var secretPattern = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)

func (s *Site) secure(r *http.Request) bool {
	return r.TLS != nil || strings.HasPrefix(s.cfg.URL, "https:")
}

// cookieName has a prefix on https, with which no other host and no plain page can set the cookie.
func (s *Site) cookieName(r *http.Request) string {
	if s.secure(r) {
		return "__Host-boneyard"
	}
	return "boneyard"
}

// secret is the value of the request's cookie, or a new one.
func (s *Site) secret(r *http.Request) string {
	cookie, err := r.Cookie(s.cookieName(r))
	if err != nil || !secretPattern.MatchString(cookie.Value) {
		return rand.Text()
	}
	return cookie.Value
}

// renewCookie sets the cookie and returns its value. A first page sets it already, though it is nobody's yet, so that
// a form that is sent twice makes one guest.
func (s *Site) renewCookie(w http.ResponseWriter, r *http.Request) string {
	secret := s.secret(r)
	http.SetCookie(w, &http.Cookie{
		Name: s.cookieName(r), Value: secret, Path: "/", MaxAge: int(cookieLifetime.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.secure(r),
	})
	return secret
}

// context describes a request. The browser is nil if the lobby has refused it.
func (s *Site) context(r *http.Request, b *browser.Browser) *Context {
	c, spoken := &Context{Request: r, site: s, browser: b}, askedLanguage(r)
	if b != nil {
		c.Session = b.Session
		spoken = viewer.LanguageOf(b.Session.Me(), spoken)
	}
	scheme := "http://"
	if s.secure(r) {
		scheme = "https://"
	}
	c.Voice = voiceOf(spoken)
	if s.cfg.Links != nil {
		c.Web, c.Join = s.cfg.Links(r.RemoteAddr)
	}
	c.Web = cmp.Or(c.Web, s.cfg.URL, scheme+r.Host)
	return c
}

func voiceOf(l locale.Language) viewer.Voice {
	return viewer.Voice{Printer: locale.For(l), Buttons: true}
}

// askedLanguage is the first of the browser's languages that has a catalog.
func askedLanguage(r *http.Request) locale.Language {
	const longest = 200
	header := r.Header.Get("Accept-Language")
	tags, _, _ := language.ParseAcceptLanguage(header[:min(len(header), longest)]) // a bad header asks for nothing
	for _, tag := range tags {
		base, _ := tag.Base()
		if l := locale.Parse(base.String()); string(l) == base.String() {
			return l
		}
	}
	return locale.English
}
