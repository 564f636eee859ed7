package pages

import (
	"fmt"
	"html/template"
	"strings"

	"boneyard/games"
	"boneyard/viewer"
	"boneyard/web/internal/board"
	"boneyard/web/internal/frame"
)

// arrangePath is the page that sets a position up by hand, starting from p. It is empty if there can be none.
func arrangePath(p games.Position) string {
	path := analysisPath(p, p)
	if _, ok := viewer.NewDraft(p); !ok {
		return ""
	}
	return strings.Replace(path, "?", "/arrange?", 1)
}

// arranging sets a position up by hand. It knows no game: it shows the trays of a draft as buttons.
type arranging struct {
	c     *frame.Context
	draft viewer.Draft
}

type arrangingState struct {
	Text    string            `json:"text"`
	Options map[string]string `json:"options"`
}

func openArranging(c *frame.Context) (frame.Page, error) {
	p, err := viewer.ReadRecord(c.Request.URL.Query().Get("record"))
	if err != nil {
		return nil, err
	}
	draft, ok := viewer.NewDraft(p)
	if !ok {
		return nil, frame.ErrNoPage
	}
	kept := arrangingState{Text: draft.Text}
	c.Restore(&kept)
	draft.Text = kept.Text
	for name, value := range kept.Options {
		draft.Choose(name, value)
	}
	return &arranging{c, draft}, nil
}

type arrangingData struct {
	games.Arrangement
	Game    games.Name
	Choices []viewer.DraftChoice
	// Done leads to the analysis board. While it is empty, Missing says why.
	Done, Missing string
}

func (a *arranging) Look() (frame.View, error) {
	d := arrangingData{Arrangement: a.draft.Arrangement(), Game: a.draft.Game(), Choices: a.draft.Choices()}
	if d.Position != nil {
		d.Done = viewer.AnalysisPath(d.Position, 0)
	} else {
		d.Missing = a.c.Refusal(d.Unready)
	}
	state := arrangingState{a.draft.Text, map[string]string{}}
	for _, choice := range d.Choices {
		state.Options[choice.Name] = choice.Value
	}
	return frame.View{Title: viewer.Dotted(viewer.Capital(a.c.T("analysis.arrange")), a.c.GameTitle(d.Game)), Data: d, State: state}, nil
}

// Act takes a pick as the place of its piece, so that taps made faster than the page is redrawn all count.
func (a *arranging) Act(m frame.Message) error {
	switch m.Do {
	case "piece":
		a.pick(m.Value)
	case "clear":
		a.draft.Text = ""
	case "choose":
		name, value, _ := strings.Cut(m.Value, "=")
		a.draft.Choose(name, value)
	}
	return nil
}

// pick finds a piece by its token. That says whether the piece was on, so a tap that is sent again does not undo itself.
func (a *arranging) pick(token string) {
	for t, tray := range a.draft.Arrangement().Trays {
		for r, row := range tray.Rows {
			for i, piece := range row {
				if pieceToken(t, r, i, piece) == token {
					a.draft.Text = piece.Next
				}
			}
		}
	}
}

func pieceToken(tray, row, place int, p games.Piece) string {
	return fmt.Sprint(tray, row, place, p.On)
}

// pieceLook is the class of a piece in the stylesheet.
func pieceLook(p games.Piece) string {
	return [...]string{
		games.WordPiece: "word", games.CellPiece: "cell", games.TilePiece: "flat", games.ChineseTilePiece: "standing", games.GapPiece: "gap",
	}[p.Look]
}

func pieceBone(p games.Piece) template.HTML {
	set := board.Western
	if p.Look == games.ChineseTilePiece {
		set = board.Chinese
	}
	var m board.Markup
	m.Bone(p.Tile, set)
	return m.HTML()
}
