package chinese

import (
	"slices"
	"testing"

	"boneyard/games"
)

func TestExamplesAreOfTheirKinds(t *testing.T) {
	for _, e := range Examples() {
		if got := NumbersOf(e.Tiles).Kind(); got != e.Kind {
			t.Errorf("%v is %s, not %s", e.Tiles, got, e.Kind)
		}
	}
}

func TestTheSetHas195ValidTripletsAndAReasonForEachOther(t *testing.T) {
	set, valid := Tiles(), map[[3]games.Tile]bool{}
	for i, a := range set {
		for j, b := range set[:i] {
			for _, c := range set[:j] {
				tiles := [3]games.Tile{a, b, c}
				n := NumbersOf(tiles)
				known := slices.ContainsFunc(Examples(), func(e Example) bool { return e.Kind == n.Kind() })
				if known != (n.Check() == nil) {
					t.Fatalf("%v is %s, and is refused with %v", tiles, n.Kind(), n.Check())
				}
				if known {
					valid[tiles] = true
				}
			}
		}
	}
	if len(set) != 32 || len(valid) != 195 {
		t.Errorf("%d tiles make %d triplets", len(set), len(valid))
	}
}
