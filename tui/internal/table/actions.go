package table

import (
	"context"
	"slices"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/tui/internal/words"
)

// Actions is what the footer offers. The menu has the same, and the rest.
func (t *table) Actions() []ui.Action {
	return append(t.choices(), ui.Action{Key: "m", Label: t.T("key.menu"), Run: t.openMenu, Pinned: true}, ui.RulesAction(t.Env, t.snap.Name))
}

func (t *table) choices() []ui.Action {
	s := t.snap
	var actions []ui.Action
	switch {
	case s.Over():
		actions = t.afterwards()
	case t.seated && s.BetweenPeople():
		actions = t.withPeople()
	case t.seated && t.behind():
		actions = []ui.Action{{Key: "v", Label: t.T("key.review"), Run: t.reviewRound}}
	case t.seated:
		actions = t.onOwn()
	}
	if chat := (ui.Action{Key: "c", Label: t.T("key.chat"), Run: t.openChat}); t.chats() && s.Over() {
		actions = append(actions, chat)
	} else if t.chats() {
		actions = slices.Insert(actions, 0, chat)
	}
	if t.seated && !s.Over() {
		actions = append(actions, ui.Action{Key: ":", Label: t.T("key.type"), Run: t.typeMove, Quiet: true})
	}
	record := ui.RecordAction(t.Env, s.Match.Rounds[t.round])
	record.Quiet = true
	return append(actions, record)
}

// reviewRound gives nothing away of the match, since the next round has a deal of its own.
func (t *table) reviewRound() {
	s := t.snap
	round := games.Match{Starter: s.Match.SeatOf(games.First, t.round)}.Next(s.Match.Rounds[t.round])
	t.Go.Replay(ui.Replay{Match: round, Names: [2]string{t.SeatName(s.Seats[0]), t.SeatName(s.Seats[1])}})
}

func (t *table) afterwards() []ui.Action {
	s := t.snap
	actions := []ui.Action{{Key: "v", Label: t.T("key.review"), Run: func() { replay(t.Env, s.Game, false) }}}
	if !t.seated {
		return actions
	}
	again := ui.Action{Key: "n", Label: t.T("key.rematch"), Run: func() { t.start(t.stay.Rematch) }}
	if s.Solo {
		again.Label = t.T("key.new-deal")
	}
	if s.Level() != "" {
		actions = append(actions, ui.Action{Key: "d", Label: t.T("key.level"), Run: t.chooseLevel})
	}
	if s.Solitaire.Day != "" {
		actions = append(actions, ui.Action{Key: "s", Label: t.T("key.share"), Run: t.Go.Share})
	}
	return append([]ui.Action{again}, actions...)
}

func (t *table) withPeople() []ui.Action {
	var actions []ui.Action
	if at, claimable := t.stay.ClaimAt(t.snap); claimable && !time.Now().Before(at) {
		actions = append(actions, ui.Action{Key: "w", Label: t.T("key.claim"), Run: t.try(t.stay.Claim), Pinned: true})
	}
	return append(actions, t.resignAction())
}

func (t *table) onOwn() []ui.Action {
	s := t.snap
	var actions []ui.Action
	if s.Solo && s.Outlook == engine.Loss && s.Back >= 0 {
		actions = append(actions, ui.Action{Key: "b", Label: t.T("key.go-back"), Run: t.try(t.stay.GoBack), Pinned: true})
	}
	actions = append(actions,
		ui.Action{Key: "u", Label: t.T("key.undo"), Run: t.undo},
		ui.Action{Key: "i", Label: t.T("key.hint"), Run: func() { t.withAid(t.askHint) }})
	if s.Solo {
		actions = append(actions,
			ui.Action{Key: "z", Label: t.T("key.restart"), Quiet: true, Run: func() {
				t.Confirm(t.T("table.restart"), t.T("table.restart-about"), t.try(t.stay.Restart))
			}},
			ui.Action{Key: "n", Label: t.T("key.new-deal"), Quiet: true, Run: t.newDeal})
	} else {
		actions = append(actions, ui.Action{Key: "d", Label: t.T("key.level"), Run: t.chooseLevel, Quiet: true})
	}
	resign := t.resignAction()
	resign.Quiet = true
	return append(actions, resign)
}

// try makes an action of an intent.
func (t *table) try(intent func() error) func() {
	return func() { t.Do(func(*lobby.Session) error { return intent() }) }
}

// start is try for an intent that may have to deal.
func (t *table) start(intent func(context.Context) error) {
	if !t.snap.Solo {
		t.Do(func(*lobby.Session) error { return intent(t.Work.Context()) })
		return
	}
	t.Work.Await(t.T("frame.dealing"), func(ctx context.Context, _ *lobby.Session) func() {
		err := intent(ctx)
		return func() { t.Prompt.Fail(err) }
	})
}

func (t *table) undo() {
	undo := t.try(t.stay.Undo)
	if t.snap.Solo || !t.snap.Begun() {
		undo()
	} else {
		t.withAid(undo)
	}
}

// withAid warns before the first hint or take-back, since a stray key shouldn't cost a place on a leaderboard.
func (t *table) withAid(aid func()) {
	if t.snap.Aided() || t.snap.Unscored || t.Session.Me().Guest {
		aid()
	} else {
		t.Confirm(t.T("table.aid"), t.T("table.aid-about"), aid)
	}
}

func (t *table) resignAction() ui.Action {
	about := t.T("table.resign-about")
	if !t.snap.Begun() {
		about = t.T("table.abort-about")
	}
	return ui.Action{Key: "r", Label: t.T("key.resign"), Run: func() { t.Confirm(t.T("table.resign"), about, t.try(t.stay.Resign)) }}
}

func (t *table) chooseLevel() {
	s := ui.Sheet{Title: t.T("setup.level"), Text: t.T("table.level-about")}
	for _, level := range engine.Levels() {
		s.Items = append(s.Items, ui.Item{Label: t.LevelName(level), Run: func() {
			t.start(func(ctx context.Context) error { return t.stay.NewGame(ctx, level) })
		}})
	}
	s.Cursor = max(0, slices.Index(engine.Levels(), t.snap.Level()))
	t.Prompt.Ask(s)
}

func (t *table) newDeal() {
	start := func() { t.start(func(ctx context.Context) error { return t.stay.NewGame(ctx, "") }) }
	if t.snap.Begun() {
		t.Confirm(t.T("table.new-deal"), t.T("table.new-deal-about"), start)
	} else {
		start()
	}
}

func (t *table) typeMove() {
	t.catchUp()
	ui.AskMove(t.Env, t.snap.Position(), t.play)
}

func (t *table) openMenu() {
	var items []ui.Item
	for _, act := range t.choices() {
		items = append(items, ui.Item{Label: words.Capital(act.Label), Key: act.Key, Run: act.Run})
	}
	items = append(items, t.silenceMenu()...)
	t.Prompt.Ask(ui.Sheet{Title: t.GameTitle(t.snap.Name), Items: append(items, ui.Item{Label: t.T("settings.title"), Run: t.Go.Settings})})
}

// silenceMenu offers to mute or block the opponent, or for a spectator whoever spoke last.
func (t *table) silenceMenu() []ui.Item {
	other := lobby.Line{From: t.snap.Seats[t.seat.Other()].Player, Name: t.snap.Seats[t.seat.Other()].Name}
	if !t.seated {
		other = lobby.Line{}
		for _, line := range t.chat {
			if line.From != t.Session.Me().ID {
				other = line
			}
		}
	}
	if other.From == 0 || other.From == t.Session.Me().ID {
		return nil
	}
	return ui.SilenceItems(t.Env, other.From, other.Name)
}
