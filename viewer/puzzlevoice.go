package viewer

import (
	"fmt"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
)

// ThemeName names a theme of a game's puzzles. It is empty for none.
func (v Voice) ThemeName(game games.Name, t games.Theme) string {
	if t == "" {
		return ""
	}
	return v.T(fmt.Sprintf("theme-name.%s.%s", game, t))
}

// ThemeAbout says what a theme teaches.
func (v Voice) ThemeAbout(game games.Name, t games.Theme) string {
	return v.T(fmt.Sprintf("theme-about.%s.%s", game, t))
}

// PuzzleTitle says what kind of puzzle it is.
func (v Voice) PuzzleTitle(p Puzzle) string {
	switch {
	case p.work.Day != "":
		return v.T("puzzle.daily")
	case p.work.Mistake.Game != 0:
		return v.T("puzzle.from-game", "ID", p.work.Mistake.Game)
	case p.Request.Theme != "":
		return v.ThemeName(p.Request.Game, p.Request.Theme)
	}
	return v.T("puzzle.title")
}

// PuzzleLevel is the puzzle's rating, marked as the estimate that it is. It is empty if there is none.
func (v Voice) PuzzleLevel(p Puzzle) string {
	if p.work.Rating == 0 {
		return ""
	}
	return v.T("puzzle.level", "Rating", p.work.Rating)
}

// PuzzleRating is a player's rating at a game's puzzles.
func (v Voice) PuzzleRating(me db.Player, game games.Name) string {
	return v.T("puzzle.your-rating", "Rating", RatingText(lobby.PuzzleRatingOf(me, game)))
}

// PuzzleStanding is how the player stands by this puzzle: their rating and what it added, or their tries at a daily one.
func (v Voice) PuzzleStanding(p Puzzle, me db.Player) string {
	switch {
	case p.work.Day != "" && p.work.Attempt.Revealed:
		return v.T("puzzle.unsolved")
	case p.work.Day != "":
		return v.Progress(DailyChallenge{Game: p.Request.Game, Attempt: p.work.Attempt})
	case p.work.Rated:
		return fmt.Sprintf("%s (%+d)", v.PuzzleRating(me, p.Request.Game), p.work.Gain)
	case p.work.Rating != 0:
		return v.PuzzleRating(me, p.Request.Game)
	}
	return ""
}

// PuzzleLesson names and explains the theme. That is a hint, so it is empty until the player has gone wrong or is
// done, unless they chose the theme.
func (v Voice) PuzzleLesson(p Puzzle) string {
	game, theme := p.Request.Game, p.work.Theme
	due := p.Over() || (p.slipped || p.Request.Theme != "") && !p.work.Done()
	if theme == "" || !due {
		return ""
	}
	return v.T("puzzle.lesson", "Theme", v.ThemeName(game, theme), "About", v.ThemeAbout(game, theme))
}

// PuzzleStatus says what the player should do now, or what the board shows.
func (v Voice) PuzzleStatus(p Puzzle) Line {
	switch {
	case p.Stage == Seeking && p.work.Mistake.Game != 0:
		return Line{v.T("puzzle.mend"), Prompting}
	case p.Stage == Seeking:
		return Line{v.T("puzzle.about"), Prompting}
	case p.Stage == Finishing && len(p.Line()) == 0:
		return Line{v.T("puzzle.still-won"), Prompting}
	case p.Stage == Finishing && p.from == p.start():
		return Line{v.T("puzzle.finish"), Good}
	case p.Stage == Finishing:
		return Line{v.T("puzzle.go-on"), Good}
	case p.Stage == Refuted:
		return Line{v.slip(p), Bad}
	case p.Stage == Solved:
		return Line{v.T("puzzle.solved"), Loud}
	}
	return Line{v.T("puzzle.solution"), Prompting}
}

func (v Voice) slip(p Puzzle) string {
	switch {
	case p.from > p.start():
		return v.T("puzzle.slip")
	case p.Line()[0] == p.work.Mistake.Played:
		return v.T("puzzle.same-again")
	}
	return v.T("puzzle.loses")
}

// PuzzleRemark goes with a line that the player can step through: how far it has come, and at its end why it is won.
func (v Voice) PuzzleRemark(p Puzzle) string {
	shown, all := p.Place()
	switch {
	case !p.CanStep():
		return ""
	case p.atEnd():
		return v.PuzzleReason(p)
	case shown == 0:
		return v.T("puzzle.start")
	}
	return v.T("puzzle.place", "Shown", shown, "All", all)
}

// PuzzleReason says why one side has lost at the end of the line, in the game's words. It is empty if that doesn't
// show yet.
func (v Voice) PuzzleReason(p Puzzle) string {
	game, _ := all.Find(p.Request.Game) // it has a puzzle
	d, known := game.(games.Teacher).Defeat(p.end)
	if !known {
		return ""
	}
	loser := "theirs"
	if d.Loser == p.Side() {
		loser = "yours"
	}
	return d.Phrase(fmt.Sprintf("defeat.%s.%s.%s", p.Request.Game, d.Kind, loser)).Text(v, [2]string{})
}

// PuzzleWait is what to say while a puzzle is being found.
func (v Voice) PuzzleWait(r PuzzleRequest) string {
	if r.Source == OwnMistakes {
		return v.T("puzzle.looking")
	}
	return v.T("puzzle.finding")
}

// PuzzleNext is the label of the action that leads to the next puzzle.
func (v Voice) PuzzleNext(p Puzzle) string {
	if p.Request.Source == OwnMistakes {
		return v.T("puzzle.next-mistake")
	}
	return v.T("key.next-puzzle")
}
