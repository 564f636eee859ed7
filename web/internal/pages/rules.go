package pages

import (
	"html/template"

	"boneyard/games"
	"boneyard/viewer"
	"boneyard/web/internal/frame"
)

func addRules(site *frame.Content) {
	site.Routes = append(site.Routes, frame.Route{Path: "/rules/{game}", Template: "rules", Open: frame.Plain(lookAtRules)})
}

type rulesData struct {
	Game  games.Name
	Solo  bool
	Rules template.HTML
}

func lookAtRules(c *frame.Context) (frame.View, error) {
	game, board, err := findGame(c.Request.PathValue("game"))
	if err != nil {
		return frame.View{}, err
	}
	name := game.Name()
	return frame.View{
		Title: viewer.Dotted(c.GameTitle(name), c.T("frame.rules")), About: c.T("game." + string(name) + "-about"), Picture: previewOfGame(name),
		Data: rulesData{name, game.Traits().Solo, board.Rules(c.Printer)},
	}, nil
}
