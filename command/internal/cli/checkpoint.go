package cli

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/command/internal/study"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/internal/fault"
	"boneyard/internal/locale"
)

var errNoPath = fault.New("no-path", "give the name of a file")

// addCheckpointFlag refuses an empty name, which is what a script passes for a variable that it has not set.
func addCheckpointFlag(cmd *cobra.Command, path *string) {
	cmd.Flags().Var(kit.Flag(path, "file", func(text string) (string, error) {
		if text == "" {
			return "", errNoPath
		}
		return text, nil
	}), "checkpoint", "keep the search in this file, and go on from what it holds")
}

// solveKept answers a record by a search that is kept in a file. If the last save fails, it returns both the answer
// and the error.
func (s *searcher) solveKept(ctx context.Context, p games.Position, path string) (kit.Answer, error) {
	say, named := locale.For(s.lang), func(err error) error { return fmt.Errorf("%s: %w", strconv.Quote(path), err) }
	q := s.Question(p)
	m := watch(&q, s.lang)
	c, err := engine.Resume(path, p, q, s.tables.mebibytes<<20)
	switch {
	case engine.IsWrongCheckpoint(err):
		return nil, kit.BadInput(named(err))
	case err != nil:
		return nil, named(err)
	}
	defer c.Close()

	switch {
	case c.Finished():
		s.note(say.T("solve.finished"))
	case !c.KeepsSearch():
		fmt.Fprintln(s.cmd.ErrOrStderr(), say.T("solve.answer-only"))
	case c.Resumed():
		s.note(say.T("solve.resuming", "Time", c.Elapsed().Round(time.Second), "State", m))
	}

	ctx, cancel := s.Limited(ctx)
	defer cancel()
	shown := showProgress(s.cmd, c.Elapsed(), m.String)
	found, err := c.Solve(ctx, func(err error) {
		shown.Interject(say.T("solve.not-saved", "Cause", say.Error(named(err))))
	})
	shown.Stop()

	answer := study.NewSolved(p, q, found, c.Elapsed())
	if !c.Finished() {
		answer.Progress = m.gauge.Read()
	}
	if err != nil {
		return answer, named(err)
	}
	if !c.Finished() && c.KeepsSearch() {
		s.note(say.T("solve.saved", "Time", c.Elapsed().Round(time.Second), "State", m))
	}
	return answer, nil
}

// note tells of a checkpoint on standard error, unless --quiet forbids it.
func (s *searcher) note(line string) {
	if !kit.IsSet(s.cmd, "quiet") {
		fmt.Fprintln(s.cmd.ErrOrStderr(), line)
	}
}
