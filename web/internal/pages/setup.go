package pages

import (
	"slices"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web/internal/frame"
)

func addSetup(site *frame.Content) {
	site.Routes = append(site.Routes, frame.Route{Path: "/new/{game}", Template: "setup", Open: frame.Plain(lookAtSetup)})
	site.Forms = append(site.Forms, frame.Form{Path: "/play/{game}", Submit: play})
}

// The values of the field "against", besides the name of a player who is challenged.
const (
	againstComputer = "computer"
	againstFriend   = "friend"
	againstAnyone   = "anyone"
)

type setupData struct {
	Game      games.Name
	Challenge string
	// Others has the games that the challenge could be to instead.
	Others []games.Game
	Groups []choiceGroup
}

// choiceGroup is a set of radio buttons. Only, if set, is the class that shows it for some opponents alone.
type choiceGroup struct {
	Name, Label, Only string
	Chosen            string
	Options           []choiceOption
}

type choiceOption struct{ Value, Label, About string }

func (g *choiceGroup) add(value, label, about string) {
	g.Options = append(g.Options, choiceOption{value, label, about})
}

func lookAtSetup(c *frame.Context) (frame.View, error) {
	game, _, err := findGame(c.Request.PathValue("game"))
	if err != nil {
		return frame.View{}, err
	}
	d := setupData{Game: game.Name()}
	if !game.Traits().Solo {
		d.Challenge = c.Request.FormValue("challenge")
		d.Others = gamesForTwo()
		d.Groups = opponentGroups(c, d.Challenge != "")
	}
	standard, err := game.Complete(games.Options{})
	for _, choice := range game.Choices() {
		g := choiceGroup{Name: "option-" + choice.Name, Label: c.T("option." + choice.Name), Chosen: choice.Get(standard)}
		for _, value := range choice.Values {
			g.add(value, c.ValueName(d.Game, choice.Name, value), c.ValueAbout(d.Game, choice.Name, value))
		}
		d.Groups = append(d.Groups, g)
	}
	if game.Traits().Has(games.Par) {
		g := choiceGroup{Name: "difficulty", Label: c.T("setup.difficulty")}
		for _, difficulty := range engine.Difficulties() {
			g.add(string(difficulty), viewer.Capital(c.T("setup.deal-"+string(difficulty))), "")
		}
		d.Groups = append(d.Groups, g)
	}
	return frame.View{Title: viewer.Dotted(c.GameTitle(d.Game), c.T("setup.title")), Data: d}, err
}

func opponentGroups(c *frame.Context, challenge bool) []choiceGroup {
	clocks := choiceGroup{Name: "clock", Label: c.T("setup.clock"), Only: "for-people", Chosen: lobby.ClockName(lobby.Clocks()[0])}
	for _, clock := range lobby.Clocks() {
		about := ""
		switch {
		case clock.Correspondence && c.Session.Me().Guest:
			about = c.T("web.instead.guest")
		case clock.Timed() && !clock.Correspondence:
			about = c.T("setup.clock-about")
		}
		clocks.add(lobby.ClockName(clock), viewer.Capital(c.ClockName(clock)), about)
	}
	people := []choiceGroup{clocks}
	if !c.Session.Me().Guest { // a guest's games are never rated
		people = append(people, stakesGroup(c))
	}
	if challenge {
		return people
	}
	against := choiceGroup{Name: "against", Label: c.T("setup.opponent"), Chosen: againstComputer}
	against.add(againstComputer, c.T("seat.computer"), "")
	against.add(againstFriend, c.T("web.setup.friend"), c.T("web.setup.friend-about"))
	against.add(againstAnyone, c.T("web.setup.anyone"), c.T("setup.about-anyone"))
	return append([]choiceGroup{against, levelGroup(c)}, people...)
}

func stakesGroup(c *frame.Context) choiceGroup {
	g := choiceGroup{Name: "casual", Label: c.T("web.setup.stakes"), Only: "for-people"}
	g.add("", viewer.Capital(c.Stakes(true)), c.T("web.setup.rated-about"))
	g.add("on", viewer.Capital(c.Stakes(false)), c.T("web.stakes.casual"))
	return g
}

func levelGroup(c *frame.Context) choiceGroup {
	g := choiceGroup{Name: "level", Label: c.T("setup.level"), Only: "for-computer", Chosen: string(engine.Normal)}
	for _, level := range engine.Levels() {
		g.add(string(level), c.LevelName(level), c.T("level."+string(level)+"-about"))
	}
	return g
}

// play starts a game, or makes an offer.
func play(c *frame.Context) (string, error) {
	game, _, err := findGame(c.Request.PathValue("game"))
	if err != nil {
		return "", err
	}
	request, err := readRequest(c, game)
	if err != nil {
		return "", err
	}
	return start(c, request)
}

// start returns the path of the game, or of the offer that waits for one.
func start(c *frame.Context, request lobby.Request) (string, error) {
	id, err := c.Session.Pairing().Play(c.Request.Context(), request)
	if err != nil || id != 0 {
		return gamePath(id), err
	}
	if offers := c.Session.Pairing().Offers(); len(offers) > 0 {
		return "/t/" + offers[0].Code, nil
	}
	return "/", nil // it was taken at once, and the pairing leads on from there
}

// readRequest reads the form. A field that is left out takes its default.
func readRequest(c *frame.Context, game games.Game) (r lobby.Request, err error) {
	if field(c, "first") != "" {
		return viewer.FirstGame(c.Session.Me(), game), nil
	}
	against := field(c, "against")
	r = lobby.Request{
		Game: game.Name(), Difficulty: engine.Difficulty(field(c, "difficulty")),
		Friend: against == againstFriend, Quick: against == againstAnyone, Challenge: field(c, "challenge"),
	}
	r.Options, err = readOptions(c, game, "option-")
	if !r.Friend && !r.Quick && r.Challenge == "" {
		r.Level = engine.Level(field(c, "level"))
		return r, err
	}
	r.Casual = field(c, "casual") != ""
	if err == nil && field(c, "clock") != "" {
		r.Clock, err = lobby.ParseClock(field(c, "clock"))
	}
	return r, err
}

// readOptions gives the zero options if the form has none, so that a quick match takes any board.
// The name of each field is the prefix and that of a choice.
func readOptions(c *frame.Context, game games.Game, prefix string) (o games.Options, err error) {
	for _, choice := range game.Choices() {
		value := field(c, prefix+choice.Name)
		if value == "" {
			continue
		}
		if !slices.Contains(choice.Values, value) {
			return o, frame.ErrForm
		}
		if o == (games.Options{}) {
			o, err = game.Complete(o)
		}
		o = choice.Set(o, value)
	}
	return o, err
}
