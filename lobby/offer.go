package lobby

import (
	"cmp"
	"slices"
	"strings"

	"boneyard/db"
)

// Offer is a table that waits for a second player.
type Offer struct {
	db.Offer
	// Name, Rating and Provisional are the maker's. A guest's Rating is 0.
	Name        string
	Rating      int
	Provisional bool
	// Challenged is the name of the player invited.
	Challenged string
}

// offer is guarded by the lobby. Whoever removes it from the lobby's map owns it.
type offer struct {
	Offer
	// session is nil for a correspondence offer, which is stored and outlives its maker's connection.
	session *Session
	// flexible is set for a quick match that would take any board and any live clock.
	flexible bool
}

func newOffer(terms db.Offer, maker db.Player, challenged string) *offer {
	o := &offer{Offer: Offer{Offer: terms, Name: maker.Name, Challenged: challenged}}
	if !maker.Guest {
		o.Rating, o.Provisional = RatingOf(maker, terms.Game)
	}
	return o
}

func (l *Lobby) restoreOffers() error {
	return l.cfg.Store.View(func(tx *db.Tx) error {
		stored, err := tx.Offers()
		for _, terms := range stored {
			maker, err := tx.Player(terms.Maker)
			if err != nil {
				return err
			}
			challenged, _ := tx.NameOf(terms.Invited) // there may be none
			l.mu.Lock()
			l.offers[terms.Code] = newOffer(terms, maker, challenged)
			l.mu.Unlock()
		}
		return err
	})
}

// post and withdraw need the lobby's lock.
func (l *Lobby) post(o *offer) {
	l.offers[o.Code] = o
	if o.session != nil {
		o.session.offer = o
	}
	l.offerChanged(o)
	if o.Public && !l.matching && l.ctx.Err() == nil {
		l.matching = true
		l.spawn(l.matchmake)
	}
}

func (l *Lobby) withdraw(o *offer) {
	if o == nil || l.offers[o.Code] != o {
		return
	}
	delete(l.offers, o.Code)
	if o.session != nil {
		o.session.offer = nil
	}
	l.offerChanged(o)
}

func (l *Lobby) offerChanged(o *offer) {
	l.outdate()
	for _, id := range []db.PlayerID{o.Maker, o.Invited} {
		if m := l.members[id]; m != nil {
			m.wake()
		}
	}
}

// keep stores a correspondence offer that has just been posted, unless it has been taken meanwhile.
func (l *Lobby) keep(o *offer) error {
	err := l.write(func(tx *db.Tx) error { return tx.PutOffer(o.Offer.Offer) })
	l.mu.Lock()
	taken := l.offers[o.Code] != o
	if err != nil {
		l.withdraw(o)
	}
	l.mu.Unlock()
	if err == nil && taken {
		return l.write(func(tx *db.Tx) error { return tx.DeleteOffer(o.Code) })
	}
	return err
}

// Offers lists the session's own offer and the player's correspondence offers, newest first.
func (s *Session) Offers() []Offer {
	me := s.Me().ID
	return s.offersWhere(func(o *offer) bool { return o.session == s || o.session == nil && o.Maker == me })
}

// Challenges lists the offers made to this player, newest first. Play with an offer's code accepts it.
func (s *Session) Challenges() []Offer {
	me := s.Me().ID
	return s.offersWhere(func(o *offer) bool { return o.Invited == me })
}

func (s *Session) offersWhere(wanted func(*offer) bool) []Offer {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	var found []Offer
	for _, o := range s.lobby.offers {
		if wanted(o) {
			found = append(found, o.Offer)
		}
	}
	slices.SortFunc(found, func(a, b Offer) int { return cmp.Or(b.Made.Compare(a.Made), cmp.Compare(a.Code, b.Code)) })
	return found
}

// Cancel withdraws the player's own offer of that code, or declines a challenge.
func (s *Session) Cancel(code string) error {
	l, me := s.lobby, s.Me()
	l.mu.Lock()
	o := l.offers[strings.ToLower(code)]
	if o == nil || o.Maker != me.ID && o.Invited != me.ID {
		l.mu.Unlock()
		return ErrNoOffer
	}
	l.withdraw(o)
	l.mu.Unlock()
	var err error
	if o.session == nil {
		err = l.write(func(tx *db.Tx) error { return tx.DeleteOffer(o.Code) })
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case err != nil:
		l.repost(o, err)
	case o.Invited == me.ID:
		l.tellMaker(o, Event{Kind: Declined, Name: me.Name})
	case o.session != nil && o.session != s:
		l.tellMaker(o, Event{Kind: Withdrawn, Err: ErrNoOffer})
	}
	return err
}

// declineChallenges declines the live challenges to a player who has gone offline. It needs the lobby's lock.
func (l *Lobby) declineChallenges(p db.Player) {
	for _, o := range l.offers {
		if o.Invited == p.ID && o.session != nil {
			l.withdraw(o)
			l.tellMaker(o, Event{Kind: Declined, Name: p.Name})
		}
	}
}

func (l *Lobby) tellMaker(o *offer, e Event) {
	if o.session != nil {
		o.session.tell(e)
	} else {
		l.tell(o.Maker, e)
	}
}

// repost puts back an offer that could not be settled, if its place is still free. It needs the lobby's lock.
func (l *Lobby) repost(o *offer, cause error) {
	if l.offers[o.Code] == nil && (o.session == nil || o.session.offer == nil && o.session.ctx.Err() == nil) {
		l.post(o)
	} else {
		l.tellMaker(o, Event{Kind: Withdrawn, Err: cause})
	}
}
