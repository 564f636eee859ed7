package lobby

import (
	"cmp"
	"context"
	"strings"

	"boneyard/db"
	"boneyard/engine"
)

// Pairing is a session's way to a game: alone, against the computer, or with whoever else is in the lobby.
type Pairing service

// Play starts a game, and returns its id for Visit. If there is no opponent yet it returns 0 and leaves an offer,
// which is the first of Offers; a Paired event then tells of the game. A session has one offer at a time, besides
// those that stand, and may play alone or against the computer while it waits.
func (p Pairing) Play(ctx context.Context, r Request) (db.GameID, error) {
	game, options, err := r.resolve()
	if err != nil {
		return 0, err
	}
	if p.session.ctx.Err() != nil {
		return 0, context.Cause(p.session.ctx)
	}
	if p.session.IsAnonymous() {
		return 0, ErrGuest
	}
	if r.ways() > 0 {
		return p.seek(r, game, options)
	}
	if err := cmp.Or(p.lobby.roomForGame(p.session.Me().ID, 0), p.lobby.roomForTable()); err != nil {
		return 0, err
	}
	n, err := p.prepare(ctx, r)
	if err != nil {
		return 0, err
	}
	return p.lobby.start(n)
}

// prepare readies a solitaire, or a game against the computer.
func (p Pairing) prepare(ctx context.Context, r Request) (*newGame, error) {
	game, options, err := r.resolve()
	if err != nil {
		return nil, err
	}
	l, first := p.lobby, r.From
	row := db.Game{Name: game.Name(), Options: options, FromRecord: first != nil, Unscored: first != nil}
	row.Seats[0].Player = p.session.Me().ID
	if first != nil {
		if err := p.session.Study().Consult(first); err != nil { // the engine's replies and warnings are help too
			return nil, err
		}
	}
	switch {
	case !game.Traits().Solo:
		row.Seats[1].Level = strings.ToLower(string(cmp.Or(r.Level, engine.Normal)))
	case first == nil:
		deal, err := l.cfg.Pool.Deal(ctx, p.session.Client(), game, options, r.Difficulty, l.rand().Uint64())
		if err != nil {
			return nil, err
		}
		first = deal.Position
		row.Solitaire = db.Solitaire{Par: deal.Par, Shortest: deal.Shortest, Difficulty: string(r.Difficulty)}
	}
	return l.newGame(row, first), nil
}

// roomForGame holds the limit on a player's games and offers. Some of the games may be about to end.
func (l *Lobby) roomForGame(id db.PlayerID, ending int) error {
	unfinished, err := l.unfinished(id)
	if err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	mine := len(unfinished) - ending
	for _, o := range l.offers {
		if o.Maker == id {
			mine++
		}
	}
	if limit := l.cfg.Limits.GamesPerPlayer; mine >= limit {
		return ErrTooManyGames.With(limit)
	}
	return nil
}

func (l *Lobby) roomForTable() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.roomForOffer(false)
}

// roomForOffer counts live offers with the tables, and those that stand apart, since they outlast their
// makers' visits. It needs the lobby's lock.
func (l *Lobby) roomForOffer(stands bool) error {
	used := len(l.tables)
	if stands {
		used = 0
	}
	for _, o := range l.offers {
		if o.Stands == stands {
			used++
		}
	}
	if limit := l.cfg.Limits.Tables; used >= limit {
		return ErrFull.With(limit)
	}
	return nil
}
