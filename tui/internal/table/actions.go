package table

import (
	"context"
	"slices"
	"strings"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

var actionKeys = map[viewer.Action]keys.Key{
	viewer.Undo: "u", viewer.Restart: "z", viewer.GoBack: "b", viewer.Claim: "w", viewer.Resign: "r", viewer.Rematch: "n",
	viewer.TakeBack: "u", viewer.Grant: "y", viewer.Refuse: "x",
	viewer.NewDeal: "n", viewer.Hint: "i", viewer.ChangeLevel: "d", viewer.Chat: "c", viewer.Review: "v", viewer.Share: "s",
}

// Actions is what the footer and the menu offer.
func (t *table) Actions() []ui.Action {
	var actions []ui.Action
	if t.boutOver() {
		actions = append(actions, ui.Action{Key: "t", Label: t.T("tourney.standings"), Pinned: true, Run: t.depart})
	}
	if t.now.Seated && !t.now.BetweenPeople() && t.behind() {
		actions = append(actions, ui.Action{Key: "v", Label: t.Label(viewer.Review), Run: t.reviewRound})
	} else {
		for _, a := range t.now.Actions {
			actions = append(actions, t.action(a))
		}
	}
	if t.now.Seated && !t.now.Over() {
		actions = append(actions, ui.Action{Key: ":", Label: t.T("key.type"), Run: t.typeMove, Quiet: true})
	}
	record := ui.RecordAction(t.Env, t.now.Match.Rounds[t.round])
	record.Quiet = true
	rules := ui.RulesAction(t.Env, t.now.Name)
	rules.Pinned = t.newcomer()
	return append(actions, rules, record)
}

// action puts an action on its key. Against the computer, those that give the game up are kept to the menu.
func (t *table) action(a viewer.Action) ui.Action {
	givesUp := slices.Contains([]viewer.Action{viewer.Restart, viewer.NewDeal, viewer.ChangeLevel, viewer.Resign}, a)
	pressing := slices.Contains([]viewer.Action{viewer.Claim, viewer.GoBack, viewer.Grant, viewer.Refuse}, a)
	return ui.Action{
		Key: actionKeys[a], Label: t.Label(a), Run: func() { t.ask(a) },
		Pinned: pressing || a == viewer.Hint && !t.Narrow(), Quiet: givesUp && !t.now.Over() && !t.now.BetweenPeople(),
	}
}

// ask carries out an action, after a question if it costs something.
func (t *table) ask(a viewer.Action) {
	if q, costs := t.Question(t.now, a); costs {
		t.Confirm(q.Title, q.Text, func() { t.do(a) })
	} else {
		t.do(a)
	}
}

func (t *table) do(a viewer.Action) {
	switch a {
	case viewer.Hint:
		t.askHint()
	case viewer.ChangeLevel:
		t.chooseLevel()
	case viewer.Chat:
		t.openChat()
	case viewer.Review:
		t.Go.Replay(replayOf(t.Env, t.now.Game, t.now.Match))
	case viewer.Share:
		t.Go.Share()
	case viewer.NewDeal:
		t.Work.Await(t.T("frame.dealing"), func(ctx context.Context, _ *lobby.Session) func() {
			err := t.stay.Do(ctx, a)
			return func() { t.Prompt.Fail(err) }
		})
	default:
		t.Do(func(*lobby.Session) error { return t.stay.Do(t.Work.Context(), a) })
	}
}

// reviewRound gives nothing away of the match, since the next round has a deal of its own.
func (t *table) reviewRound() {
	m := t.now.Match
	round := games.Match{Starter: m.SeatOf(games.First, t.round)}.Next(m.Rounds[t.round])
	t.Go.Replay(replayOf(t.Env, t.now.Game, round))
}

func (t *table) chooseLevel() {
	s := ui.Sheet{Title: t.T("setup.level"), Text: t.T("table.level-about")}
	for _, level := range engine.Levels() {
		s.Items = append(s.Items, ui.Item{Label: t.LevelName(level), Run: func() {
			t.Do(func(*lobby.Session) error { return t.stay.ChangeLevel(t.Work.Context(), level) })
		}})
	}
	s.Cursor = max(0, slices.Index(engine.Levels(), t.now.Opponent().Level))
	t.Prompt.Ask(s)
}

func (t *table) typeMove() {
	t.catchUp()
	ui.AskMove(t.Env, t.now.Position(), t.play)
}

// MenuSheet has what a narrow header leaves out, and a guest's return code.
func (t *table) MenuSheet() ui.Sheet {
	sheet := ui.Sheet{Title: t.GameTitle(t.now.Name)}
	if t.Narrow() {
		sheet.Text = viewer.Dotted(t.Tally(t.now.Game), t.stakes(), t.Remarks(t.now))
	}
	if code := lobby.ReturnCode(t.Session.Me()); code != "" && t.now.Seated {
		sheet.Text = strings.TrimSpace(sheet.Text + "\n" + t.T("guest.code", "Code", code))
	}
	if other, found := t.stay.Neighbour(); found {
		sheet.Items = append(ui.SilenceItems(t.Env, other.ID, other.Name), ui.ReportItem(t.Env, other.Name))
	}
	if len(t.now.Chat) > 0 {
		sheet.Items = append(sheet.Items, ui.Item{Label: t.T("talk.history"), Run: func() { ui.OpenChat(t.Env, t.chatTitle(), t.stay.Room()) }})
	}
	sheet.Items = append(sheet.Items, ui.Item{Label: t.T("settings.title"), Run: t.Go.Settings})
	return sheet
}
