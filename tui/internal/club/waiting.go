package club

import (
	"slices"
	"strings"
	"time"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// waiting is the screen of an offer that nobody has taken yet.
type waiting struct {
	*ui.Page
	offer lobby.Offer
}

// Wait goes to the screen of one of the player's offers.
func Wait(e *ui.Env, o lobby.Offer) {
	w := &waiting{offer: o}
	w.Page = ui.NewPage(e, w.describe)
	if other, open := ui.Find[*waiting](e.Stack); open {
		e.Stack.Remove(other)
	}
	e.Stack.Push(w)
}

func (w *waiting) Refresh() {
	i := slices.IndexFunc(w.Offers, func(o lobby.Offer) bool { return o.Code == w.offer.Code })
	if i < 0 {
		w.Stack.Pop()
		return
	}
	w.offer = w.Offers[i]
	w.Page.Refresh()
}

func (w *waiting) describe() ui.Sheet {
	o, invitation := w.offer, w.Invitation(w.offer)
	s := ui.Sheet{
		Title:  viewer.Dotted(w.T("wait.title"), w.OfferLine(o)),
		Link:   invitation.Link,
		Sample: strings.TrimSpace(invitation.Link + "\n" + invitation.SSH),
		Items: []ui.Item{
			{Label: w.T("wait.computer"), About: w.T("wait.computer-about"), Run: func() { Play(w.Env, lobby.Request{Game: o.Game, Options: o.Options}) }},
			{Label: w.T("wait.browse"), About: w.T("wait.computer-about"), Run: w.Stack.Pop},
			{Label: w.T("wait.cancel"), Run: w.cancel},
		},
	}
	switch {
	case o.Invited != 0:
		s.Text, s.Sample, s.Link, s.Game = w.aboutChallenge(), "", "", o.Game
	case o.Public && s.Link != "":
		s.Text = w.T("wait.anyone-link", "Code", o.Code)
	case s.Link != "":
		s.Text = w.T("wait.friend-link", "Code", o.Code)
	case o.Public:
		s.Text = w.T("wait.anyone", "Code", o.Code)
	default:
		s.Text = w.T("wait.friend", "Code", o.Code)
	}
	if delay := w.Delay(o); delay != "" {
		s.Text = delay + "\n" + s.Text
	}
	if o.Clock.Correspondence {
		s.Text = w.T("wait.correspondence") + "\n" + s.Text
	}
	return s
}

func (w *waiting) aboutChallenge() string {
	switch o, name := w.offer, ui.Short(w.offer.Challenged); {
	case o.Deferred:
		return w.T("offer.deferred", "Name", name)
	case o.Stands && !o.Clock.Correspondence:
		return w.T("wait.away", "Name", name)
	default:
		return w.T("wait.challenged", "Name", name)
	}
}

// WakeAt counts down the seconds of a quick match that is slowed.
func (w *waiting) WakeAt() time.Time {
	wait := time.Until(w.offer.NotBefore)
	if wait <= 0 {
		return time.Time{}
	}
	return w.offer.NotBefore.Add(-(wait - 1).Truncate(time.Second))
}

// Leave gives up a place in the queue, but leaves an offer that needs nobody to wait by it.
func (w *waiting) Leave() {
	if w.offer.Stands {
		w.Stack.Pop()
	} else {
		w.cancel()
	}
}

func (w *waiting) cancel() { cancel(w.Env, w.offer) }

// cancel withdraws an offer, or declines a challenge.
func cancel(e *ui.Env, o lobby.Offer) {
	e.Do(func(s *lobby.Session) error { return s.Pairing().Cancel(o.Code) })
}

// Paired goes to the new game, unless that would take the player from another person. A game of correspondence can
// wait, so it takes them only from a page or a list.
func Paired(e *ui.Env, event lobby.Event) {
	ui.Fetch(e, func(s *lobby.Session) (db.Game, error) { return s.Tables().Game(event.Game) }, func(g db.Game) {
		_, waits := ui.Top[*waiting](e.Stack)
		_, reads := ui.Top[*ui.Page](e.Stack)
		_, browses := ui.Top[ui.Browser](e.Stack)
		t, atTable := ui.Find[ui.Engager](e.Stack)
		if atTable && t.Engaged() || g.Clock.Correspondence && !waits && !reads && !browses {
			e.Prompt.Say(viewer.Loud, e.T("offer.taken", "Name", event.Name))
			return
		}
		e.Go.Table(g.ID)
	})
}

// Answer asks what the player says to a challenge. If its maker is away, it says what accepting will do.
func Answer(e *ui.Env, o lobby.Offer) {
	ui.Fetch(e, profileOf(o.Name), func(maker viewer.Profile) {
		var note string
		switch {
		case maker.Online:
		case o.Clock.Timed() && !o.Clock.Correspondence:
			note = e.T("offer.maker-away", "Name", ui.Short(o.Name))
		default:
			note = e.T("offer.maker-away-untimed", "Name", ui.Short(o.Name))
		}
		askAnswer(e, o, note)
	})
}

func askAnswer(e *ui.Env, o lobby.Offer, note string) {
	later := func(s *lobby.Session) error { return s.Pairing().Later(o.Code) }
	e.Prompt.Ask(ui.Sheet{
		Title: e.T("offer.challenge"),
		Text:  viewer.Dotted(ui.Short(o.Name), e.Badge(viewer.MakerOf(o))) + "\n" + e.OfferLine(o) + "\n" + note,
		Items: []ui.Item{
			{Label: e.T("offer.accept"), Key: "y", Run: func() { Play(e, lobby.Request{Table: o.Code}) }},
			{Label: e.T("offer.later"), Key: "l", Run: func() { e.Do(later) }},
			{Label: e.T("offer.decline"), Key: "n", Run: func() { cancel(e, o) }},
			{Label: e.T("offer.block"), Run: func() {
				cancel(e, o)
				e.Do(func(s *lobby.Session) error { return s.Account().Block(o.Name, true) })
			}},
		},
	})
}
