// Package board says what a game's view is, and has the parts that views are built from. The views themselves are in
// the folders of tui/internal/game.
//
// A view draws a position, and turns keys and clicks into moves. It knows nothing of tables or players:
// the screen that hosts it shows it a scene, and plays the moves that it answers with.
package board

import (
	"boneyard/games"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// The least room that a view needs, and the room that a game's picture takes.
const (
	MinWidth      = 40
	MinHeight     = 15
	PictureWidth  = 24
	PictureHeight = 7
)

// PromptWidth is the width of the longest prompt, which a narrow screen wraps onto two lines.
const PromptWidth = 76

// WideWidth is the width from which things stand side by side. A narrower screen is taken for a phone's.
const WideWidth = 72

// Scene is what a view shows.
type Scene struct {
	Position games.Position
	// Side is the viewer's side. A spectator may be given either.
	Side games.Side
	// CanMove lets the viewer choose a move for the side whose turn it is.
	CanMove bool
	// Names is the players' names, by side.
	Names [2]string
	// Hint is a move to point out, or nil. If the viewer can move, it must be legal, and Enter plays it.
	Hint games.Move
	// Marks is set on the analysis board. A view that does not draw them still works there.
	Marks Marks
}

// NewHint is the hint, if the cursor should go to it now.
func (s Scene) NewHint(old Scene) games.Move {
	if !s.CanMove || old.CanMove && s.Hint == old.Hint && s.Position == old.Position {
		return nil
	}
	return s.Hint
}

// Reply is a view's answer to a key or a click. The zero Reply means that the event is not the view's.
type Reply struct {
	Handled bool
	// Move is the legal move that the player chose, if any.
	Move games.Move
	// Refusal says why what the player tried is no move.
	Refusal error
}

// View is one player's view of one game. It holds only the cursor and what is picked.
type View interface {
	// Show sets the scene, and must come before the other methods. It costs nothing if the scene is the same.
	Show(Scene)
	// Draw fills an area of at least MinWidth by MinHeight.
	Draw(canvas.Area)
	Key(keys.Key) Reply
	// Click takes a press of the left button, at a point of the whole screen as last drawn.
	Click(canvas.Point) Reply
	// Keys lists the keys that apply now, the most useful first.
	Keys(*canvas.Look) []keys.Help
	// Prompt says within PromptWidth what to do next, what the hint is or why the round is over. It may be empty.
	Prompt(*canvas.Look) string
}

// Game is how one game looks.
type Game struct {
	// NewView returns a view with no scene yet.
	NewView func() View
	// LessonHeight is the fewest lines in which the view can show the small positions of the game's lessons.
	LessonHeight int
	// Rules draws the rules with a picture, and returns the height that they need. Show them in a Scroll.
	Rules func(canvas.Area) int
	// Picture draws a glimpse of the game on PictureWidth by PictureHeight.
	Picture func(canvas.Area)
}

// For returns the look of a game. It panics if the game has none, which a test rules out.
func For(name games.Name) Game {
	g, ok := registry[name]
	if !ok {
		panic("board: no view of " + string(name))
	}
	return g
}

var registry = map[games.Name]Game{}

// Register gives a game its look. The game's package calls it from init.
func Register(name games.Name, g Game) { registry[name] = g }
