package command

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"boneyard/internal/locale"
)

// answer is what a command has to say. Its exported fields are its JSON.
type answer interface {
	text(say *locale.Printer) string
}

// output prints answers as JSON or as text. Each is written at once, since a script may be waiting for it.
type output struct {
	out, err io.Writer
	json     bool
	// lang is for text alone: JSON is always in English, and loads no catalog.
	lang locale.Language
}

func addJSONFlag(cmd *cobra.Command) {
	cmd.Flags().Bool("json", false, "print one JSON object a line")
}

func newOutput(cmd *cobra.Command, lang locale.Language) output {
	asJSON, _ := cmd.Flags().GetBool("json") // a command without the flag prints text
	return output{cmd.OutOrStdout(), cmd.ErrOrStderr(), asJSON, lang}
}

func (o output) print(a answer) error {
	if !o.json {
		_, err := fmt.Fprintln(o.out, a.text(locale.For(o.lang)))
		return err
	}
	encoder := json.NewEncoder(o.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(a)
}

// fail reports the error that ended a command.
func (o output) fail(err error) {
	if o.json && !errors.Is(err, errRefusedLines) {
		_ = o.print(newRefusal(err)) // standard error has it too
	}
	fmt.Fprintln(o.err, "boneyard:", locale.For(o.lang).Error(err))
}

// refusal stands in the place of an answer.
type refusal struct {
	Error string `json:"error"`

	cause error
}

func newRefusal(err error) refusal { return refusal{err.Error(), err} }

func (r refusal) text(say *locale.Printer) string {
	return say.T("command.error", "Cause", say.Error(r.cause))
}

// names is never nil, so that an empty list is [] in JSON.
func names[T fmt.Stringer](items []T) []string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.String()
	}
	return words
}

// name is empty for nil.
func name(item fmt.Stringer) string {
	if item == nil {
		return ""
	}
	return item.String()
}
