package all_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"boneyard/games"
	"boneyard/games/all"
)

func TestAkinAndOverlap(t *testing.T) {
	const (
		board = "domineering 8x8 V "
		early = board + "b1b2 g2h2 b5b6"
		late  = early + " c8d8 e3e4 g7h7"
		krot  = "krot 3x6 00,10,22/11,20,21"
	)
	for name, c := range map[string]struct {
		asked, played string
		akin, overlap bool
	}{
		"the same opening":      {early, early, true, false},
		"a move behind":         {board + "b1b2 g2h2", early, true, false},
		"a move ahead":          {early + " c8d8", early, true, false},
		"a variation":           {late, early, true, false},
		"two moves behind":      {board + "b1b2", early, false, false},
		"the empty board":       {board, early, false, false},
		"another opening":       {board + "d4d5 a1b1 g5g6", early, false, false},
		"another order":         {board + "b5b6 g2h2 b1b2", early, true, false},
		"mirrored":              {board + "g1g2 a2b2 g5g6", early, true, false},
		"upside down":           {board + "b7b8 g7h7 b3b4", early, true, false},
		"turned":                {"domineering 8x8 H a2b2 b7b8 e2f2", early, true, false},
		"holes for dominoes":    {"domineering 8x8 H holes=b1,b2,g2,h2,b5,b6", early, true, false},
		"parted after the rare": {late + " a7a8 d1e1", late + " f5f6 c6d6", true, true},
		"another game":          {krot, early, false, false},
		"the same deal":         {krot, krot + " 22@a1a2 21@b1c1", true, true},
		"the hands exchanged":   {"krot 3x6 11,20,21/00,10,22", krot, true, true},
		"another deal":          {"krot 3x6 00,10,21/11,20,22", krot, false, false},
		"whole sets":            {"krot 14x8 full/full 62@d4e4", "krot 14x8 full/full 11@a1a2", false, false},
		"groups in another order": {
			"zen ten classic 33,44,55 11,22,66 21,31,41 32,42,43 51,52,53 54,61,62 63,64,65 11,22,31 33,44,51 55,61,64 65,66", zenDeal, true, true,
		},
	} {
		asked, played := parse(t, c.asked), parse(t, c.played)
		if got := games.Akin(asked, played); got != c.akin {
			t.Errorf("%s: Akin is %v", name, got)
		}
		if games.Overlap(asked, played) != c.overlap || games.Overlap(played, asked) != c.overlap {
			t.Errorf("%s: Overlap is not %v both ways", name, c.overlap)
		}
	}
}

// wander deals a standard game, and makes up to that many random moves.
func wander(t *testing.T, name games.Name, moves int, r *rand.Rand) games.Position {
	t.Helper()
	game, err := all.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	options, err := game.Complete(games.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p := game.Deal(options, 0, r)
	for range moves {
		if legal := p.Moves(); len(legal) > 0 {
			p = games.MustPlay(p, legal[r.IntN(len(legal))])
		}
	}
	return p
}

func TestAGameIsAkinToItselfAndNotToAStranger(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for _, name := range []games.Name{"krot", "domineering", "zen", "guan"} {
		for range 30 {
			mine, stranger := wander(t, name, 4+r.IntN(10), r), wander(t, name, 4+r.IntN(10), r)
			if !games.Akin(parse(t, mine.Record()), mine) || games.Akin(stranger, mine) {
				t.Fatalf("%s\nagainst itself or\n%s", mine.Record(), stranger.Record())
			}
		}
	}
}

func TestRewindingZenIsTheSameAsReplayingIt(t *testing.T) {
	r, compared := rand.New(rand.NewPCG(3, 3)), 0
	for range 30 {
		end := wander(t, "zen", 25, r)
		record := end.Record()
		for n, want := range games.Line(end) {
			got := games.Rewind(end, n)
			if got.Record() != want.Record() || got.Outcome() != want.Outcome() || !slices.Equal(got.Moves(), want.Moves()) ||
				got.(games.Essential).Essence() != want.(games.Essential).Essence() {
				t.Fatalf("%s is not the same when rewound to move %d", record, n)
			}
			if legal := got.Moves(); len(legal) > 0 {
				games.MustPlay(got, legal[r.IntN(len(legal))])
			}
			compared++
		}
		if end.Record() != record {
			t.Fatalf("playing on from an earlier position changed %s", record)
		}
	}
	if compared < 300 {
		t.Errorf("only %d positions were compared", compared)
	}
}
