package tui

import (
	"slices"

	"boneyard/lobby"
)

// waiting is the screen of an offer that nobody has taken yet.
type waiting struct {
	*page
	offer lobby.Offer
}

func (a *app) wait(o lobby.Offer) {
	w := &waiting{offer: o}
	w.page = a.newPage(w.describe)
	a.goHome()
	a.push(w)
}

func (w *waiting) refresh() {
	if !slices.ContainsFunc(w.offers, func(o lobby.Offer) bool { return o.Code == w.offer.Code }) {
		w.pop()
		return
	}
	w.page.refresh()
}

func (w *waiting) describe() sheet {
	o := w.offer
	s := sheet{
		title:  dotted(w.T("wait.title"), w.offerTerms(o)),
		game:   o.Game,
		sample: w.sshLine(true, "play "+string(o.Game)+" --table "+o.Code),
		items: []item{
			{label: w.T("wait.computer"), about: w.T("wait.computer-about"), run: func() { w.play(lobby.Request{Game: o.Game, Options: o.Options}) }},
			{label: w.T("wait.browse"), about: w.T("wait.computer-about"), run: w.pop},
			{label: w.T("wait.cancel"), run: w.cancel},
		},
	}
	switch {
	case o.Invited != 0:
		s.text, s.sample = w.T("wait.challenged", "Name", o.Challenged), ""
	case o.Public:
		s.text = w.T("wait.anyone", "Code", o.Code)
	default:
		s.text = w.T("wait.friend", "Code", o.Code)
	}
	if o.Clock.Correspondence {
		s.text = w.T("wait.correspondence") + "\n" + s.text
	}
	return s
}

func (w *waiting) cancel() { w.failed(w.session.Cancel(w.offer.Code)) }

// leave gives up a place in the queue, but lets a correspondence offer stand.
func (w *waiting) leave() {
	if w.offer.Clock.Correspondence {
		w.pop()
	} else {
		w.cancel()
	}
}

// paired goes to the new game, unless that would take the player from another person, or the game can wait.
func (a *app) paired(e lobby.Event) {
	g, err := a.session.Game(e.Game)
	_, waits := a.top().(*waiting)
	t, atTable := onStack[*table](a)
	switch {
	case a.failed(err):
	case atTable && t.engaged() || g.Clock.Correspondence && !waits:
		a.notice = notice{a.T("offer.taken", "Name", e.Name), urgent}
	default:
		a.goHome()
		a.visit(e.Game)
	}
}

func (a *app) answer(o lobby.Offer) {
	a.ask(sheet{
		title: a.T("offer.challenge"),
		text:  dotted(short(o.Name), ratingText(o.Rating, o.Provisional)) + "\n" + a.offerTerms(o),
		items: []item{
			{label: a.T("offer.accept"), key: "y", run: func() { a.play(lobby.Request{Table: o.Code}) }},
			{label: a.T("offer.decline"), key: "n", run: func() { a.failed(a.session.Cancel(o.Code)) }},
			{label: a.T("offer.block"), run: func() {
				a.failed(a.session.Cancel(o.Code))
				a.failed(a.session.Block(o.Name, true))
			}},
		},
	})
}
