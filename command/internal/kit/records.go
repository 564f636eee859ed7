package kit

import (
	"cmp"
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

// Question answers one record. It marks with BadInput an error that leaves other records to be answered.
// An answer that comes with an error is printed before it.
type Question func(ctx context.Context, p games.Position) (Answer, error)

// AnswerRecords answers the record that args spell, or with "-" each record of standard input.
func AnswerRecords(cmd *cobra.Command, args []string, lang locale.Language, ask Question) error {
	ctx, out, record := cmd.Context(), NewOutput(cmd, lang), strings.TrimSpace(strings.Join(args, " "))
	switch record {
	case "":
		return BadInput(errNoRecord)
	case "-":
		return answerBatch(ctx, ReadLines(ctx, cmd.InOrStdin()), out, ask)
	}
	return answerRecord(ctx, record, out, ask)
}

func answerRecord(ctx context.Context, record string, out Output, ask Question) error {
	p, err := all.Parse(record)
	if err != nil {
		return BadInput(err)
	}
	a, err := ask(ctx, p)
	if a != nil {
		err = cmp.Or(out.Print(a), err)
	}
	return cmp.Or(err, ctx.Err())
}

func answerBatch(ctx context.Context, input <-chan Line, out Output, ask Question) error {
	records, refused := 0, 0
	for l, ok := next(ctx, input); ok; l, ok = next(ctx, input) {
		err := l.Err
		if err == nil {
			err = answerRecord(ctx, l.Text, out, ask)
		}
		if errors.Is(err, all.ErrEmpty) {
			continue
		}
		records++
		if errors.As(err, new(badInputError)) || errors.Is(err, games.ErrTooLong) {
			refused++
			err = out.Print(newRefusal(fmt.Errorf("%w: %w", errLine.With(l.Number), err)))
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

func next(ctx context.Context, input <-chan Line) (l Line, ok bool) {
	select {
	case l, ok = <-input:
	case <-ctx.Done():
	}
	return l, ok
}
