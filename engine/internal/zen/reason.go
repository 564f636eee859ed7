package zen

import (
	"strconv"
	"strings"

	"boneyard/engine/internal/search"
	"boneyard/games"
	"boneyard/games/zen"
)

// Explain implements search.Explainer. Of a layout that is lost, it names the groups that can never be mended.
func (t *Thinker) Explain(position games.Position, v search.Verdict, _ []games.Move) games.Reason {
	p := position.(*zen.Position)
	if p.Solved() || v == search.Unknown {
		return nil
	}
	var invalid []int
	for i, kind := range p.Kinds() {
		if kind == zen.Invalid {
			invalid = append(invalid, i)
		}
	}
	switch {
	case v == search.Win && len(invalid) == 0:
		return reason("zen.why.theme-left", nil)
	case v == search.Win:
		return reason("zen.why.to-mend", invalid)
	}
	switch hopeless := t.hopeless(p, invalid); {
	case len(hopeless) == 1:
		return reason("zen.why.group", hopeless)
	case len(hopeless) > 1:
		return reason("zen.why.groups", hopeless)
	case p.Variant() == zen.Ten:
		return reason("zen.why.not-all", invalid)
	}
	return reason("zen.why.theme", nil)
}

// hopeless picks the invalid groups that no moves can bring beside a group that would mend them.
func (t *Thinker) hopeless(p *zen.Position, invalid []int) (hopeless []int) {
	s := t.fresh(p, t.room)
	s.fromStart.explore(&s.catalog, &s.exchanges, []layout{s.start}, nil)
	stuck := s.fromStart.unmendable(&s.puzzle, s.flawsOf(&s.start))
	for _, i := range invalid {
		if s.allStuck(p.Groups()[i], stuck) {
			hopeless = append(hopeless, i)
		}
	}
	return hopeless
}

// allStuck reports whether every flaw with the tiles of g is among those that are stuck. Two groups may be alike.
func (z *puzzle) allStuck(g zen.Group, stuck flaws) bool {
	for n := z.firstFlaw; int(n) < len(z.groups); n++ {
		if z.groups[n] == g && z.flaw(n)&stuck == 0 {
			return false
		}
	}
	return true
}

func reason(id string, groups []int) games.Reason {
	var numbers []string
	for _, i := range groups {
		numbers = append(numbers, strconv.Itoa(i+1))
	}
	return games.Reason{{ID: id, Values: games.Values{"Groups": strings.Join(numbers, ", ")}}}
}
