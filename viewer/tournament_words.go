package viewer

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
)

// TournamentTitle is the name that a tournament's maker gave it, or else its game and format.
func (v Voice) TournamentTitle(name string, game games.Name, format db.Format) string {
	return cmp.Or(name, v.T("tournament.title-"+string(format), "Game", v.GameTitle(game)))
}

// TournamentTerms is all that one would want to know of a plan, less its name and time.
func (v Voice) TournamentTerms(p db.Plan) string {
	format := v.T("tournament." + string(p.Format))
	if p.Double {
		format = v.T("tournament.double")
	} else if p.Length > 0 {
		format += ", " + v.T("when.minutes", "Count", int(p.Length.Round(time.Minute)/time.Minute))
	}
	var target string
	if to := cmp.Or(p.Target, all.TraitsOf(p.Game).Target); to > 0 {
		target = v.T("tournament.target", "Target", to)
	}
	rated := !p.Casual && db.Game{Name: p.Game, Options: p.Options}.Standard()
	return Dotted(v.Terms(p.Game, p.Options, p.Clock), target, format, v.Stakes(rated))
}

// TournamentRules says how a format scores.
func (v Voice) TournamentRules(f db.Format) string { return v.T("tournament.about-" + string(f)) }

// TournamentTime says when a tournament starts, how far it has come, or when it was.
func (v Voice) TournamentTime(t Tournament, now time.Time, zone *time.Location) string {
	switch {
	case t.Stage == db.Cancelled:
		return v.T("tournament.cancelled")
	case t.Stage == db.Finished:
		return v.T("tournament.finished", "When", v.Moment(t.Started, zone))
	case t.Stage == db.Running && t.Format == db.RoundRobin:
		return v.T("tournament.progress", "Played", t.Played, "Planned", t.Planned)
	case t.Stage == db.Running && now.Before(t.Ends):
		return v.T("tournament.ends", "When", v.Relative(t.Ends, now))
	case t.Stage == db.Running:
		return v.T("tournament.last-games")
	case t.At.IsZero():
		return v.T("tournament.on-call", "Name", v.Name(t.Maker))
	case now.After(t.At):
		return v.T("tournament.needs-two")
	case t.Weekly:
		return v.T("tournament.starts-weekly", "At", v.Moment(t.At, zone), "When", v.Relative(t.At, now))
	}
	return v.T("tournament.starts", "At", v.Moment(t.At, zone), "When", v.Relative(t.At, now))
}

// TournamentStatus says what the viewer should do or expect.
func (v Voice) TournamentStatus(t Tournament) Line {
	switch {
	case len(t.Podium) > 0:
		var winners []string
		for _, row := range t.Podium {
			if row.Rank == t.Podium[0].Rank {
				winners = append(winners, v.Name(row.Player))
			}
		}
		return Line{v.T("tournament.won-by", "Names", strings.Join(winners, ", ")), Loud}
	case t.Stage.Over():
		return Line{v.T("tournament.over"), Quiet}
	case t.Part == Onlooker && slices.Contains(t.Actions, Enter):
		return Line{v.T("tournament.you-may-enter"), Prompting}
	case t.Part == Onlooker:
		return Line{v.T("tournament.you-watch"), Quiet}
	case t.Stage == db.Coming && slices.Contains(t.Actions, StartNow) && t.At.IsZero():
		return Line{v.T("tournament.you-start"), Prompting}
	case t.Stage == db.Coming:
		return Line{v.T("tournament.you-are-in"), Good}
	case t.Part == Paused || t.Part == Withdrawn:
		return Line{v.T("tournament.you-" + string(t.Part)), Warning}
	}
	return Line{v.T("tournament.you-" + string(t.Part)), Plain}
}

// TournamentQuestion returns what to ask before an action, and whether to ask at all.
func (v Voice) TournamentQuestion(t Tournament, a TournamentAction) (Question, bool) {
	switch {
	case a == CallOff:
		return Question{v.T("tournament.cancel"), v.T("tournament.cancel-about")}, true
	case a == Withdraw && t.Stage == db.Running:
		return Question{v.T("tournament.withdraw"), v.T("tournament.withdraw-about")}, true
	}
	return Question{}, false
}

// TournamentInvitation is the ways to a tournament.
func (v Voice) TournamentInvitation(code string) Invitation {
	return Invitation{code, v.SSHLine(true, "tournament join "+code), v.Link("/e/" + code)}
}

// Trophy describes a place on a podium.
func (v Voice) Trophy(t db.Trophy) string {
	place := v.T("tournament.place", "Place", t.Place, "Players", t.Players)
	return Dotted(place, v.TournamentTitle(t.Name, t.Game, t.Format), t.At.UTC().Format(time.DateOnly))
}
