package lobby

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
)

// Unfinished lists the player's unfinished games, the latest to change first.
func (s *Session) Unfinished() ([]db.Game, error) {
	unfinished, err := s.lobby.unfinished(s.Me().ID)
	slices.SortStableFunc(unfinished, func(a, b db.Game) int { return b.Changed.Compare(a.Changed) })
	return unfinished, err
}

// Latest is the game that the player would resume.
func (s *Session) Latest() (db.GameID, error) {
	unfinished, err := s.Unfinished()
	if len(unfinished) == 0 {
		return 0, cmp.Or[error](err, ErrNoResume)
	}
	return unfinished[0].ID, nil
}

// Games lists up to limit of a player's games, newest first, below the id before unless that is 0.
func (s *Session) Games(player db.PlayerID, before db.GameID, limit int) ([]db.Game, error) {
	return read(s.lobby, func(tx *db.Tx) ([]db.Game, error) { return tx.GamesOf(player, before, limit) })
}

// Game returns anybody's game.
func (s *Session) Game(id db.GameID) (db.Game, error) {
	g, err := read(s.lobby, func(tx *db.Tx) (db.Game, error) { return tx.Game(id) })
	return g, missing(err, ErrNoGame)
}

// Featured is the best live game of other players, or else a recent one that was played out.
func (s *Session) Featured() (id db.GameID, live bool, err error) {
	for _, table := range s.Overview().Live {
		if _, mine := table.SeatOf(s.Me().ID); !mine && interest(table.Game) > 0 {
			return table.ID, true, nil
		}
	}
	const recent, choice = 200, 10
	latest, err := read(s.lobby, func(tx *db.Tx) ([]db.Game, error) { return tx.LatestGames(recent) })
	latest = slices.DeleteFunc(latest, func(g db.Game) bool { return !g.Over() || g.Ending == db.Abandoned || interest(g) == 0 })
	if len(latest) == 0 {
		return 0, false, cmp.Or[error](err, ErrNoShow)
	}
	slices.SortStableFunc(latest, func(a, b db.Game) int { return interest(b) - interest(a) })
	return latest[s.lobby.rand().IntN(min(len(latest), choice))].ID, false, nil
}

// Profile is what anyone may see of a player.
type Profile struct {
	// Player has no keys, settings or lists.
	Player db.Player
	Online bool
	// Rivalries has the most played first.
	Rivalries []db.Rivalry
}

// Profile returns the profile of the player of that name.
func (s *Session) Profile(name string) (Profile, error) {
	l := s.lobby
	p, err := l.playerNamed(name)
	if err != nil {
		return Profile{}, err
	}
	rivalries, err := read(l, func(tx *db.Tx) ([]db.Rivalry, error) { return tx.Rivalries(p.ID) })
	rivalries = slices.DeleteFunc(rivalries, func(r db.Rivalry) bool { return r.Won+r.Lost == 0 })
	slices.SortStableFunc(rivalries, func(a, b db.Rivalry) int { return b.Won + b.Lost - a.Won - a.Lost })
	p.Keys, p.Settings, p.Muted, p.Blocked = nil, db.Settings{}, nil, nil
	l.mu.Lock()
	defer l.mu.Unlock()
	return Profile{p, l.members[p.ID] != nil, rivalries}, err
}

// Leaderboards lists a game's leaderboards, its main one first: match points where it has them, and otherwise wins.
func Leaderboards(game games.Game) []db.Leaderboard {
	var boards []db.Leaderboard
	if game.Traits().Target > 0 {
		boards = append(boards, db.Leaderboard{Game: game.Name(), Measure: db.Points})
	}
	boards = append(boards, db.Leaderboard{Game: game.Name(), Measure: db.Wins})
	if !game.Traits().Solo {
		boards = append(boards, db.Leaderboard{Game: game.Name(), Measure: db.Ratings})
	}
	return boards
}

// Top lists the first rows of a leaderboard.
func (s *Session) Top(b db.Leaderboard, limit int) ([]db.Standing, error) {
	return read(s.lobby, func(tx *db.Tx) ([]db.Standing, error) { return tx.Top(b, limit) })
}

// Review judges each move of a round in the server's pool, the last move first.
func (s *Session) Review(ctx context.Context, p games.Position) iter.Seq2[int, engine.Remark] {
	return s.lobby.cfg.Pool.Review(ctx, s.Client(), p)
}

// Solve searches in the server's pool until it has the answer or the context ends.
func (s *Session) Solve(ctx context.Context, p games.Position, q engine.Query) engine.Solution {
	q.NoBook = q.NoBook || s.lobby.cfg.NoBook
	return s.lobby.cfg.Pool.Solve(ctx, s.Client(), p, q)
}
