package pages

import (
	"context"
	"strconv"

	"boneyard/games"
	"boneyard/viewer"
	"boneyard/web/internal/frame"
)

// review is the engine's verdicts on a finished game. It judges the round on show, and keeps what it has found.
type review struct {
	rounds map[int]viewer.RoundReview
	// round is being judged if stop is set.
	round int
	stop  func()
}

func (r *review) judge(c *frame.Context, round int, played games.Position) {
	if r.stop != nil && r.round == round {
		return
	}
	if r.stop != nil {
		r.stop()
	}
	if r.rounds == nil {
		r.rounds = map[int]viewer.RoundReview{}
	}
	if _, begun := r.rounds[round]; !begun {
		r.rounds[round] = viewer.NewReview(played)
	}
	r.round, r.stop = round, nil
	if r.rounds[round].Judged() {
		return
	}
	remarks := r.rounds[round].Remarks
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
	Mark     viewer.Grade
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
		list = append(list, moveData{i + 1, history[i].String(), p.review.rounds[p.Round].Grade(i + 1), p.Replay && i+1 == p.Ply})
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
	Legend          []viewer.Grade
	// Turning says where the game turned, and Analysis is the path of the analysis board. Either may be empty.
	Turning, Analysis string
}

func (p *table) replayData(t viewer.Table) (*replayData, viewer.Line) {
	c, played := p.c, t.Match.Rounds[p.Round]
	p.review.judge(c, p.Round, played)
	judged := p.review.rounds[p.Round]
	remark := judged.Remark(p.Ply)
	d := &replayData{
		Ply: p.Ply, Before: p.Ply - 1, After: p.Ply + 1, Plies: len(played.History()), Round: p.Round, Judging: !judged.Judged(),
		Blunder: remark.Better != nil, Better: p.Better && remark.Better != nil, Record: played.Record(),
		Legend: judged.Legend(), Turning: c.Turning(judged, c.Names(t.Game, t.Match, p.Round)), Analysis: viewer.AnalysisPath(played, p.Ply),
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
		line.Text += c.T("web.mark."+string(judged.Grade(p.Ply))) + "."
	}
	return d, line
}
