package pages

import "boneyard/web/internal/frame"

func addCalls(site *frame.Content) {
	site.Forms = append(site.Forms, frame.Form{Path: "/me/calls", Submit: setCalls})
}

// callsData is the player's topic on the operator's ntfy server.
type callsData struct {
	// Offered is set if they may have one, and Topic is its address if they do.
	Offered bool
	Topic   string
}

func callsOf(c *frame.Context) callsData {
	account := c.Session.Account()
	return callsData{Offered: account.CanBeCalled() && !c.Session.Me().Guest, Topic: account.CallAddress()}
}

func setCalls(c *frame.Context) (string, error) {
	return back(c), c.Session.Account().SetCalls(field(c, "calls") == "on")
}
