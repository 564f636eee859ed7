package all_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/games/domineering"
	"boneyard/games/internal/recordtest"
	"boneyard/games/krot"
	"boneyard/games/zen"
	"boneyard/internal/vectors"
)

const zenDeal = "zen ten classic 11,22,66 33,44,55 21,31,41 32,42,43 51,52,53 54,61,62 63,64,65 11,22,31 33,44,51 55,61,64 65,66"

const guanDeal = "guan adjacent 66,11,44,31,55,33 22,65,64,61,51 63,54,62,53,52 43,41,32,42,21 66,11,44,31,55 33,22,65,64,61 51"

var parse = recordtest.Parse

var deep = flag.Bool("deep", false, "also check the counts of ten million and more, which take a while")

func TestPerft(t *testing.T) {
	for _, row := range vectors.Rows("perft") {
		if digits := len(row[2]); digits > 7 && !*deep || digits > 6 && testing.Short() {
			continue
		}
		depth, _ := strconv.Atoi(row[1])
		got, err := games.Perft(t.Context(), parse(t, row[0]), depth)
		if err != nil || strconv.FormatUint(got, 10) != row[2] {
			t.Errorf("%s at depth %d: %d, %v; want %s", row[0], depth, got, err, row[2])
		}
	}
}

func TestForgivingInput(t *testing.T) {
	const teaching = "krot 3x6 00,10,22/11,20,21"
	recordtest.Canonical(t, map[string]string{
		"Domineering 8X8 B2B1 h2g2":                          "domineering 8x8 V b1b2 g2h2",
		"\ufeffdomineering\t4×4  h holes=c4, a1 ,B1\r\n":     "domineering 4x4 H holes=a1,b1,c4",
		"domineering 2 x 3 # a comment":                      "domineering 2x3 V",
		"KROT 3Х6 2-2, 0:1, [0:0] / [1:2][0:2][1:1] 01@a1b1": teaching + " 10@b1a1",
		teaching + " 22@a2a1 [1:2]@c1b1":                     teaching + " 22@a1a2 21@b1c1",
		"krot 14x8 FULL/full 2-6@e4d4":                       "krot 14x8 full/full 62@d4e4",
		"domineering 128x1 A128a127":                         "domineering 128x1 V a127a128",
		"domineering 4x26 h holes=z1 z4y4":                   "domineering 4x26 H holes=z1 y4z4",
		"krot 1x2 00/":                                       "krot 1x2 00/-",
		strings.Replace(zenDeal, "classic 11,22,66", "[6:6][1:1][2:2]", 1) + " 2:3:3/1:[6:6]": zenDeal + " 1:66/2:33",
	})
}

