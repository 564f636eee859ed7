// Package fault makes errors that are meant for people, and that a screen can say in their language.
//
// A Cause is a sentinel with a stable id and an English sentence. Translations are looked up by the id,
// and use the same placeholders: {1}, {2} and so on.
package fault

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Cause is one reason to refuse something. Compare with errors.Is.
type Cause struct{ id, english string } //nolint:errname // fault.Error is the one with details

var causes []*Cause

// New declares a cause. Call it only to initialise a package variable.
func New(id, english string) *Cause {
	c := &Cause{id, english}
	causes = append(causes, c)
	return c
}

// All returns every declared cause, so that a test can find those with no translation.
func All() []*Cause { return slices.Clone(causes) }

// ID is the name of the cause in the message catalogs.
func (c *Cause) ID() string { return c.id }

// Error returns the English sentence, with its placeholders unfilled.
func (c *Cause) Error() string { return c.english }

// With returns the cause with values for its placeholders. Pass users' text through Quote.
func (c *Cause) With(details ...any) error {
	e := &Error{Cause: c}
	for _, d := range details {
		e.details = append(e.details, fmt.Sprint(d))
	}
	return e
}

// Error is a cause with its details.
type Error struct {
	Cause   *Cause
	details []string
}

func (e *Error) Error() string { return e.Fill(e.Cause.english) }

func (e *Error) Unwrap() error { return e.Cause }

// Fill puts the details into a sentence's placeholders.
func (e *Error) Fill(sentence string) string {
	var pairs []string
	for i, d := range e.details {
		pairs = append(pairs, "{"+strconv.Itoa(i+1)+"}", d)
	}
	return strings.NewReplacer(pairs...).Replace(sentence)
}

// Quote makes a user's text fit for a message: short, in quotes, and with control characters spelled out.
func Quote(text string) string {
	const longest = 40
	n := 0
	for i := range text {
		n++
		if n > longest {
			return strconv.Quote(text[:i] + "...")
		}
	}
	return strconv.Quote(text)
}
