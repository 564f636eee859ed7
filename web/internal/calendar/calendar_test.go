package calendar

import (
	"strings"
	"testing"
	"time"
	_ "time/tzdata"
	"unicode/utf8"
)

func TestAnEventKeepsItsHourAndItsText(t *testing.T) {
	kyiv, err := time.LoadLocation("Europe/Kyiv")
	if err != nil {
		t.Fatal(err)
	}
	long := strings.Repeat("П'ятниця 🁫", 20)
	e := Event{ID: "a@b", Title: `a, b; c\` + "\r\nEND:VEVENT", About: long, Start: time.Date(2027, 1, 8, 19, 0, 0, 0, kyiv), Length: time.Hour}
	for weekly, wanted := range map[bool][]string{
		false: {"DTSTART:20270108T170000Z\r\nDTEND:20270108T180000Z\r\n" + `SUMMARY:a\, b\; c\\\nEND:VEVENT`, "DESCRIPTION:" + long + "\r\n"},
		true: {
			"DTSTART;TZID=Europe/Kyiv:20270108T190000\r\nDTEND;TZID=Europe/Kyiv:20270108T200000\r\nRRULE:FREQ=WEEKLY",
			"BEGIN:DAYLIGHT\r\nDTSTART:20270328T030000\r\nTZOFFSETFROM:+0200\r\nTZOFFSETTO:+0300",
			"BEGIN:STANDARD\r\nDTSTART:20361026T040000\r\nTZOFFSETFROM:+0300\r\nTZOFFSETTO:+0200",
		},
	} {
		e.Weekly = weekly
		file := string(e.File(e.Start))
		for line := range strings.SplitSeq(file, "\r\n") {
			if len(line) > 75 || !utf8.ValidString(line) || strings.ContainsAny(line, "\r\n") {
				t.Errorf("a bad line: %q", line)
			}
		}
		for _, text := range wanted {
			if !strings.Contains(strings.ReplaceAll(file, "\r\n ", ""), text) {
				t.Errorf("weekly %v: no %q in\n%s", weekly, text, file)
			}
		}
	}
}
