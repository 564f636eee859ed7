package frame

import (
	"compress/gzip"
	"embed"
	"encoding/json"
	"html/template"
	"io"
	"net/http"
	"reflect"
	"strings"
	"sync"

	"boneyard/internal/locale"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web/internal/assets"
)

//go:embed *.html
var layout embed.FS

// parseTemplates makes a set for each language, in which t and n give messages and say is a Voice with no links.
func (s *Site) parseTemplates(content Content) error {
	s.templates = map[locale.Language]*template.Template{}
	for _, l := range locale.Languages() {
		voice := voiceOf(l)
		set, err := template.New("").Funcs(template.FuncMap{
			"t": voice.T, "n": voice.N, "say": func() viewer.Voice { return voice },
			"capital": viewer.Capital, "dotted": viewer.Dotted, "tone": toneName, "maker": viewer.MakerOf, "rival": viewer.RivalOf,
			"asset": s.assets.Path,
		}).Funcs(content.Funcs).ParseFS(layout, "*.html")
		if err != nil {
			return err
		}
		s.templates[l], err = set.ParseFS(content.Templates, "*.html")
		if err != nil {
			return err
		}
	}
	return nil
}

// toneName is the class of a tone in the stylesheet.
func toneName(t viewer.Tone) string {
	return [...]string{
		viewer.Plain: "plain", viewer.Quiet: "quiet", viewer.Prompting: "prompting", viewer.Good: "good",
		viewer.Warning: "warning", viewer.Bad: "bad", viewer.Loud: "loud",
	}[t]
}

func (s *Site) render(c *Context, name string, data any) (template.HTML, error) {
	var b strings.Builder
	err := s.templates[c.Language()].ExecuteTemplate(&b, name, data)
	return template.HTML(b.String()), err
}

// Part is a piece of a page that seldom changes, and so is worth keeping between drawings.
type Part struct {
	data any
	html template.HTML
}

// Draw runs a template, unless it last did so on equal data.
func (p *Part) Draw(c *Context, name string, data any) (template.HTML, error) {
	if reflect.DeepEqual(data, p.data) {
		return p.html, nil
	}
	html, err := c.site.render(c, name, data)
	if err == nil {
		p.data, p.html = data, html
	}
	return html, err
}

// renderBanners draws what follows a person from page to page: the challenges to them, their own offers, and their
// tournaments.
func (s *Site) renderBanners(c *Context, view View) (template.HTML, error) {
	if c.Session == nil || c.Session.IsAnonymous() {
		return "", nil
	}
	elsewhere := func(offers []lobby.Offer) (kept []lobby.Offer) {
		for _, o := range offers {
			standing := o.Deferred || o.Stands && o.Maker == c.Session.Me().ID // the home page lists those
			if !standing && c.Request.URL.Path != "/t/"+o.Code {
				kept = append(kept, o)
			}
		}
		return kept
	}
	pairing := c.Session.Pairing()
	banners := struct {
		Me                 viewer.Player
		Challenges, Offers []lobby.Offer
		Tournaments        []viewer.Need
	}{viewer.PlayerOf(c.Session.Me()), elsewhere(pairing.Challenges()), elsewhere(pairing.Offers()), tournamentBanners(c, view)}
	if len(banners.Challenges)+len(banners.Offers)+len(banners.Tournaments) == 0 {
		return "", nil
	}
	return s.render(c, "banners", banners)
}

// document is what the layout is given.
type document struct {
	View
	Template, Path, Origin string
	// Me is nil for someone who only looks.
	Me                   *viewer.Player
	Socket               bool
	StateJSON            string
	Banners, Main, Still template.HTML
}

func (s *Site) renderDocument(c *Context, route Route, view View) (page template.HTML, err error) {
	d := document{View: view, Template: route.Template, Path: c.Request.URL.Path, Origin: c.Web, StateJSON: encodeState(view.State)}
	d.Title = fullTitle(c, view.Title, needsOf(c, view))
	if c.Session != nil && !c.Session.IsAnonymous() {
		d.Me = new(viewer.PlayerOf(c.Session.Me()))
	}
	d.Socket = route.Open != nil && (d.Me != nil || route.Live != Still)
	d.Banners, err = s.renderBanners(c, view)
	if err != nil {
		return "", err
	}
	d.Main, err = s.render(c, route.Template+".html", view.Data)
	if still := route.Template + ".still"; err == nil && s.templates[c.Language()].Lookup(still) != nil {
		d.Still, err = s.render(c, still, view.Data)
	}
	if err != nil {
		return "", err
	}
	return s.render(c, "layout.html", d)
}

func encodeState(state any) string {
	if state == nil {
		return ""
	}
	text, _ := json.Marshal(state) // a page's state is plain data
	return string(text)
}

var gzippers = sync.Pool{New: func() any {
	w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	return w
}}

func (s *Site) serveDocument(w http.ResponseWriter, c *Context, status int, route Route, view View) {
	page, err := s.renderDocument(c, route, view)
	if err != nil {
		http.Error(w, s.explain(c, err), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	var out io.Writer = w
	if assets.TakesGzip(c.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		zipper := gzippers.Get().(*gzip.Writer)
		defer gzippers.Put(zipper)
		zipper.Reset(w)
		defer zipper.Close()
		out = zipper
	}
	w.WriteHeader(status)
	_, _ = io.WriteString(out, string(page)) // the client has gone
}
