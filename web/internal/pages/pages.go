// Package pages is the site's pages. Each has a Go file, which says what it shows and does, and a template of the same
// name. To add one, write those two and list its function in Content. Package frame says how a page stays live.
package pages

import (
	"embed"
	"fmt"
	"html/template"
	"net/url"
	"strings"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/viewer"
	"boneyard/web/internal/board"
	"boneyard/web/internal/board/registry"
	"boneyard/web/internal/frame"
)

//go:embed *.html
var templates embed.FS

// Content is every page, form and file.
func Content() frame.Content {
	site := frame.Content{Templates: templates, Funcs: template.FuncMap{
		"qr": qrCode, "picture": picture, "profile": profilePath, "stopwatch": viewer.Stopwatch,
		"about":    func(game games.Name) string { return "game." + string(game) + "-about" },
		"analysis": analysisPath, "sign": viewer.Sign, "look": pieceLook, "token": pieceToken, "bone": pieceBone,
		"sparkline": sparkline, "results": resultsPath, "need": frame.NeedPath,
		"next": func(i int) int { return i + 1 },
	}}
	for _, add := range []func(*frame.Content){
		addHome, addSetup, addInvitation, addTable, addRules, addPreviews,
		addDaily, addPuzzle, addAnalysis, addProfile, addTop, addAccount, addLink,
		addTournaments, addPlan, addTournament, addCalls,
	} {
		add(&site)
	}
	return site
}

func gamePath(id db.GameID) string { return fmt.Sprintf("/g/%d", id) }

func profilePath(name string) string { return "/p/" + url.PathEscape(name) }

// findGame returns a game and its board.
func findGame(name string) (games.Game, board.View, error) {
	game, err := all.Find(games.Name(name))
	if err != nil {
		return nil, nil, err
	}
	view, drawn := registry.For(game.Name())
	if !drawn {
		return nil, nil, frame.ErrNoPage
	}
	return game, view, nil
}

func picture(game games.Name) template.HTML {
	_, view, err := findGame(string(game))
	if err != nil {
		return ""
	}
	return view.Picture()
}

// field is a value of the form that was sent.
func field(c *frame.Context, name string) string {
	return strings.TrimSpace(c.Request.PostFormValue(name))
}

// back is the path of the page that a form was on.
func back(c *frame.Context) string {
	path, found := strings.CutPrefix(c.Request.Referer(), c.Request.Header.Get("Origin")+"/")
	if !found || strings.IndexAny(path, `/\`) == 0 {
		return "/"
	}
	return "/" + path
}
