package viewer

import (
	"boneyard/db"
	"boneyard/lobby"
)

// GameToWatch is the game at which the player of that name is sitting, or else their latest.
func GameToWatch(s *lobby.Session, name string) (db.GameID, error) {
	found, err := s.Boards().Profile(name)
	if err != nil {
		return 0, err
	}
	for _, table := range s.Pairing().Overview().Live {
		if seat, ok := table.SeatOf(found.Player.ID); ok && table.Away[seat].IsZero() {
			return table.ID, nil
		}
	}
	latest, err := s.Tables().Games(found.Player.ID, 0, 1)
	if err != nil {
		return 0, err
	}
	if len(latest) == 0 {
		return 0, lobby.ErrNoShow
	}
	return latest[0].ID, nil
}
