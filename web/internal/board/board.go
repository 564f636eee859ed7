// Package board is the contract between the web pages and the games' boards, and the kit that boards are drawn with.
//
// The server draws a board, and the browser knows no game. Whatever can be tapped is a button with a token in its
// data-pick attribute: a pick. The browser sends the token together with its selection, a short text that only the
// game's View understands, and gets back a new selection or a move. The server keeps nothing between two picks, so a
// View must trust neither text.
//
// Picks lie in elements marked data-group. Tab stops once in each group, and the page's script moves the focus
// within it by the arrow keys. A token stays the same from one drawing to the next, so that the focus can return to it.
// After a move the script scrolls to the pick marked data-follow, if there is one. It keeps open an element marked data-keep.
package board

import (
	_ "embed" // for the stylesheet
	"html/template"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/locale"
)

// CSS is the part of the stylesheet that all games share.
//
//go:embed board.css
var CSS string

// Tokens that every View takes, beside those of its own picks.
const (
	// Confirm makes the move that is being previewed, if there is one.
	Confirm = "confirm"
	// Cancel clears the selection.
	Cancel = "cancel"
)

// Scene is what a board shows.
type Scene struct {
	Position games.Position
	// Side is the viewer's side. A spectator may be given either.
	Side games.Side
	// CanMove lets the viewer choose a move for the side whose turn it is.
	CanMove bool
	// Names is the players' names, by side.
	Names [2]string
	// Hint is a move to point out, or nil.
	Hint games.Move
	// Selection is what the last Pick returned. One that does not fit the position counts as none.
	Selection string
	// Fresh animates the last move. Set it only on the first drawing after that move.
	Fresh bool
	// Marks is what an analysis says of the legal moves. It may be nil, or leave some out.
	Marks map[games.Move]Mark
}

// View is how one game looks and is played in a browser. It has no state, and is safe for concurrent use.
// Every position and move that it is given must be of its own game.
type View interface {
	// Draw returns the board as one element.
	Draw(*locale.Printer, Scene) template.HTML
	// Pick answers a tap with the next selection. It also returns a legal move if the tap confirmed one,
	// or else may say why the tap was refused.
	Pick(s Scene, token string) (selection string, move games.Move, refusal error)
	// Prompt says what to do next, or why the round is over. It is empty while the viewer waits.
	Prompt(*locale.Printer, Scene) string
	// Describe puts a legal move into words, without saying who makes it.
	Describe(say *locale.Printer, before games.Position, m games.Move) string
	// Rules returns the rules as a few pictures with captions.
	Rules(*locale.Printer) template.HTML
	// Picture returns a glimpse of the game. It is decoration, which screen readers skip.
	Picture() template.HTML
	// Figure is a whole position as a still picture. Its PNG method gives the image of a link preview.
	Figure(games.Position) Figure
	// CSS is the game's own part of the stylesheet.
	CSS() string
}

// Example reads a record that is part of the program, and panics if it is wrong.
func Example(record string) games.Position {
	p, err := all.Parse(record)
	if err != nil {
		panic("board: " + record + ": " + err.Error())
	}
	return p
}