func TestErrorsNameTheCause(t *testing.T) {
	recordtest.Refused(t, " # nothing", all.ErrEmpty, "empty")
	recordtest.Refused(t, "chess 8x8", all.ErrUnknownGame, `"chess"`)
	recordtest.Refused(t, "\x1b[2J", all.ErrUnknownGame, `\x1b`)
	recordtest.Refused(t, strings.Repeat("a", games.MaxLine+1), games.ErrTooLong, "64 KiB")
	recordtest.Refused(t, "domineering", games.ErrSize, "7x8")
	recordtest.Refused(t, "domineering 0x3", games.ErrSize, `"0x3"`)
	recordtest.Refused(t, "domineering 12x11", domineering.ErrBoard, "128 cells")
	recordtest.Refused(t, "domineering 129x1", domineering.ErrBoard, `"129x1"`)
	recordtest.Refused(t, "domineering 2x27", domineering.ErrBoard, "26 columns")
	recordtest.Refused(t, "domineering 4x4 holes=e1", games.ErrOffBoard, "e1 is off")
	recordtest.Refused(t, "domineering 4x4 a1b1", domineering.ErrMustStand, `"a1b1"`)
	recordtest.Refused(t, "domineering 4x4 a1a3", games.ErrApart, "a1 and a3")
	recordtest.Refused(t, "domineering 4x4 a1a2 a2b2", games.ErrTaken, "a2 is taken")
	recordtest.Refused(t, "domineering 2x2 a1a2 a1b1", games.ErrOver, "over")
	recordtest.Refused(t, "krot 2x27 00/11", krot.ErrLargeBoard, "26 columns")
	recordtest.Refused(t, "krot 7x8 00,11", krot.ErrHands, "slash")
	recordtest.Refused(t, "krot 7x8 10,01/11", krot.ErrTwice, "tile 10")
	recordtest.Refused(t, "krot 7x8 17/11", games.ErrTile, `"17"`)
	recordtest.Refused(t, "krot 7x8 10/11 11@a1a2", krot.ErrNotInHand, "tile 11")
	recordtest.Refused(t, "zen nine", zen.ErrVariant, `"nine"`)
	recordtest.Refused(t, "zen ten modern", zen.ErrRules, `"modern"`)
	recordtest.Refused(t, "zen ten classic 11,22,66", zen.ErrShape, "the record has 1 and 0")
	recordtest.Refused(t, strings.Replace(zenDeal, "21,", "66,", 1), zen.ErrTooMany, "tile 66 appears 3 times; the set has 2")
	recordtest.Refused(t, strings.Replace(zenDeal, "21,", "20,", 1), zen.ErrNotInSet, "tile 20")
	recordtest.Refused(t, zenDeal+" 1:66/12:33", zen.ErrNoGroup, "group 12")
	recordtest.Refused(t, zenDeal+" 1:55/2:33", zen.ErrNotInGroup, "group 1 does not hold 55")
	recordtest.Refused(t, zenDeal+" 1:66/1:11", zen.ErrSameGroup, "different")
	recordtest.Refused(t, zenDeal+" 1:11,66/2:33", zen.ErrUneven, "both")
	recordtest.Refused(t, zenDeal+" 1:11/8:11", zen.ErrNoChange, "nothing")
	recordtest.Refused(t, zenDeal+" 1:66/8:31", zen.ErrNoChange, "nothing")
}

func TestRandomGamesReadBack(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, g := range all.Games() {
		o, _ := g.Complete(games.Options{})
		for range 30 {
			p := g.Deal(o, games.Seat(r.IntN(2)), r)
			for moves := p.Moves(); len(moves) > 0 && len(p.History()) < 30; moves = p.Moves() {
				m := moves[r.IntN(len(moves))]
				if read, err := games.ReadMove(p, m.String()); err != nil || read != m {
					t.Fatalf("%s reads back as %v, %v", m, read, err)
				}
				before := p
				p = games.MustPlay(p, m)
				if got := games.Rewind(p, len(p.History())-1); got.Record() != before.Record() {
					t.Fatalf("rewinding %s gives %s", p.Record(), got.Record())
				}
			}
			if q := parse(t, p.Record()); q.Diagram() != p.Diagram() || !slices.Equal(q.Moves(), p.Moves()) {
				t.Fatalf("%s reads back as another position", p.Record())
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"domineering 4x4 H holes=a1,b1,c4 c1d1", "krot 3x6 00,10,22/11,20,21 22@a1a2 21@b1c1",
		"krot 14х8 full/full [2:6]@e4d4", "krot 2x26 -/00", zenDeal + " 1:66/2:33", guanDeal + " deal 5:4,5,6 more",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		p, err := all.Parse(line)
		if err != nil {
			if strings.ContainsFunc(err.Error(), func(r rune) bool { return !strconv.IsPrint(r) }) {
				t.Fatalf("the error %q is not plain text", err)
			}
			return
		}
		if q := parse(t, p.Record()); q.Record() != p.Record() || q.Diagram() != p.Diagram() {
			t.Fatalf("%s reads back as %s", p.Record(), q.Record())
		}
	})
}
