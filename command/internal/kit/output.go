package kit

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"boneyard/internal/locale"
	"boneyard/viewer"
)

// Answer is what a command has to say. Its exported fields are its JSON.
type Answer interface {
	Text(say viewer.Voice) string
}

// Output prints answers as JSON or as text. Each is written at once, since a script may be waiting for it.
type Output struct {
	out  io.Writer
	json bool
	// lang is for text alone: JSON is always in English, and loads no catalog.
	lang locale.Language
	// Join and Web are those of the Voice.
	Join, Web string
	// Zone is that of the times in a text.
	Zone *time.Location
}

// AddJSONFlag adds --json.
func AddJSONFlag(cmd *cobra.Command) {
	cmd.Flags().Bool("json", false, "print one JSON object a line")
}

// NewOutput prints as the flags of a command ask.
func NewOutput(cmd *cobra.Command, lang locale.Language) Output {
	return Output{out: cmd.OutOrStdout(), json: WantsJSON(cmd), lang: lang, Zone: time.UTC}
}

// WantsJSON reads --json.
func WantsJSON(cmd *cobra.Command) bool { return IsSet(cmd, "json") }

// Voice speaks the language of the output.
func (o Output) Voice() viewer.Voice {
	lang := o.lang
	if o.json {
		lang = locale.English
	}
	return viewer.Voice{Printer: locale.For(lang), Join: o.Join, Web: o.Web}
}

// Print writes one answer.
func (o Output) Print(a Answer) error {
	if !o.json {
		text := a.Text(o.Voice())
		if text == "" {
			return nil
		}
		_, err := fmt.Fprintln(o.out, text)
		return err
	}
	if _, textOnly := a.(Message); textOnly {
		return nil
	}
	encoder := json.NewEncoder(o.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(a)
}

// PrintList prints rows. People also get a heading, if there is one, and are told if there are no rows.
func PrintList[T Answer](o Output, heading Message, rows []T) error {
	err := o.Print(heading)
	if len(rows) == 0 && err == nil {
		return o.Print(Say("command.none"))
	}
	for i := 0; i < len(rows) && err == nil; i++ {
		err = o.Print(rows[i])
	}
	return err
}

// Confirm answers a command that has nothing to say but that it worked.
func (o Output) Confirm(err error) error {
	if err != nil {
		return err
	}
	return o.Print(done{true})
}

type done struct {
	OK bool `json:"ok"`
}

func (done) Text(say viewer.Voice) string { return say.T("command.done") }

// Message is a sentence of the catalogs. It is for people alone, and has no JSON.
type Message struct {
	id    string
	pairs []any
}

// Say makes a Message of an id, and the names and values that fill it.
func Say(id string, pairs ...any) Message { return Message{id, pairs} }

// Text implements Answer. The zero Message has none.
func (m Message) Text(say viewer.Voice) string {
	if m.id == "" {
		return ""
	}
	return say.T(m.id, m.pairs...)
}

// reportFailure tells of the error that ended a command. With --json it is also the last answer, which in
// line mode has to be an event.
func reportFailure(cmd *cobra.Command, lang locale.Language, err error) {
	if o := NewOutput(cmd, lang); o.json && !errors.Is(err, errRefusedLines) {
		last := newRefusal(err)
		if HasLineMode(cmd) {
			last.Event, last.Message = "error", last.Error
		}
		_ = o.Print(last) // standard error has it too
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

// ErrorEvent tells of a line that line mode has refused.
func ErrorEvent(err error) Answer { return refusal{Event: "error", Message: err.Error(), cause: err} }

func (r refusal) Text(say viewer.Voice) string {
	return say.T("command.error", "Cause", say.Error(r.cause))
}

// Names lists the items as words. It is never nil, so that an empty list is [] in JSON.
func Names[T fmt.Stringer](items []T) []string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.String()
	}
	return words
}

// Name is an item as a word. It is empty for nil.
func Name(item fmt.Stringer) string {
	if item == nil {
		return ""
	}
	return item.String()
}

// ListMoves counts the legal moves, and lists them in wrapped lines.
func ListMoves(say viewer.Voice, moves []string) string {
	const width = 79
	return say.N("command.legal-moves", len(moves)) + "\n" + ansi.Wordwrap(strings.Join(moves, " "), width, "")
}
