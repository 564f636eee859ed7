package viewer

import (
	"slices"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/lobby"
)

// Agenda is a player's unfinished games. Each list has the latest to change first.
type Agenda struct {
	// Mine are those that wait for the player, and Theirs those that wait for another person.
	Mine, Theirs []Game
	// Latest is the name of the game last played, or empty.
	Latest games.Name
	// Awaited is a live game in which someone may be waiting for a player who has just reconnected, or 0.
	Awaited db.GameID
}

// AgendaOf reads the session's agenda.
func AgendaOf(s *lobby.Session) (Agenda, error) {
	const recent = time.Hour
	var a Agenda
	rows, err := s.Tables().Unfinished()
	for i, g := range gamesOf(rows, s.Me().ID) {
		if g.YourTurn() || !g.BetweenPeople() {
			a.Mine = append(a.Mine, g)
		} else {
			a.Theirs = append(a.Theirs, g)
		}
		live := g.BetweenPeople() && !g.Clock.Correspondence && (g.Clock.Timed() || time.Since(rows[i].Changed) < recent)
		if live && a.Awaited == 0 {
			a.Awaited = g.ID
		}
	}
	if len(rows) > 0 {
		a.Latest = rows[0].Name
	}
	return a, err
}

// ToContinue is the latest unfinished game of a name that the player plays alone or against the computer, or 0.
func (a Agenda) ToContinue(name games.Name) db.GameID {
	if i := slices.IndexFunc(a.Mine, func(g Game) bool { return g.Name == name && !g.BetweenPeople() }); i >= 0 {
		return a.Mine[i].ID
	}
	return 0
}

// FirstGame is what to start for a player who has chosen only the game: the easiest level, and until they have won
// with no help, easy deals and the options to learn on.
func FirstGame(me db.Player, game games.Game) lobby.Request {
	r := lobby.Request{Game: game.Name()}
	if me.Careers[game.Name()].Unaided.Won > 0 {
		return r
	}
	r.Options = game.Traits().ToLearnOn
	if game.Traits().Has(games.Par) {
		r.Difficulty = engine.EasyDeal
	}
	return r
}

// LearnFirst is the game to recommend before this one. It is empty once the player has won either with no help.
func LearnFirst(me db.Player, game games.Game) games.Name {
	first := game.Traits().LearnFirst
	if me.Careers[game.Name()].Unaided.Won+me.Careers[first].Unaided.Won > 0 {
		return ""
	}
	return first
}

// Hall is the lobby as one player sees it.
type Hall struct {
	// Online and Playing count the players and the live games. The lists are cut to a length that people will read.
	Online, Playing int
	// Players has friends first, and then those who are free.
	Players []Presence
	// Offers has the challenges to the viewer, then the viewer's own offers, then those of others.
	Offers []Offer
	// Live has the best games to watch first.
	Live []Game
}

// Presence is a player in a list of who is here.
type Presence struct {
	Player
	Playing, You, Friend bool
	// Offline is set only in a list of friends.
	Offline bool
}

// OfferState is what an offer is to the viewer.
type OfferState string

// The states of an offer.
const (
	Challenge OfferState = "challenge"
	Yours     OfferState = "yours"
	Open      OfferState = "open"
	// Private is another player's table for a friend. Its code is not shown.
	Private OfferState = "private"
)

// Offer is a table that waits for a second player.
type Offer struct {
	lobby.Offer
	State OfferState
}

// MakerOf is the player who has made an offer.
func MakerOf(o lobby.Offer) Player {
	return Player{ID: o.Maker, Name: o.Name, Guest: o.Guest, Bot: o.Bot, Rating: o.Rating, Provisional: o.Provisional}
}

// HallOf is the hall as it stands. It doesn't read the store.
func HallOf(s *lobby.Session) Hall {
	pairing, me := s.Pairing(), s.Me().ID
	overview := pairing.Overview()
	h := Hall{Online: overview.Online, Playing: overview.Playing}
	for _, p := range overview.Players {
		h.Players = append(h.Players, Presence{Player: PlayerOf(*p.Player), Playing: p.Playing, You: p.Player.ID == me})
	}
	for _, o := range pairing.Challenges() {
		h.Offers = append(h.Offers, Offer{o, Challenge})
	}
	for _, o := range pairing.AllOffers() {
		h.Offers = append(h.Offers, Offer{o, Yours})
	}
	for _, o := range overview.Offers {
		switch {
		case o.Maker == me:
		case o.Public:
			h.Offers = append(h.Offers, Offer{o, Open})
		default:
			h.Offers = append(h.Offers, Offer{o, Private})
		}
	}
	for _, snap := range overview.Live {
		h.Live = append(h.Live, gameFrom(snap.Game, 0, false))
	}
	h.putFirst(s.Club().FriendsOnline())
	return h
}

// putFirst moves friends, their offers and their games to the head of each list.
func (h *Hall) putFirst(friends []lobby.Friend) {
	strangers := func(ids ...db.PlayerID) int {
		if slices.ContainsFunc(friends, func(f lobby.Friend) bool { return slices.Contains(ids, f.ID) }) {
			return 0
		}
		return 1
	}
	for _, f := range friends {
		i := slices.IndexFunc(h.Players, func(p Presence) bool { return p.ID == f.ID })
		if i < 0 { // the list was cut before them
			i, h.Players = len(h.Players), append(h.Players, Presence{Player: playerFrom(f.Person)})
		}
		h.Players[i].Friend = true
	}
	slices.SortStableFunc(h.Players, func(a, b Presence) int { return strangers(a.ID) - strangers(b.ID) })
	slices.SortStableFunc(h.Live, func(a, b Game) int {
		return strangers(a.Players[0].ID, a.Players[1].ID) - strangers(b.Players[0].ID, b.Players[1].ID)
	})
	if i := slices.IndexFunc(h.Offers, func(o Offer) bool { return o.State == Open || o.State == Private }); i >= 0 {
		slices.SortStableFunc(h.Offers[i:], func(a, b Offer) int { return strangers(a.Maker) - strangers(b.Maker) })
	}
}

// OfferTermsFor is OfferTerms, and whether the game would be rated for that player. A guest's never is.
func (v Voice) OfferTermsFor(o lobby.Offer, p Player) string {
	return Dotted(v.Terms(o.Game, o.Options, o.Clock), v.Stakes(o.Rated() && !p.Guest))
}

// Invitation is the ways in which a friend can take up an offer. Link is empty if there are no pages.
type Invitation struct{ Code, SSH, Link string }

// Invitation is what the maker of an offer passes on.
func (v Voice) Invitation(o lobby.Offer) Invitation {
	return Invitation{o.Code, v.SSHLine(true, "play "+string(o.Game)+" --table "+o.Code), v.Link("/t/" + o.Code)}
}

// Delay says why a quick match has not begun to look, or is empty.
func (v Voice) Delay(o lobby.Offer) string {
	wait := time.Until(o.NotBefore)
	if wait <= 0 {
		return ""
	}
	return v.T("wait.slowed", "Seconds", int(wait.Seconds())+1)
}

// Namesake tells a player whose client may have offered the wrong key how to get back, or is empty.
func (v Voice) Namesake(s *lobby.Session) string {
	namesake := s.Account().Namesake()
	if namesake == "" {
		return ""
	}
	return v.T("account.namesake", "Name", s.Me().Name, "Namesake", namesake)
}
