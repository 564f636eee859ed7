package lobby

import (
	"strings"
	"time"

	"boneyard/db"
)

// challengeLifetime is how long a challenge waits for an answer.
const challengeLifetime = 14 * 24 * time.Hour

// Later puts off the answer to a challenge. It stays in the player's lists, and its maker need not stay connected.
func (p Pairing) Later(code string) error {
	l, me := p.lobby, p.session.Me()
	var deferred *offer
	l.locked(func() {
		o := l.offers[strings.ToLower(code)]
		if o == nil || o.Invited != me.ID {
			return
		}
		if !o.Deferred {
			l.tellMaker(o, Event{Kind: Deferred, Name: me.Name})
		}
		l.withdraw(o)
		deferred = new(*o)
		deferred.Deferred = true
		if !o.Guest {
			deferred.session, deferred.Stands = nil, true
		}
		l.post(deferred)
	})
	switch {
	case deferred == nil:
		return ErrNoOffer
	case deferred.session == nil:
		return l.keep(deferred)
	}
	return nil
}

// needsMaker reports whether an offer is a challenge with a live clock whose maker has gone. Starting it would only
// end in their not showing up. It needs the lobby's lock.
func (l *Lobby) needsMaker(o *offer) bool {
	return o.Stands && o.Clock.Timed() && !o.Clock.Correspondence && l.members[o.Maker] == nil
}

// turnRound makes mine the same challenge the other way round, under the same code: it is accepted, and now waits
// for the one who made it.
func turnRound(theirs, mine *offer) {
	terms := theirs.Offer.Offer
	terms.Maker, terms.Invited, terms.Deferred, terms.Made = mine.Maker, theirs.Maker, false, time.Now()
	session := mine.session
	*mine = *newOffer(terms, *mine.maker, theirs.Name)
	mine.session = session
}

func (l *Lobby) dropStaleChallenges() {
	stale := func(o db.Offer) bool { return o.Invited != 0 && time.Since(o.Made) > challengeLifetime }
	var found bool
	l.locked(func() {
		for _, o := range l.offers {
			found = found || stale(o.Offer.Offer)
		}
	})
	if found && l.write(func(tx *db.Tx) error { return tx.DeleteOffers(stale) }) == nil {
		l.dropOffers(func(o *offer) bool { return stale(o.Offer.Offer) })
	}
}
