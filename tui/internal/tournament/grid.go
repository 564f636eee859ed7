package tournament

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// grid is the standings and the cross-table as text.
//
//	   Player     A B C  Points
//	1  ann     A  · 1 1       2
//	2  bob     B  0 · *       0
//	2  eve     C  0 * ·       0
type grid struct {
	*ui.Env
	kind db.Format
	rows []viewer.Standing
	// cells has a row and a column for each of the leaders.
	cells                           [][]string
	rankWidth, nameWidth, cellWidth int
	// begun is unset while there are no ranks or points to show.
	begun bool
}

func gridOf(e *ui.Env, t viewer.Tournament) grid {
	g := grid{Env: e, kind: t.Format, rows: t.Standings, begun: !t.Started.IsZero(), nameWidth: canvas.Width(e.T("tourney.player"))}
	g.rankWidth = len(strconv.Itoa(len(g.rows)))
	for _, row := range g.rows {
		g.nameWidth = max(g.nameWidth, canvas.Width(e.Marked(row.Player)))
	}
	for i, row := range t.CrossTable(lobby.MaxRobinPlayers) {
		texts := make([]string, len(row))
		for j, cell := range row {
			texts[j] = cellText(cell)
			g.cellWidth = max(g.cellWidth, len(texts[j]), 1)
		}
		texts[i] = "·"
		g.cells = append(g.cells, texts)
	}
	return g
}

// cellText has a mark for each of one or two games, and sums up more.
func cellText(cell viewer.Cell) string {
	var marks strings.Builder
	count := map[db.Status]int{}
	for _, result := range cell {
		marks.WriteString(result.Mark())
		count[result.Status]++
	}
	if len(cell) > 2 {
		return fmt.Sprintf("%d:%d", count[db.StatusWon], count[db.StatusLost])
	}
	return marks.String()
}

// legend explains the marks in use, with those of the cells or without.
func (g grid) legend(cells bool) string {
	var parts []string
	add := func(used bool, text string) {
		if used {
			parts = append(parts, text)
		}
	}
	var marks string
	if cells {
		marks = strings.Join(slices.Concat(g.cells...), "")
	}
	add(cells, g.T("tourney.legend"))
	add(strings.Contains(marks, "*"), g.T("tourney.legend-playing"))
	add(strings.ContainsAny(marks, "+-"), g.T("tourney.legend-unplayed"))
	add(strings.Contains(marks, "x"), g.T("tourney.legend-void"))
	add(strings.Contains(marks, ":"), g.T("tourney.legend-sum"))
	add(slices.ContainsFunc(g.rows, func(row viewer.Standing) bool { return row.Hot }), g.T("tourney.legend-hot"))
	add(cells && g.tieBroken(), g.T("tourney.ties-"+string(g.kind)))
	return strings.Join(parts, ", ")
}

// tieBroken reports whether two players with the same points have different places.
func (g grid) tieBroken() bool {
	for i := 1; i < len(g.rows); i++ {
		if g.rows[i].Points == g.rows[i-1].Points && g.rows[i].Rank != g.rows[i-1].Rank {
			return true
		}
	}
	return false
}

// view is the part of a grid that fits a width: some of its columns, and with room to spare what each player is doing.
type view struct {
	grid
	first, columns int
	parts          bool
}

const partWidth = 8

func (g grid) pointsWidth() int { return canvas.Width(g.T("tourney.points")) + 2 }

// fit has as many columns as there is room for, from the first on. It cuts long names to make room for more.
func (g grid) fit(width, first int) view {
	const shortName = 10
	room, pitch := width-g.rankWidth-5-g.pointsWidth(), g.cellWidth+1
	g.nameWidth = min(g.nameWidth, max(shortName, room-pitch*len(g.cells)))
	columns := min(len(g.cells), (room-g.nameWidth)/pitch)
	return view{g, max(0, min(first, len(g.cells)-columns)), columns, room-g.nameWidth-columns*pitch >= partWidth}
}

func (g grid) withoutCells(width int) view {
	g.cells = nil
	return g.fit(width, 0)
}

func (v view) header() string {
	if !v.begun {
		return v.N("tourney.players", len(v.rows))
	}
	return v.format("", v.T("tourney.player"), "", letter, v.T("tourney.points"))
}

func (v view) line(i int) string {
	row := v.rows[i]
	if !v.begun {
		return "  " + v.Marked(row.Player)
	}
	points := strconv.Itoa(row.Points)
	if row.Hot {
		points = "★ " + points
	}
	line := v.format(strconv.Itoa(row.Rank), v.Marked(row.Player), letter(i), func(column int) string {
		if i >= len(v.cells) {
			return ""
		}
		return v.cells[i][column]
	}, points)
	if id := "tourney.part-" + string(row.Part); v.parts && v.Has(id) {
		line += "  " + v.T(id)
	}
	return line
}

// letter names a player's row and column. A rank could not, since places may be shared.
func letter(i int) string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef"
	if i >= len(letters) {
		return ""
	}
	return letters[i : i+1]
}

func (v view) format(rank, name, rowLetter string, cell func(column int) string, points string) string {
	line := fmt.Sprintf("%*s  %s ", v.rankWidth, rank, ui.Pad(canvas.Truncate(name, v.nameWidth), v.nameWidth))
	if v.columns > 0 {
		line += ui.Pad(rowLetter, 2)
	}
	var cells strings.Builder
	for column := range v.columns {
		fmt.Fprintf(&cells, " %*s", v.cellWidth, cell(v.first+column))
	}
	return line + cells.String() + fmt.Sprintf("%*s", v.pointsWidth(), points)
}
