package command

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"boneyard/engine"
	"boneyard/games/all"
	"boneyard/internal/locale"
	"boneyard/internal/vectors"
)

// The answers of the local commands, spelled out apart from the types that print them.
type (
	solved struct {
		Result  engine.Verdict
		Move    string
		Points  *int
		Line    []string
		Optimal *bool
		Nodes   uint64
	}
	shown struct {
		Over   bool
		Solved *bool
	}
	dealt struct {
		Record     string
		Par        int
		Optimal    *bool
		Difficulty engine.Difficulty
	}
	chosen  struct{ Move string }
	duelled struct {
		Wins     [2]int
		Share    float64
		Interval [2]float64
	}
)

func runLocal(ctx context.Context, in io.Reader, out io.Writer, words string) int {
	root := &cobra.Command{Use: "boneyard"}
	root.AddCommand(Local(locale.English)...)
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(io.Discard)
	return Execute(ctx, root, strings.Fields(words), locale.English, locale.CharsetOf(nil))
}

// ask runs a local command with --json on records, and expects success.
func ask[T any](t *testing.T, words string, records ...string) []T {
	t.Helper()
	var out bytes.Buffer
	if exit := runLocal(t.Context(), strings.NewReader(strings.Join(records, "\n")), &out, words+" --json"); exit != exitOK {
		t.Fatalf("%s: exit status %d, output %s", words, exit, &out)
	}
	return decodeLines[T](t, out.String())
}

func decodeLines[T any](t *testing.T, text string) []T {
	t.Helper()
	var values []T
	for l := range strings.Lines(text) {
		var value T
		if err := json.Unmarshal([]byte(l), &value); err != nil {
			t.Fatalf("%q: %v", l, err)
		}
		values = append(values, value)
	}
	return values
}

func TestSolveGivesTheVectorsPoints(t *testing.T) {
	for _, row := range vectors.Rows("krot-points")[:10] {
		got := ask[solved](t, "solve --threads 1 --points -", row[0])[0]
		if string(got.Result) != row[1] || got.Points == nil || strconv.Itoa(*got.Points) != row[2] {
			t.Errorf("%s: got %+v, want %v", row[0], got, row[1:])
		}
	}
}

func TestSolveGivesAShortestLineThatSolves(t *testing.T) {
	row := vectors.Rows("zen-deals")[2]
	got := ask[solved](t, "solve --threads 1 --shortest -", row[0])[0]
	if strconv.Itoa(len(got.Line)) != row[2] || !*got.Optimal || got.Move != got.Line[0] {
		t.Fatalf("got %+v, want %s moves, proven shortest", got, row[2])
	}
	if end := ask[shown](t, "show -", row[0]+" "+strings.Join(got.Line, " "))[0]; !*end.Solved || !end.Over {
		t.Errorf("the line ends in %+v", end)
	}
}

func TestNodesDoNotDependOnEarlierRecords(t *testing.T) {
	records := []string{"domineering 5x5 V", "krot 3x6 00,10,22/11,20,21", vectors.Rows("zen-deals")[1][0]}
	var batch []string
	for _, record := range records {
		batch = append(batch, record, record)
	}
	got := ask[solved](t, "solve --threads 1 --no-book -", batch...)
	for i, record := range records {
		if first, second := got[2*i].Nodes, got[2*i+1].Nodes; first != second || first == 0 {
			t.Errorf("%s: %d nodes, then %d", record, first, second)
		}
	}
}

func TestDealsRepeatAndHaveTheirPar(t *testing.T) {
	const words = "deal --seed 5 --count 3 --difficulty easy zen mixed"
	deals := ask[dealt](t, words)
	if again := ask[dealt](t, words); len(deals) != 3 || !slices.EqualFunc(deals, again, func(a, b dealt) bool { return a.Record == b.Record }) {
		t.Fatalf("got %v, then %v", deals, again)
	}
	for _, d := range deals {
		best := ask[solved](t, "solve --threads 1 --shortest -", d.Record)[0]
		if d.Difficulty != engine.EasyDeal || d.Par < len(best.Line) || *d.Optimal && d.Par != len(best.Line) {
			t.Errorf("%+v: the shortest line is %v", d, best.Line)
		}
	}
}

func TestBestMovesAreLegal(t *testing.T) {
	for _, l := range engine.Levels() {
		for _, record := range []string{"domineering 4x4 H", "krot 3x6 00,10,22/11,20,21"} {
			move := ask[chosen](t, "best --seed 1 --time 20ms - --level "+string(l), record)[0].Move
			if p, err := all.Parse(record + " " + move); err != nil || len(p.History()) != 1 {
				t.Errorf("%s on %s plays %q: %v", l, record, move, err)
			}
		}
	}
}

func TestDuelDoesNotDependOnThreads(t *testing.T) {
	const words = "duel hard normal domineering 6x6 --games 20 --seed 3 --threads "
	one, three := ask[duelled](t, words+"1")[0], ask[duelled](t, words+"3")[0]
	if one != three || one.Wins[0]+one.Wins[1] != 20 || one.Interval[0] >= one.Share || one.Interval[1] < one.Share {
		t.Errorf("got %+v and %+v", one, three)
	}
}

// interrupter presses Ctrl-C at the first answer.
type interrupter struct {
	bytes.Buffer
	cancel context.CancelFunc
}

func (w *interrupter) Write(p []byte) (int, error) {
	w.cancel()
	return w.Buffer.Write(p)
}

func TestInterruptEndsABatchThatWaitsForInput(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	silent, closer := io.Pipe()
	defer closer.Close()
	out := &interrupter{cancel: cancel}
	exit := runLocal(ctx, io.MultiReader(strings.NewReader("domineering 2x2\n"), silent), out, "perft --depth 1 -")
	if exit != exitInterrupted || out.String() != "2\n" {
		t.Errorf("exit status %d, output %q", exit, out)
	}
}

func TestInterruptedSearchIsUnknown(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out bytes.Buffer
	exit := runLocal(ctx, nil, &out, "solve --json --no-book --threads 1 domineering 11x11")
	if got := decodeLines[solved](t, out.String()); exit != exitInterrupted || got[0].Result != engine.Unknown {
		t.Errorf("exit status %d, output %s", exit, &out)
	}
}
