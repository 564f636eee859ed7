package study

import (
	"context"
	"slices"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// replay steps through a match, and has the engine judge each move of the round on show.
type replay struct {
	*ui.Env
	match  games.Match
	names  [2]string
	seat   games.Seat // the one that the board is seen from
	picked bool       // by the channel, which lies below
	view   board.View

	round, ply int
	// better shows the position before a blunder, with the move that kept the win.
	better bool
	// seeking is set while the player waits for the review to come upon a blunder.
	seeking bool
	shown   games.Position
	reviews []viewer.RoundReview // by round
	stop    func()
	// next is when an unattended replay makes its next move. It is zero for one that the player steps through.
	next time.Time
}

// Replay opens a replay at its last move, or if the channel picked it at its first.
func Replay(e *ui.Env, of ui.Replay) {
	last := of.Match.Current()
	r := &replay{
		Env: e, match: of.Match, names: of.Names, seat: of.Seat, picked: of.Picked,
		view: board.For(last.Game()).NewView(),
	}
	for _, round := range r.match.Rounds {
		r.reviews = append(r.reviews, viewer.NewReview(round))
	}
	if r.picked {
		r.goTo(0, 0)
		r.next = time.Now().Add(replayStep)
	} else {
		r.goTo(len(r.match.Rounds)-1, len(last.History()))
	}
	e.Stack.Push(r)
}

func (r *replay) moves() []games.Move { return r.match.Rounds[r.round].History() }

func (r *replay) goTo(round, ply int) {
	round = max(0, min(round, len(r.match.Rounds)-1))
	if round != r.round {
		r.Close()
	}
	r.round = round
	r.ply, r.better, r.seeking = max(0, min(ply, len(r.moves()))), false, false
	r.shown = games.Rewind(r.match.Rounds[round], r.ply)
}

// Close stops the review. What it has found stays.
func (r *replay) Close() {
	if r.stop != nil {
		r.stop()
		r.stop = nil
	}
}

func (r *replay) Refresh() {
	if r.next.IsZero() && r.stop == nil {
		r.judge()
	}
	if r.seeking {
		r.toBlunder()
	}
	scene := board.Scene{Position: r.shown, Side: r.match.SideOf(r.seat, r.round), Names: r.sideNames()}
	if r.better {
		scene.Hint = r.review().Remark(r.ply).Better
	}
	r.view.Show(scene)
}

func (r *replay) sideNames() (names [2]string) {
	for seat, name := range r.names {
		names[r.match.SideOf(games.Seat(seat), r.round)] = name
	}
	return names
}

func (r *replay) review() viewer.RoundReview { return r.reviews[r.round] }

// judge has the round judged in the background, and takes each remark as it comes.
func (r *replay) judge() {
	if r.review().Judged() {
		return
	}
	remarks, round := r.review().Remarks, r.review().Round
	r.stop = r.Work.Stream(func(ctx context.Context, s *lobby.Session, post func(func())) {
		for i, remark := range s.Study().Review(ctx, round) {
			if ctx.Err() != nil {
				return
			}
			post(func() { remarks[i] = remark })
		}
	})
}

// toBlunder goes to the last blunder, which is the move that lost, and from there to each one before it.
func (r *replay) toBlunder() {
	n, from := len(r.moves()), len(r.moves())
	if r.better {
		from = r.ply - 1
	}
	for i := range n {
		if ply := (from-i+n-1)%n + 1; r.review().Remark(ply).Mark == engine.MarkBlunder {
			r.goTo(r.round, ply)
			r.better, r.shown = true, games.Rewind(r.shown, ply-1)
			return
		}
	}
	r.seeking = !r.review().Judged()
	if !r.seeking {
		r.Prompt.Say(viewer.Prompting, r.T("replay.no-blunder"))
	}
}

// Click lets the view pan a board that is too large for the screen. It makes no move.
func (r *replay) Click(p canvas.Point) { r.view.Click(p) }

func (r *replay) Press(k keys.Key) bool {
	dx, dy, _ := k.Direction()
	round, ply := r.round+dy, r.ply+dx
	switch {
	case r.better && dx > 0:
		ply = r.ply
	case dy != 0 && round >= 0 && round < len(r.match.Rounds), k == "home":
		ply = 0
	case k == "end":
		ply = len(r.moves())
	case dx == 0:
		return false
	}
	r.takeOver(round, ply)
	r.Stack.Refresh()
	return true
}

// takeOver goes where the player says, and ends any playing by itself.
func (r *replay) takeOver(round, ply int) {
	r.next = time.Time{}
	r.goTo(round, ply)
}

func (r *replay) Help() []keys.Help {
	help := []keys.Help{{Label: "←→", Does: r.T("key.step")}}
	if len(r.match.Rounds) > 1 {
		help = append(help, keys.Help{Label: "↑↓", Does: r.T("key.round")})
	}
	return help
}

func (r *replay) Actions() []ui.Action {
	actions := []ui.Action{
		{Key: "b", Label: r.T("key.blunder"), Run: r.toBlunder, Quiet: !r.next.IsZero()},
		{Key: "s", Label: r.T("analysis.analyse"), Run: r.analyse},
		{Key: "p", Label: r.T("key.play-on"), Run: func() { playFrom(r.Env, r.shown) }},
		ui.RecordAction(r.Env, r.match.Rounds[r.round]),
	}
	if r.round > 0 {
		actions = append(actions, ui.Action{Key: keys.Up, Label: r.T("key.earlier-round"), Quiet: true, Run: func() { r.Press(keys.Up) }})
	}
	if r.round < len(r.match.Rounds)-1 {
		actions = append(actions, ui.Action{Key: keys.Down, Label: r.T("key.next-round"), Quiet: true, Run: func() { r.Press(keys.Down) }})
	}
	return append(actions, ui.RulesAction(r.Env, r.shown.Game()))
}

func (r *replay) analyse() {
	r.takeOver(r.round, len(r.shown.History()))
	r.Go.Analyse(ui.Analysis{Round: r.review().Round, Ply: r.ply, Names: r.sideNames()})
}

// playFrom plays on from a position, unscored, as the side to move.
func playFrom(e *ui.Env, p games.Position) {
	request := lobby.Request{From: p}
	if all.TraitsOf(p.Game()).Solo {
		e.Go.Play(request)
		return
	}
	s := ui.Sheet{Title: viewer.Capital(e.T("key.play-on")), Text: e.T("replay.play-about")}
	for _, level := range slices.Backward(engine.Levels()) {
		request.Level = level
		chosen := request
		s.Items = append(s.Items, ui.Item{Label: e.LevelName(level), Run: func() { e.Go.Play(chosen) }})
	}
	e.Prompt.Ask(s)
}
