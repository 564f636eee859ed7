package viewer

import (
	"slices"

	"boneyard/engine"
	"boneyard/lobby"
)

// Action is something that a visitor can do at a table, other than move. Its label is the message key.<action>.
type Action string

// The actions that Stay.Do carries out.
const (
	Undo    Action = "undo"
	Restart Action = "restart"
	GoBack  Action = "go-back"
	Claim   Action = "claim"
	Resign  Action = "resign"
	Rematch Action = "rematch"
	NewDeal Action = "new-deal"
	// TakeBack asks the opponent in a casual game, who may Grant or Refuse it.
	TakeBack Action = "take-back"
	Grant    Action = "grant"
	Refuse   Action = "refuse"
)

// The actions that need more than that: a method of their own, or another screen.
const (
	Hint        Action = "hint"
	ChangeLevel Action = "level"
	Chat        Action = "chat"
	Review      Action = "review"
	Share       Action = "share"
)

// Can reports whether an action is allowed now.
func (t Table) Can(a Action) bool { return slices.Contains(t.Actions, a) }

// allowed lists the actions, the likeliest first.
func allowed(t Table) (actions []Action) {
	add := func(a Action, allow bool) {
		if allow {
			actions = append(actions, a)
		}
	}
	solo, talk := t.Traits.Solo, t.BetweenPeople() || !t.Seated
	computer := t.Seated && t.Opponent().Level != ""
	if t.Over() {
		add(Rematch, t.Seated && !solo && t.Tournament == "")
		add(NewDeal, t.Seated && solo)
		add(Review, true)
		add(ChangeLevel, computer)
		add(Share, t.Seated && t.Solitaire.Day != "")
		add(Chat, talk)
		return actions
	}
	alone := t.Seated && !t.BetweenPeople()
	asked := t.Seated && t.snap.TakeBack[t.Seat.Other()] == lobby.Asked
	add(Grant, asked)
	add(Refuse, asked)
	add(Chat, talk)
	add(Claim, t.Absence == Claimable)
	add(GoBack, alone && solo && t.Outlook == engine.Loss && t.Back >= 0)
	add(Undo, alone)
	add(TakeBack, t.Seated && t.snap.MayTakeBack() && t.snap.HasMoved(t.Seat) && t.snap.TakeBack[t.Seat] == lobby.NotAsked && !asked)
	add(Hint, alone)
	add(Restart, alone && solo)
	add(NewDeal, alone && solo)
	add(ChangeLevel, computer)
	add(Resign, t.Seated)
	return actions
}

// Label names an action, in small letters.
func (v Voice) Label(a Action) string { return v.T("key." + string(a)) }

// Question is what to ask before an action that costs something.
type Question struct{ Title, Text string }

// Question returns what to ask before an action, and whether to ask at all. A stray key or tap shouldn't cost a
// game, or a place on a leaderboard.
func (v Voice) Question(t Table, a Action) (Question, bool) {
	firstAid := !t.Aided && !t.Unscored && !t.Me().Guest
	switch {
	case a == Resign && (t.Begun || t.Tournament != ""):
		return Question{v.T("table.resign"), v.T("table.resign-about")}, true
	case a == Resign:
		return Question{v.T("table.resign"), v.T("table.abort-about")}, true
	case a == Restart:
		return Question{v.T("table.restart"), v.T("table.restart-about")}, true
	case a == NewDeal && t.Begun && !t.Over():
		return Question{v.T("table.new-deal"), v.T("table.new-deal-about")}, true
	case a == ChangeLevel && t.snap.LeavingLoses():
		return Question{v.T("table.resign"), v.T("table.level-loses")}, true
	case a == Hint && firstAid, a == Undo && firstAid && t.Begun && !t.Traits.Solo:
		return Question{v.T("table.aid"), v.T("table.aid-about")}, true
	}
	return Question{}, false
}
