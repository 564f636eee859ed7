package lobby

import (
	"cmp"
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"boneyard/db"
	"boneyard/games"
)

// seek takes a waiting offer that suits the request, or else leaves one.
func (p Pairing) seek(r Request, game games.Game, options games.Options) (db.GameID, error) {
	l, s, me, code := p.lobby, p.session, p.session.Me(), strings.ToLower(r.Table)
	if id, err := p.playingAt(code); id != 0 || err != nil {
		return id, err
	}
	if err := l.roomForGame(me.ID, 0); err != nil {
		return 0, err
	}
	terms := db.Offer{Code: code, Maker: me.ID, Options: options, Clock: r.Clock, Casual: r.Casual, Public: r.Quick, Made: time.Now()}
	if game != nil {
		terms.Game = game.Name()
	}
	challenged, err := p.challengeable(r)
	if err != nil {
		return 0, err
	}
	terms.Invited = challenged.ID
	mine := newOffer(terms, me, challenged.Name)
	mine.session, mine.flexible = s, r.Quick && r.Options == games.Options{} && !r.Clock.Timed()

	theirs, err := l.takeOrPost(mine)
	switch {
	case err != nil:
		return 0, err
	case theirs != nil:
		return l.pair(theirs, mine)
	case mine.Stands:
		return 0, l.keep(mine)
	}
	return 0, nil
}

// playingAt finds the player's unfinished game of a table code, so that the same command leads back to the seat.
func (p Pairing) playingAt(code string) (db.GameID, error) {
	if code == "" {
		return 0, nil
	}
	unfinished, err := p.session.Tables().Unfinished()
	for _, g := range unfinished {
		if g.Code == code {
			return g.ID, nil
		}
	}
	return 0, err
}

// challengeable returns the player whom the request challenges, if any.
func (p Pairing) challengeable(r Request) (db.Player, error) {
	me := p.session.Me()
	if r.Clock.Correspondence && me.Guest {
		return db.Player{}, ErrGuest
	}
	if r.Quick && me.Bot {
		return db.Player{}, ErrBot
	}
	if r.Challenge == "" {
		return db.Player{}, nil
	}
	other, err := p.lobby.playerNamed(r.Challenge)
	switch {
	case err != nil:
		return other, err
	case other.ID == me.ID:
		return other, ErrYourself
	case other.Banned || avoid(&me, &other) || r.Clock.Correspondence && other.Guest:
		return other, ErrUnavailable.With(other.Name)
	case !p.session.member().requests.Allow():
		return other, ErrSlowDown
	}
	return other, nil
}

// takeOrPost removes and returns the offer that mine meets. If there is none, it posts mine.
func (l *Lobby) takeOrPost(mine *offer) (*offer, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	s := mine.session
	theirs, err := l.counterpart(mine)
	if err != nil || s.ctx.Err() != nil {
		return nil, cmp.Or(err, s.ctx.Err())
	}
	if theirs != nil && l.needsMaker(theirs) {
		l.withdraw(theirs)
		turnRound(theirs, mine)
		theirs = nil
	}
	// A challenge to someone who is away waits for them, even after its maker has gone. A guest's can't.
	mine.Stands = mine.Clock.Correspondence || mine.Invited != 0 && l.members[mine.Invited] == nil && !mine.Guest
	if theirs == nil {
		if err := l.roomForOffer(mine.Stands); err != nil {
			return nil, err
		}
	}
	if !mine.Stands || mine.Code != "" && s.offer != nil && s.offer.Code == mine.Code {
		l.withdraw(s.offer)
	}
	if theirs != nil {
		l.withdraw(theirs)
		return theirs, nil
	}
	if mine.Code == "" {
		mine.Code = l.newCode()
	}
	if mine.Stands {
		mine.session = nil
	}
	l.post(mine)
	if mine.Invited != 0 {
		l.tell(mine.Invited, Event{Kind: Challenged, Name: mine.Name})
		l.call(mine.Invited, Call{Kind: ChallengeCall, Name: mine.Name, Bot: mine.Bot, Game: mine.Game, Code: mine.Code})
	}
	return nil, nil
}

// counterpart finds the offer that mine would meet, if any. It needs the lobby's lock.
func (l *Lobby) counterpart(mine *offer) (*offer, error) {
	switch theirs := l.offers[mine.Code]; {
	case mine.Public:
		return l.bestMatch(mine), nil
	case mine.Invited != 0 && l.repeats(mine):
		return nil, ErrChallenged.With(mine.Challenged)
	case mine.Invited != 0:
		return l.crossedChallenge(mine), nil
	case theirs == nil || theirs.session == mine.session:
		if mine.Game == "" {
			return nil, ErrNoOffer
		}
		return nil, nil
	case theirs.Invited != 0 && theirs.Invited != mine.Maker || avoid(mine.maker, theirs.maker):
		return nil, ErrNoOffer
	case theirs.Public && mine.Bot:
		return nil, ErrBot
	case theirs.Public && time.Now().Before(pairableAt(*mine.maker)):
		return nil, ErrAborted.With(math.Ceil(time.Until(pairableAt(*mine.maker)).Seconds()))
	case theirs.session == nil && theirs.Maker == mine.Maker:
		return nil, ErrYourself
	case theirs.Clock.Correspondence && mine.Guest:
		return nil, ErrGuest
	case mine.Game != "" && mine.Game != theirs.Game:
		return nil, ErrOtherGame.With(theirs.Code, theirs.Game)
	default:
		return theirs, nil
	}
}

// repeats reports whether the same live challenge is waiting already.
func (l *Lobby) repeats(mine *offer) bool {
	for _, o := range l.offers {
		if o.Stands && !o.Clock.Correspondence && o.Maker == mine.Maker && o.Invited == mine.Invited && o.Game == mine.Game && sameTerms(o, mine) {
			return true
		}
	}
	return false
}

// crossedChallenge finds the same challenge made the other way round.
func (l *Lobby) crossedChallenge(mine *offer) *offer {
	for _, o := range l.offers {
		if o.Maker == mine.Invited && o.Invited == mine.Maker && o.Game == mine.Game && sameTerms(o, mine) {
			return o
		}
	}
	return nil
}

func sameTerms(a, b *offer) bool {
	return a.Options == b.Options && a.Clock == b.Clock && a.Casual == b.Casual
}

// newCode returns an unused code that is easy to read out. It needs the lobby's lock.
func (l *Lobby) newCode() string {
	for r := l.rand(); ; {
		if code := syllables(r, 3); l.offers[code] == nil {
			return code
		}
	}
}

func syllables(r *rand.Rand, n int) string {
	const consonants, vowels = "bdfgklmnprstvz", "aeiou"
	var word []byte
	for range n {
		word = append(word, consonants[r.IntN(len(consonants))], vowels[r.IntN(len(vowels))])
	}
	return string(word)
}
