package games

// Arranger is a game whose positions can be set up by hand. The work in progress is a draft: a short text that only
// the game understands. A front end shows trays of pieces, and a pick of a piece leads to another draft.
type Arranger interface {
	// DraftOf is the draft that comes nearest to a position. The empty draft is a bare table.
	DraftOf(Position) string
	// Arrange lays a draft out for some options. It skips whatever in the draft does not fit them.
	Arrange(o Options, draft string) Arrangement
}

// Arrangement is a draft as a person sees it. Its texts are ids of the game's own messages.
type Arrangement struct {
	Trays  []Tray
	Prompt string
	// Position is what the draft sets up. If it is nil, Unready says why.
	Position Position
	Unready  error
}

// Tray is pieces under a title.
type Tray struct {
	Title string
	// Rows are the lines of a board if the pieces are cells. Otherwise they are clumps, which may share a line.
	Rows [][]Piece
}

// Piece is something to pick.
type Piece struct {
	Look PieceLook
	// Name is a cell's name or a word. Tile is for the looks of a tile.
	Name string
	Tile Tile
	// On is set for a word or a tile that is chosen, and for a cell that is taken.
	On bool
	// Next is the draft that picking the piece leads to.
	Next string
}

// PieceLook says what a Piece is.
type PieceLook uint8

// The looks. A GapPiece is a place for a tile that is still to come.
const (
	WordPiece PieceLook = iota
	CellPiece
	TilePiece
	ChineseTilePiece
	GapPiece
)
