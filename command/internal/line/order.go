package line

import (
	"cmp"
	"context"
	"strings"

	"boneyard/command/internal/kit"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/viewer"
)

// order is a line that a player has given: a move, or a verb and what follows it.
type order struct {
	kit.Line
	verb, rest string
	// noted is set once the player has been told that the order waits.
	noted bool
}

// readOrder reports false for a blank line or a comment.
func readOrder(l kit.Line) (order, bool) {
	l.Text = strings.TrimSpace(strings.TrimPrefix(l.Text, "\ufeff"))
	if l.Err != nil {
		return order{Line: l}, true
	}
	if l.Text == "" || l.Text[0] == '#' {
		return order{}, false
	}
	first := strings.Fields(l.Text)[0]
	return order{Line: l, verb: strings.ToLower(first), rest: strings.TrimSpace(l.Text[len(first):])}, true
}

// timing says when an order is carried out. Orders that were piped in keep their order, whatever their timing.
type timing uint8

const (
	onTurn timing = iota
	// unlessPiped waits for the turn only if it was sent ahead, or if the turn is sure to come soon.
	unlessPiped
	// atOnce even overtakes moves that are waiting, if it is typed later.
	atOnce
)

type verb struct {
	timing timing
	do     func(t *table, ctx context.Context, rest string) error
}

// action is a verb that passes straight to the table.
func action(when timing, a viewer.Action) verb {
	return verb{when, func(t *table, ctx context.Context, _ string) error { return t.stay.Do(ctx, a) }}
}

// meaning is what an order does. Whatever is no verb is taken for a move.
func (o order) meaning() verb {
	switch o.verb {
	case "say":
		return verb{atOnce, func(t *table, _ context.Context, text string) error { return t.stay.Say(text) }}
	case "mute", "unmute", "block", "unblock":
		return verb{atOnce, func(t *table, _ context.Context, name string) error { return t.ignore(o.verb, name) }}
	case "report":
		return verb{atOnce, func(t *table, _ context.Context, words string) error {
			return t.report(cmp.Or(words, t.told.Opponent().Name))
		}}
	case "standings", "pause", "resume", "leave":
		return verb{atOnce, func(t *table, _ context.Context, _ string) error { return t.aboutTournament(t.told.Tournament, o.verb) }}
	}
	if v, ok := plainVerbs[o.verb]; ok && (o.rest == "" || o.rest[0] == '#') {
		return v
	}
	return verb{onTurn, func(t *table, _ context.Context, _ string) error { return t.move(o.Line) }}
}

var plainVerbs = map[string]verb{
	"resign":   action(unlessPiped, viewer.Resign),
	"undo":     {unlessPiped, (*table).undo},
	"takeback": {unlessPiped, (*table).takeBack},
	"grant":    action(atOnce, viewer.Grant),
	"refuse":   action(atOnce, viewer.Refuse),
	"restart":  action(unlessPiped, viewer.Restart),
	"back":     action(unlessPiped, viewer.GoBack),
	"claim":    action(atOnce, viewer.Claim),
	"quit":     {atOnce, func(*table, context.Context, string) error { return errLeft }},
	"hint":     {unlessPiped, (*table).hint},
	"board":    {atOnce, (*table).board},
	"moves":    {atOnce, (*table).moves},
	"help":     {atOnce, (*table).help},
	"?":        {atOnce, (*table).help},
}

func readMove(p games.Position, l kit.Line) (games.Move, error) {
	if l.Err != nil {
		return nil, l.Err
	}
	return games.ReadMove(p, l.Text)
}

func (t *table) move(l kit.Line) error {
	if !t.told.Seated {
		return lobby.ErrSpectator
	}
	m, err := readMove(t.told.Position(), l)
	if err != nil {
		return err
	}
	if err := t.stay.Play(t.told.Revision, m); err != nil {
		return games.At(m.String(), err)
	}
	return nil
}

// undo asks the opponent where that is the way to take a move back.
func (t *table) undo(ctx context.Context, _ string) error {
	if t.told.Casual || t.told.Can(viewer.TakeBack) {
		return t.takeBack(ctx, "")
	}
	return t.stay.Do(ctx, viewer.Undo)
}

func (t *table) takeBack(ctx context.Context, _ string) error {
	if !t.told.BetweenPeople() {
		return t.stay.Do(ctx, viewer.Undo)
	}
	err := t.stay.Do(ctx, viewer.TakeBack)
	if err == nil {
		t.tell("line.asked-take-back")
	}
	return err
}

func (t *table) hint(ctx context.Context, _ string) error {
	m, err := t.stay.Hint(ctx)
	if err == nil {
		t.emit(notice{Event: "hint", Move: m.String()})
	}
	return err
}

func (t *table) board(context.Context, string) error {
	t.emit(notice{Event: "board", Words: t.told.Position().Diagram()})
	return nil
}

func (t *table) moves(context.Context, string) error {
	t.emit(legalMoves{"moves", kit.Names(t.told.Position().Moves())})
	return nil
}

func (t *table) help(context.Context, string) error {
	t.tell(notation(t.told.Name))
	t.tell("line.help")
	if t.told.BetweenPeople() {
		t.tell("line.help-people")
	}
	if t.told.Tournament != "" {
		t.tell("line.help-tournament")
	}
	return nil
}

// ignore takes no name to mean the opponent.
func (t *table) ignore(verb, name string) error {
	if name == "" && t.told.Seated {
		name = t.told.Opponent().Name
	}
	return t.confirm(kit.Ignore(t.Session, verb, name))
}
