package viewer

import (
	"boneyard/db"
)

// Cell is one entrant's results against another, oldest first.
type Cell []BoutResult

// BoutResult is a bout as it went for one of its players. Game is 0 if it was decided without play.
type BoutResult struct {
	Game   db.GameID
	Status db.Status
}

// Mark is "1" for a win and "0" for a loss, or "+" and "-" with no play; "*" while it goes on, and "x" for no result.
func (r BoutResult) Mark() string {
	played := r.Game != 0
	switch r.Status {
	case db.StatusPlaying:
		return "*"
	case db.StatusAbandoned:
		return "x"
	case db.StatusWon:
		return map[bool]string{true: "1", false: "+"}[played]
	default:
		return map[bool]string{true: "0", false: "-"}[played]
	}
}

// CrossTable has a row and a column for each of the first places of the Standings, up to limit.
func (t Tournament) CrossTable(limit int) [][]Cell {
	top := t.source.Standings()
	top = top[:min(limit, len(top))]
	table, place := make([][]Cell, len(top)), map[db.PlayerID]int{}
	for i, row := range top {
		table[i], place[row.Player] = make([]Cell, len(top)), i
	}
	for _, b := range t.source.Bouts {
		for side, player := range b.Players {
			i, shown := place[player]
			j, otherShown := place[b.Players[1-side]]
			if shown && otherShown {
				table[i][j] = append(table[i][j], BoutResult{b.Game, boutStatus(b, player)})
			}
		}
	}
	return table
}

func boutStatus(b db.Bout, player db.PlayerID) db.Status {
	switch {
	case !b.Over:
		return db.StatusPlaying
	case b.Winner == 0:
		return db.StatusAbandoned
	case b.Winner == player:
		return db.StatusWon
	}
	return db.StatusLost
}
