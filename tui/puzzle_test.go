package tui

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

type atPuzzle interface{ Puzzle() viewer.Puzzle }

// puzzle waits for a puzzle that is not over.
func (u *user) puzzle() atPuzzle {
	u.t.Helper()
	u.until("a puzzle", func() bool {
		screen, open := ui.Top[atPuzzle](u.Stack)
		return open && !screen.Puzzle().Over()
	})
	return at[atPuzzle](u)
}

// answer types a move that wins, or one that loses, and reports whether there was one.
func (u *user) answer(screen atPuzzle, right bool) bool {
	u.t.Helper()
	p, referee := screen.Puzzle().Work().Now, engine.New(4<<20)
	for _, m := range p.Moves() {
		loses := referee.Solve(u.t.Context(), games.MustPlay(p, m), engine.Query{}).Verdict == engine.Win
		if loses != right {
			u.typeMove(m)
			return true
		}
	}
	return false
}

func TestTourOfThePuzzles(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, l *lobby.Lobby, lang string) {
		t.Helper()
		for _, game := range all.With(games.Puzzles) {
			name := string(game.Name())
			u := tourist(t, l, longName, lang, Start{Daily: true, Challenge: game.Name()})
			screen := u.puzzle()
			u.look(name + "-puzzle")
			u.answer(screen, false)
			u.see("puzzle.loses")
			u.hit("end")
			u.look(name + "-puzzle-refuted")
			u.act("puzzle.retry")
			u.look(name + "-puzzle-again")
			u.answer(screen, true)
			u.see("puzzle.finish")
			u.look(name + "-puzzle-right")
			for !screen.Puzzle().Over() {
				slipped := u.answer(screen, false)
				if slipped {
					u.see("puzzle.slip")
					u.hit("enter")
					u.see("puzzle.still-won")
				}
				u.answer(screen, true)
			}
			u.see("puzzle.solved")
			u.look(name + "-puzzle-solved")
			u.hit("n")
			u.puzzle()
			u.hit("s", "y")
			u.see("puzzle.solution")
			u.hit("right")
			u.look(name + "-puzzle-revealed")
			u.hit("q")
			u.look("puzzles")
			u.choose("daily.ranking")
			u.seeText("1  " + longName)
			u.look("puzzle-ranking")
			u.walk()
			u.hit("q")
			u.choose("puzzle.themes")
			u.look("puzzle-themes")
			u.walk()
		}
	})
}

func TestAPuzzleByTapsAlone(t *testing.T) {
	u, r := connect(t, newLobby(t, 0), "ann", "uk", Start{Daily: true}), engine.NewRand(1)
	u.send(sizes[0])
	u.choose("game.krot")
	screen := u.puzzle()
	for screen.Puzzle().Stage == viewer.Seeking {
		tap := tea.MouseClickMsg{X: r.IntN(u.Width), Y: 2 + r.IntN(u.Height-5), Button: tea.MouseLeft}
		u.send(tap)
		u.send(tap)
	}
	u.act("key.reveal")
	u.choose("frame.yes")
	u.see("puzzle.solution")
	for x, by := range map[int]int{u.Width - 1: 20, 0: -20} {
		for range 20 {
			u.send(tea.MouseClickMsg{X: x, Y: 5, Button: tea.MouseLeft})
		}
		if shown, all := screen.Puzzle().Place(); shown != min(max(by, 0), all) {
			t.Errorf("after taps in column %d, %d of %d moves are shown", x, shown, all)
		}
	}
	u.act("key.next-puzzle")
	u.puzzle()
	u.choose("key.back")
	u.see("daily.endless")
}

func TestALinePlaysByItself(t *testing.T) {
	u := connect(t, newLobby(t, 0), "ann", "en", Start{Daily: true, Challenge: "domineering"})
	u.answer(u.puzzle(), false)
	u.seeText("Move 1 of")
	u.seeText("outlast all your places")
}

func TestLearningFromAMistake(t *testing.T) {
	from, _ := all.Parse("domineering 3x3 V")
	u := connect(t, newLobby(t, 0), "ann", "en", Start{Play: &lobby.Request{From: from, Level: engine.Master}})
	table := u.table()
	u.typeMove(from.Moves()[0])
	u.until("the end", func() bool { return table.Table().Over() })
	u.hit("q")
	u.choose("home.daily")
	u.choose("puzzle.mistakes")
	u.choose("game.domineering")
	screen := u.puzzle()
	u.see("puzzle.mend")
	u.typeMove(from.Moves()[0])
	u.see("puzzle.same-again")
	u.hit("enter")
	for !screen.Puzzle().Over() {
		u.answer(screen, true)
	}
	u.act("puzzle.next-mistake")
	u.seeText("no mistake left")
}
