package command

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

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

// duration takes a bare number for seconds.
func duration(value *time.Duration) parsed[time.Duration] {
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

func between(value *int, least, most int) parsed[int] {
	return parsed[int]{value, "int", func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return 0, errRange.With(least, most)
		}
		return n, nil
	}}
}

func notAmong(word string, choices []string) error {
	return games.At(word, errChoice.With(strings.Join(choices, ", ")))
}

// isSet reads a switch, which is off for a command that does not have it.
func isSet(cmd *cobra.Command, flag string) bool {
	on, _ := cmd.Flags().GetBool(flag)
	return on
}

// addSeedFlag returns a function that gives the seed, which is random unless the flag was set.
func addSeedFlag(cmd *cobra.Command) func() uint64 {
	seed := cmd.Flags().Uint64("seed", 0, "seed of all chance (default random)")
	return func() uint64 {
		if cmd.Flags().Changed("seed") {
			return *seed
		}
		return rand.Uint64N(1 << 32) // short enough to type, and to survive any JSON reader
	}
}
