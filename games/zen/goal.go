package zen

import "slices"

// Aim names one line of a variant's checklist.
type Aim string

// The aims.
const (
	AimValid        Aim = "valid"         // every group is valid
	AimFourPairs    Aim = "four-pairs"    // Nines, Eights, Sevens and Fives, or else Heaven, Earth, Man and Harmony
	AimFullDragons  Aim = "full-dragons"  // triplets of the kind FullDragon
	AimSmallDragons Aim = "small-dragons" // triplets of the kind SmallDragon
	AimBigDragons   Aim = "big-dragons"   // triplets of the kind BigDragon
	AimFiveSons     Aim = "five-sons"     // triplets of the kind FiveSons
	AimGoldIngot    Aim = "gold-ingot"    // 61,61,63
	AimSilverIngot  Aim = "silver-ingot"  // 51,51,53
	AimBench        Aim = "bench"         // the pair is 22,22
	AimHarmony      Aim = "harmony"       // the pair is 31,31
	AimGenerals     Aim = "generals"      // valid triplets of two identical civil tiles and a military one
)

// Goal is how far an aim has come.
type Goal struct {
	Aim        Aim
	Have, Need int
}

// Met reports whether the aim is reached.
func (g Goal) Met() bool { return g.Have >= g.Need }

// Goals is the checklist that the final layout must meet.
func (p *Position) Goals() []Goal {
	kinds := p.Kinds()
	goals := []Goal{{AimValid, len(kinds) - count(kinds, Invalid), len(kinds)}}
	switch p.variant {
	case Ten:
	case Eight:
		have := max(present(kinds, Nines, Eights, Sevens, Fives), present(kinds, Heaven, Earth, Man, Harmony))
		goals = append(goals, Goal{AimFourPairs, have, 4})
	case Shanghai:
		goals = append(goals,
			Goal{AimFullDragons, count(kinds, FullDragon), 4},
			Goal{AimSmallDragons, count(kinds, SmallDragon), 2},
			Goal{AimBigDragons, count(kinds, BigDragon), 2},
			Goal{AimGoldIngot, count(p.groups, NewGroup(61, 61, 63)), 1},
			Goal{AimSilverIngot, count(p.groups, NewGroup(51, 51, 53)), 1})
	case Dragons:
		goals = append(goals,
			Goal{AimBench, count(kinds, Bench), 1},
			Goal{AimFullDragons, count(kinds, FullDragon), 5},
			Goal{AimFiveSons, count(kinds, FiveSons), 5})
	case Generals:
		generals := Goal{Aim: AimGenerals, Need: 10}
		for i, g := range p.groups {
			if kinds[i] != Invalid && g.general() {
				generals.Have++
			}
		}
		goals = append(goals, Goal{AimHarmony, count(kinds, Harmony), 1}, generals)
	}
	return goals
}

// Solved reports whether every goal is met.
func (p *Position) Solved() bool {
	return !slices.ContainsFunc(p.Goals(), func(g Goal) bool { return !g.Met() })
}

// Details implements games.Detailer.
func (p *Position) Details() any {
	return struct {
		Kinds  []Kind `json:"kinds"`
		Solved bool   `json:"solved"`
	}{p.Kinds(), p.Solved()}
}

func present(kinds []Kind, wanted ...Kind) int {
	n := 0
	for _, k := range wanted {
		n += count(kinds, k)
	}
	return n
}

// general reports whether g is two identical civil tiles and a military one. Only civil tiles come twice.
func (g Group) general() bool {
	t := g.tiles
	return g.n == 3 && (t[0] == t[1] && !Civil(t[2]) || t[1] == t[2] && !Civil(t[0]))
}
