package lobby

import (
	"cmp"
	"slices"
	"time"

	"boneyard/db"
	"boneyard/games"
)

// A quick match accepts a gap in rating that starts at firstGap, and widens for as long as either has waited.
const (
	firstGap     = 200
	gapPerSecond = 50
	matchEvery   = time.Second
)

// bestMatch finds the public offer nearest in rating that suits mine. It needs the lobby's lock.
func (l *Lobby) bestMatch(mine *offer) *offer {
	var best *offer
	for _, o := range l.offers {
		if suits(mine, o) && (best == nil || cmp.Or(cmp.Compare(gap(mine, o), gap(mine, best)), o.Made.Compare(best.Made)) < 0) {
			best = o
		}
	}
	return best
}

func gap(a, b *offer) int {
	x, y := cmp.Or(a.Rating, initialRating), cmp.Or(b.Rating, initialRating)
	return max(x-y, y-x)
}

func suits(a, b *offer) bool {
	switch {
	case !b.Public || a.Game != b.Game || a.Maker == b.Maker || a.Casual != b.Casual || a.Clock.Correspondence != b.Clock.Correspondence:
		return false
	case a.delayed() || b.delayed():
		return false
	case !a.flexible && !b.flexible && !sameTerms(a, b):
		return false
	case float64(gap(a, b)) > firstGap+gapPerSecond*max(time.Since(a.Made), time.Since(b.Made)).Seconds():
		return false
	}
	return !avoid(a.maker, b.maker)
}

// matchmake pairs those who have waited long enough for each other. It runs while a gap can still widen to any use.
func (l *Lobby) matchmake() {
	for more := true; more && sleep(l.ctx, matchEvery); {
		var pairs [][2]*offer
		pairs, more = l.takePairs()
		for _, p := range pairs {
			id, err := l.pair(p[0], p[1])
			l.locked(func() {
				if err != nil {
					l.repost(p[1], err)
				} else {
					l.tellMaker(p[1], Event{Kind: Paired, Game: id, Name: p[0].Name})
				}
			})
		}
	}
}

func (l *Lobby) takePairs() (pairs [][2]*offer, more bool) {
	const widest = time.Minute // by when the gap takes in every rating
	l.mu.Lock()
	defer l.mu.Unlock()
	var waiting []*offer
	for _, o := range l.offers {
		if !o.NotBefore.IsZero() && !o.delayed() {
			o.Made, o.NotBefore = o.NotBefore, time.Time{}
			l.offerChanged(o)
		}
		if o.Public && (time.Since(o.Made) < widest || o.delayed()) {
			waiting = append(waiting, o)
		}
	}
	slices.SortFunc(waiting, func(a, b *offer) int { return a.Made.Compare(b.Made) })
	for _, o := range waiting {
		if l.offers[o.Code] != o {
			continue
		}
		if other := l.bestMatch(o); other != nil {
			l.withdraw(o)
			l.withdraw(other)
			pairs = append(pairs, [2]*offer{o, other})
		}
	}
	l.matching = len(waiting) > 0
	return pairs, l.matching
}

// pair starts the game of two offers that are out of the lobby, and tells the maker of the first.
// If it fails, the first goes back.
func (l *Lobby) pair(made, taker *offer) (db.GameID, error) {
	terms := made.Offer.Offer
	if made.flexible && taker.Public {
		terms.Options, terms.Clock = taker.Options, taker.Clock
	}
	id, err := l.startBetween(terms, taker.Maker, made.Code, taker.Code)
	l.mu.Lock()
	defer l.mu.Unlock()
	if err != nil {
		l.repost(made, err)
		return 0, err
	}
	for seat, o := range [2]*offer{made, taker} {
		if o.session != nil {
			o.session.paired = seating{id, games.Seat(seat)}
		}
	}
	l.tellMaker(made, Event{Kind: Paired, Game: id, Name: taker.Name})
	return id, nil
}
