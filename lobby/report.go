package lobby

import (
	"cmp"
	"slices"
	"time"
	"unicode/utf8"

	"boneyard/db"
)

// contextLines is how many lines of chat a report keeps on each side of the one reported.
const contextLines = 5

// Report tells the admins of a player. If the player has spoken in a chat that this session can hear, their latest
// line goes with it: at one of its tables, or else in a tournament that it has entered, or else in the club.
func (c Club) Report(name, reason string) error {
	other, err := c.session.Account().other(name)
	if err != nil {
		return err
	}
	for _, room := range c.rooms() {
		lines := room.lines()
		for _, line := range slices.Backward(lines) {
			if line.From == other {
				return room.Report(line.Number, reason)
			}
		}
	}
	return c.Room("").complain(db.Complaint{Player: other, Reason: reason})
}

func (c Club) rooms() (rooms []Room) {
	c.lobby.locked(func() {
		for _, v := range c.session.visits {
			rooms = append(rooms, v.Room())
		}
	})
	for _, t := range c.session.Tournaments().Open() {
		if _, entered := t.Entrant(c.session.Me().ID); entered {
			rooms = append(rooms, c.Room(t.Code))
		}
	}
	return append(rooms, c.Room(""))
}

// Report tells the admins of the line of that number, and of the lines around it.
func (r Room) Report(number int, reason string) error {
	lines := r.lines()
	i := slices.IndexFunc(lines, func(l Line) bool { return l.Number == number })
	switch {
	case i < 0:
		return ErrNoLine
	case lines[i].From == r.session.Me().ID:
		return ErrYourself
	}
	c := db.Complaint{Player: lines[i].From, About: lines[i].Name, Reason: reason, Line: lines[i].Text}
	for _, l := range lines[max(0, i-contextLines):min(len(lines), i+contextLines+1)] {
		c.Context = append(c.Context, l.Name+": "+l.Text)
	}
	return r.complain(c)
}

func (r Room) complain(c db.Complaint) error {
	s, l := r.session, r.session.lobby
	switch limit := l.cfg.Limits.ChatLength; {
	case s.IsAnonymous():
		return ErrGuest
	case utf8.RuneCountInString(c.Reason) > limit:
		return ErrLongChat.With(limit)
	case !s.member().requests.Allow():
		return ErrSlowDown
	}
	c.At, c.From, c.Reason, c.Tournament = time.Now(), s.Me().Name, plainLine(c.Reason), r.code
	if r.visit != nil {
		c.Game = r.visit.Snapshot().ID
	}
	if p, err := l.player(c.Player); err == nil {
		c.About = p.Name
	}
	err := l.write(func(tx *db.Tx) error {
		open, err := tx.Complaints()
		mine := len(slices.DeleteFunc(open, func(other db.Complaint) bool { return other.From != c.From }))
		if err == nil && mine >= reportsEach { // or one player could push out everyone else's
			return ErrListFull.With(reportsEach)
		}
		return cmp.Or(err, tx.AddComplaint(c))
	})
	if err == nil {
		l.cfg.Log.Info("report", "from", c.From, "about", c.About)
	}
	return err
}

// reportsEach is the most reports of one player's that may wait for an admin.
const reportsEach = 10

// Reports lists the reports that have not been dismissed, newest first.
func (a Admin) Reports() ([]db.Complaint, error) { return read(a.session.lobby, (*db.Tx).Complaints) }

// Dismiss removes a report that has been dealt with.
func (a Admin) Dismiss(id db.ReportID) error {
	l := a.session.lobby
	l.cfg.Log.Info("admin", "admin", a.session.Me().Name, "did", "dismiss", "report", id)
	return l.write(func(tx *db.Tx) error { return missing(tx.DeleteComplaint(id), ErrNoReport) })
}
