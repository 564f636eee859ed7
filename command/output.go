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
	out  io.Writer
	json bool
	// lang is for text alone: JSON is always in English, and loads no catalog.
	lang locale.Language
}

func addJSONFlag(cmd *cobra.Command) {
	cmd.Flags().Bool("json", false, "print one JSON object a line")
}

func newOutput(cmd *cobra.Command, lang locale.Language) output {
	return output{cmd.OutOrStdout(), wantsJSON(cmd), lang}
}

func wantsJSON(cmd *cobra.Command) bool { return isSet(cmd, "json") }

func (o output) printer() *locale.Printer {
	if o.json {
		return locale.For(locale.English)
	}
	return locale.For(o.lang)
}

func (o output) print(a answer) error {
	if !o.json {
		text := a.text(o.printer())
		if text == "" {
			return nil
		}
		_, err := fmt.Fprintln(o.out, text)
		return err
	}
	if _, textOnly := a.(message); textOnly {
		return nil
	}
	encoder := json.NewEncoder(o.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(a)
}

// printList prints rows. People also get a heading, if there is one, and are told if there are no rows.
func printList[T answer](o output, heading message, rows []T) error {
	err := o.print(heading)
	if len(rows) == 0 && err == nil {
		return o.print(message{id: "command.none"})
	}
	for i := 0; i < len(rows) && err == nil; i++ {
		err = o.print(rows[i])
	}
	return err
}

// confirm answers a command that has nothing to say but that it worked.
func (o output) confirm(err error) error {
	if err != nil {
		return err
	}
	return o.print(done{true})
}

type done struct {
	OK bool `json:"ok"`
}

func (done) text(say *locale.Printer) string { return say.T("command.done") }

// message is a sentence of the catalogs. It is for people alone, and has no JSON.
type message struct {
	id    string
	pairs []any
}

func (m message) text(say *locale.Printer) string { return say.T(m.id, m.pairs...) }

// reportFailure tells of the error that ended a command. With --json it is also the last answer, which in
// line mode has to be an event.
func reportFailure(cmd *cobra.Command, lang locale.Language, err error) {
	if o := newOutput(cmd, lang); o.json && !errors.Is(err, errRefusedLines) {
		last := newRefusal(err)
		if hasLineMode(cmd) {
			last.Event, last.Message = "error", last.Error
		}
		_ = o.print(last) // standard error has it too
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "boneyard:", locale.For(lang).Error(err))
}

// refusal stands in the place of an answer.
type refusal struct {
	Event   string `json:"event,omitempty"`
	Message string `json:"message,omitempty"`
	Error   string `json:"error,omitempty"`

	cause error
}

func newRefusal(err error) refusal { return refusal{Error: err.Error(), cause: err} }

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
