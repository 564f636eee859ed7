// Package calendar writes an event as an iCalendar file (RFC 5545).
package calendar

import (
	"bytes"
	"strings"
	"time"
	"unicode/utf8"
)

// Event is a meeting. A weekly one keeps its hour in the location of Start.
type Event struct {
	ID, Title, About, URL string
	Start                 time.Time
	Length                time.Duration
	Weekly                bool
}

const (
	localTime = "20060102T150405"
	utcTime   = localTime + "Z"
	// longestLine is in bytes.
	longestLine = 75
	// yearsAhead is how far a zone's changes of offset are listed.
	yearsAhead = 10
)

// File is a calendar with one event, written at a moment.
func (e Event) File(now time.Time) []byte {
	var w writer
	w.lines("BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Boneyard//Tournaments//EN")
	moment := func(t time.Time) string { return ":" + t.UTC().Format(utcTime) }
	if zone := e.Start.Location(); e.Weekly && zone != time.UTC {
		moment = func(t time.Time) string { return ";TZID=" + zone.String() + ":" + t.Format(localTime) }
		w.zone(e.Start)
	}
	w.lines("BEGIN:VEVENT", "UID:"+escape(e.ID), "DTSTAMP:"+now.UTC().Format(utcTime), "DTSTART"+moment(e.Start), "DTEND"+moment(e.Start.Add(e.Length)))
	if e.Weekly {
		w.lines("RRULE:FREQ=WEEKLY")
	}
	w.lines("SUMMARY:"+escape(e.Title), "DESCRIPTION:"+escape(e.About), "URL:"+e.URL, "END:VEVENT", "END:VCALENDAR")
	return w.Bytes()
}

var escape = strings.NewReplacer(`\`, `\\`, ";", `\;`, ",", `\,`, "\n", `\n`, "\r", "").Replace

type writer struct{ bytes.Buffer }

// lines folds each line that is too long, and never inside a character.
func (w *writer) lines(lines ...string) {
	for _, line := range lines {
		for len(line) > longestLine {
			cut := longestLine
			for cut > longestLine-utf8.UTFMax && !utf8.RuneStart(line[cut]) {
				cut--
			}
			w.WriteString(line[:cut] + "\r\n")
			line = " " + line[cut:]
		}
		w.WriteString(line + "\r\n")
	}
}

// zone describes the location of a time: its offset on the day before, and each change from then on.
func (w *writer) zone(start time.Time) {
	w.lines("BEGIN:VTIMEZONE", "TZID:"+start.Location().String())
	at := start.AddDate(0, 0, -1)
	w.observance(at, at)
	for end := start.AddDate(yearsAhead, 0, 0); at.Before(end); {
		next := at.Add(24 * time.Hour)
		if offset(next) != offset(at) {
			change, _ := next.ZoneBounds()
			w.observance(at, change)
		}
		at = next
	}
	w.lines("END:VTIMEZONE")
}

// observance writes a change of offset. Its moment is given on the clocks as they were before it.
func (w *writer) observance(before, change time.Time) {
	kind := "STANDARD"
	if change.IsDST() {
		kind = "DAYLIGHT"
	}
	w.lines("BEGIN:"+kind, "DTSTART:"+change.In(time.FixedZone("", offset(before))).Format(localTime),
		"TZOFFSETFROM:"+before.Format("-0700"), "TZOFFSETTO:"+change.Format("-0700"), "END:"+kind)
}

func offset(t time.Time) int {
	_, seconds := t.Zone()
	return seconds
}
