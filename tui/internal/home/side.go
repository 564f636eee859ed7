package home

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// headed puts a heading over some items, if there are any.
func headed(heading string, items []ui.Item) []ui.Item {
	if len(items) == 0 {
		return nil
	}
	return append([]ui.Item{ui.Heading(heading)}, items...)
}

// needItems lists what needs the player, and apart from that the challenges that they have put off.
func (h *home) needItems() (needs, putOff []ui.Item) {
	for _, n := range h.Needs {
		it := ui.Item{ID: "need-" + n.Code, Label: h.NeedText(n)}
		switch n.Kind {
		case lobby.MoveCall:
			it.ID += strconv.FormatUint(uint64(n.ID), 10)
			it.About, it.Run = h.T("home.continue-about"), func() { h.Go.Table(n.ID) }
		case lobby.ChallengeCall:
			it.About, it.Run = h.T("offer.answer-about"), func() { h.answer(n.Code) }
		case lobby.TournamentCall:
			it.About, it.Run = h.T("tourney.go"), func() { h.Go.Tournament(n.Code) }
		}
		if n.Deferred {
			it.Value = h.T("offer.put-off")
			putOff = append(putOff, it)
		} else {
			needs = append(needs, it)
		}
	}
	return needs, putOff
}

func (h *home) answer(code string) {
	if i := slices.IndexFunc(h.Challenges, func(o lobby.Offer) bool { return o.Code == code }); i >= 0 {
		h.Go.Answer(h.Challenges[i])
	}
}

// waiting lists what can wait: the player's games alone or against the computer, and then what depends on others.
func (h *home) waiting(putOff []ui.Item) []ui.Item {
	own := h.gameItems(slices.DeleteFunc(slices.Clone(h.Agenda.Mine), viewer.Game.BetweenPeople))
	theirs := h.gameItems(h.Agenda.Theirs)
	for _, o := range h.Offers {
		label := viewer.Dotted(ui.Short(o.Challenged), h.OfferLine(o))
		theirs = append(theirs, ui.Item{ID: o.Code, Label: label, About: h.T("home.offer-about"), Run: func() { h.Go.Wait(o) }})
	}
	for _, t := range h.life.Entered {
		if !slices.ContainsFunc(h.Needs, func(n viewer.Need) bool { return n.Code == t.Code }) {
			theirs = append(theirs, ui.Item{
				ID: t.Code, Label: h.TournamentTitle(t.Name, t.Game, t.Format), About: h.TournamentTime(t, time.Now(), h.Zone),
				Run: func() { h.Go.Tournament(t.Code) },
			})
		}
	}
	return slices.Concat(headed(h.T("home.own-games"), append(own, putOff...)), headed(h.T("home.their-move"), theirs))
}

func (h *home) gameItems(unfinished []viewer.Game) (items []ui.Item) {
	for _, g := range unfinished {
		items = append(items, ui.Item{
			ID: strconv.FormatUint(uint64(g.ID), 10), Label: viewer.Dotted(h.GameTitle(g.Name), h.Versus(g)),
			About: h.T("home.continue-about"), Run: func() { h.Go.Table(g.ID) },
		})
	}
	return items
}

// friendItems is one line of the friends who are online, if any is.
func (h *home) friendItems() []ui.Item {
	const enough = 3
	names := h.names(h.life.Friends)
	if len(names) == 0 {
		return nil
	}
	if len(names) > enough {
		names = append(names[:enough], "…")
	}
	label := h.T("friends.here", "Names", strings.Join(names, ", "))
	return []ui.Item{{ID: "friends", Key: "f", Label: label, About: h.T("friends.challenge"), Run: h.challengeFriend}}
}

func (h *home) challengeFriend() { h.Go.ChallengeFriend(h.game()) }
