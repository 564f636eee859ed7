package pages

import (
	"errors"
	"html/template"
	"strings"
	"time"

	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web/internal/frame"
)

func addInvitation(site *frame.Content) {
	site.Routes = append(site.Routes, frame.Route{Path: "/t/{code}", Template: "invitation", Live: frame.Live, Open: openInvitation})
	site.Forms = append(site.Forms,
		frame.Form{Path: "/t/{code}", Submit: acceptOffer},
		frame.Form{Path: "/t/{code}/cancel", Submit: cancelOffer},
		frame.Form{Path: "/t/{code}/later", Submit: deferOffer},
	)
}

// invitation is an offer. Its maker waits here, and anyone else is asked to sit down.
type invitation struct {
	c    *frame.Context
	code string
	// seen is the offer as it last stood.
	seen lobby.Offer
	// giveUp is when to stop waiting for the game of an offer that has gone.
	giveUp time.Time
}

type invitationData struct {
	lobby.Offer
	Mine, Stranger bool
	Me             viewer.Player
	Ways           viewer.Invitation
	HasSSH         bool
	Delay          string
	Rules          template.HTML
}

func openInvitation(c *frame.Context) (frame.Page, error) {
	p := &invitation{c: c, code: strings.ToLower(c.Request.PathValue("code"))}
	_, err := p.Look()
	return p, err
}

func (p *invitation) Look() (frame.View, error) {
	c := p.c
	offer, err := c.Session.Pairing().Peek(p.code)
	if errors.Is(err, lobby.ErrNoOffer) {
		return p.lookAfterOffer()
	}
	if err != nil {
		return frame.View{}, err
	}
	p.seen, p.giveUp = offer, time.Time{}
	return p.show(offer)
}

// lookAfterOffer leads to the game that the offer has become. That is stored a moment after the offer goes.
func (p *invitation) lookAfterOffer() (frame.View, error) {
	const patience = 3 * time.Second
	unfinished, err := p.c.Session.Tables().Unfinished()
	if err != nil {
		return frame.View{}, err
	}
	for _, g := range unfinished {
		if g.Code == p.code {
			return frame.View{Go: gamePath(g.ID)}, nil
		}
	}
	if t, err := p.c.Session.Tournaments().Get(p.code); err == nil { // one field takes both kinds of code
		return frame.View{Go: "/e/" + t.Code}, nil
	}
	if p.giveUp.IsZero() {
		p.giveUp = time.Now().Add(patience)
	}
	switch {
	case p.seen.Maker != p.c.Session.Me().ID:
		return frame.View{}, lobby.ErrNoOffer
	case !time.Now().Before(p.giveUp):
		return frame.View{Go: "/"}, nil
	}
	view, err := p.show(p.seen)
	view.Expires = p.giveUp
	return view, err
}

func (p *invitation) show(o lobby.Offer) (frame.View, error) {
	c := p.c
	_, board, err := findGame(string(o.Game))
	if err != nil {
		return frame.View{}, err
	}
	d := invitationData{
		Offer: o, Mine: o.Maker == c.Session.Me().ID, Stranger: c.Session.IsAnonymous(), Me: viewer.PlayerOf(c.Session.Me()),
		Ways: c.Invitation(o), HasSSH: c.Join != "", Delay: c.Delay(o), Rules: board.Rules(c.Printer),
	}
	view := frame.View{
		Title: c.T("web.invite.title", "Name", o.Name, "Game", c.GameTitle(o.Game)), About: c.T("game." + string(o.Game) + "-about"),
		Picture: previewOfGame(o.Game), Data: d,
	}
	if d.Mine {
		view.Title = viewer.Dotted(c.T("wait.title"), c.GameTitle(o.Game))
	}
	if d.Delay != "" {
		view.Expires = time.Now().Add(time.Second)
	}
	return view, nil
}

func acceptOffer(c *frame.Context) (string, error) {
	if err := takeName(c); err != nil {
		return "", err
	}
	return start(c, lobby.Request{Table: c.Request.PathValue("code")})
}

func cancelOffer(c *frame.Context) (string, error) {
	return leaveOffer(c), c.Session.Pairing().Cancel(c.Request.PathValue("code"))
}

func deferOffer(c *frame.Context) (string, error) {
	return leaveOffer(c), c.Session.Pairing().Later(c.Request.PathValue("code"))
}

// leaveOffer is the page that the form was on, unless that is the offer's own.
func leaveOffer(c *frame.Context) string {
	if next := back(c); !strings.EqualFold(next, "/t/"+c.Request.PathValue("code")) {
		return next
	}
	return "/"
}
