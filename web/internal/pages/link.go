package pages

import (
	"net/url"
	"strings"
	"time"

	"boneyard/lobby"
	"boneyard/web/internal/frame"
)

func addLink(site *frame.Content) {
	site.Routes = append(site.Routes,
		frame.Route{Path: "/me/link", Template: "link", Live: frame.Live, Open: frame.Plain(lookAtCode)},
		frame.Route{Path: "/k", Open: frame.Plain(goToLink)},
		frame.Route{Path: "/k/{code}", Template: "link", Open: frame.Plain(lookAtLink)},
	)
	site.Forms = append(site.Forms, frame.Form{Path: "/me/link", Submit: makeCode}, frame.Form{Path: "/k/{code}", Submit: link})
}

// madeCode is the link code that a browser has made. It is on show until it expires or the account gains a key.
type madeCode struct {
	code    string
	keys    int
	expires time.Time
}

type madeCodeKey struct{}

// linkData has a Link where the code was made, and none where it is about to be used.
type linkData struct {
	Code, Link, SSH string
	Minutes         int
	// Loses is the name of the player whom linking would delete, if they have games.
	Loses string
}

func makeCode(c *frame.Context) (string, error) {
	code, err := c.Session.Account().LinkCode()
	if err != nil {
		return "", err
	}
	c.Memory().Store(madeCodeKey{}, madeCode{code, len(c.Session.Me().Keys), time.Now().Add(lobby.LinkLifetime)})
	return "/me/link", nil
}

func lookAtCode(c *frame.Context) (frame.View, error) {
	kept, _ := c.Memory().Load(madeCodeKey{})
	made, _ := kept.(madeCode)
	if !time.Now().Before(made.expires) || len(c.Session.Me().Keys) > made.keys {
		return frame.View{Go: "/me"}, nil
	}
	d := linkData{Code: made.code, Link: c.Linking(made.code), Minutes: int(lobby.LinkLifetime.Minutes())}
	if c.Join != "" {
		d.SSH = c.SSHLine(false, "link "+made.code)
	}
	return frame.View{Title: c.T("web.me.add"), Data: d, Expires: made.expires}, nil
}

func goToLink(c *frame.Context) (frame.View, error) {
	return frame.View{Go: "/k/" + url.PathEscape(strings.TrimSpace(c.Request.FormValue("code")))}, nil
}

// lookAtLink asks before linking. It doesn't try the code, so it tells nothing to someone who guesses.
func lookAtLink(c *frame.Context) (frame.View, error) {
	d, me := linkData{Code: url.PathEscape(c.Request.PathValue("code"))}, c.Session.Me()
	played, err := c.Session.Tables().Games(me.ID, 0, 1)
	if len(played) > 0 && len(me.Keys) == 1 {
		d.Loses = me.Name
	}
	return frame.View{Title: c.T("web.link.title"), Data: d}, err
}

func link(c *frame.Context) (string, error) {
	return "/me", c.Session.Account().Link(c.Request.PathValue("code"), field(c, "discard") != "")
}
