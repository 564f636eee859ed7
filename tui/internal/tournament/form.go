package tournament

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// timing is when a tournament starts. Its values name messages.
type timing string

const (
	onCall timing = "now"
	later  timing = "later"
	weekly timing = "weekly"
)

// format is a db.Format, with the double round robin as one of its own.
type format struct {
	db.Format
	double bool
}

// form makes a tournament. It opens on "make it", so every field is optional.
type form struct {
	*ui.Env
	game   games.Game
	timing timing
	// plan keeps At and Length even while they don't apply, in case they do again.
	plan db.Plan
	// zone is the one that a typed time has named, if that is not the player's own.
	zone *time.Location
}

func openForm(e *ui.Env) {
	f := &form{Env: e, timing: onCall}
	f.setGame(viewer.GamesForTwo()[0])
	f.plan, _ = lobby.CompletePlan(f.plan) // the defaults are always right
	f.plan.Length, f.plan.At = lobby.UsualArenaLength, time.Now().Add(90*time.Minute).Truncate(time.Hour)
	e.Stack.Push(ui.NewPage(e, f.sheet))
}

func (f *form) setGame(name games.Name) {
	f.game, _ = all.Find(name)
	f.plan.Game, f.plan.Target = name, 0
	f.plan.Options, _ = f.game.Complete(games.Options{}) // the zero options always complete
}

func (f *form) sheet() ui.Sheet {
	p := &f.plan
	name := ui.Item{Label: f.T("tourney.name"), Value: f.TournamentTitle(p.Name, p.Game, p.Format), Run: func() {
		f.Prompt.Input(ui.Field{Label: f.T("tourney.name"), Limit: lobby.MaxTournamentName, Submit: func(text string) { p.Name = text }})
	}}
	return ui.Sheet{Title: f.T("tourney.new"), Game: p.Game, Items: slices.Concat(
		[]ui.Item{{Label: f.T("tourney.make"), About: f.T("tourney.make-about"), Run: f.create}, {}},
		f.timeItems(), f.formatItems(), f.gameItems(), []ui.Item{ui.StakesItem(f.Env, p.Game, p.Options, &p.Casual), name},
	)}
}

// start is the time chosen, in the zone that it was chosen in.
func (f *form) start() time.Time { return f.plan.At.In(cmp.Or(f.zone, f.Zone)) }

func (f *form) timeItems() []ui.Item {
	when := ui.Choice(f.T("tourney.when"), []timing{onCall, later, weekly}, f.timing,
		func(t timing) string { return f.T("tourney.when-" + string(t)) }, func(t timing) { f.timing = t })
	if f.timing == onCall {
		when.About = f.T("tourney.when-now-about")
		return []ui.Item{when}
	}
	const notch = 15 * time.Minute
	at := f.start()
	when.About = f.Moment(at, at.Location()) + ", " + f.Relative(at, time.Now())
	moveTo := func(to time.Time) {
		if to.After(time.Now()) {
			f.plan.At = to
		}
	}
	return []ui.Item{
		when,
		{Label: f.T("tourney.day"), Value: f.Day(at), About: when.About, Turn: func(step int) { moveTo(at.AddDate(0, 0, step)) }},
		{Label: f.T("tourney.time"), Value: at.Format("15:04"), About: when.About, Turn: func(step int) {
			moveTo(at.Add(time.Duration(step) * notch).Round(notch))
		}},
		{Label: f.T("tourney.type-time"), About: when.About, Run: f.askTime},
		ui.ZoneItem(f.Env),
	}
}

func (f *form) askTime() {
	const longestTime = 80
	f.Prompt.Input(ui.Field{Label: f.T("tourney.type-time"), Limit: longestTime, Above: ui.Wrapped(f.T("tourney.time-examples")), Submit: func(text string) {
		at, err := viewer.ParseWhen(text, time.Now(), f.Zone)
		if err == nil {
			_, err = lobby.CompletePlan(db.Plan{Game: f.plan.Game, At: at})
		}
		if err != nil {
			f.Prompt.Fail(err)
			return
		}
		f.plan.At, f.zone = at, nil
		if at.Location() != f.Zone {
			f.zone = at.Location()
		}
	}})
}

func (f *form) formatItems() []ui.Item {
	p := &f.plan
	name := func(of format) string {
		if of.double {
			return f.T("tournament.double")
		}
		return f.T("tournament." + string(of.Format))
	}
	formats := []format{{db.RoundRobin, false}, {db.Arena, false}, {db.RoundRobin, true}}
	it := ui.Choice(f.T("tourney.format"), formats, format{p.Format, p.Double}, name, func(of format) { p.Format, p.Double = of.Format, of.double })
	it.About = f.TournamentRules(p.Format)
	if p.Format != db.Arena {
		return []ui.Item{it}
	}
	return []ui.Item{it, ui.Choice(f.T("tourney.length"), []int{10, 20, 30, 45, 60, 90, 120}, int(p.Length.Minutes()),
		func(minutes int) string { return f.T("when.minutes", "Count", minutes) },
		func(minutes int) { p.Length = time.Duration(minutes) * time.Minute })}
}

func (f *form) gameItems() []ui.Item {
	p := &f.plan
	live := slices.DeleteFunc(lobby.Clocks(), func(c db.Clock) bool { return !c.Timed() || c.Correspondence })
	clock := ui.Choice(f.T("setup.clock"), live, p.Clock, f.ClockName, func(c db.Clock) { p.Clock = c })
	clock.About = f.T("setup.clock-about")
	items := []ui.Item{ui.Choice(f.T("tourney.game"), viewer.GamesForTwo(), p.Game, f.GameTitle, f.setGame)}
	items = append(append(items, ui.OptionItems(f.Env, f.game, &p.Options)...), clock)
	if usual := f.game.Traits().Target; usual > 0 {
		targets := slices.Compact(slices.Sorted(slices.Values([]int{1, 3, 5, 10, 20, usual})))
		it := ui.Choice(f.T("tourney.target"), targets, cmp.Or(p.Target, usual), strconv.Itoa, func(to int) { p.Target = to })
		it.About = f.T("tourney.target-about")
		items = append(items, it)
	}
	return items
}

// create makes the tournament, enters its maker, and shows them the invitation.
func (f *form) create() {
	p := f.plan
	p.Weekly, p.Zone = f.timing == weekly, f.start().Location().String()
	if f.timing == onCall {
		p.At = time.Time{}
	}
	if p.Format != db.Arena {
		p.Length = 0
	}
	ui.Fetch(f.Env, func(s *lobby.Session) (string, error) { return s.Tournaments().New(p) }, func(code string) {
		f.Stack.Pop()
		f.Do(func(s *lobby.Session) error { return s.Tournaments().Join(code) })
		show(f.Env, code, (*screen).invite)
	})
}
