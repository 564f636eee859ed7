package engine

import (
	"context"
	"slices"
	"time"

	"boneyard/engine/internal/search"
	"boneyard/games"
	"boneyard/games/all"
)

// An analyst asks many small questions. Each gets firstNodes, and four times as many whenever that was too few,
// so the quick proofs come first and fill the tables for the slow ones.
const (
	firstNodes = 2_000
	// detailLag is the tries by which points, moves left and the best line stay behind the verdicts.
	detailLag = 2
	// detailTries bounds the search for points and moves left at about two million nodes, unless they are asked for.
	detailTries = 6
	// mostTries keeps the count of nodes from overflowing.
	mostTries = 24
)

// analyst works out an Analysis. It can stop after any search, and go on with another engine.
type analyst struct {
	position games.Position
	query    Query
	// points and par say which details the game has.
	points, par bool

	cases []*moveCase
	// classed is set once the cases know their twins.
	classed bool
	line    bestLine
	reason  games.Reason
	// explained is set while the reason is up to date, and news if something was found since the last report.
	explained, news bool
}

// effort is the searches that have failed to answer a question.
type effort struct {
	tries int
	// spent is set once no further search will be made.
	spent bool
}

// moveCase is the work on one move.
type moveCase struct {
	Judgement
	effort
	after games.Position
	// twin, if set, is an earlier move that leads to the same position but for a symmetry. Its proofs serve both.
	twin *moveCase
	// solution solves a solitaire after the move.
	solution []games.Move
}

func newAnalyst(p games.Position, q Query) *analyst {
	traits := all.TraitsOf(p.Game())
	a := &analyst{position: p, query: q, points: traits.Target > 0, par: traits.Has(games.Par)}
	for _, m := range p.Moves() {
		c := &moveCase{Judgement: Judgement{Move: m, Verdict: Unknown}, after: games.MustPlay(p, m)}
		if o := c.after.Outcome(); o.Over {
			c.Verdict, c.spent = verdictFor(p.Turn(), o), true
			c.Points, c.Scored, c.Fewest = o.Points, a.points, a.par && c.Verdict == Win
		}
		a.cases = append(a.cases, c)
	}
	return a
}

func verdictFor(s games.Side, o games.Outcome) Verdict {
	if o.Winner == s {
		return Win
	}
	return Loss
}

// judgement is what is known of the move, by its own proofs or by its twin's.
func (c *moveCase) judgement() Judgement {
	if c.twin == nil {
		return c.Judgement
	}
	j := c.twin.Judgement
	j.Move = c.Move
	return j
}

// turn says how soon the case is due for another search. The least comes first.
func (c *moveCase) turn() int {
	if c.Verdict == Unknown {
		return c.tries
	}
	return c.tries + detailLag
}

// nextCase is the move to search next, or nil.
func (a *analyst) nextCase() (next *moveCase) {
	for _, c := range a.cases {
		if !c.spent && c.twin == nil && (next == nil || c.turn() < next.turn()) {
			next = c
		}
	}
	return next
}

// best is the case of the best move. There must be a move.
func (a *analyst) best() *moveCase {
	return slices.MinFunc(a.cases, func(c, d *moveCase) int { return c.judgement().compare(d.judgement()) })
}

func (a *analyst) verdict() Verdict {
	if len(a.cases) == 0 {
		return verdictFor(a.position.Turn(), a.position.Outcome())
	}
	return a.best().Verdict
}

// depth grows with the size of the searches that are left.
func (a *analyst) depth() int {
	if c := a.nextCase(); c != nil {
		return c.tries
	}
	return a.line.tries
}

func (a *analyst) done() bool { return a.explained && a.nextCase() == nil && !a.lineDue() }

func (a *analyst) report() Analysis {
	r := Analysis{Verdict: a.verdict(), Line: a.line.whole(), Reason: a.reason, Done: a.done()}
	for _, c := range a.cases {
		r.Moves = append(r.Moves, c.judgement())
	}
	slices.SortStableFunc(r.Moves, Judgement.compare)
	return r
}

