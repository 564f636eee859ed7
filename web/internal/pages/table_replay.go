package pages

import (
	"context"
	"slices"
	"strconv"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/viewer"
	"boneyard/web/internal/frame"
)

// review is the engine's verdicts on a finished game. It judges the round on show, and keeps what it has found.
type review struct {
	remarks map[int][]engine.Remark // by round; a move not yet judged has no mark
	// round is being judged if stop is set.
	round int
	stop  func()
}

// remark is the verdict on the move that leads to a ply.
func (r *review) remark(round, ply int) engine.Remark {
	if remarks := r.remarks[round]; ply > 0 && ply <= len(remarks) {
		return remarks[ply-1]
	}
	return engine.Remark{}
}

func (r *review) judged(round int) bool {
	return !slices.ContainsFunc(r.remarks[round], func(m engine.Remark) bool { return m.Mark == "" })
}

func (r *review) judge(c *frame.Context, round int, played games.Position) {
	if r.stop != nil && r.round == round {
		return
	}
	if r.stop != nil {
		r.stop()
	}
	if r.remarks == nil {
		r.remarks = map[int][]engine.Remark{}
	}
	if r.remarks[round] == nil {
		r.remarks[round] = make([]engine.Remark, len(played.History()))
	}
	r.round, r.stop = round, nil
	if r.judged(round) {
		return
	}
	remarks := r.remarks[round]
	r.stop = c.Background(func(ctx context.Context, post func(func())) {
		for i, remark := range c.Session.Study().Review(ctx, played) {
			if ctx.Err() != nil {
				return
			}
			post(func() { remarks[i] = remark })
		}
	})
}

// steer takes the messages of a replay. Each names the place to go to, so it is harmless to repeat.
func (p *table) steer(t viewer.Table, m frame.Message) {
	if !t.Over() {
		return
	}
	to, _ := strconv.Atoi(m.Value) // anything else is the start
	was := p.Ply
	p.Replay = m.Do != "leave-replay"
	switch m.Do {
	case "step", "better":
		p.goTo(t, p.Round, to, m.Do == "better")
	case "round":
		p.goTo(t, to, 0, false)
	default:
		p.goTo(t, t.Round(), len(t.Position().History()), false)
	}
	p.fresh = m.Do == "step" && p.Ply == was+1
}

func (p *table) goTo(t viewer.Table, round, ply int, better bool) {
	p.Round = max(0, min(round, t.Round()))
	p.Ply, p.Better = max(0, min(ply, len(t.Match.Rounds[p.Round].History()))), better
}

type moveData struct {
	Number   int
	Notation string
	Mark     engine.Mark
	Current  bool
}

// moves lists those of the round on show that are near the one on show, which keeps each update small.
func (p *table) moves(t viewer.Table) (list []moveData) {
	history := t.Match.Rounds[p.Round].History()
	from, to := len(history)-30, len(history)
	if p.Replay {
		from, to = p.Ply-64, min(to, p.Ply+64)
	}
	for i := max(0, from) &^ 1; i < to; i++ { // an even start keeps each side's moves in one column
		list = append(list, moveData{i + 1, history[i].String(), p.review.remark(p.Round, i+1).Mark, p.Replay && i+1 == p.Ply})
	}
	return list
}

type replayData struct {
	Ply, Before, After, Plies int
	Round                     int
	// Rounds counts them from 0, in a match.
	Rounds  []int
	Judging bool
	// Blunder is set if the move on show has a better one.
	Blunder, Better bool
	Record          string
}

func (p *table) replayData(t viewer.Table) (*replayData, viewer.Line) {
	c, played := p.c, t.Match.Rounds[p.Round]
	p.review.judge(c, p.Round, played)
	remark := p.review.remark(p.Round, p.Ply)
	d := &replayData{
		Ply: p.Ply, Before: p.Ply - 1, After: p.Ply + 1, Plies: len(played.History()), Round: p.Round, Judging: !p.review.judged(p.Round),
		Blunder: remark.Better != nil, Better: p.Better && remark.Better != nil, Record: played.Record(),
	}
	for round := range t.Match.Rounds {
		d.Rounds = append(d.Rounds, round)
	}
	if p.Ply == 0 {
		return d, viewer.Line{Text: c.T("web.replay.start")}
	}
	before := games.Rewind(played, p.Ply-1)
	line := viewer.Line{Text: p.moveLine(t.Players[t.Match.SeatOf(before.Turn(), p.Round)], games.Rewind(played, p.Ply)) + " "}
	switch {
	case d.Better:
		line = viewer.Line{Text: c.T("web.replay.better", "Move", p.board.Describe(c.Printer, before, remark.Better)), Tone: viewer.Good}
	case remark.Mark == "":
		line.Text += viewer.Capital(c.T("replay.judging"))
	default:
		line.Text += c.T("web.mark."+string(remark.Mark)) + "."
	}
	return d, line
}
