package remote

import (
	"strconv"
	"strings"
	"time"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/viewer"
)

func listReports(admin lobby.Admin, out kit.Output) error {
	reports, err := admin.Reports()
	if err != nil {
		return err
	}
	var rows []reportRow
	for _, c := range reports {
		rows = append(rows, reportRow{
			c.ID, c.At.UTC().Truncate(time.Second), c.From, c.About, c.Reason, c.Line, append([]string{}, c.Context...), c.Game, c.Tournament,
		})
	}
	return kit.PrintList(out, kit.Message{}, rows)
}

func dismissReport(admin lobby.Admin, word string) error {
	id, err := strconv.ParseUint(strings.TrimPrefix(word, "#"), 10, 64)
	if err != nil {
		return games.At(word, lobby.ErrNoReport)
	}
	return admin.Dismiss(db.ReportID(id))
}

type reportRow struct {
	ID         db.ReportID `json:"id"`
	Time       time.Time   `json:"time"`
	From       string      `json:"from"`
	About      string      `json:"about"`
	Reason     string      `json:"reason"`
	Line       string      `json:"line"`
	Context    []string    `json:"context"`
	Game       db.GameID   `json:"game,omitempty"`
	Tournament string      `json:"tournament,omitempty"`
}

// Text marks the reported line among those around it.
func (r reportRow) Text(say viewer.Voice) string {
	var place string
	switch {
	case r.Game != 0:
		place = "watch " + strconv.FormatUint(uint64(r.Game), 10)
	case r.Tournament != "":
		place = "tournament show " + r.Tournament
	}
	lines := []string{viewer.Dotted(say.T("command.report", "ID", r.ID, "From", r.From, "About", r.About), say.Relative(r.Time, time.Now()), place, r.Reason)}
	for _, line := range r.Context {
		margin := "    "
		if line == r.About+": "+r.Line {
			margin = "  > "
		}
		lines = append(lines, margin+line)
	}
	return strings.Join(lines, "\n")
}
