package tui

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/keys"
)

// replay steps through a match, and has the engine judge each move of the round on show.
type replay struct {
	*app
	match games.Match
	names [2]string
	seat  games.Seat // the one that the board is seen from
	view  board.View

	round, ply int
	// better shows the position before a blunder, with the move that kept the win.
	better bool
	// seeking is set while the player waits for the review to come upon a blunder.
	seeking bool
	shown   games.Position
	remarks map[int][]engine.Remark // by round; a move not yet judged has no mark
	stop    context.CancelFunc
	// next is when an unattended replay makes its next move. It is zero for one that the player steps through.
	next time.Time
}

func (a *app) replayGame(g db.Game) *replay {
	match, err := g.Match()
	if a.failed(err) {
		return nil
	}
	r := a.replayMatch(match, [2]string{a.seatName(g.Seats[0]), a.seatName(g.Seats[1])})
	r.seat, _ = g.SeatOf(a.session.Me().ID)
	return r
}

func (a *app) replayMatch(m games.Match, names [2]string) *replay {
	r := &replay{app: a, match: m, names: names, view: board.For(m.Current().Game()).NewView(), remarks: map[int][]engine.Remark{}}
	r.goTo(len(m.Rounds)-1, len(m.Current().History()))
	a.push(r)
	return r
}

func (r *replay) moves() []games.Move { return r.match.Rounds[r.round].History() }

func (r *replay) goTo(round, ply int) {
	if round = max(0, min(round, len(r.match.Rounds)-1)); round != r.round {
		r.close()
	}
	r.round = round
	r.ply, r.better, r.seeking, r.shown = max(0, min(ply, len(r.moves()))), false, false, nil
}

// close stops the review. What it has found stays.
func (r *replay) close() {
	if r.stop != nil {
		r.stop()
		r.stop = nil
	}
}

func (r *replay) refresh() {
	if !r.next.IsZero() {
		r.autoplay()
	} else if r.stop == nil {
		r.review()
	}
	if r.seeking {
		r.toBlunder()
	}
	scene := board.Scene{Side: r.match.SideOf(r.seat, r.round)}
	ply := r.ply
	if r.better {
		scene.Hint, ply = r.remark(ply).Better, ply-1
	}
	if r.shown == nil {
		r.shown = games.Rewind(r.match.Rounds[r.round], ply)
	}
	scene.Position = r.shown
	for i, name := range r.names {
		scene.Names[r.match.SideOf(games.Seat(i), r.round)] = name
	}
	r.view.Show(scene)
}

// review has the round judged in the background, and takes each remark as it comes.
func (r *replay) review() {
	ctx, stop := context.WithCancel(r.ctx)
	r.stop = stop
	if r.remarks[r.round] == nil {
		r.remarks[r.round] = make([]engine.Remark, len(r.moves()))
	}
	remarks, round := r.remarks[r.round], r.match.Rounds[r.round]
	if r.judged() {
		return
	}
	found := make(chan later, len(remarks))
	var receive tea.Cmd
	receive = func() tea.Msg {
		note, more := <-found
		if !more {
			return nil
		}
		return later(func() {
			note()
			r.cmds = append(r.cmds, receive)
		})
	}
	r.cmds = append(r.cmds, receive, func() tea.Msg {
		defer close(found)
		for i, remark := range r.session.Review(ctx, round) {
			if ctx.Err() != nil {
				break
			}
			found <- func() { remarks[i] = remark }
		}
		return nil
	})
}

// remark is the verdict on the move that leads to a ply.
func (r *replay) remark(ply int) engine.Remark {
	if remarks := r.remarks[r.round]; ply > 0 && remarks != nil {
		return remarks[ply-1]
	}
	return engine.Remark{}
}

func (r *replay) judged() bool {
	return !slices.ContainsFunc(r.remarks[r.round], func(m engine.Remark) bool { return m.Mark == "" })
}

// toBlunder goes to the last blunder, which is the move that lost, and from there to each one before it.
func (r *replay) toBlunder() {
	n, from := len(r.moves()), len(r.moves())
	if r.better {
		from = r.ply - 1
	}
	for i := range n {
		if ply := (from-i+n-1)%n + 1; r.remark(ply).Mark == engine.MarkBlunder {
			r.goTo(r.round, ply)
			r.better = true
			return
		}
	}
	if r.seeking = !r.judged(); !r.seeking {
		r.say(r.T("replay.no-blunder"))
	}
}

func (r *replay) key(k keys.Key) bool {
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
	r.do(func() { r.takeOver(round, ply) })
	return true
}

// takeOver goes where the player says, and ends any playing by itself.
func (r *replay) takeOver(round, ply int) {
	r.next = time.Time{}
	r.goTo(round, ply)
}

func (r *replay) help() []keys.Help {
	help := []keys.Help{{Label: "←→", Does: r.T("key.step"), Key: keys.Right}}
	if len(r.match.Rounds) > 1 {
		help = append(help, keys.Help{Label: "↑↓", Does: r.T("key.round"), Key: keys.Up})
	}
	return help
}

func (r *replay) actions() []action {
	actions := []action{
		{key: "b", label: r.T("key.blunder"), run: r.toBlunder, quiet: !r.next.IsZero()},
		{key: "p", label: r.T("key.play-on"), run: func() { r.playFrom(r.shown) }},
		{key: "e", label: r.T("key.record"), run: r.show(func() sheet { return r.recordSheet(r.match.Rounds[r.round]) })},
	}
	rules := r.rulesAction(r.shown.Game())
	rules.pinned = false
	return append(actions, rules)
}

// playFrom plays on from a position, unscored, as the side to move.
func (a *app) playFrom(p games.Position) {
	request := lobby.Request{From: p}
	if solo(p.Game()) {
		a.play(request)
		return
	}
	s := sheet{title: capital(a.T("key.play-on")), text: a.T("replay.play-about")}
	for _, level := range slices.Backward(engine.Levels()) {
		request.Level = level
		chosen := request
		s.items = append(s.items, item{label: a.levelName(level), run: func() { a.play(chosen) }})
	}
	a.ask(s)
}

func (a *app) recordSheet(p games.Position) sheet {
	return sheet{title: capital(a.T("key.record")), text: a.T("replay.record-about"), sample: p.Record()}
}
