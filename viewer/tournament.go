package viewer

import (
	"cmp"
	"slices"
	"time"

	"boneyard/db"
	"boneyard/internal/fault"
	"boneyard/lobby"
)

// Tournament is a tournament as one person sees it at one moment.
type Tournament struct {
	Code string
	db.Plan
	Stage db.Stage
	Maker Player
	// Started is when it began, and Ends when a running arena stops pairing.
	Started, Ends time.Time
	// Next is the code of next week's, once this one is over.
	Next string

	// Standings has the leader first. Podium is its first three places, once the tournament is finished.
	Standings, Podium []Standing
	// Boards has the games being played.
	Boards []Board
	// Played counts the bouts that are over, and Planned all those of a round robin.
	Played, Planned int

	// Part is the viewer's own, and Table the game in which they should be sitting, or 0.
	Part  Part
	Table db.GameID
	// Games has the viewer's games, oldest first. Table is the last of them.
	Games []db.GameID
	// Actions is what the viewer may do now, the likeliest first.
	Actions []TournamentAction

	source *lobby.Tournament
}

// Standing is an entrant's line of the standings.
type Standing struct {
	Rank                int
	Player              Player
	You                 bool
	Points, Games, Wins int
	// Hot is set in an arena for someone whose next win counts double.
	Hot  bool
	Part Part
}

// Board is a game of a tournament that can be watched.
type Board struct {
	Game    db.GameID
	Players [2]Player
}

// Part is what someone is doing in a tournament.
type Part string

// The parts.
const (
	Onlooker  Part = ""
	Waiting   Part = "waiting"
	Playing   Part = "playing"
	Paused    Part = "paused"
	Withdrawn Part = "withdrawn"
	// Done has played all their bouts of a round robin, or the tournament is over.
	Done Part = "done"
)

// TournamentAction is something to do about a tournament. Its label is the message tournament.do-<action>.
type TournamentAction string

// The actions at a tournament.
const (
	Enter    TournamentAction = "enter"
	Resume   TournamentAction = "resume"
	Pause    TournamentAction = "pause"
	Withdraw TournamentAction = "withdraw"
	StartNow TournamentAction = "start"
	CallOff  TournamentAction = "cancel"
)

// TournamentOf is the tournament of a code. It reads the store only for one that is over.
func TournamentOf(s *lobby.Session, code string) (Tournament, error) {
	t, err := s.Tournaments().Get(code)
	if err != nil {
		return Tournament{}, err
	}
	return tournamentFrom(s, t), nil
}

// OpenTournaments lists those that are running, then those to come by their time. It doesn't read the store.
func OpenTournaments(s *lobby.Session) (list []Tournament) {
	for _, t := range s.Tournaments().Open() {
		list = append(list, tournamentFrom(s, t))
	}
	slices.SortStableFunc(list, func(a, b Tournament) int { return cmp.Or(cmp.Compare(b.Stage, a.Stage), a.At.Compare(b.At)) })
	return list
}

// Tournaments is OpenTournaments, and then the latest that are finished.
func Tournaments(s *lobby.Session) ([]Tournament, error) {
	list := OpenTournaments(s)
	past, err := s.Tournaments().Past()
	for _, t := range past {
		list = append(list, tournamentFrom(s, t))
	}
	return list, err
}

func tournamentFrom(s *lobby.Session, from *lobby.Tournament) Tournament {
	me := s.Me().ID
	t := Tournament{
		Code: from.Code, Plan: from.Plan, Stage: from.Stage, Maker: playerFrom(from.People[from.Maker]),
		Started: from.Started, Ends: from.Ends, Next: from.Next, source: from,
	}
	if t.Format == db.RoundRobin {
		t.Planned = from.Planned()
	}
	parts := t.countBouts(me)
	for _, row := range from.Standings() {
		t.Standings = append(t.Standings, Standing{
			row.Rank, playerFrom(from.People[row.Player]), row.Player == me, row.Points, row.Games, row.Wins, row.Hot, parts[row.Player],
		})
	}
	for _, row := range from.Podium() {
		t.Podium = append(t.Podium, t.Standings[slices.IndexFunc(t.Standings, func(s Standing) bool { return s.Player.ID == row.Player })])
	}
	t.Part = parts[me]
	t.Actions = t.allowed(s.Tournaments().Runs(from))
	return t
}

