package line

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/internal/fault"
	"boneyard/lobby"
	"boneyard/viewer"
)

var (
	errCalledOff    = fault.New("called-off", "the tournament has been called off")
	errBetweenGames = fault.New("between-games", "you have no game just now; the lines that work here are say, standings, pause, resume, leave, quit and help")
	errNoTournament = fault.New("not-a-bout", "this game is not part of a tournament")
)

const (
	// lateMove is how long the next game waits for the answer to a turn that the end of the last one cut short.
	// A script may be about to send it, and it must not pass for a move of the next game.
	lateMove = 3 * time.Second
	// sittingOut is how long a player has had no game when they are told of the computer.
	sittingOut = 5 * time.Second
)

// entrant is line mode in a tournament, from one game to the next.
type entrant struct {
	*conversation
	// told is the tournament as it stood at the last look.
	told viewer.Tournament
	// seen counts the player's games that need no more telling, and heard is the number of the last line of chat.
	seen, heard int
	// hintAt is when to mention the computer, or zero.
	hintAt time.Time
}

// Compete takes a player who has entered a tournament to each of their games, until its last standings.
func (pl Player) Compete(ctx context.Context, code string) error {
	return pl.converse(ctx, func(ctx context.Context, c *conversation) error {
		t, err := viewer.TournamentOf(c.Session, code)
		if err != nil {
			return err
		}
		c.tournament = t.Code
		e := &entrant{conversation: c, told: t, seen: len(t.Games)}
		if t.Table != 0 && !t.Stage.Over() {
			e.seen--
		}
		e.greet()
		c.Session.Tournaments().Attend(t.Code)
		c.Session.Pairing().Browse(true)
		err = e.compete(ctx)
		if errors.Is(err, errLeft) && e.isIn() {
			c.tell("line.still-entered", "Join", c.Out.Join, "Way", e.wayBack())
		}
		return err
	})
}

func (e *entrant) greet() {
	e.emit(joined{"joined", e.Out.Tournament(e.told)})
	if e.told.Stage.Over() {
		return
	}
	e.tellStatus()
	e.tell("line.how-between")
	if code := lobby.ReturnCode(e.Session.Me()); code != "" {
		e.emit(guest{"guest", code})
	}
}

func (e *entrant) isIn() bool {
	return e.told.Part != viewer.Onlooker && e.told.Part != viewer.Withdrawn
}

func (e *entrant) wayBack() string {
	if code := lobby.ReturnCode(e.Session.Me()); code != "" {
		return "resume " + code
	}
	return "tournament join " + e.tournament
}

func (e *entrant) compete(ctx context.Context) error {
	for {
		err := e.look()
		switch {
		case err != nil:
		case e.seen < len(e.told.Games):
			err = e.playNext(ctx)
		case e.told.Stage == db.Cancelled:
			err = errCalledOff
		case e.told.Stage == db.Finished:
			e.emit(newStandings(e.told))
			return nil
		case !e.isIn():
			e.tell("line.withdrawn")
			return nil
		case len(e.queue) > 0:
			err = e.obey()
		case e.exhausted() && (e.Typing || e.told.Part != viewer.Done): // one who has played all needs no more input
			err = errLeft
		default:
			e.offerComputer()
			err = e.wait(ctx, e.hintAt)
		}
		if err != nil {
			return err
		}
	}
}

// look reads the tournament, and tells what is new in it, less the results.
func (e *entrant) look() error {
	before := e.told
	t, err := viewer.TournamentOf(e.Session, e.tournament)
	if err != nil {
		return err
	}
	e.told = t
	for _, line := range e.Session.Club().Room(t.Code).Lines() {
		if line.Number > e.heard {
			e.heard = line.Number
			e.emit(chat(line))
		}
	}
	if before.Stage == db.Coming && t.Stage == db.Running {
		e.tell("line.started")
		e.hintAt = time.Now().Add(sittingOut)
	}
	if t.Part == viewer.Paused && before.Part != viewer.Paused {
		e.emit(notice{Event: "paused"})
	}
	return nil
}

func (e *entrant) tellStatus() {
	e.emit(kit.Words(e.Out.Voice().TournamentStatus(e.told).Text))
	e.hintAt = time.Now().Add(sittingOut)
}

