package viewer

import (
	"fmt"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
)

// Daily is a player's part in today's challenges.
type Daily struct {
	Day                db.Day
	Streak, BestStreak int
	Challenges         []DailyChallenge
}

// DailyChallenge is one game's puzzle or deal of the day.
type DailyChallenge struct {
	Game games.Name
	// Deal is set for a deal, which is played as a game. Otherwise it is a puzzle.
	Deal    bool
	Attempt db.Attempt
	// Played is the player's game of the deal, once they have begun it.
	Played Game
}

// DailyOf reads the session's part in today's challenges.
func DailyOf(s *lobby.Session) (Daily, error) {
	me := s.Me()
	d := Daily{Day: lobby.Today(), Streak: lobby.Streak(me), BestStreak: me.Daily.BestStreak}
	for _, game := range all.With(games.Puzzles | games.DailyDeal) {
		c := DailyChallenge{Game: game.Name(), Deal: game.Traits().Has(games.DailyDeal), Attempt: lobby.AttemptOf(me, game.Name())}
		if c.Attempt.Game != 0 {
			g, err := s.Tables().Game(c.Attempt.Game)
			if err != nil {
				return d, err
			}
			c.Played = GameOf(g, me.ID)
		}
		d.Challenges = append(d.Challenges, c)
	}
	return d, nil
}

// Progress says how the player has done in a challenge. It is empty if they haven't tried.
func (v Voice) Progress(c DailyChallenge) string {
	switch a, g := c.Attempt, c.Played; {
	case g.Status == db.StatusWon:
		return "✓ " + Dotted(v.OverPar(g.Solitaire), v.Caveat(g))
	case g.Status == db.StatusPlaying:
		return v.T("daily.begun")
	case g.Over() || a.Revealed:
		return "✗"
	case a.Solved && a.Aided:
		return "✓ " + Dotted(v.N("daily.tries", a.Tries), v.T("table.aided"))
	case a.Solved && a.Timed:
		return "✓ " + v.DailyScore(DailyRow{Score: a.Tries, Time: a.Time})
	case a.Solved:
		return "✓ " + v.N("daily.tries", a.Tries)
	case a.Tries > 0:
		return v.N("daily.tries", a.Tries)
	}
	return ""
}

// OverPar is the moves over par and the time of a solve.
func (v Voice) OverPar(s db.Solitaire) string {
	return Dotted(v.T("daily.over-par", "Over", fmt.Sprintf("%+d", s.Moves-s.Par)), Stopwatch(s.Time))
}

// Share is the lines of a result to paste to friends. They give no answer away. There are none before the first try.
func (v Voice) Share(d Daily) []string {
	lines := []string{"Boneyard " + string(d.Day)}
	for _, c := range d.Challenges {
		if progress := v.Progress(c); progress != "" {
			lines = append(lines, v.GameTitle(c.Game)+": "+progress)
		}
	}
	if len(lines) == 1 {
		return nil
	}
	if d.Streak > 0 {
		lines = append(lines, v.N("daily.streak", d.Streak))
	}
	for _, way := range []string{v.Join, v.Link("/daily")} {
		if way != "" {
			lines = append(lines, way)
		}
	}
	return lines
}

// DailyRow is an unaided solve of one of today's challenges.
type DailyRow struct {
	Rank   int
	Player Player
	You    bool
	// Game is set for the solve of a deal, whose Score is moves over par. A puzzle's is tries.
	Game  db.GameID
	Score int
	Time  time.Duration
}

// DailyRanking lists the best solves of today's challenge of a game, by score and then by time.
func DailyRanking(s *lobby.Session, game games.Name, limit int) ([]DailyRow, error) {
	read := puzzleRanking
	if all.TraitsOf(game).Has(games.DailyDeal) {
		read = dealRanking
	}
	rows, err := read(s.Boards(), game, limit)
	for i := range rows {
		rows[i].Rank, rows[i].You = i+1, rows[i].Player.ID == s.Me().ID
	}
	return rows, err
}

func dealRanking(b lobby.Boards, game games.Name, limit int) (rows []DailyRow, err error) {
	solves, err := b.Daily(game, limit)
	for _, g := range solves {
		rows = append(rows, DailyRow{Player: playerIn(g.Seats[0]), Game: g.ID, Score: g.Solitaire.Moves - g.Solitaire.Par, Time: g.Solitaire.Time})
	}
	return rows, err
}

func puzzleRanking(b lobby.Boards, game games.Name, limit int) (rows []DailyRow, err error) {
	solvers, err := b.DailyPuzzle(game, limit)
	for _, p := range solvers {
		a := p.Daily.Attempts[game]
		rows = append(rows, DailyRow{Player: PlayerOf(p), Score: a.Tries, Time: a.Time})
	}
	return rows, err
}

// DailyScore is the score and the time of a solve.
func (v Voice) DailyScore(r DailyRow) string {
	if r.Game != 0 {
		return v.OverPar(db.Solitaire{Moves: r.Score, Time: r.Time})
	}
	return Dotted(v.N("daily.tries", r.Score), Stopwatch(r.Time))
}

// RankingAbout says who is in the ranking of a game's daily challenge, and in what order.
func (v Voice) RankingAbout(game games.Name) string {
	if all.TraitsOf(game).Has(games.DailyDeal) {
		return v.T("daily.ranking-about")
	}
	return v.T("puzzle.ranking-about")
}
