package guan

import (
	"fmt"
	"slices"
	"strings"

	"boneyard/games"
	"boneyard/games/chinese"
	"boneyard/games/internal/history"
)

// Position is a layout of Guo Wu Guan, and the way to it. It implements games.Position.
type Position struct {
	layout
	// dealt is the generals, the rows and the queue as they lay at the start.
	dealt   []games.Tile
	history history.Moves
}

func newPosition(v Variant, dealt []games.Tile) *Position {
	l := layout{variant: v, generals: dealt[:Generals], queue: dealt[Generals+Rows*rowTiles:]}
	for row := range Rows {
		l.rows[row] = dealt[Generals+row*rowTiles:][:rowTiles]
	}
	return &Position{layout: l, dealt: dealt}
}

// Game implements games.Position.
func (*Position) Game() games.Name { return Name }

// Options implements games.Position.
func (p *Position) Options() games.Options { return games.Options{Variant: string(p.variant)} }

// Start implements games.Position.
func (p *Position) Start() games.Position { return newPosition(p.variant, p.dealt) }

// History implements games.Position.
func (p *Position) History() []games.Move { return p.history.All() }

// Turn is always games.First.
func (*Position) Turn() games.Side { return games.First }

// SideName is "solo".
func (*Position) SideName(games.Side) string { return "solo" }

// Moves lists the deal first, so that an example of a move gives nothing away. Then come the takes and the captures,
// from the top row down.
func (p *Position) Moves() []games.Move {
	if p.Solved() {
		return nil
	}
	var moves []games.Move
	if len(p.queue) > 0 {
		moves = append(moves, Deal{})
	}
	return slices.AppendSeq(moves, p.finds())
}

// Play implements games.Position.
func (p *Position) Play(move games.Move) (games.Position, error) {
	if p.Solved() {
		return nil, games.ErrOver
	}
	if move == (DealOn{}) {
		return p.dealOn()
	}
	move = p.canonical(move)
	after, err := p.after(move)
	if err != nil {
		return nil, err
	}
	return &Position{after, p.dealt, p.history.With(move)}, nil
}

func (p *Position) dealOn() (games.Position, error) {
	switch {
	case p.HasFind():
		return nil, ErrFindFirst
	case len(p.queue) == 0:
		return nil, ErrEmptyQueue
	}
	for len(p.queue) > 0 && !p.HasFind() {
		p = games.MustPlay(p, Deal{}).(*Position)
	}
	return p, nil
}

// LastTriplet is what the last move took or captured. Its kind is chinese.None at the start and after a deal.
func (p *Position) LastTriplet() ([3]games.Tile, chinese.Kind) {
	moves := p.History()
	if len(moves) == 0 || moves[len(moves)-1] == (Deal{}) {
		return [3]games.Tile{}, chinese.None
	}
	tiles := [3]games.Tile(p.queue)
	return tiles, chinese.NumbersOf(tiles).Kind()
}

// Remark implements games.Remarker. It names the triplet just taken.
func (p *Position) Remark() string {
	_, kind := p.LastTriplet()
	if kind == chinese.None {
		return ""
	}
	return kind.NameID()
}

// Outcome is a win for games.First once no general is left, and for games.Second when no move is.
func (p *Position) Outcome() games.Outcome {
	switch {
	case p.Solved():
		return games.Outcome{Over: true, Winner: games.First}
	case len(p.queue) == 0 && !p.HasFind():
		return games.Outcome{Over: true, Winner: games.Second}
	}
	return games.Outcome{}
}

// Record implements games.Position.
func (p *Position) Record() string {
	deal := fmt.Sprintf("%s %s %s", Name, p.variant, newPosition(p.variant, p.dealt).words())
	return games.FormatRecord(deal, p.History())
}

// Details implements games.Detailer. A closed row is null.
func (p *Position) Details() any {
	names := func(tiles []games.Tile) []string {
		words := make([]string, len(tiles))
		for i, t := range tiles {
			words[i] = t.String()
		}
		return words
	}
	var rows [Rows][]string
	for row, tiles := range p.rows {
		if !p.closed[row] {
			rows[row] = names(tiles)
		}
	}
	return struct {
		Solved   bool           `json:"solved"`
		Generals []string       `json:"generals"`
		Rows     [Rows][]string `json:"rows"`
		Queue    []string       `json:"queue"`
	}{p.Solved(), names(p.generals), rows, names(p.queue)}
}

// Essence implements games.Essential. It is where the tiles lie, however they got there.
func (p *Position) Essence() games.Essence { return games.Essence{Key: p.words(), Rare: true} }

// words writes the generals, the rows and the queue, with a dash for a closed row.
func (l *layout) words() string {
	words := []string{games.FormatTiles(l.generals)}
	for row, tiles := range l.rows {
		word := games.FormatTiles(tiles)
		if l.closed[row] {
			word = "-"
		}
		words = append(words, word)
	}
	return strings.Join(append(words, games.FormatTiles(l.queue)), " ")
}

// Diagram lists the generals, the rows under the numbers of their places, and the queue.
func (p *Position) Diagram() string {
	line := func(label string, tiles []games.Tile) string {
		return fmt.Sprintf("%8s  %s", label, strings.ReplaceAll(games.FormatTiles(tiles), ",", " "))
	}
	var places []string
	for place := range len(slices.MaxFunc(p.rows[:], func(a, b []games.Tile) int { return len(a) - len(b) })) {
		places = append(places, fmt.Sprintf("%2d", place+1))
	}
	lines := []string{line("generals", p.generals), line("", nil) + strings.Join(places, " ")}
	for row, tiles := range p.rows {
		text := line(fmt.Sprintf("%d:", row+1), tiles)
		if p.closed[row] {
			text += "closed"
		}
		lines = append(lines, text)
	}
	lines = append(lines, line("queue", p.queue))
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return strings.Join(lines, "\n")
}