func (e *entrant) offerComputer() {
	if e.hintAt.IsZero() || time.Now().Before(e.hintAt) {
		return
	}
	e.hintAt = time.Time{}
	if e.told.Stage == db.Running && e.told.SitsOut() {
		meanwhile := e.told.Meanwhile()
		e.tell("line.meanwhile", "Join", e.Out.Join, "Game", kit.Title(meanwhile.Game, meanwhile.Options, meanwhile.Clock))
	}
}

// playNext sits through the player's next game, and then gives the standings that count it. A game that ended before
// they could sit down is told like any other.
func (e *entrant) playNext(ctx context.Context) error {
	game := e.told.Games[e.seen]
	e.seen++
	e.Session.Pairing().Browse(false)
	if err := e.visit(ctx, game); err != nil {
		return err
	}
	e.Session.Pairing().Browse(true)
	if err := e.dropLeftovers(ctx); err != nil {
		return err
	}
	for {
		if err := e.look(); err != nil || e.told.Stage.Over() {
			return err
		}
		if e.told.Counted(game) {
			break
		}
		if err := e.wait(ctx, time.Time{}); err != nil {
			return err
		}
	}
	e.queue = slices.DeleteFunc(e.queue, order.needsTable)
	e.emit(newStandings(e.told))
	if e.seen == len(e.told.Games) && (e.told.Part == viewer.Waiting || e.told.Part == viewer.Done) {
		e.tellStatus()
	}
	return nil
}

// dropLeftovers discards the lines that were meant for a game that has ended.
func (e *entrant) dropLeftovers(ctx context.Context) error {
	until := time.Now().Add(lateMove)
	for e.unanswered && !e.Typing && e.input != nil && time.Now().Before(until) && !slices.ContainsFunc(e.queue, order.needsTable) {
		if err := e.wait(ctx, until); err != nil {
			return err
		}
	}
	e.queue = slices.DeleteFunc(e.queue, order.needsTable)
	e.unanswered, e.leftovers = false, true
	return nil
}

// needsTable reports whether an order means nothing between games.
func (o order) needsTable() bool {
	return !slices.Contains([]string{"say", "report", "mute", "unmute", "block", "unblock", "standings", "pause", "resume", "leave", "quit", "help", "?"}, o.verb)
}

// obey carries out the first order between games.
func (e *entrant) obey() error {
	o := e.queue[0]
	e.queue = e.queue[1:]
	var err error
	switch o.verb {
	case "quit":
		return errLeft
	case "help", "?":
		e.tell("line.help-between")
	case "say":
		err = e.Session.Club().Room(e.tournament).Say(o.rest)
	case "report":
		err = e.report(o.rest)
	case "mute", "unmute", "block", "unblock":
		err = e.confirm(kit.Ignore(e.Session, o.verb, o.rest))
	case "standings", "pause", "resume", "leave":
		err = e.aboutTournament(e.tournament, o.verb)
	default:
		err = errBetweenGames
	}
	if err != nil {
		e.refuse(err)
	}
	return nil
}

// aboutTournament carries out standings, pause, resume or leave, at a table or between games.
func (c *conversation) aboutTournament(code, verb string) error {
	if code == "" {
		return errNoTournament
	}
	t, err := viewer.TournamentOf(c.Session, code)
	if err != nil {
		return err
	}
	if verb == "standings" {
		c.emit(newStandings(t))
		return nil
	}
	actions := map[string]viewer.TournamentAction{"pause": viewer.Pause, "resume": viewer.Resume, "leave": viewer.Withdraw}
	return c.confirm(t.Do(c.Session, actions[verb]))
}

// joined opens line mode in a tournament.
type joined struct {
	Event string `json:"event"`
	kit.Tournament
}

// standings follows each game. Final is set for the last, which end line mode.
type standings struct {
	Event string         `json:"event"`
	Rows  []kit.Standing `json:"rows"`
	Final bool           `json:"final"`

	tournament viewer.Tournament
}

func newStandings(t viewer.Tournament) standings {
	return standings{"standings", kit.Standings(t), t.Stage == db.Finished, t}
}

// Text has the leaders and the player's own line, since an arena may have hundreds.
func (s standings) Text(say viewer.Voice) string {
	const leaders = lobby.MaxRobinPlayers
	lines := []string{say.T("line.standings")}
	for i, row := range s.Rows {
		if i < leaders || row.You {
			lines = append(lines, row.Text(say))
		}
	}
	if s.Final {
		lines[0] = say.T("line.final-standings")
		lines = append(lines, say.TournamentStatus(s.tournament).Text)
	}
	return strings.Join(lines, "\n")
}
