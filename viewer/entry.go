package viewer

import (
	"errors"

	"boneyard/db"
	"boneyard/lobby"
)

// EnterTournament enters the tournament of a code, or this week's of its series, and returns the code of that one.
// One that is over is no error: there are its standings to see.
func EnterTournament(s *lobby.Session, code string) (string, error) {
	t, err := s.Tournaments().Current(code)
	if err != nil {
		return "", err
	}
	return t.Code, Rejoin(s, t.Code)
}

// Rejoin is EnterTournament for exactly that tournament.
func Rejoin(s *lobby.Session, code string) error {
	if err := s.Tournaments().Join(code); !errors.Is(err, lobby.ErrTournamentOver) {
		return err
	}
	return nil
}

// TournamentToResume is the code of the tournament that a player who comes back is there for, or empty. That is one
// that is running, or, unless they have an unfinished game, one to come or that of their last game.
func TournamentToResume(s *lobby.Session) (string, error) {
	var coming string
	for _, t := range OpenTournaments(s) {
		switch {
		case t.Part == Onlooker || t.Part == Withdrawn:
		case t.Stage == db.Running:
			return t.Code, nil
		case coming == "":
			coming = t.Code
		}
	}
	unfinished, err := s.Tables().Unfinished()
	if err != nil || len(unfinished) > 0 {
		return "", err
	}
	last, err := Games(s, s.Me().ID, 0, 1)
	if err != nil || coming != "" || len(last) == 0 {
		return coming, err
	}
	t, err := TournamentOf(s, last[0].Tournament)
	if last[0].Tournament == "" || t.Stage != db.Finished {
		return "", nil
	}
	return t.Code, err
}