// countBouts fills in what follows from the bouts, and returns each entrant's part.
func (t *Tournament) countBouts(me db.PlayerID) map[db.PlayerID]Part {
	from, parts, played := t.source, map[db.PlayerID]Part{}, map[db.PlayerID]int{}
	for _, b := range from.Bouts {
		if b.Game != 0 && slices.Contains(b.Players[:], me) {
			t.Games = append(t.Games, b.Game)
		}
		if b.Over {
			t.Played++
			played[b.Players[0]]++
			played[b.Players[1]]++
			continue
		}
		t.Boards = append(t.Boards, Board{b.Game, [2]Player{playerFrom(from.People[b.Players[0]]), playerFrom(from.People[b.Players[1]])}})
		parts[b.Players[0]], parts[b.Players[1]] = Playing, Playing
		if slices.Contains(b.Players[:], me) {
			t.Table = b.Game
		}
	}
	for _, e := range from.Entrants {
		switch {
		case e.Withdrawn:
			parts[e.Player] = Withdrawn
		case t.Stage.Over() || t.Planned > 0 && played[e.Player] == 2*t.Planned/len(from.Entrants):
			parts[e.Player] = Done
		case e.Paused:
			parts[e.Player] = Paused
		case parts[e.Player] != Playing:
			parts[e.Player] = Waiting
		}
	}
	return parts
}

func (t Tournament) allowed(runs bool) (actions []TournamentAction) {
	add := func(a TournamentAction, allow bool) {
		if allow && !t.Stage.Over() {
			actions = append(actions, a)
		}
	}
	active := t.Part == Waiting || t.Part == Playing
	add(Enter, t.Part == Onlooker && t.source.TakesEntries())
	add(Resume, t.Part == Paused || t.Part == Withdrawn)
	add(StartNow, runs && t.Stage == db.Coming)
	add(Pause, active && t.Stage == db.Running && t.Format == db.Arena)
	add(Withdraw, active || t.Part == Paused)
	add(CallOff, runs)
	return actions
}

// Do carries out an action.
func (t Tournament) Do(s *lobby.Session, a TournamentAction) error {
	switch ts := s.Tournaments(); a {
	case Enter, Resume:
		return ts.Join(t.Code)
	case Pause:
		return ts.Pause(t.Code)
	case Withdraw:
		return ts.Leave(t.Code)
	case StartNow:
		return ts.Start(t.Code)
	case CallOff:
		return ts.Cancel(t.Code)
	}
	return errNoAction.With(fault.Quote(string(a)))
}

// SitsOut reports whether the viewer has time for a game against the computer: they are in, but have nobody to play.
func (t Tournament) SitsOut() bool { return !t.Stage.Over() && (t.Part == Waiting || t.Part == Done) }

// Meanwhile is that game. The tournament will call them away from it.
func (t Tournament) Meanwhile() lobby.Request { return lobby.Request{Game: t.Game, Options: t.Options} }

// Counted reports whether the standings have the result of a game. They follow it by a moment.
func (t Tournament) Counted(game db.GameID) bool {
	return !slices.ContainsFunc(t.Boards, func(b Board) bool { return b.Game == game })
}

// RunningTournament is the code of a running tournament that the player has not withdrawn from, or empty.
// It doesn't read the store.
func RunningTournament(s *lobby.Session) string {
	for _, t := range s.Tournaments().Open() {
		if e, entered := t.Entrant(s.Me().ID); entered && !e.Withdrawn && t.Stage == db.Running {
			return t.Code
		}
	}
	return ""
}

// NamesTournament reports whether a code that a player has typed is a tournament's. An open table of that code comes first.
func NamesTournament(s *lobby.Session, code string) bool {
	if _, err := s.Pairing().Peek(code); err == nil {
		return false
	}
	_, err := s.Tournaments().Get(code)
	return err == nil
}
