package tui

import (
	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/account"
	"boneyard/tui/internal/club"
	"boneyard/tui/internal/study"
	"boneyard/tui/internal/table"
	"boneyard/tui/internal/tournament"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// router implements ui.Router. It is the one place that knows every area.
type router struct{ env *ui.Env }

func (r router) Play(q lobby.Request)            { club.Play(r.env, q) }
func (r router) Setup(g games.Game, people bool) { club.Setup(r.env, g, people) }
func (r router) Wait(o lobby.Offer)              { club.Wait(r.env, o) }
func (r router) Answer(o lobby.Offer)            { club.Answer(r.env, o) }
func (r router) Player(p viewer.Player)          { club.Player(r.env, p) }
func (r router) Hall()                           { club.Hall(r.env) }
func (r router) Profile(name string)             { club.Profile(r.env, name) }
func (r router) Friends()                        { club.Friends(r.env) }
func (r router) ChallengeFriend(game games.Name) { club.ChallengeFriend(r.env, game) }
func (r router) News()                           { club.News(r.env) }
func (r router) Reports()                        { club.Reports(r.env) }
func (r router) Leaderboards()                   { club.Leaderboards(r.env) }

func (r router) Paired(e lobby.Event) {
	if e.Text != "" {
		tournament.Called(r.env, e)
	} else {
		club.Paired(r.env, e)
	}
}

func (r router) Tournaments()           { tournament.List(r.env) }
func (r router) Tournament(code string) { tournament.Open(r.env, code) }
func (r router) Enter(code string)      { tournament.Enter(r.env, code) }

func (r router) Table(id db.GameID) { table.Visit(r.env, id) }
func (r router) Game(id db.GameID)  { table.Open(r.env, id) }
func (r router) Channel()           { table.Channel(r.env) }

func (r router) Replay(of ui.Replay)     { study.Replay(r.env, of) }
func (r router) Positions()              { study.Positions(r.env) }
func (r router) Analyse(of ui.Analysis)  { study.Analyse(r.env, of) }
func (r router) Lessons(game games.Name) { study.Lessons(r.env, game) }
func (r router) Rules(game games.Name)   { study.Rules(r.env, game) }
func (r router) Daily()                  { study.Daily(r.env) }
func (r router) Share()                  { study.Share(r.env) }

func (r router) Settings() { account.Settings(r.env) }
func (r router) Account()  { account.Open(r.env) }
