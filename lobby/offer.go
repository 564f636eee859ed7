package lobby

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"boneyard/db"
)

// Offer is a table that waits for a second player.
type Offer struct {
	db.Offer
	// Name, Guest, Bot, Rating and Provisional are the maker's. A guest's Rating is 0.
	Name        string
	Guest, Bot  bool
	Rating      int
	Provisional bool
	// Challenged is the name of the player invited.
	Challenged string
	// Stands is set for an offer that outlasts its maker's connection: one of correspondence, or a challenge to
	// someone who was away or has put off their answer.
	Stands bool
	// NotBefore is set for a quick match whose maker has left too many games before they began. Until then, nobody
	// sees the offer or is paired with it.
	NotBefore time.Time
}

// offer is guarded by the lobby. Whoever removes it from the lobby's map owns it.
type offer struct {
	Offer
	// maker is kept up to date, as far as the name and the blocks go.
	maker *db.Player
	// session is nil for an offer that Stands, and so is stored.
	session *Session
	// flexible is set for a quick match that would take any board and any live clock.
	flexible bool
}

func newOffer(terms db.Offer, maker db.Player, challenged string) *offer {
	o := &offer{Offer: Offer{Offer: terms, Name: maker.Name, Guest: maker.Guest, Bot: maker.Bot, Challenged: challenged}, maker: &maker}
	if at := pairableAt(maker); terms.Public && time.Now().Before(at) {
		o.NotBefore = at
	}
	if !maker.Guest {
		o.Rating, o.Provisional = RatingOf(maker, terms.Game)
	}
	return o
}

// Rated reports whether the game would be rated, if an account took the offer.
func (o Offer) Rated() bool {
	return !o.Casual && !o.Guest && db.Game{Name: o.Game, Options: o.Options}.Standard()
}

func (o *offer) involves(id db.PlayerID) bool { return o.Maker == id || o.Invited == id }

func (o *offer) delayed() bool { return time.Now().Before(o.NotBefore) }

// restoreOffers leaves in the store an offer that makes no sense.
func (l *Lobby) restoreOffers() error {
	return l.cfg.Store.View(func(tx *db.Tx) error {
		stored, err := tx.Offers()
		for _, terms := range stored {
			maker, err := tx.Player(terms.Maker)
			if err == nil {
				err = Request{Game: terms.Game, Options: terms.Options, Friend: true}.Check()
			}
			if err != nil {
				l.cfg.Log.Error("an offer is set aside", "code", terms.Code, "error", err)
				continue
			}
			challenged, _ := tx.NameOf(terms.Invited) // there may be none
			o := newOffer(terms, maker, challenged)
			o.Stands = true
			l.locked(func() { l.offers[terms.Code] = o })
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
	l.wake(o.Maker)
	l.wake(o.Invited)
}

// keep stores an offer that stands and has just been posted, unless it has been taken meanwhile.
func (l *Lobby) keep(o *offer) error {
	var terms db.Offer
	l.locked(func() { terms = o.Offer.Offer })
	err := l.write(func(tx *db.Tx) error { return tx.PutOffer(terms) })
	var taken bool
	l.locked(func() {
		taken = l.offers[o.Code] != o
		if err != nil {
			l.withdraw(o)
		}
	})
	if err == nil && taken {
		return l.write(func(tx *db.Tx) error { return tx.DeleteOffer(o.Code) })
	}
	return err
}

// Offers lists the session's own offer and the player's offers that stand, newest first.
func (p Pairing) Offers() []Offer {
	me := p.session.Me().ID
	return p.offersWhere(func(o *offer) bool { return o.session == p.session || o.session == nil && o.Maker == me })
}

// AllOffers is Offers with those of the player's other connections.
func (p Pairing) AllOffers() []Offer {
	me := p.session.Me().ID
	return p.offersWhere(func(o *offer) bool { return o.Maker == me })
}

// Challenges lists the offers made to this player, newest first. Play with an offer's code accepts it.
func (p Pairing) Challenges() []Offer {
	me := p.session.Me().ID
	return p.offersWhere(func(o *offer) bool { return o.Invited == me })
}

// Peek shows the offer of a code, without taking it. It is ErrNoOffer if this player could not take it either.
func (p Pairing) Peek(code string) (Offer, error) {
	me := p.session.member().player.Load()
	p.lobby.mu.Lock()
	defer p.lobby.mu.Unlock()
	o := p.lobby.offers[strings.ToLower(code)]
	if o == nil || o.Invited != 0 && !o.involves(me.ID) || avoid(me, o.maker) {
		return Offer{}, ErrNoOffer
	}
	return o.Offer, nil
}

func (p Pairing) offersWhere(wanted func(*offer) bool) []Offer {
	p.lobby.mu.Lock()
	defer p.lobby.mu.Unlock()
	var found []Offer
	for _, o := range p.lobby.offers {
		if wanted(o) {
			found = append(found, o.Offer)
		}
	}
	slices.SortFunc(found, func(a, b Offer) int { return cmp.Or(b.Made.Compare(a.Made), cmp.Compare(a.Code, b.Code)) })
	return found
}

// Cancel withdraws the player's own offer of that code, or declines a challenge.
func (p Pairing) Cancel(code string) error {
	l, s, me := p.lobby, p.session, p.session.Me()
	var o *offer
	l.locked(func() {
		if found := l.offers[strings.ToLower(code)]; found != nil && found.involves(me.ID) {
			o = found
			l.withdraw(o)
		}
	})
	if o == nil {
		return ErrNoOffer
	}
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

// dropOffers takes offers out of the lobby, and tells their makers. The caller removes them from the store.
func (l *Lobby) dropOffers(unwanted func(*offer) bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, o := range l.offers {
		if unwanted(o) {
			l.withdraw(o)
			l.tellMaker(o, Event{Kind: Withdrawn, Err: ErrGone})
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
