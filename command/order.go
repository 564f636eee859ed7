package command

import (
	"context"
	"strings"

	"boneyard/games"
	"boneyard/lobby"
)

// order is a line that a player has given: a move, or a verb and what follows it.
type order struct {
	line
	verb, rest string
	// noted is set once the player has been told that the order waits.
	noted bool
}

// readOrder reports false for a blank line or a comment.
func readOrder(l line) (order, bool) {
	l.text = strings.TrimSpace(strings.TrimPrefix(l.text, "\ufeff"))
	if l.err != nil {
		return order{line: l}, true
	}
	if l.text == "" || l.text[0] == '#' {
		return order{}, false
	}
	first := strings.Fields(l.text)[0]
	return order{line: l, verb: strings.ToLower(first), rest: strings.TrimSpace(l.text[len(first):])}, true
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

// intent is a verb that passes straight to the lobby.
func intent(when timing, do func(*lobby.Visit) error) verb {
	return verb{when, func(t *table, _ context.Context, _ string) error { return do(t.visit) }}
}

// meaning is what an order does. Whatever is no verb is taken for a move.
func (o order) meaning() verb {
	switch o.verb {
	case "say":
		return verb{atOnce, func(t *table, _ context.Context, text string) error { return t.visit.Say(text) }}
	case "mute", "unmute", "block", "unblock":
		return verb{atOnce, func(t *table, _ context.Context, name string) error { return t.ignore(o.verb, name) }}
	}
	if v, ok := plainVerbs[o.verb]; ok && (o.rest == "" || o.rest[0] == '#') {
		return v
	}
	return verb{onTurn, func(t *table, _ context.Context, _ string) error { return t.move(o.line) }}
}

var plainVerbs = map[string]verb{
	"resign":  intent(unlessPiped, (*lobby.Visit).Resign),
	"undo":    intent(unlessPiped, (*lobby.Visit).Undo),
	"restart": intent(unlessPiped, (*lobby.Visit).Restart),
	"back":    intent(unlessPiped, (*lobby.Visit).GoBack),
	"claim":   intent(atOnce, (*lobby.Visit).Claim),
	"quit":    intent(atOnce, func(*lobby.Visit) error { return errLeft }),
	"hint":    {unlessPiped, (*table).hint},
	"board":   {atOnce, (*table).board},
	"moves":   {atOnce, (*table).moves},
	"help":    {atOnce, (*table).help},
	"?":       {atOnce, (*table).help},
}

func readMove(p games.Position, l line) (games.Move, error) {
	if l.err != nil {
		return nil, l.err
	}
	return games.ReadMove(p, l.text)
}

func (t *table) move(l line) error {
	if !t.seated() {
		return lobby.ErrSpectator
	}
	m, err := readMove(t.visit.Snapshot().Position(), l)
	if err != nil {
		return err
	}
	if err := t.visit.Play(m); err != nil {
		return games.At(m.String(), err)
	}
	return nil
}

func (t *table) hint(ctx context.Context, _ string) error {
	m, err := t.visit.Hint(ctx)
	if err == nil {
		t.emit(notice{Event: "hint", Move: m.String()})
	}
	return err
}

func (t *table) board(context.Context, string) error {
	t.emit(notice{Event: "board", Text: t.told.Position().Diagram()})
	return nil
}

func (t *table) moves(context.Context, string) error {
	t.emit(legalMoves{"moves", names(t.told.Position().Moves())})
	return nil
}

func (t *table) help(context.Context, string) error {
	t.tell("line.help")
	return nil
}

// ignore takes no name to mean the opponent.
func (t *table) ignore(verb, name string) error {
	if seat, seated := t.visit.Seat(); name == "" && seated {
		name = t.told.Seats[seat.Other()].Name
	}
	err := ignore(t.Session, verb, name)
	if err == nil {
		t.tell("command.done")
	}
	return err
}
