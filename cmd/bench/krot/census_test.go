package main

import (
	"strings"
	"testing"

	"boneyard/games/krot"
)

func TestSavedLinesAreSummedUp(t *testing.T) {
	opening := deal(2).Moves()[0].String()
	lines := strings.Join([]string{
		"census of 7x8 deals",
		entry{1, "unknown", "-", 9, 0}.String(),
		entry{2, "win", opening, 5, 3}.String(),
		entry{3, "unknown", "-", 9, 0}.String(),
		entry{1, "loss", "-", 20, 3}.String(),
		entry{2, "unknown", "-", 1, 0}.String(),
	}, "\n")
	entries, err := readEntries(strings.NewReader(lines))
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := sumUp(&out, entries); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"3 deals: 1 won, 1 lost, 1 undecided", "wins 1 to 2 of them; of all deals, 6% to 94%", "seeds: [3]"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in:\n%s", want, &out)
		}
	}
}

func TestBadLinesAreRefused(t *testing.T) {
	for lines, want := range map[string]string{
		"seed 1 win":                        "line 1",
		"seed 1 draw - nodes 1 played 0":    "no verdict",
		"seed 1 win 77@a1 nodes 1 played 0": "no opening",
		"seed 1 loss - nodes 1 played 0\nseed 1 win - nodes 1 played 0": "both won and lost",
		"": "no deals",
	} {
		entries, err := readEntries(strings.NewReader(lines))
		if err == nil {
			err = sumUp(new(strings.Builder), entries)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", lines, err, want)
		}
	}
}

func TestPlacesOfOpenings(t *testing.T) {
	got := map[string]int{}
	moves := deal(1).Moves()
	for _, m := range moves {
		got[place(m.(krot.Move))]++
	}
	each := len(moves) / 97 // a tile lies on the board in 97 ways
	for name, want := range map[string]int{"in a corner": 8, "along an edge": 18, "end on to an edge": 22, "clear of the edges": 49} {
		if got[name] != want*each {
			t.Errorf("%s: %d, want %d", name, got[name], want*each)
		}
	}
}
