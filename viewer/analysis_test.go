package viewer

import (
	"errors"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/locale"
)

func position(t *testing.T, record string) games.Position {
	t.Helper()
	p, err := all.Parse(record)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestVariationsKeepBranches(t *testing.T) {
	tree := NewVariations(position(t, "domineering 4x4 V b1b2 c1d1 a3a4"), 1)
	expect := func(want string) {
		t.Helper()
		if got := strings.TrimPrefix(tree.String(), "domineering 4x4 V ; "); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
	expect("b1b2 * c1d1 a3a4")
	line := position(t, "domineering 4x4 V b1b2 c3d3 a1a2").History()[1:]
	if err := tree.Follow(line); err != nil {
		t.Fatal(err)
	}
	expect("b1b2 c1d1 a3a4 < < c3d3 * a1a2")
	tree.GoTo(99)
	tree.Switch()
	expect("b1b2 c3d3 a1a2 < < c1d1 * a3a4")
	tree.Delete()
	expect("b1b2 * c3d3 a1a2")
	if err := tree.Play(line[1]); err == nil || tree.CanSwitch() {
		t.Errorf("a move out of turn gives %v", err)
	}
}

func TestVariationsAreBoundedAndSurviveTheirText(t *testing.T) {
	for _, g := range all.Games() {
		r := rand.New(rand.NewPCG(1, 2))
		o, _ := g.Complete(games.Options{})
		tree, full := NewVariations(g.Deal(o, 0, r), 0), false
		for step := 0; step < 3000 && !full; step++ {
			moves := tree.Position().Moves()
			if len(moves) == 0 || r.IntN(5) == 0 {
				tree.GoTo(r.IntN(tree.Ply() + 1))
				continue
			}
			full = errors.Is(tree.Play(moves[r.IntN(len(moves))]), errTreeFull)
		}
		again, err := ParseVariations(tree.String())
		if err != nil || again.String() != tree.String() || again.Position().Record() != tree.Position().Record() {
			t.Fatalf("%s: %v", tree, err)
		}
		if size := tree.root.size(); size > mostVariationMoves || full != (size == mostVariationMoves) {
			t.Errorf("%s: %d moves", g.Name(), size)
		}
		link, _ := url.Parse(AnalysisPath(tree.Position(), 0))
		if got := link.Query().Get("record"); got != tree.Position().Record() {
			t.Errorf("the link has %q", got)
		}
	}
}

func TestEveryPickOfADraftGivesAnotherThatCanBeRead(t *testing.T) {
	english := locale.For(locale.English)
	for _, g := range all.Games() {
		start := NewBoard(g)
		d, ok := NewDraft(start)
		if !ok {
			continue
		}
		if got := d.Arrangement().Position; got.Record() != start.Record() {
			t.Errorf("%s comes back as %s", start.Record(), got.Record())
		}
		r := rand.New(rand.NewPCG(3, 4))
		d.Text = "junk/z99,77 a1"
		for step := range 300 {
			if c := d.Choices()[r.IntN(len(d.Choices()))]; step%60 == 59 {
				d.Choose(c.Name, c.Values[r.IntN(len(c.Values))])
			}
			a := d.Arrangement()
			tray := a.Trays[len(a.Trays)-1]
			if (a.Position == nil) == (a.Unready == nil) || !english.Has(a.Prompt) || !english.Has(tray.Title) {
				t.Fatalf("%s: %+v", d.Text, a)
			}
			if a.Position != nil {
				position(t, a.Position.Record())
			}
			row := tray.Rows[r.IntN(len(tray.Rows))]
			d.Text = row[r.IntN(len(row))].Next
		}
	}
}

func TestTheTurningPointClaimsOnlyWhatIsProven(t *testing.T) {
	say := Voice{Printer: locale.For(locale.English)}
	duel := position(t, "domineering 4x4 V b1b2 c1d1 a3a4 c3d3")
	solo := position(t, "zen ten classic 11,33,54 42,44,52 44,51,65 31,43,53 22,61,64 11,33,64 31,32,65 55,61,66 21,41,66 22,51,63 55,62")
	remarks := map[rune]engine.Remark{
		'+': {Mark: engine.MarkWinning}, '~': {Mark: engine.MarkWinning, Wasted: true},
		'x': {Mark: engine.MarkBlunder}, '-': {Mark: engine.MarkLost}, '?': {Mark: engine.MarkUnknown},
	}
	for _, c := range []struct {
		round       games.Position
		marks, want string
	}{
		{duel, "xx+-", "The game turned at move 2, where Bob let the win go."},
		{duel, "-+-+", "The game never turned: Bob held the win from the start."},
		{duel, "x?+-", "Ann held the win from move 3 on; an earlier turn is not proven."},
		{duel, "x+-?", "Where the game turned is not proven."},
		{duel, "..+-", ""},
		{solo, "+~~+", "At least 2 of 4 moves gained nothing, starting with move 2."},
		{solo, "~x--", "The game turned at move 2, which left no solution."},
		{solo, "+?--", "No solution was left by move 3."},
		{solo, "++++", "No move is proven to be a mistake."},
	} {
		r := RoundReview{Round: c.round}
		for _, mark := range c.marks {
			r.Remarks = append(r.Remarks, remarks[mark])
		}
		if got := say.Turning(r, [2]string{"Ann", "Bob"}); got != c.want {
			t.Errorf("%s: %q", c.marks, got)
		}
	}
}

func TestPastedRecords(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeff# mine\n\n Domineering 4X4 \n b1b2\n": "domineering 4x4 V b1b2",
		"domineering 4x4\ndomineering 5x5":           errSeveralRecords.Error(),
		"# nothing":                                  all.ErrEmpty.Error(),
	} {
		if p, err := ReadRecord(text); err != nil && err.Error() != want || err == nil && p.Record() != want {
			t.Errorf("%q: %v, %v", text, p, err)
		}
	}
}
