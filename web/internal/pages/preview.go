package pages

import (
	"math/rand/v2"
	"sync"

	"golang.org/x/time/rate"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/web/internal/board"
	"boneyard/web/internal/frame"
)

// previews draws the pictures of link previews. One takes tens of milliseconds, and anyone may ask, so they are kept,
// and drawn only so often.
type previews struct {
	pace *rate.Limiter

	mu   sync.Mutex
	kept map[string][]byte // by record
}

func addPreviews(site *frame.Content) {
	p := &previews{pace: rate.NewLimiter(2, 10), kept: map[string][]byte{}}
	site.Files = append(site.Files,
		frame.File{Path: "/g/{id}/picture.png", Type: "image/png", Read: p.ofTable},
		frame.File{Path: "/rules/{game}/picture.png", Type: "image/png", Read: p.ofGame},
	)
}

func previewOfGame(game games.Name) string { return "/rules/" + string(game) + "/picture.png" }

func (p *previews) ofTable(c *frame.Context) ([]byte, error) {
	id, err := gameID(c)
	if err != nil {
		return nil, err
	}
	g, err := c.Session.Tables().Game(id)
	if err != nil {
		return nil, err
	}
	_, view, err := findGame(string(g.Name))
	if err != nil {
		return nil, err
	}
	position, err := all.ParseCanonical(g.Records[len(g.Records)-1])
	if err != nil {
		return nil, err
	}
	return p.draw(view, position)
}

// ofGame shows a few moves of a game, always the same ones.
func (p *previews) ofGame(c *frame.Context) ([]byte, error) {
	const moves = 11
	game, view, err := findGame(c.Request.PathValue("game"))
	if err != nil {
		return nil, err
	}
	options, err := game.Complete(games.Options{})
	if err != nil {
		return nil, err
	}
	dice := rand.New(rand.NewPCG(1, 2))
	position := game.Deal(options, 0, dice)
	for range moves {
		if legal := position.Moves(); len(legal) > 0 {
			position = games.MustPlay(position, legal[dice.IntN(len(legal))])
		}
	}
	return p.draw(view, position)
}

func (p *previews) draw(view board.View, position games.Position) ([]byte, error) {
	const mostKept = 64
	record := position.Record()
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.kept[record] != nil {
		return p.kept[record], nil
	}
	if !p.pace.Allow() {
		return nil, lobby.ErrSlowDown
	}
	if len(p.kept) >= mostKept {
		clear(p.kept)
	}
	p.kept[record] = view.Figure(position).PNG()
	return p.kept[record], nil
}
