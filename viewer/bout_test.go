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
