package pages

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web/internal/frame"
)

func addPlan(site *frame.Content) {
	// The page is live so that it is drawn again once the script has told the browser's time zone.
	site.Routes = append(site.Routes, frame.Route{Path: "/tournaments/new", Template: "plan", Live: frame.Live, Open: frame.Plain(lookAtPlan)})
	site.Forms = append(site.Forms, frame.Form{Path: "/tournaments/new", Submit: makeTournament})
}

// The values of the field "when", and the one of "format" that is not a db.Format.
const (
	startsOnCall = "now"
	startsLater  = "later"
	startsWeekly = "weekly"
	doubleRobin  = "double"
)

// planData is the form for a new tournament.
type planData struct {
	When, Format, Length, Game, Clock, Stakes choiceGroup
	// Boards has the choices of each game, in the order of Game. The stylesheet shows those of the chosen one.
	Boards   [][]choiceGroup
	At, Zone string
	Stranger bool
	Me       viewer.Player
	LongName int
}

func lookAtPlan(c *frame.Context) (frame.View, error) {
	d := planData{
		When:   choiceGroup{Name: "when", Label: c.T("web.plan.when"), Chosen: startsOnCall},
		Format: choiceGroup{Name: "format", Label: c.T("web.plan.format"), Chosen: string(db.RoundRobin)},
		Length: choiceGroup{Name: "minutes", Label: c.T("web.plan.length"), Only: "for-arena", Chosen: strconv.Itoa(int(lobby.UsualArenaLength.Minutes()))},
		Game:   choiceGroup{Name: "game", Label: c.T("web.plan.game")},
		Clock:  choiceGroup{Name: "clock", Label: c.T("setup.clock")},
		Stakes: stakesGroup(c), Zone: c.Zone().String(), LongName: lobby.MaxTournamentName,
		Stranger: c.Session.IsAnonymous(), Me: viewer.PlayerOf(c.Session.Me()),
	}
	d.When.add(startsOnCall, c.T("web.plan.now"), c.T("web.plan.now-about"))
	d.When.add(startsLater, c.T("web.plan.later"), "")
	d.When.add(startsWeekly, c.T("web.plan.weekly"), c.T("web.plan.weekly-about"))
	for _, format := range []db.Format{db.RoundRobin, db.Arena} {
		d.Format.add(string(format), viewer.Capital(c.T("tournament."+string(format))), c.TournamentRules(format))
	}
	d.Format.add(doubleRobin, viewer.Capital(c.T("tournament.double")), c.T("web.plan.double-about"))
	for _, minutes := range []int{15, 30, 60, 120} {
		d.Length.add(strconv.Itoa(minutes), c.T("when.minutes", "Count", minutes), "")
	}
	for _, clock := range lobby.Clocks() {
		if clock.Timed() && !clock.Correspondence {
			d.Clock.add(lobby.ClockName(clock), c.ClockName(clock), c.T("setup.clock-about"))
		}
	}
	for _, game := range gamesForTwo() {
		d.Game.add(string(game.Name()), c.GameTitle(game.Name()), c.T("game."+string(game.Name())+"-about"))
		d.Boards = append(d.Boards, boardGroups(c, game))
	}
	usual, err := lobby.CompletePlan(db.Plan{Game: gamesForTwo()[0].Name()})
	d.Game.Chosen, d.Clock.Chosen = string(usual.Game), lobby.ClockName(usual.Clock)
	evening, eveningErr := viewer.ParseWhen("19:00", time.Now(), c.Zone())
	d.At = evening.Format("2006-01-02T15:04")
	return frame.View{Title: c.T("web.plan.title"), Data: d}, cmp.Or(err, eveningErr)
}

func gamesForTwo() []games.Game {
	return slices.DeleteFunc(slices.Clone(all.Games()), func(g games.Game) bool { return g.Traits().Solo })
}

// boardGroups is a game's choices and its match points. The name of each field begins with that of the game.
func boardGroups(c *frame.Context, game games.Game) (groups []choiceGroup) {
	name := game.Name()
	standard, _ := game.Complete(games.Options{}) // every game has its defaults
	for _, choice := range game.Choices() {
		g := choiceGroup{Name: string(name) + "-" + choice.Name, Label: c.T("option." + choice.Name), Chosen: choice.Get(standard)}
		for _, value := range choice.Values {
			g.add(value, c.ValueName(name, choice.Name, value), c.ValueAbout(name, choice.Name, value))
		}
		groups = append(groups, g)
	}
	if usual := game.Traits().Target; usual > 0 {
		g := choiceGroup{Name: string(name) + "-target", Label: c.T("web.plan.target"), Chosen: strconv.Itoa(usual)}
		targets := []int{1, usual / 4, usual / 2, usual}
		for _, target := range slices.Compact(targets) {
			g.add(strconv.Itoa(target), strconv.Itoa(target), c.T("web.plan.target-about"))
		}
		groups = append(groups, g)
	}
	return groups
}

// makeTournament enters its maker at once. A guest who has agreed to it first becomes an account.
func makeTournament(c *frame.Context) (string, error) {
	plan, err := readPlan(c)
	if err == nil && field(c, "keep") != "" && c.Session.Me().Guest {
		err = takeName(c)
		if err == nil {
			err = c.Session.Account().Keep()
		}
	}
	if err != nil {
		return "", err
	}
	code, err := c.Session.Tournaments().New(plan)
	if err != nil {
		return "", err
	}
	return "/e/" + code, c.Session.Tournaments().Join(code)
}

// readPlan reads the form. A field that is left out takes its default.
func readPlan(c *frame.Context) (p db.Plan, err error) {
	game, _, err := findGame(field(c, "game"))
	if err != nil {
		return p, err
	}
	p = db.Plan{Name: field(c, "title"), Game: game.Name(), Format: db.Format(field(c, "format")), Casual: field(c, "casual") != ""}
	var optionsErr, targetErr, clockErr, lengthErr error
	p.Options, optionsErr = readOptions(c, game, string(p.Game)+"-")
	p.Target, targetErr = number(c, string(p.Game)+"-target")
	if field(c, "clock") != "" {
		p.Clock, clockErr = lobby.ParseClock(field(c, "clock"))
	}
	switch p.Format {
	case doubleRobin:
		p.Format, p.Double = db.RoundRobin, true
	case db.Arena:
		var minutes int
		minutes, lengthErr = number(c, "minutes")
		p.Length = time.Duration(minutes) * time.Minute
	default:
	}
	if err := cmp.Or(optionsErr, targetErr, clockErr, lengthErr, readStart(c, &p)); err != nil {
		return p, err
	}
	return lobby.CompletePlan(p)
}

// readStart reads the time in the zone that the form has shown beside it.
func readStart(c *frame.Context, p *db.Plan) error {
	when := field(c, "when")
	if when != startsLater && when != startsWeekly {
		return nil
	}
	zone, err := viewer.FindZone(field(c, "zone"))
	if err != nil {
		return err
	}
	p.At, err = viewer.ParseWhen(field(c, "at"), time.Now(), zone)
	p.Weekly, p.Zone = when == startsWeekly, p.At.Location().String()
	return err
}

// number is a field that holds a small number, or 0 if it is empty.
func number(c *frame.Context, name string) (int, error) {
	n, err := strconv.ParseUint(cmp.Or(field(c, name), "0"), 10, 16)
	if err != nil {
		return 0, frame.ErrForm
	}
	return int(n), nil
}
