package viewer

import (
	"strconv"

	"boneyard/db"
	"boneyard/games/all"
	"boneyard/lobby"
)

// Leaderboards lists every leaderboard: wins in all games, and then those of each game.
func Leaderboards() []db.Leaderboard {
	boards := []db.Leaderboard{{Measure: db.Wins}}
	for _, g := range all.Games() {
		boards = append(boards, lobby.Leaderboards(g)...)
	}
	return boards
}

// Division is the part of a leaderboard that is against one kind of opponent. A board of ratings has only one.
type Division struct {
	Board db.Leaderboard
	Rows  []Rank
}

// Rank is a row of a leaderboard. Player has a rating only on a board of ratings.
type Rank struct {
	Rank   int
	Player Player
	Score  int
}

// ScoreText is the score as it is shown.
func (r Rank) ScoreText() string {
	if r.Player.Rating != 0 {
		return r.Player.RatingText()
	}
	return strconv.Itoa(r.Score)
}

// Top reads up to limit rows of each of a leaderboard's divisions, and leaves out those that are empty.
func Top(s *lobby.Session, board db.Leaderboard, limit int) (divisions []Division, err error) {
	for _, part := range lobby.Divisions(board) {
		standings, err := s.Boards().Top(part, limit)
		if err != nil {
			return nil, err
		}
		d := Division{Board: part}
		for _, row := range standings {
			p := PlayerOf(row.Player)
			if board.Measure == db.Ratings {
				p.Rating, p.Provisional = lobby.RatingOf(row.Player, board.Game)
			}
			d.Rows = append(d.Rows, Rank{row.Rank, p, row.Score})
		}
		if len(d.Rows) > 0 {
			divisions = append(divisions, d)
		}
	}
	return divisions, nil
}

// LeaderboardName is a leaderboard's game and measure.
func (v Voice) LeaderboardName(b db.Leaderboard) string {
	game := v.T("top.all")
	if b.Game != "" {
		game = v.GameTitle(b.Game)
	}
	return Dotted(game, v.T("top."+string(b.Measure)))
}

// DivisionName says whom a division is against. It is empty for ratings.
func (v Voice) DivisionName(d Division) string {
	if d.Board.Against == "" {
		return ""
	}
	return v.T("top.against-" + d.Board.Against)
}
