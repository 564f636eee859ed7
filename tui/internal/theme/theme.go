// Package theme names every style on the screens, and picks their colours for a terminal.
//
// Tiles always lie on felt, whose colour is set here, so they look the same on any background.
package theme

import "github.com/charmbracelet/colorprofile"

// Name is the name of a theme, as an account's settings keep it.
type Name string

// The themes. Auto is legible on white and on black, so the terminal need not be asked which it has.
const (
	Auto  Name = "auto"
	Dark  Name = "dark"
	Light Name = "light"
	None  Name = "none"
)

// Names lists the themes, the default one first.
func Names() []Name { return []Name{Auto, Dark, Light, None} }

// Palette is the styles of one theme on one kind of terminal. Palettes are shared and must not be changed.
type Palette struct {
	// Colored is false where only attributes are used.
	Colored bool

	// Text on the terminal's own background.
	Plain, Strong, Muted, Title, Accent, Key, Good, Bad, Warn, Border Style
	// Selected is the row or button under the cursor, and Banner a line that must be seen.
	Selected, Banner Style

	// Felt is the table and what is faintly printed on it. The others are text on felt.
	Felt, FeltMark, FeltGood, FeltBad Style

	// Bone is a tile at rest, and Lit one that the player may choose.
	Bone, Lit Tile
	// Cursor is the tile in hand, and is the only thing in its colour. Last is the last move, Refused a tile that
	// cannot lie where it is, and Hint one that is pointed out.
	Cursor, Last, Refused, Hint Tile
	// Sides tells two players' tiles apart, and SideText their names on the terminal's background.
	Sides    [2]Tile
	SideText [2]Style
}

// For returns a theme's palette for a terminal. An unknown name is Auto.
func For(name Name, profile colorprofile.Profile) *Palette {
	switch {
	case name == None || profile < colorprofile.ANSI:
		return colorless
	case profile == colorprofile.ANSI && name == Dark:
		return dark16
	case profile == colorprofile.ANSI && name == Light:
		return light16
	case profile == colorprofile.ANSI:
		return auto16
	case name == Dark:
		return dark256
	case name == Light:
		return light256
	}
	return auto256
}
