package pages

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"time"

	"boneyard/db"
	"boneyard/viewer"
	"boneyard/web/internal/calendar"
	"boneyard/web/internal/frame"
)

func addTournament(site *frame.Content) {
	site.Routes = append(site.Routes, frame.Route{Path: "/e/{code}", Template: "tournament", Live: frame.Hall, Open: openTournament})
	site.Forms = append(site.Forms, frame.Form{Path: "/e/{code}", Submit: actAtTournament})
	site.Files = append(site.Files, frame.File{Path: "/e/{code}/calendar.ics", Type: "text/calendar; charset=utf-8", Read: readCalendar})
}

// resultsPath is the page of a tournament even after its series has moved on to another week.
func resultsPath(code string) string { return "/e/" + code + "?results" }

// tournament is the invitation to one, then its standings, and then its podium.
type tournament struct {
	c    *frame.Context
	code string
	// current is the code of this week's, if the page should lead there.
	current string
	rules   template.HTML
	chat    chat
}

type tournamentData struct {
	viewer.Tournament
	Title, When string
	Status      viewer.Line
	Buttons     []tournamentButton
	// Calendar is set if there is a time to put in one.
	Calendar         bool
	Stranger, HasSSH bool
	Me               viewer.Player
	Ways             viewer.Invitation
	Entrants         int
	AnyHot           bool
	Cross            []crossRow
	Chat             *chatData
	Rules            template.HTML
}

type tournamentButton struct {
	Action   viewer.TournamentAction
	Label    string
	Primary  bool
	Question viewer.Question
}

type crossRow struct {
	viewer.Standing
	Cells []crossCell
}

// crossCell has the results against one opponent, or if they are too many, their Sum.
type crossCell struct {
	Results viewer.Cell
	Sum     string
}

func openTournament(c *frame.Context) (frame.Page, error) {
	t, err := viewer.TournamentOf(c.Session, c.Request.PathValue("code"))
	if err != nil {
		return nil, err
	}
	_, board, err := findGame(string(t.Game))
	if err != nil {
		return nil, err
	}
	p := &tournament{c: c, code: t.Code, rules: board.Rules(c.Printer), chat: chat{c: c, room: c.Session.Club().Room(t.Code)}}
	justPlayed := t.Stage == db.Finished && t.Part != viewer.Onlooker && time.Since(t.Started) < 12*time.Hour
	if t.Next == "" || justPlayed || c.Request.URL.Query().Has("results") {
		return p, nil
	}
	current, err := c.Session.Tournaments().Current(t.Code)
	if err != nil {
		return nil, err
	}
	p.current = current.Code
	return p, nil
}

func (p *tournament) Act(m frame.Message) error { return p.chat.act(m) }

func (p *tournament) Look() (frame.View, error) {
	c, now := p.c, time.Now()
	t, err := viewer.TournamentOf(c.Session, p.code)
	switch {
	case err != nil:
		return frame.View{}, err
	case p.current != "":
		return frame.View{Go: "/e/" + p.current}, nil
	case t.Table != 0 && !t.Stage.Over():
		return frame.View{Go: gamePath(t.Table)}, nil
	}
	d := tournamentData{
		Tournament: t, Title: c.TournamentTitle(t.Name, t.Game, t.Format), When: c.TournamentTime(t, now, c.Zone()),
		Status: c.TournamentStatus(t), Buttons: tournamentButtons(c, t), Calendar: t.Stage == db.Coming && !t.At.IsZero(),
		Stranger: c.Session.IsAnonymous(), Me: viewer.PlayerOf(c.Session.Me()), HasSSH: c.Join != "",
		Ways: c.TournamentInvitation(t.Code), Entrants: len(t.Standings), Cross: crossRows(t), Rules: p.rules,
	}
	d.Standings, d.Boards = leadersAndYou(t.Standings), first(t.Boards, 12)
	d.AnyHot = !t.Stage.Over() && slices.ContainsFunc(d.Standings, func(s viewer.Standing) bool { return s.Hot })
	view := frame.View{
		Title: d.Title, About: viewer.Dotted(c.T("web.event.by", "Name", c.Marked(t.Maker)), c.TournamentTerms(t.Plan), d.When),
		Picture: previewOfGame(t.Game), Tournament: t.Code, Waits: t.SitsOut(),
	}
	if !t.Stage.Over() {
		d.Chat = p.chat.look(c.T("table.chat"))
		view.Expires = now.Add(20 * time.Second) // for "in 5 min"
	}
	view.Data = d
	return view, nil
}

