package kit

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/internal/fault"
)

var (
	errDuration = fault.New("bad-duration", "give a length of time, such as 30s, 2m or 500ms")
	errChoice   = fault.New("bad-choice", "choose from {1}")
	errRange    = fault.New("bad-number", "give a whole number from {1} to {2}")
)

// parsed is a flag whose value is checked as it is set, so that a refusal names the flag or its variable.
type parsed[T comparable] struct {
	value *T
	kind  string
	parse func(string) (T, error)
}

func (f parsed[T]) Type() string { return f.kind }

func (f parsed[T]) String() string {
	var zero T
	if *f.value == zero {
		return ""
	}
	return fmt.Sprint(*f.value)
}

func (f parsed[T]) Set(text string) error {
	value, err := f.parse(strings.TrimSpace(text))
	if err == nil {
		*f.value = value
	}
	return err
}

// Flag is the value of a flag that parse reads. Its kind names the value in the help.
func Flag[T comparable](value *T, kind string, parse func(string) (T, error)) pflag.Value {
	return parsed[T]{value, kind, parse}
}

// Duration is a flag that takes a bare number for seconds.
func Duration(value *time.Duration) pflag.Value {
	return parsed[time.Duration]{value, "duration", func(text string) (time.Duration, error) {
		d, err := time.ParseDuration(strings.ToLower(text))
		if err != nil && strings.Trim(text, "0123456789.") == "" {
			d, err = time.ParseDuration(text + "s")
		}
		if err != nil || d < 0 {
			return 0, errDuration
		}
		return d, nil
	}}
}

// Between is a flag that takes a whole number in a range.
func Between(value *int, least, most int) pflag.Value {
	return parsed[int]{value, "int", func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return 0, errRange.With(least, most)
		}
		return n, nil
	}}
}

// Level is a flag that takes one of the computer's levels.
func Level(value *engine.Level) pflag.Value { return Flag(value, "level", engine.ParseLevel) }

// Difficulty is a flag that takes the grade of a deal.
func Difficulty(value *engine.Difficulty) pflag.Value {
	return Flag(value, "grade", engine.ParseDifficulty)
}

// NotAmong refuses a word that is none of the choices.
func NotAmong(word string, choices []string) error {
	return games.At(word, errChoice.With(strings.Join(choices, ", ")))
}

// IsSet reads a switch, which is off for a command that does not have it.
func IsSet(cmd *cobra.Command, flag string) bool {
	on, _ := cmd.Flags().GetBool(flag)
	return on
}

// WithLineMode marks a command that leads to the screens or to line mode.
func WithLineMode(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().Bool("line", false, "use line mode even in a terminal")
	cmd.Flags().Bool("brief", false, "line mode that draws the board only on request, for screen readers")
	return cmd
}

// HasLineMode reports whether a command has that mark.
func HasLineMode(cmd *cobra.Command) bool { return cmd.Flags().Lookup("line") != nil }
