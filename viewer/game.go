package viewer

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
)

// Game is a game or a match, as it looks from one seat. Someone who has no seat in it looks from the first.
type Game struct {
	ID      db.GameID
	Name    games.Name
	Traits  games.Traits
	Options games.Options
	Clock   db.Clock
	Records []string
	Started time.Time

	// Players and Points are by seat.
	Players [2]Player
	Points  [2]int
	Seat    games.Seat
	Seated  bool
	Turn    games.Seat

	// Status is that of Seat. Winner has a meaning only if that is won or lost.
	Status db.Status
	Ending db.Ending
	Winner games.Seat
	// Gain is what a rated game has added to the rating of Seat.
	Gain int

	// Casual is set if the players chose that the game is not Rated.
	Rated, Casual, Unscored bool
	// Tournament is the code of the tournament that the game is a bout of, if any.
	Tournament string
	// Default is won or lost if the game has no result, and yet counts so in its tournament. Otherwise it is empty.
	Default db.Status
	// Aided is set once a hint, a take-back or the solver has taken a win off the leaderboards.
	Aided     bool
	Solitaire db.Solitaire
}

// GameOf is a game as one player sees it, whether or not they have a seat in it.
func GameOf(g db.Game, player db.PlayerID) Game {
	seat, seated := g.SeatOf(player)
	return gameFrom(g, seat, seated)
}

func gameFrom(g db.Game, seat games.Seat, seated bool) Game {
	traits := all.TraitsOf(g.Name)
	traits.Target = cmp.Or(g.Target, traits.Target)
	var byDefault db.Status
	if bout := g.BoutStatus(seat); bout != g.Status(seat) {
		byDefault = bout
	}
	return Game{
		ID: g.ID, Name: g.Name, Traits: traits, Options: g.Options, Clock: g.Clock, Records: g.Records, Started: g.Started,
		Players: [2]Player{playerIn(g.Seats[0]), playerIn(g.Seats[1])}, Points: g.Points, Seat: seat, Seated: seated, Turn: g.Turn,
		Status: g.Status(seat), Default: byDefault, Ending: g.Ending, Winner: g.Winner, Gain: g.Seats[seat].Gain,
		Tournament: g.Fixture.Code, Rated: g.Rated, Casual: g.Casual, Unscored: g.Unscored, Aided: g.Aided() || seated && !g.Over() && g.Seats[seat].Consulted, Solitaire: g.Solitaire,
	}
}

// Games lists up to limit of a player's games as that player sees them, newest first, below the id before unless that is 0.
func Games(s *lobby.Session, player db.PlayerID, before db.GameID, limit int) ([]Game, error) {
	rows, err := s.Tables().Games(player, before, limit)
	return gamesOf(rows, player), err
}

func gamesOf(rows []db.Game, player db.PlayerID) []Game {
	list := make([]Game, len(rows))
	for i, g := range rows {
		list[i] = GameOf(g, player)
	}
	return list
}

// Me is the player whose seat the game is seen from.
func (g Game) Me() Player { return g.Players[g.Seat] }

// Opponent is the other player. In a solitaire it is nobody.
func (g Game) Opponent() Player { return g.Players[g.Seat.Other()] }

// Score is the points of Seat, and then the opponent's.
func (g Game) Score() [2]int { return [2]int{g.Points[g.Seat], g.Points[g.Seat.Other()]} }

// Over reports whether the game has ended.
func (g Game) Over() bool { return g.Ending != db.Unfinished }

// Decided reports whether the game has a winner.
func (g Game) Decided() bool { return g.Over() && g.Ending != db.Abandoned }

// YourTurn reports whether the viewer is to move.
func (g Game) YourTurn() bool { return g.Seated && !g.Over() && g.Turn == g.Seat }

// BetweenPeople reports whether both seats are people's.
func (g Game) BetweenPeople() bool { return !g.Traits.Solo && g.Players[1].Level == "" }

// Against says whom the viewer plays, or in a solitaire what.
func (v Voice) Against(g Game) string {
	switch other := g.Opponent(); {
	case g.Solitaire.Day != "":
		return string(g.Solitaire.Day)
	case g.Traits.Solo:
		return v.BoardName(g.Name, g.Options)
	case other.Level != "":
		return v.LevelName(other.Level)
	default:
		return v.Name(other)
	}
}

// Outcome is a word on how a game stands, and the score or the count of moves if there is one to give.
func (v Voice) Outcome(g Game) (word, detail string) {
	switch score := g.Score(); {
	case g.Traits.Solo && g.Status == db.StatusWon:
		return v.T("status.solved"), Dotted(strconv.Itoa(g.Solitaire.Moves), Stopwatch(g.Solitaire.Time))
	case g.Default != "":
		return v.T("status." + string(g.Default)), v.T("tournament.by-default")
	case score != [2]int{}:
		detail = fmt.Sprintf("%d–%d", score[0], score[1])
	}
	return v.T("status." + string(g.Status)), detail
}

// Caveat says why a game doesn't count in full, or is empty.
func (v Voice) Caveat(g Game) string {
	switch {
	case g.Unscored:
		return v.T("table.unscored")
	case g.Aided:
		return v.T("table.aided")
	}
	return ""
}

// Stakes is "rated" or "casual".
func (v Voice) Stakes(rated bool) string {
	if rated {
		return v.T("table.rated")
	}
	return v.T("table.casual")
}

// Result says how a game has ended.
func (v Voice) Result(g Game) string {
	switch s := g.Solitaire; {
	case !g.Decided() && g.Tournament != "":
		return v.T("tournament.left-early")
	case !g.Decided():
		return v.T("result.abandoned")
	case g.Traits.Solo && g.Winner == 0:
		return v.T("result.solved", "Moves", v.N("table.moves", s.Moves), "Undos", s.Undos, "Time", Stopwatch(s.Time))
	case g.Traits.Solo:
		return v.T("result.given-up")
	}
	text := v.T("result.winner", "Name", v.Name(g.Players[g.Winner]))
	if g.Seated {
		text = v.T("result." + string(g.Status))
	}
	switch {
	case g.Ending == db.PlayedOut:
	case g.Seated && g.Winner != g.Seat:
		text += " " + v.T("result.you-"+string(g.Ending))
	default:
		text += " " + v.T("result."+string(g.Ending), "Name", v.Name(g.Players[g.Winner.Other()]))
	}
	if g.Rated && g.Seated {
		text += " " + v.T("result.rating", "Gain", fmt.Sprintf("%+d", g.Gain))
	}
	return text
}

// Tally is the score of a match, or the moves and the par of a solitaire. Other games have none.
func (v Voice) Tally(g Game) string {
	s, score := g.Solitaire, g.Score()
	switch {
	case g.Traits.Target > 0:
		return v.T("table.score", "Mine", score[0], "Theirs", score[1], "Target", g.Traits.Target)
	case !g.Traits.Solo:
		return ""
	case s.Shortest:
		return Dotted(v.N("table.moves", s.Moves), v.T("table.par", "Par", s.Par))
	case s.Par > 0:
		return Dotted(v.N("table.moves", s.Moves), v.T("table.best-found", "Par", s.Par))
	}
	return v.N("table.moves", s.Moves)
}
