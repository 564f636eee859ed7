package viewer

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/fault"
	"boneyard/lobby"
)

// analyseFor is how long the solver works on a position that stays on show.
const analyseFor = 30 * time.Second

// Analyse has the solver judge the moves of a position, and passes on what it has proven as that grows.
// The last report is Done, whether the solver has finished or has run out of time. It counts as consulting.
func Analyse(ctx context.Context, s *lobby.Session, p games.Position, report func(engine.Analysis)) {
	inTime, cancel := context.WithTimeout(ctx, analyseFor)
	defer cancel()
	var last engine.Analysis
	for last = range s.Study().Analyse(inTime, p, engine.Query{}) {
		report(last)
	}
	if !last.Done && ctx.Err() == nil {
		last.Done = true
		report(last)
	}
}

// Findings is an analysis in a person's words.
type Findings struct {
	// Verdict says who wins, in a few words. Reason says why, and may be empty.
	Verdict Line
	Reason  string
	// Options has the legal moves, the best first.
	Options []Option
	// Best is the best line. It is empty until all of it is known.
	Best string
	// Figure says what the figure by a sign means, in a game that has one.
	Figure string
	// Working is set while more may be proven.
	Working bool
}

// Leading is as many of the options as a list should have, and the number of those left out.
func (f Findings) Leading() (options []Option, more int) {
	const most = 60
	options = f.Options[:min(len(f.Options), most)]
	return options, len(f.Options) - len(options)
}

// Option is a legal move, and what is proven of it for the player who makes it.
type Option struct {
	Move    games.Move
	Verdict engine.Verdict
	// Figure is the winner's points, or a solitaire's fewest moves left. It is empty unless that is proven.
	Figure string
}

// Sign tells a verdict apart with no colour.
func Sign(v engine.Verdict) string {
	return map[engine.Verdict]string{engine.Win: "+", engine.Loss: "−", engine.Unknown: "?"}[v]
}

// Badge is the sign and the figure.
func (o Option) Badge() string { return Sign(o.Verdict) + o.Figure }

// Verdicts lists the verdicts in the order of a legend.
func Verdicts() []engine.Verdict { return []engine.Verdict{engine.Win, engine.Loss, engine.Unknown} }

// VerdictName is what a legend says of a move with that verdict.
func (v Voice) VerdictName(game games.Name, verdict engine.Verdict) string {
	if all.TraitsOf(game).Solo {
		return v.T("analysis.solo-sign." + string(verdict))
	}
	return v.T("analysis.sign." + string(verdict))
}

// SideNames is what an analysis calls players who have no names.
func (v Voice) SideNames(game games.Name) [2]string {
	if all.TraitsOf(game).Solo {
		return [2]string{v.T("analysis.solo")}
	}
	return [2]string{v.T("analysis.first"), v.T("analysis.second")}
}

// Findings puts an analysis of p into words. The zero analysis is one that has yet to report. Names are by side.
func (v Voice) Findings(p games.Position, a engine.Analysis, names [2]string) Findings {
	f := Findings{Verdict: v.verdict(p, a, names), Working: !a.Done}
	for _, j := range a.Moves {
		o := Option{Move: j.Move, Verdict: j.Verdict}
		if j.Scored {
			o.Figure = strconv.Itoa(j.Points)
		} else if j.Fewest {
			o.Figure = strconv.Itoa(j.Left)
		}
		f.Options = append(f.Options, o)
	}
	var reason, best []string
	for _, phrase := range a.Reason {
		reason = append(reason, phrase.Text(v, names))
	}
	for _, m := range a.Line {
		best = append(best, m.String())
	}
	f.Reason, f.Best = strings.Join(reason, " "), strings.Join(best, " ")
	if traits := all.TraitsOf(p.Game()); traits.Target > 0 {
		f.Figure = v.T("analysis.figure-points")
	} else if traits.Has(games.Par) {
		f.Figure = v.T("analysis.figure-left")
	}
	return f
}

func (v Voice) verdict(p games.Position, a engine.Analysis, names [2]string) Line {
	solo, outcome := all.TraitsOf(p.Game()).Solo, p.Outcome()
	switch {
	case outcome.Over && solo && outcome.Winner == games.First:
		return Line{v.T("analysis.solved"), Good}
	case outcome.Over && solo:
		return Line{v.T("analysis.stuck"), Bad}
	case outcome.Over:
		return Line{v.T("analysis.over", "Name", names[outcome.Winner]), Plain}
	case a.Verdict == engine.Win && solo:
		return Line{v.T("analysis.solvable"), Good}
	case a.Verdict == engine.Loss && solo:
		return Line{v.T("analysis.unsolvable"), Bad}
	case a.Verdict == engine.Win:
		return Line{v.T("analysis.wins", "Name", names[p.Turn()]), Good}
	case a.Verdict == engine.Loss:
		return Line{v.T("analysis.loses", "Name", names[p.Turn()]), Bad}
	case a.Done:
		return Line{v.T("analysis.unproven"), Quiet}
	}
	return Line{v.T("analysis.working"), Quiet}
}

// longestAnalysisPath keeps a link within what browsers, proxies and chat apps take.
const longestAnalysisPath = 2000

// AnalysisPath is the page that shows a round after some of its moves. It is empty if the round is too long for a link.
func AnalysisPath(round games.Position, ply int) string {
	readable := strings.NewReplacer("%2C", ",", "%2F", "/", "%3A", ":", "%40", "@", "%3D", "=")
	path := "/analyse?record=" + readable.Replace(url.QueryEscape(round.Record()))
	if ply < len(round.History()) {
		path += "&ply=" + strconv.Itoa(ply)
	}
	if len(path) > longestAnalysisPath {
		return ""
	}
	return path
}

// NewBoard is a game's standard board with no move made. A game with a deal gets a fair shuffle.
func NewBoard(g games.Game) games.Position {
	o, _ := g.Complete(games.Options{}) // the zero options always complete
	return g.Deal(o, 0, engine.NewRand(rand.Uint64()))
}

// ExampleRecords shows how a record of each game begins.
func ExampleRecords() (records []string) {
	const shortEnough = 34
	for _, g := range all.Games() {
		o, _ := g.Complete(games.Options{})
		p := g.Deal(o, 0, engine.NewRand(1))
		for range 2 {
			if moves := p.Moves(); len(moves) > 0 {
				p = games.MustPlay(p, moves[len(moves)/3])
			}
		}
		record := p.Record()
		if len(record) > shortEnough {
			record = record[:strings.LastIndexAny(record[:shortEnough], " ,")+1] + "…"
		}
		records = append(records, record)
	}
	return records
}

var errSeveralRecords = fault.New("several-records", "that is more than one record; give one at a time")

// ReadRecord reads pasted text, which may have comments and blank lines, or a record that a screen has wrapped.
func ReadRecord(text string) (games.Position, error) {
	var record []string
	for line := range strings.Lines(text) {
		parts, err := games.Words(line)
		if err != nil {
			return nil, err
		}
		if len(parts) > 0 && len(record) > 0 {
			if _, err := all.Find(games.Name(parts[0])); !errors.Is(err, all.ErrUnknownGame) {
				return nil, errSeveralRecords
			}
		}
		record = append(record, parts...)
	}
	return all.Parse(strings.Join(record, " "))
}
