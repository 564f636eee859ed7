package lobby

import "boneyard/db"

// mayView refuses a game that this player may not look into: another player's go at a deal of today that this one
// has yet to finish, or a game in play on the other side of a block.
func (s *Session) mayView(g db.Game) error {
	me := s.Me()
	if _, seated := g.SeatOf(me.ID); seated {
		return nil
	}
	if g.Solitaire.Day == Today() {
		mine, err := read(s.lobby, func(tx *db.Tx) (db.Game, error) { return tx.Game(AttemptOf(me, g.Name).Game) })
		if err != nil || !mine.Over() {
			return ErrSpoiler
		}
	}
	for _, seat := range g.Seats {
		if g.Over() || seat.Player == 0 {
			continue
		}
		if p, err := s.lobby.player(seat.Player); err == nil && avoid(&me, &p) {
			return ErrNoGame
		}
	}
	return nil
}

// discreet takes out of a list of games what the player may not see: the records of games that they may not view,
// and whether someone else has consulted the solver in a game that is not over.
func (s *Session) discreet(rows []db.Game) []db.Game {
	for i, g := range rows {
		if s.mayView(g) != nil {
			rows[i].Records = []string{}
		}
		for seat, who := range g.Seats {
			rows[i].Seats[seat].Consulted = who.Consulted && (g.Over() || who.Player == s.Me().ID)
		}
	}
	return rows
}
