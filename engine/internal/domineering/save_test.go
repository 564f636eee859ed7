package domineering

import (
	"bytes"
	"testing"

	"boneyard/engine/internal/search"
)

func TestARestoredSearchGoesOn(t *testing.T) {
	p, q := parse(t, "domineering 8x8 V"), search.Query{NoBook: true}
	whole := New(64 << 20)
	want := whole.Solve(t.Context(), p, q)

	var gauge search.Gauge
	stopped := New(64 << 20)
	got := stopped.Solve(t.Context(), p, search.Query{NoBook: true, MaxNodes: want.Nodes * 3 / 4, Gauge: &gauge})
	if h := gauge.Read(); got.Verdict != search.Unknown || h.Trying == "" || h.Answered == 0 || h.Answered >= h.Replies {
		t.Fatalf("the stopped search gave %+v, and shows %+v", got, h)
	}
	var file bytes.Buffer
	if err := stopped.Save(&file); err != nil {
		t.Fatal(err)
	}
	resumed := New(64 << 20)
	if err := resumed.Restore(&file, p, q); err != nil {
		t.Fatal(err)
	}
	got = resumed.Solve(t.Context(), p, q)
	if all, rest := whole.workers[0].examined, resumed.workers[0].examined; got.Verdict != want.Verdict || rest > all/2 {
		t.Errorf("got %s after examining %d nodes more, where the whole search takes %d", got.Verdict, rest, all)
	}
}
