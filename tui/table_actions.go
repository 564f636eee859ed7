package tui

import (
	"context"
	"slices"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/lobby"
)

// actions is what the footer offers. The menu has the same, and the rest.
func (t *table) actions() []action {
	return append(t.choices(), action{key: "m", label: t.T("key.menu"), run: t.openMenu, pinned: true}, t.rulesAction(t.snap.Name))
}

func (t *table) choices() []action {
	s := t.snap
	var actions []action
	switch {
	case s.Over():
		actions = t.afterwards()
	case t.seated && s.BetweenPeople():
		actions = t.withPeople()
	case t.seated && t.behind():
		actions = []action{{key: "v", label: t.T("key.review"), run: t.reviewRound}}
	case t.seated:
		actions = t.onOwn()
	}
	if chat := (action{key: "c", label: t.T("key.chat"), run: t.openChat}); t.chats() && s.Over() {
		actions = append(actions, chat)
	} else if t.chats() {
		actions = slices.Insert(actions, 0, chat)
	}
	if t.seated && !s.Over() {
		actions = append(actions, action{key: ":", label: t.T("key.type"), run: t.typeMove, quiet: true})
	}
	return append(actions, action{key: "e", label: t.T("key.record"), run: t.show(t.record), quiet: true})
}

func (t *table) record() sheet { return t.recordSheet(t.snap.Match.Rounds[t.round]) }

// reviewRound gives nothing away of the match, since the next round has a deal of its own.
func (t *table) reviewRound() {
	s := t.snap
	round := games.Match{Starter: s.Match.SeatOf(games.First, t.round)}.Next(s.Match.Rounds[t.round])
	t.replayMatch(round, [2]string{t.seatName(s.Seats[0]), t.seatName(s.Seats[1])})
}

func (t *table) afterwards() []action {
	s := t.snap
	actions := []action{{key: "v", label: t.T("key.review"), run: func() { t.replayGame(s.Game) }}}
	if !t.seated {
		return actions
	}
	again := action{key: "n", label: t.T("key.rematch"), run: func() { t.start(t.stay.Rematch) }}
	if s.Solo {
		again.label = t.T("key.new-deal")
	}
	if s.Level() != "" {
		actions = append(actions, action{key: "d", label: t.T("key.level"), run: t.chooseLevel})
	}
	if s.Solitaire.Day != "" {
		actions = append(actions, action{key: "s", label: t.T("key.share"), run: t.show(t.share)})
	}
	return append([]action{again}, actions...)
}

func (t *table) withPeople() []action {
	var actions []action
	if at, claimable := t.stay.ClaimAt(t.snap); claimable && !time.Now().Before(at) {
		actions = append(actions, action{key: "w", label: t.T("key.claim"), run: t.try(t.stay.Claim), pinned: true})
	}
	return append(actions, t.resignAction())
}

func (t *table) onOwn() []action {
	s := t.snap
	var actions []action
	if s.Solo && s.Outlook == engine.Loss && s.Back >= 0 {
		actions = append(actions, action{key: "b", label: t.T("key.go-back"), run: t.try(t.stay.GoBack), pinned: true})
	}
	actions = append(actions,
		action{key: "u", label: t.T("key.undo"), run: t.undo},
		action{key: "i", label: t.T("key.hint"), run: func() { t.withAid(t.askHint) }})
	if s.Solo {
		actions = append(actions,
			action{key: "z", label: t.T("key.restart"), quiet: true, run: func() {
				t.confirm(t.T("table.restart"), t.T("table.restart-about"), t.try(t.stay.Restart))
			}},
			action{key: "n", label: t.T("key.new-deal"), quiet: true, run: t.newDeal})
	} else {
		actions = append(actions, action{key: "d", label: t.T("key.level"), run: t.chooseLevel, quiet: true})
	}
	resign := t.resignAction()
	resign.quiet = true
	return append(actions, resign)
}

// try makes an action of an intent.
func (t *table) try(intent func() error) func() { return func() { t.failed(intent()) } }

// start is try for an intent that may have to deal.
func (t *table) start(intent func(context.Context) error) {
	if !t.snap.Solo {
		t.failed(intent(t.ctx))
		return
	}
	await(t.app, t.T("frame.dealing"), func(ctx context.Context) (struct{}, error) { return struct{}{}, intent(ctx) }, func(struct{}) {})
}

func (t *table) undo() {
	if t.snap.Solo || !t.snap.Begun() {
		t.failed(t.stay.Undo())
	} else {
		t.withAid(t.try(t.stay.Undo))
	}
}

// withAid warns before the first hint or take-back, since a stray key shouldn't cost a place on a leaderboard.
func (t *table) withAid(aid func()) {
	if t.snap.Aided() || t.snap.Unscored || t.session.Me().Guest {
		aid()
	} else {
		t.confirm(t.T("table.aid"), t.T("table.aid-about"), aid)
	}
}

func (t *table) resignAction() action {
	about := t.T("table.resign-about")
	if !t.snap.Begun() {
		about = t.T("table.abort-about")
	}
	return action{key: "r", label: t.T("key.resign"), run: func() { t.confirm(t.T("table.resign"), about, t.try(t.stay.Resign)) }}
}

func (t *table) chooseLevel() {
	s := sheet{title: t.T("setup.level"), text: t.T("table.level-about")}
	for _, level := range engine.Levels() {
		s.items = append(s.items, item{label: t.levelName(level), run: func() {
			t.start(func(ctx context.Context) error { return t.stay.NewGame(ctx, level) })
		}})
	}
	t.ask(s)
	t.dialog.menu.cursor = max(0, slices.Index(engine.Levels(), t.snap.Level()))
}

func (t *table) newDeal() {
	start := func() { t.start(func(ctx context.Context) error { return t.stay.NewGame(ctx, "") }) }
	if t.snap.Begun() {
		t.confirm(t.T("table.new-deal"), t.T("table.new-deal-about"), start)
	} else {
		start()
	}
}

func (t *table) typeMove() {
	t.catchUp()
	t.askMove(t.snap.Position(), t.stay.Play)
}

// askMove reads a move in the game's notation.
func (a *app) askMove(p games.Position, play func(games.Move) error) {
	const longestMove = 60
	a.input(a.T("table.type"), longestMove, func(text string) error {
		m, err := games.ReadMove(p, text)
		if err != nil {
			return err
		}
		return play(m)
	})
}

func (t *table) openMenu() {
	var items []item
	for _, act := range t.choices() {
		items = append(items, item{label: capital(act.label), key: act.key, run: act.run})
	}
	items = append(items, t.silenceMenu()...)
	t.ask(sheet{title: t.gameTitle(t.snap.Name), items: append(items, item{label: t.T("settings.title"), run: t.show(t.settings)})})
}

// silenceMenu offers to mute or block the opponent, or for a spectator whoever spoke last.
func (t *table) silenceMenu() []item {
	other := lobby.Line{From: t.snap.Seats[t.seat.Other()].Player, Name: t.snap.Seats[t.seat.Other()].Name}
	if !t.seated {
		other = lobby.Line{}
		for _, line := range t.chat {
			if line.From != t.session.Me().ID {
				other = line
			}
		}
	}
	if other.From == 0 || other.From == t.session.Me().ID {
		return nil
	}
	return t.silenceItems(other.From, other.Name)
}
