package command

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/fault"
	"boneyard/internal/locale"
)

var (
	errNoRecord     = fault.New("no-record", "give a record, such as: domineering 8x8 V b1b2; or - to read records from standard input")
	errLine         = fault.New("at-line", "line {1}")
	errRefusedLines = fault.New("refused-lines", "records refused: {1} of {2}")
)

// question answers one record. It marks with BadInput an error that leaves other records to be answered.
type question func(ctx context.Context, p games.Position) (answer, error)

// answerRecords answers the record that args spell, or with "-" each record of standard input.
func answerRecords(cmd *cobra.Command, args []string, lang locale.Language, ask question) error {
	ctx, out, record := cmd.Context(), newOutput(cmd, lang), strings.TrimSpace(strings.Join(args, " "))
	switch record {
	case "":
		return BadInput(errNoRecord)
	case "-":
		return answerBatch(ctx, readLines(ctx, cmd.InOrStdin()), out, ask)
	}
	return answerRecord(ctx, record, out, ask)
}

func answerRecord(ctx context.Context, record string, out output, ask question) error {
	p, err := all.Parse(record)
	if err != nil {
		return BadInput(err)
	}
	a, err := ask(ctx, p)
	if err != nil {
		return err
	}
	if err := out.print(a); err != nil {
		return err
	}
	return ctx.Err()
}

func answerBatch(ctx context.Context, input <-chan line, out output, ask question) error {
	records, refused := 0, 0
	for l, ok := next(ctx, input); ok; l, ok = next(ctx, input) {
		err := l.err
		if err == nil {
			err = answerRecord(ctx, l.text, out, ask)
		}
		if errors.Is(err, all.ErrEmpty) {
			continue
		}
		records++
		if errors.As(err, new(badInputError)) || errors.Is(err, games.ErrTooLong) {
			refused++
			err = out.print(newRefusal(fmt.Errorf("%w: %w", errLine.With(l.number), err)))
		}
		if err != nil {
			return err
		}
	}
	if refused > 0 && ctx.Err() == nil {
		return BadInput(errRefusedLines.With(refused, records))
	}
	return ctx.Err()
}

func next(ctx context.Context, input <-chan line) (l line, ok bool) {
	select {
	case l, ok = <-input:
	case <-ctx.Done():
	}
	return l, ok
}

// traits describes the game of a position that has been read.
func traits(p games.Position) games.Traits {
	g, _ := all.Find(p.Game())
	return g.Traits()
}