// work searches for a slice of time, or until the searches grow deeper.
func (a *analyst) work(ctx context.Context, e *Engine) {
	thinker := e.thinker(a.position.Game())
	a.findTwins(thinker)
	end, depth := time.Now().Add(analysisSlice), a.depth()
	for ctx.Err() == nil && !a.done() && a.depth() <= depth && time.Now().Before(end) {
		switch c := a.nextCase(); {
		case !a.explained:
			a.explain(thinker)
		case a.lineDue() && (c == nil || a.line.tries+detailLag < c.turn()):
			a.extendLine(ctx, thinker)
		default:
			a.judge(ctx, thinker, c)
		}
	}
	a.news = a.news || a.done()
}

func (a *analyst) findTwins(t search.Thinker) {
	classifier, ok := t.(search.Classifier)
	if a.classed || !ok {
		return
	}
	a.classed = true
	first := map[string]*moveCase{}
	for _, c := range a.cases {
		class := classifier.Class(c.after)
		c.twin = first[class]
		if c.twin == nil {
			first[class] = c
		}
	}
}

func (a *analyst) explain(t search.Thinker) {
	a.explained = true
	if explainer, ok := t.(search.Explainer); ok {
		a.reason, a.news = explainer.Explain(a.position, a.verdict(), a.line.whole()), true
	}
}

// judge makes one search for a move's verdict, or once that is known, for its details.
func (a *analyst) judge(ctx context.Context, t search.Thinker, c *moveCase) {
	before, verdict, details := c.Judgement, a.verdict(), c.Verdict != Unknown
	q := a.ask(c.effort, details)
	s := t.Solve(ctx, c.after, q)
	a.record(c, s)
	switch {
	case !a.wantsMore(c.Judgement):
		c.spent = true
	case c.Verdict != before.Verdict:
		c.tries = 0
	case ctx.Err() == nil:
		a.failed(&c.effort, q, s, details)
	}
	if c.Judgement != before {
		a.news = true
		a.explained = a.explained && a.verdict() == verdict
		a.dropOutdatedLine()
	}
}

// record takes from a solution whatever is new.
func (a *analyst) record(c *moveCase, s Solution) {
	if s.Verdict == Unknown {
		return
	}
	if c.Verdict == Unknown || s.Optimal || len(s.Line) < len(c.solution) {
		c.solution = s.Line
	}
	c.Verdict = s.Verdict
	if c.after.Turn() != a.position.Turn() {
		c.Verdict = s.Verdict.Reversed()
	}
	if a.points && s.Scored {
		c.Points, c.Scored = s.Points, true
	}
	if a.par && c.Verdict == Win {
		c.Left, c.Fewest = len(c.solution), s.Optimal
	}
}

func (a *analyst) wantsMore(j Judgement) bool {
	return j.Verdict == Unknown || a.points && !j.Scored || a.par && j.Verdict == Win && !j.Fewest
}

// ask is the query for the next try at a question.
func (a *analyst) ask(e effort, details bool) Query {
	q := a.query
	q.Points, q.Shortest = details && a.points, details && a.par
	q.MaxNodes = firstNodes << (2 * e.tries)
	if a.query.MaxNodes > 0 {
		q.MaxNodes = min(q.MaxNodes, a.query.MaxNodes)
	}
	return q
}

// failed counts a search that ended with no answer. One that stopped short of its nodes has run out of memory.
func (a *analyst) failed(e *effort, q Query, s Solution, details bool) {
	limit := mostTries
	if details && !a.query.Points && !a.query.Shortest {
		limit = detailTries
	}
	e.tries++
	e.spent = e.tries >= limit || s.Nodes < q.MaxNodes || q.MaxNodes == a.query.MaxNodes
}
