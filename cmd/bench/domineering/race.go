//go:build linux

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"

	"boneyard/games/domineering"
	"boneyard/internal/vectors"
)

// run is what one process made of one position, or the sum of several.
type run struct {
	verdict string
	nodes   uint64
	// whole is the wall time of the process, and search that of the search alone.
	whole, search time.Duration
	peakKiB       int64
}

func (r run) plus(s run) run {
	return run{"", r.nodes + s.nodes, r.whole + s.whole, r.search + s.search, max(r.peakKiB, s.peakKiB)}
}

// solver runs a new process on a position, so that no row gains from the one before.
type solver func(*domineering.Position) (run, error)

// race runs boneyard and Obsequi by turns.
//
// Obsequi clears its whole table before it searches, which would swamp the small rows. So its search time is
// its wall time less that of solving 2x2. Ours is what solve reports, which includes making all its tables.
func (b *bench) race() error {
	if b.peer == "" || b.runs < 1 {
		return errors.New("give the path of Obsequi's binary with -peer, and at least one run")
	}
	dir, err := os.MkdirTemp("", "boneyard-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binary := filepath.Join(dir, "boneyard")
	if out, err := exec.Command("go", "build", "-o", binary, "boneyard/cmd/boneyard").CombinedOutput(); err != nil {
		return fmt.Errorf("building boneyard: %w\n%s", err, out)
	}
	idle, err := fastest(obsequi(b.peer, 0), []string{"domineering 2x2 V", "win"}, b.runs)
	if err != nil {
		return err
	}
	solvers := [2]solver{boneyard(binary), obsequi(b.peer, idle.whole)}

	fmt.Fprintf(b.out, "One thread, no book, a process for each position, fastest of %d. Obsequi's start-up is %s.\n", b.runs, millis(idle.whole))
	fmt.Fprintln(b.out, "\tsearch\tObsequi\tratio\tprocess\tObsequi\tratio\tnodes\tObsequi\tmemory\tObsequi\t")
	for _, row := range vectors.Rows("domineering-boards") {
		if name := strings.TrimPrefix(row[0], "domineering "); name == "8x8 V" || name == "7x8 V" || name == "7x9 V" {
			if err := b.heat(name, solvers, [][]string{row}); err != nil {
				return err
			}
		}
	}
	rows := vectors.Rows("domineering-positions")
	return b.heat(fmt.Sprint(len(rows), " positions"), solvers, rows)
}

// heat prints the totals of both solvers on some rows.
func (b *bench) heat(name string, solvers [2]solver, rows [][]string) error {
	var totals [2]run
	for _, row := range rows {
		for i, solve := range solvers {
			r, err := fastest(solve, row, b.runs)
			if err != nil {
				return err
			}
			totals[i] = totals[i].plus(r)
		}
	}
	us, peer := totals[0], totals[1]
	fmt.Fprintf(b.out, "%s\t%s\t%s\t%.0fx\t%s\t%s\t%.0fx\t%d\t%d\t%d MiB\t%d MiB\t\n", name,
		millis(us.search), millis(peer.search), float64(peer.search)/float64(us.search),
		millis(us.whole), millis(peer.whole), float64(peer.whole)/float64(us.whole),
		us.nodes, peer.nodes, us.peakKiB>>10, peer.peakKiB>>10)
	return nil
}

// fastest is the quickest of n runs on a row of the vectors. Every run must get the verdict right.
func fastest(solve solver, row []string, n int) (best run, err error) {
	for i := range n {
		r, err := solve(position(row[0]))
		if err != nil {
			return r, fmt.Errorf("%s: %w", row[0], err)
		}
		if r.verdict != row[1] {
			return r, fmt.Errorf("%s: got %s, want %s", row[0], r.verdict, row[1])
		}
		if i == 0 || r.whole < best.whole {
			best = r
		}
	}
	return best, nil
}

func measure(cmd *exec.Cmd) (run, []byte, error) {
	start := time.Now()
	out, err := cmd.Output()
	if err != nil {
		return run{}, nil, fmt.Errorf("%s: %w", cmd.Path, err)
	}
	return run{whole: time.Since(start), peakKiB: int64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)}, out, nil //nolint:unconvert // int32 on some machines
}

func boneyard(path string) solver {
	return func(p *domineering.Position) (run, error) {
		r, out, err := measure(exec.Command(path, "solve", "--json", "--no-book", "--threads", "1", p.Record()))
		if err != nil {
			return r, err
		}
		var answer struct {
			Result  string
			Nodes   uint64
			Seconds float64
		}
		err = json.Unmarshal(out, &answer)
		r.verdict, r.nodes, r.search = answer.Result, answer.Nodes, time.Duration(answer.Seconds*float64(time.Second))
		return r, err
	}
}

var obsequiAnswer = regexp.MustCompile(`winner ([VH]), .*nodes ([\d,]+)\.`)

// obsequi gives the peer a table of 2^23 entries.
func obsequi(path string, startUp time.Duration) solver {
	return func(p *domineering.Position) (run, error) {
		size := p.Board().Size()
		var taken []string
		for i := range size.Area() {
			if c := size.Cell(i); !p.Board().Free(c) {
				taken = append(taken, fmt.Sprintf("%d,%d", c.Row, c.Col))
			}
		}
		line := fmt.Sprintf("solve rows %d cols %d bits 23 ", size.Rows, size.Cols)
		if len(taken) > 0 {
			line += "b" + strings.Join(taken, ";") + " "
		}
		cmd := exec.Command(path)
		cmd.Stdin = strings.NewReader(line + p.Mover().String() + "\n")
		r, out, err := measure(cmd)
		if err != nil {
			return r, err
		}
		answer := obsequiAnswer.FindStringSubmatch(string(out))
		if answer == nil {
			return r, fmt.Errorf("%s names no winner", path)
		}
		r.verdict, r.search = "loss", r.whole-startUp
		if answer[1] == p.Mover().String() {
			r.verdict = "win"
		}
		r.nodes, err = strconv.ParseUint(strings.ReplaceAll(answer[2], ",", ""), 10, 64)
		return r, err
	}
}
