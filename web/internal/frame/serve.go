package frame

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"boneyard/lobby"
)

func (s *Site) servePage(w http.ResponseWriter, r *http.Request, route Route) {
	b, err := s.cfg.Browsers.Look(s.renewCookie(w, r), r.RemoteAddr)
	c := s.context(r, b)
	if err != nil {
		s.serveProblem(w, c, err)
		return
	}
	defer b.Release()
	view, err := lookOnce(c, route)
	switch {
	case err != nil:
		s.serveProblem(w, c, err)
	case view.Go != "":
		http.Redirect(w, r, view.Go, http.StatusSeeOther)
	default:
		s.serveDocument(w, c, http.StatusOK, route, view)
	}
}

func lookOnce(c *Context, route Route) (View, error) {
	page, err := route.Open(c)
	if err != nil {
		return View{}, err
	}
	defer closePage(page)
	return page.Look()
}

func closePage(page Page) {
	if closer, ok := page.(Closer); ok {
		closer.Close()
	}
}

func (s *Site) serveFile(w http.ResponseWriter, r *http.Request, file File) {
	b, err := s.cfg.Browsers.Look(s.secret(r), r.RemoteAddr)
	c := s.context(r, b)
	var body []byte
	if err == nil {
		defer b.Release()
		body, err = file.Read(c)
	}
	if err != nil {
		s.serveProblem(w, c, err)
		return
	}
	w.Header().Set("Content-Type", file.Type)
	_, _ = w.Write(body) // the client has gone
}

// serveForm answers with a redirect or a page. The script asks for JSON instead, so that a refusal can leave the form
// as it was filled in.
func (s *Site) serveForm(w http.ResponseWriter, r *http.Request, form Form) {
	c, next, err := s.submit(w, r, form)
	switch {
	case r.Header.Get("Accept") == "application/json":
		answer, status := update{Go: next}, http.StatusOK
		if err != nil {
			status, answer = s.statusOf(err), update{Notice: &notice{Text: s.explain(c, err), Tone: "bad"}}
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(answer) // the client has gone
	case err != nil:
		s.serveProblem(w, c, err)
	default:
		http.Redirect(w, r, next, http.StatusSeeOther)
	}
}

func (s *Site) submit(w http.ResponseWriter, r *http.Request, form Form) (c *Context, next string, err error) {
	if err := s.readForm(w, r); err != nil {
		return s.context(r, nil), "", err
	}
	b, err := s.cfg.Browsers.Enter(s.renewCookie(w, r), r.RemoteAddr, strings.TrimSpace(r.PostFormValue("name")))
	c = s.context(r, b)
	if err != nil {
		return c, "", err
	}
	defer b.Release()
	if !b.Rate.Allow() {
		s.Refused.Add(1)
		return c, "", lobby.ErrSlowDown
	}
	next, err = form.Submit(c)
	return c, next, err
}

func (s *Site) readForm(w http.ResponseWriter, r *http.Request) error {
	if s.origins.Check(r) != nil {
		s.Refused.Add(1)
		return errOrigin
	}
	r.Body = http.MaxBytesReader(w, r.Body, int64(s.cfg.Body))
	err := r.ParseForm()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		s.Refused.Add(1)
		return errTooLarge.With(s.cfg.Body)
	}
	if err != nil || !strings.HasPrefix(r.Header.Get("Content-Type"), "application/x-www-form-urlencoded") {
		return ErrForm
	}
	return nil
}