func tournamentButtons(c *frame.Context, t viewer.Tournament) (buttons []tournamentButton) {
	for _, a := range t.Actions {
		question, _ := c.TournamentQuestion(t, a)
		primary := a == viewer.Enter || a == viewer.Resume || a == viewer.StartNow && t.At.IsZero() && len(buttons) == 0
		buttons = append(buttons, tournamentButton{a, viewer.Capital(c.T("tournament.do-" + string(a))), primary, question})
	}
	return buttons
}

// leadersAndYou cuts the standings of a large arena, and keeps the viewer's own line.
func leadersAndYou(standings []viewer.Standing) []viewer.Standing {
	const mostRows = 40
	rows := slices.Clip(first(standings, mostRows))
	if i := slices.IndexFunc(standings, func(s viewer.Standing) bool { return s.You }); i >= mostRows {
		rows = append(rows, standings[i])
	}
	return rows
}

func crossRows(t viewer.Tournament) (rows []crossRow) {
	const mostArenaRows, mostResults = 12, 2
	if t.Played+len(t.Boards) == 0 {
		return nil
	}
	limit := len(t.Standings)
	if t.Format == db.Arena {
		limit = mostArenaRows
	}
	for i, cells := range t.CrossTable(limit) {
		row := crossRow{Standing: t.Standings[i]}
		for _, results := range cells {
			cell := crossCell{Results: results}
			if len(results) > mostResults {
				cell = crossCell{Sum: sumOf(results)}
			}
			row.Cells = append(row.Cells, cell)
		}
		rows = append(rows, row)
	}
	return rows
}

func sumOf(results viewer.Cell) string {
	count := map[db.Status]int{}
	for _, r := range results {
		count[r.Status]++
	}
	return fmt.Sprintf("%d:%d", count[db.StatusWon], count[db.StatusLost])
}

// actAtTournament carries out the field "do": one of the viewer's actions, or a game against the computer meanwhile.
func actAtTournament(c *frame.Context) (string, error) {
	t, err := viewer.TournamentOf(c.Session, c.Request.PathValue("code"))
	if err != nil {
		return "", err
	}
	if field(c, "do") == "meanwhile" {
		return start(c, t.Meanwhile())
	}
	if err := takeName(c); err != nil {
		return "", err
	}
	return "/e/" + t.Code, t.Do(c.Session, viewer.TournamentAction(field(c, "do")))
}

// takeName gives a guest the name that they have put in the field "rename".
func takeName(c *frame.Context) error {
	if name := field(c, "rename"); name != "" && name != c.Session.Me().Name {
		return c.Session.Account().Rename(name)
	}
	return nil
}

// readCalendar gives the tournament that is next in its series. A round robin has no set length, and is given an hour.
func readCalendar(c *frame.Context) ([]byte, error) {
	t, err := c.Session.Tournaments().Current(c.Request.PathValue("code"))
	if err != nil {
		return nil, err
	}
	zone, err := viewer.FindZone(t.Zone)
	if err != nil || t.At.IsZero() {
		return nil, frame.ErrNoPage
	}
	link := c.TournamentInvitation(t.Code).Link
	return calendar.Event{
		ID: fmt.Sprintf("boneyard-%s-%d", t.Code, t.Made.Unix()), Title: c.TournamentTitle(t.Name, t.Game, t.Format),
		About: c.TournamentTerms(t.Plan) + "\n" + link, URL: link,
		Start: t.At.In(zone), Length: cmp.Or(t.Length, time.Hour), Weekly: t.Weekly,
	}.File(time.Now()), nil
}
