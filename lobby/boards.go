package lobby

import (
	"cmp"
	"slices"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
)

// Boards is a session's way to the leaderboards and the profiles.
type Boards service

// Profile is what anyone may see of a player.
type Profile struct {
	// Player has no keys, settings or lists.
	Player db.Player
	Online bool
	// Rivalries has the most played, and those first.
	Rivalries []db.Rivalry
}

const mostRivals = 100

// public is a player without what is nobody else's business.
func public(p db.Player) db.Player {
	p.Keys, p.Code, p.Topic, p.Settings, p.Aborts = nil, "", "", db.Settings{}, db.Aborts{}
	p.Muted, p.Blocked, p.Following = nil, nil, nil
	return p
}

// Profile returns the profile of the player of that name.
func (b Boards) Profile(name string) (Profile, error) {
	l, me := b.lobby, b.session.Me()
	p, err := l.playerNamed(name)
	if err != nil {
		return Profile{}, err
	}
	rivalries, err := read(l, func(tx *db.Tx) ([]db.Rivalry, error) { return tx.Rivalries(p.ID) })
	rivalries = slices.DeleteFunc(rivalries, func(r db.Rivalry) bool { return r.Won+r.Lost == 0 })
	slices.SortStableFunc(rivalries, func(a, b db.Rivalry) int { return b.Won + b.Lost - a.Won - a.Lost })
	profile := Profile{Player: public(p), Rivalries: rivalries[:min(len(rivalries), mostRivals)]}
	l.locked(func() { profile.Online = l.members[p.ID] != nil && !avoid(&me, &p) })
	return profile, err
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

// Divisions splits a leaderboard by opponent: people first, then each level from the strongest, then solitaires.
// Ratings come from people alone, and are not split.
func Divisions(b db.Leaderboard) []db.Leaderboard {
	if b.Measure == db.Ratings {
		return []db.Leaderboard{b}
	}
	var divisions []db.Leaderboard
	add := func(against string) {
		divisions = append(divisions, db.Leaderboard{Game: b.Game, Measure: b.Measure, Against: against, Bots: b.Bots})
	}
	solo := all.TraitsOf(b.Game).Solo
	if !solo {
		add(db.People)
		for _, level := range slices.Backward(engine.Levels()) {
			add(string(level))
		}
	}
	if solo || b.Game == "" {
		add(db.Alone)
	}
	return divisions
}

// Top lists the first rows of a leaderboard. Established ratings stand above provisional ones.
func (b Boards) Top(board db.Leaderboard, limit int) ([]db.Standing, error) {
	rows, err := read(b.lobby, func(tx *db.Tx) ([]db.Standing, error) { return tx.Top(board, limit) })
	for i := range rows {
		rows[i].Player = public(rows[i].Player)
	}
	if board.Measure == db.Ratings {
		demoteIdle(rows, board.Game)
	}
	return rows, err
}

// demoteIdle ranks the rows again as of today. The store ranks each rating as it was after its last game.
func demoteIdle(rows []db.Standing, game games.Name) {
	order := func(a, b db.Standing) int {
		return cmp.Or(cmp.Compare(trustIn(a.Player, game), trustIn(b.Player, game)), b.Score-a.Score)
	}
	slices.SortStableFunc(rows, order)
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && order(rows[i], rows[i-1]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
}

// DailyPuzzle lists those who have solved today's puzzle of a game unaided, by tries and then by time.
func (b Boards) DailyPuzzle(game games.Name, limit int) ([]db.Player, error) {
	solvers, err := read(b.lobby, func(tx *db.Tx) ([]db.Player, error) { return tx.PuzzleRanking(Today(), game, limit) })
	for i, p := range solvers {
		solvers[i] = public(p)
	}
	return solvers, err
}

// Daily lists the best unaided solves of today's deal of a game, by moves over par and then by time.
func (b Boards) Daily(game games.Name, limit int) ([]db.Game, error) {
	rows, err := read(b.lobby, func(tx *db.Tx) ([]db.Game, error) { return tx.DailyRanking(Today(), game, limit) })
	return b.session.discreet(rows), err
}
