package viewer

import (
	"cmp"
	"strings"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/internal/fault"
	"boneyard/lobby"
)

var errTime = fault.New("bad-time", "give a time such as 19:00, friday 19:00, 2027-01-08 19:00 Europe/Kyiv, or 2h")

// ZoneOf is the time zone that a player has chosen, or else the one that their client names, or else UTC.
func ZoneOf(p db.Player, client string) *time.Location {
	zone, err := FindZone(cmp.Or(p.Settings.Zone, strings.TrimPrefix(client, ":")))
	if err != nil {
		return time.UTC
	}
	return zone
}

// FindZone reads the name of a time zone, such as "Europe/Kyiv". No name is UTC.
func FindZone(name string) (*time.Location, error) {
	if strings.EqualFold(name, "utc") {
		return time.UTC, nil
	}
	zone, err := time.LoadLocation(name)
	if err != nil || zone == time.Local { // the server's own zone is nobody else's business
		return nil, games.At(name, lobby.ErrZone)
	}
	return zone, nil
}

// ParseWhen reads when something is to start: "now", a wait such as "2h" or "in 30m", RFC 3339, or a time of day with
// perhaps a date or a weekday before it and a zone after it. With no date it is the next such moment. The result is
// in the zone that was meant.
func ParseWhen(text string, now time.Time, zone *time.Location) (time.Time, error) {
	words := strings.Fields(text)
	if n := len(words); n > 1 {
		if named, err := FindZone(words[n-1]); err == nil {
			words, zone = words[:n-1], named
		}
	}
	rest := strings.ToLower(strings.Join(words, " "))
	wait := strings.ReplaceAll(strings.TrimPrefix(strings.TrimPrefix(rest, "in "), "+"), " ", "")
	if d, err := time.ParseDuration(strings.Replace(wait, "now", "0s", 1)); err == nil {
		return now.Add(d).In(zone), nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04Z07:00", "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateTime, "2006-01-02 15:04"} {
		if at, err := time.ParseInLocation(layout, strings.ToUpper(rest), zone); err == nil {
			return at.In(zone), nil
		}
	}
	if at, ok := nextAt(rest, now.In(zone)); ok {
		return at, nil
	}
	return time.Time{}, games.At(text, errTime)
}

// nextAt reads "19:00", "tomorrow 19:00" or "fri 19:00".
func nextAt(text string, now time.Time) (time.Time, bool) {
	day, hour, hasDay := strings.Cut(text, " ")
	if !hasDay {
		day, hour = "", text
	}
	clock, err := time.Parse("15:04", hour)
	for ahead := 0; err == nil && ahead <= 7; ahead++ {
		at := time.Date(now.Year(), now.Month(), now.Day()+ahead, clock.Hour(), clock.Minute(), 0, 0, now.Location())
		weekday := len(day) >= 3 && strings.HasPrefix(strings.ToLower(at.Weekday().String()), day)
		if at.After(now) && (day == "" || weekday || day == "today" && ahead == 0 || day == "tomorrow" && ahead == 1) {
			return at, true
		}
	}
	return time.Time{}, false
}

// Moment is a date and time with its zone, such as "Fri 2027-01-08 19:00 EET".
func (v Voice) Moment(at time.Time, zone *time.Location) string {
	at = at.In(zone)
	name, _ := at.Zone()
	if strings.ContainsAny(name, "+-") {
		name = "UTC" + name
	}
	return v.Day(at) + at.Format(" 15:04 ") + name
}

// Day is a date with its weekday, such as "Fri 2027-01-08".
func (v Voice) Day(at time.Time) string {
	return v.T("weekday."+strings.ToLower(at.Weekday().String())) + " " + at.Format(time.DateOnly)
}

// Relative says how far off a moment is, such as "in 2 h" or "5 min ago".
func (v Voice) Relative(at, now time.Time) string {
	const day = 24 * time.Hour
	d, id := at.Sub(now), "when.in"
	if d <= 0 {
		d, id = -d, "when.ago"
	}
	switch {
	case d < time.Minute:
		return v.T(id + "-moment")
	case d < 90*time.Minute:
		return v.T(id, "Span", v.T("when.minutes", "Count", int(d.Round(time.Minute)/time.Minute)))
	case d < 2*day:
		return v.T(id, "Span", v.T("when.hours", "Count", int(d.Round(time.Hour)/time.Hour)))
	}
	return v.T(id, "Span", v.N("when.days", int(d.Round(day)/day)))
}
