package locale

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"

	"boneyard/internal/fault"
)

// Printer gives the messages of one language. It never changes, so all connections share it.
type Printer struct {
	language  Language
	localizer *i18n.Localizer
	texts     map[string]string
}

func newPrinter(l Language, bundle *i18n.Bundle, messages []*i18n.Message) *Printer {
	p := &Printer{l, i18n.NewLocalizer(bundle, string(l)), make(map[string]string, len(messages))}
	for _, m := range messages {
		p.texts[m.ID] = m.Other
	}
	return p
}

// Language is the language that p speaks.
func (p *Printer) Language() Language { return p.language }

// Has reports whether there is a message with that id.
func (p *Printer) Has(id string) bool {
	_, ok := p.texts[id]
	return ok
}

// T returns a message, filled from pairs of a placeholder's name and its value.
// A message that is missing shows as its id.
func (p *Printer) T(id string, pairs ...any) string {
	text, ok := p.texts[id]
	if !ok {
		return id
	}
	return fill(text, pairs)
}

// N is T for a message with plural forms. The count is also the value of {{.Count}}.
func (p *Printer) N(id string, count int, pairs ...any) string {
	text, _ := p.localizer.Localize(&i18n.LocalizeConfig{
		MessageID: id, PluralCount: count, TemplateData: struct{}{}, TemplateParser: template.IdentityParser{},
	})
	if text == "" {
		return id
	}
	return fill(text, append([]any{"Count", count}, pairs...))
}

// fill makes one pass, so a value that looks like a placeholder stays as it is.
func fill(text string, pairs []any) string {
	if len(pairs) == 0 {
		return text
	}
	out := make([]byte, 0, 256)
	for {
		before, rest, found := strings.Cut(text, "{{.")
		out = append(out, before...)
		if !found {
			return string(out)
		}
		var name string
		name, text, _ = strings.Cut(rest, "}}")
		out = appendValue(out, name, pairs)
	}
}

func appendValue(out []byte, name string, pairs []any) []byte {
	for i := 0; i+1 < len(pairs); i += 2 {
		if key, _ := pairs[i].(string); key != name {
			continue
		}
		switch v := pairs[i+1].(type) {
		case string:
			return append(out, v...)
		case int:
			return strconv.AppendInt(out, int64(v), 10)
		default:
			return append(out, fmt.Sprint(v)...)
		}
	}
	return append(out, "{{."+name+"}}"...)
}

// Error is the text of err with each fault in its chain translated by the message "fault.<id of the cause>".
// Whatever has no translation stays in English.
func (p *Printer) Error(err error) string {
	//nolint:errorlint // The chain is walked a link at a time.
	switch e := err.(type) {
	case nil:
		return ""
	case *fault.Cause:
		return p.cause(e)
	case *fault.Error:
		return e.Fill(p.cause(e.Cause))
	case interface{ Unwrap() []error }:
		return p.wrapper(err, e.Unwrap()...)
	}
	return p.wrapper(err, errors.Unwrap(err))
}

func (p *Printer) cause(c *fault.Cause) string {
	if text, ok := p.texts["fault."+c.ID()]; ok {
		return text
	}
	return c.Error()
}

// wrapper keeps the words that err adds to the errors inside it. Those words come first, and may quote a user's
// text, so it is the last likeness of an inner error that is translated.
func (p *Printer) wrapper(err error, inner ...error) string {
	text := err.Error()
	for _, e := range inner {
		if e == nil {
			continue
		}
		if i := strings.LastIndex(text, e.Error()); i >= 0 {
			text = text[:i] + p.Error(e) + text[i+len(e.Error()):]
		}
	}
	return text
}
