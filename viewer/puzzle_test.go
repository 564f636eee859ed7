package viewer

import (
	"math/rand/v2"
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/locale"
	"boneyard/lobby"
)

func TestEveryThemeAndDefeatHasWords(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for _, lang := range locale.Languages() {
		say := Voice{Printer: locale.For(lang)}
		for _, g := range all.With(games.Puzzles) {
			var texts []string
			for _, theme := range PuzzleThemes(g.Name()) {
				texts = append(texts, say.ThemeName(g.Name(), theme), say.ThemeAbout(g.Name(), theme))
			}
			standard, _ := g.Complete(games.Options{})
			for range 20 {
				start := g.Deal(standard, 0, r)
				p := Puzzle{Request: PuzzleRequest{Game: g.Name()}, work: lobby.Puzzle{Position: start}, end: start}
				for moves := p.end.Moves(); len(moves) > 0; moves = p.end.Moves() {
					p.end = games.MustPlay(p.end, moves[r.IntN(len(moves))])
					texts = append(texts, say.PuzzleReason(p))
				}
				if say.PuzzleReason(p) == "" {
					t.Errorf("%s has ended with no reason", p.end.Record())
				}
			}
			for _, text := range texts {
				if strings.Contains(text, "."+string(g.Name())+".") || strings.Contains(text, "{{") {
					t.Fatalf("%s: %q", lang, text)
				}
			}
		}
	}
}

func TestARefutationRollsAndIsTakenBack(t *testing.T) {
	inClub(t, func(c club) {
		s := c.connect("ann")
		p, err := OpenPuzzle(c.Context(), s, PuzzleRequest{Game: "krot", Source: DailyPuzzle})
		c.must(err)
		if english.PuzzleLesson(p) != "" || p.Answer() != nil {
			c.Error("the puzzle gives itself away before a try")
		}
		given, err := OpenPuzzle(c.Context(), c.connect("bob"), p.Request)
		c.must(err)
		given, err = given.GiveUp(c.Context())
		c.must(err)
		wrong := p.Board().Moves()[0]
		if wrong == given.Answer() {
			wrong = p.Board().Moves()[1]
		}
		p, err = p.Play(c.Context(), wrong)
		c.must(err)
		for want := 1; !p.Expires().IsZero(); want++ {
			if shown, _ := p.Roll().Place(); shown != want || p.CanMove() {
				c.Fatalf("%d moves are shown, want %d", shown, want)
			}
			pass(puzzlePace)
			p = p.Roll()
		}
		if o := p.Board().Outcome(); !o.Over || o.Winner == p.Side() || !strings.HasPrefix(english.PuzzleRemark(p), "You have no") {
			c.Errorf("%s: %s", p.Board().Record(), english.PuzzleRemark(p))
		}
		p = p.Retry()
		if !p.CanMove() || p.Board() != p.Work().Position || english.PuzzleLesson(p) == "" {
			c.Errorf("after taking it back: %+v", p)
		}
		_, err = p.Play(c.Context(), given.Answer())
		c.must(err)
		p, err = OpenPuzzle(c.Context(), s, p.Request)
		c.must(err)
		if p.Stage != Solved || p.Answer() != given.Answer() || p.Work().Attempt.Tries != 2 {
			c.Errorf("opened again: %+v", p)
		}
	})
}
