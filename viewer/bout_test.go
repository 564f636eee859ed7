package viewer

import (
	"testing"

	"boneyard/db"
)

func TestLeavingATournamentsGameIsNeverCalledFree(t *testing.T) {
	table := Table{Game: Game{Seated: true, Tournament: "code"}}
	if q, _ := english.Question(table, Resign); q.Text != english.T("table.resign-about") {
		t.Errorf("resigning before the first move is said to be: %s", q.Text)
	}
	table.Status, table.Ending = db.StatusAbandoned, db.Abandoned
	if got := english.Result(table.Game); got != english.T("tournament.left-early") {
		t.Errorf("the result is: %s", got)
	}
}

func TestAListShowsWhoLostABoutByDefault(t *testing.T) {
	g := db.Game{Name: "domineering", Ending: db.Abandoned, Seats: [2]db.Seat{{Player: 1}, {Player: 2, Defaulted: true}}}
	for player, want := range map[db.PlayerID]string{1: "won by default", 2: "lost by default"} {
		if word, detail := english.Outcome(GameOf(g, player)); word+" "+detail != want {
			t.Errorf("player %d: %s %s", player, word, detail)
		}
	}
}
