package frame

import (
	"context"
	"errors"
	"net/http"

	"boneyard/games/all"
	"boneyard/internal/fault"
	"boneyard/lobby"
)

// Refusals that any page or form may give.
var (
	ErrNoPage = fault.New("web-no-page", "there is no such page")
	ErrForm   = fault.New("web-bad-form", "that form can't be read; reload the page and try again")

	errOrigin   = fault.New("web-origin", "that form was sent from another site, so nothing was done")
	errTooLarge = fault.New("web-too-large", "a form is limited to {1} bytes")
	errServer   = fault.New("web-failed", "something has gone wrong on the server; try again")
)

var statuses = map[*fault.Cause]int{
	ErrNoPage: http.StatusNotFound, lobby.ErrNoGame: http.StatusNotFound, lobby.ErrNoOffer: http.StatusNotFound,
	lobby.ErrNoPlayer: http.StatusNotFound, lobby.ErrNoShow: http.StatusNotFound, all.ErrUnknownGame: http.StatusNotFound,
	lobby.ErrLinkCode: http.StatusNotFound, lobby.ErrNoTournament: http.StatusNotFound,
	errOrigin: http.StatusForbidden, lobby.ErrBanned: http.StatusForbidden, lobby.ErrSpoiler: http.StatusForbidden,
	errTooLarge:       http.StatusRequestEntityTooLarge,
	lobby.ErrSlowDown: http.StatusTooManyRequests, lobby.ErrNoSignUp: http.StatusTooManyRequests,
	lobby.ErrShutdown: http.StatusServiceUnavailable, lobby.ErrFull: http.StatusServiceUnavailable,
	lobby.ErrNotSaved: http.StatusServiceUnavailable,
}

func (s *Site) statusOf(err error) int {
	cause, forPeople := errors.AsType[*fault.Cause](err)
	switch {
	case !forPeople:
		return http.StatusInternalServerError
	case statuses[cause] != 0:
		return statuses[cause]
	}
	return http.StatusBadRequest
}

// explain makes a sentence of an error, or gives web.instead.ID where the usual one speaks of SSH.
// An error that is not meant for people is logged, and not shown.
func (s *Site) explain(c *Context, err error) string {
	switch cause, forPeople := errors.AsType[*fault.Cause](err); {
	case forPeople && c.Has("web.instead."+cause.ID()):
		return c.T("web.instead." + cause.ID())
	case forPeople:
		return c.Refusal(err)
	case !errors.Is(err, context.Canceled):
		s.cfg.Log.Error("a page has failed", "route", c.Request.Pattern, "error", err)
	}
	return c.Refusal(errServer)
}

// serveProblem answers with a page that says what is wrong, and leads on. The message web.after.ID, if there is one
// for the error's cause, says more.
func (s *Site) serveProblem(w http.ResponseWriter, c *Context, err error) {
	problem := struct{ Text, Advice string }{Text: s.explain(c, err)}
	if cause, ok := errors.AsType[*fault.Cause](err); ok && c.Has("web.after."+cause.ID()) {
		problem.Advice = c.T("web.after." + cause.ID())
	}
	s.serveDocument(w, c, s.statusOf(err), Route{Template: "problem"}, View{Title: problem.Text, Data: problem})
}
