package registry

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image/png"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/locale"
	"boneyard/web/internal/board"
)

var english = locale.For(locale.English)

// optionsOf lists every table that a game offers.
func optionsOf(tb testing.TB, game games.Game) []games.Options {
	tb.Helper()
	standard, err := game.Complete(games.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	list := []games.Options{standard}
	for _, choice := range game.Choices() {
		var next []games.Options
		for _, o := range list {
			for _, value := range choice.Values {
				next = append(next, choice.Set(o, value))
			}
		}
		list = next
	}
	return list
}

// rounds plays a seeded round at every table of every game, and returns its positions from the deal to the end.
func rounds(tb testing.TB) [][]games.Position {
	tb.Helper()
	const longest = 60
	r := rand.New(rand.NewPCG(1, 2))
	var played [][]games.Position
	for _, game := range all.Games() {
		for _, o := range optionsOf(tb, game) {
			p := game.Deal(o, games.Seat(r.IntN(2)), r)
			for moves := p.Moves(); len(moves) > 0 && len(p.History()) < longest; moves = p.Moves() {
				p = games.MustPlay(p, moves[r.IntN(len(moves))])
			}
			played = append(played, games.Line(p))
		}
	}
	return played
}

// someOf picks a round's deal, its second position, its middle and its end.
func someOf(line []games.Position) []games.Position {
	return slices.Compact([]games.Position{line[0], line[min(1, len(line)-1)], line[len(line)/2], line[len(line)-1]})
}

func viewOf(tb testing.TB, p games.Position) board.View {
	tb.Helper()
	view, ok := For(p.Game())
	if !ok {
		tb.Fatalf("%s has no board", p.Game())
	}
	return view
}

func sceneOf(p games.Position) board.Scene {
	return board.Scene{Position: p, Side: p.Turn(), CanMove: true, Names: [2]string{"Ann", "Bob"}}
}

var pickAttribute = regexp.MustCompile(`data-pick="([^"]*)"`)

func tokensOf(view board.View, s board.Scene) []string {
	var tokens []string
	for _, match := range pickAttribute.FindAllStringSubmatch(string(view.Draw(english, s)), -1) {
		tokens = append(tokens, match[1])
	}
	return tokens
}

// reach taps every pick at every selection that taps lead to, and returns the moves that come of it.
func reach(t *testing.T, view board.View, s board.Scene) map[games.Move]bool {
	t.Helper()
	tokens, reached := tokensOf(view, s), map[games.Move]bool{}
	seen, queue := map[string]bool{"": true}, []string{""}
	for ; len(queue) > 0; queue = queue[1:] {
		s.Selection = queue[0]
		for _, token := range tokens {
			selection, move, _ := view.Pick(s, token)
			if move != nil {
				checkMove(t, view, s, move)
				reached[move] = true
			}
			if !seen[selection] {
				seen[selection], queue = true, append(queue, selection)
			}
		}
	}
	return reached
}

// checkMove fails unless a move is legal, and is the one that the scene previewed. A move that the player had to
// find needs no preview.
func checkMove(t *testing.T, view board.View, s board.Scene, move games.Move) {
	t.Helper()
	_, err := s.Position.Play(move)
	_, previewed, _ := view.Pick(s, board.Confirm)
	confirmed := previewed == move && s.Selection != "" || all.TraitsOf(s.Position.Game()).Has(games.HiddenMoves)
	if err != nil || !confirmed || !s.CanMove {
		t.Fatalf("%s at %q gave %s, with the preview %v: %v", s.Position.Record(), s.Selection, move, previewed, err)
	}
}

// A search takes time with the square of the moves, so it starts once few are left. Krot tests its openings itself.
func TestEveryLegalMoveCanBeTapped(t *testing.T) {
	const most = 30
	for _, line := range rounds(t) {
		line = slices.DeleteFunc(line, func(p games.Position) bool { return len(p.Moves()) > most })
		if len(line) == 0 {
			t.Fatal("a round has no position small enough to search")
		}
		for i, p := range someOf(line) {
			moves, s := p.Moves(), sceneOf(p)
			if i%2 == 1 && len(moves) > 0 {
				s.Hint = moves[len(moves)/2]
			}
			reached := reach(t, viewOf(t, p), s)
			for _, m := range moves {
				if !reached[m] {
					t.Errorf("%s: no taps make %s", p.Record(), m)
				}
			}
		}
	}
}

// checkMarkup fails on markup that is ill-formed, that the content policy forbids, or that a keyboard cannot use.
func checkMarkup(t *testing.T, what, markup string) {
	t.Helper()
	decoder := xml.NewDecoder(strings.NewReader(markup))
	tokens, entries, group := map[string]bool{}, map[string]int{}, ""
	for {
		next, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			t.Fatalf("%s: %v", what, err)
		}
		element, _ := next.(xml.StartElement)
		attributes := map[string]string{}
		for _, a := range element.Attr {
			attributes[a.Name.Local] = a.Value
			if a.Name.Local == "style" || strings.HasPrefix(a.Name.Local, "on") {
				t.Errorf("%s has the attribute %s", what, a.Name.Local)
			}
		}
		if name := element.Name.Local; name == "script" || name == "style" {
			t.Errorf("%s has a %s", what, name)
		}
		if key, ok := attributes["data-group"]; ok {
			group = key
		}
		token, ok := attributes["data-pick"]
		if !ok {
			continue
		}
		if tokens[token] || attributes["aria-label"] == "" || group == "" {
			t.Errorf("%s: the pick %q comes twice, or lacks a name or a group", what, token)
		}
		tokens[token] = true
		entries[group] += 1 - strings.Count(attributes["tabindex"], "-1")
	}
	for group, n := range entries {
		if n != 1 {
			t.Errorf("%s: Tab stops %d times in %s", what, n, group)
		}
	}
	checkWords(t, what, markup)
}

var messageID = regexp.MustCompile(`\b(web-\w+|krot|domineering|zen|guan)\.[a-z]|\{\{|%!`)

func checkWords(t *testing.T, what, text string) {
	t.Helper()
	if found := messageID.FindString(text); found != "" {
		t.Errorf("%s has a missing or unfilled message at %q", what, found)
	}
}

func TestBoardsAreSoundAndSmall(t *testing.T) {
	const hostile, limit = `<script>"&'`, 30 << 10
	r := rand.New(rand.NewPCG(3, 4))
	for _, line := range rounds(t) {
		for _, p := range someOf(line) {
			view, s, moves := viewOf(t, p), sceneOf(p), p.Moves()
			s.Names, s.Side = [2]string{hostile, hostile}, games.Side(r.IntN(2))
			tokens := tokensOf(view, s)
			for _, language := range locale.Languages() {
				say := locale.For(language)
				markup := string(view.Draw(say, s))
				checkMarkup(t, p.Record(), markup)
				if len(markup) > limit {
					t.Errorf("%s takes %d bytes in %s", p.Record(), len(markup), language)
				}
				prompt := view.Prompt(say, s)
				checkWords(t, p.Record(), prompt)
				if prompt == "" {
					t.Errorf("%s has no prompt at %q", p.Record(), s.Selection)
				}
				if len(moves) > 0 {
					s.Hint = moves[r.IntN(len(moves))]
					s.Marks = map[games.Move]board.Mark{s.Hint: {Verdict: board.Win, Label: "<"}}
					checkWords(t, p.Record(), view.Describe(say, p, s.Hint))
				}
				s.Selection, _, _ = view.Pick(s, tokens[r.IntN(len(tokens))])
			}
		}
	}
}

func TestMarksAndHintsAreShown(t *testing.T) {
	for _, line := range rounds(t) {
		p := line[0]
		if len(p.Moves()) == 0 {
			continue
		}
		s := sceneOf(p)
		s.Marks = map[games.Move]board.Mark{p.Moves()[0]: {Verdict: board.Win, Label: "12"}}
		if markup := string(viewOf(t, p).Draw(english, s)); !strings.Contains(markup, ">+12<") || !strings.Contains(markup, "wins 12") {
			t.Errorf("%s does not show and say its mark", p.Record())
		}
		s.Marks, s.Hint, s.CanMove = nil, p.Moves()[0], false
		if markup := string(viewOf(t, p).Draw(english, s)); !strings.Contains(markup, board.HintBadge.Text) || !strings.Contains(markup, ", hint") {
			t.Errorf("%s does not show and say its hint", p.Record())
		}
	}
}

func TestEveryGameHasItsPictures(t *testing.T) {
	for _, game := range all.Games() {
		p := game.Deal(optionsOf(t, game)[0], 0, rand.New(rand.NewPCG(5, 6)))
		view := viewOf(t, p)
		checkMarkup(t, "the picture", string(view.Picture()))
		for _, language := range locale.Languages() {
			checkMarkup(t, "the rules", string(view.Rules(locale.For(language))))
		}
		dealt := view.Figure(p).PNG()
		config, err := png.DecodeConfig(bytes.NewReader(dealt))
		if err != nil || config.Width != board.PNGWidth || config.Height != board.PNGHeight {
			t.Errorf("%s has a PNG of %dx%d: %v", game.Name(), config.Width, config.Height, err)
		}
		if moves := p.Moves(); len(moves) > 0 && bytes.Equal(dealt, view.Figure(games.MustPlay(p, moves[0])).PNG()) {
			t.Errorf("a move does not change the PNG of %s", game.Name())
		}
	}
}

func TestTheStylesheetIsSmall(t *testing.T) {
	const shared, perGame = 4 << 10, 2 << 10
	css := CSS()
	if len(css) > shared+perGame*len(views) || strings.Count(css, "{") != strings.Count(css, "}") {
		t.Errorf("the stylesheet has %d bytes, or an open brace", len(css))
	}
}

func FuzzPick(f *testing.F) {
	var positions []games.Position
	for _, line := range rounds(f) {
		positions = append(positions, someOf(line)...)
	}
	r := rand.New(rand.NewPCG(7, 8))
	words := []string{
		"", board.Confirm, board.Cancel, "a1", "a1a2", "a1b1", "a1z99", "a0", "@", "@a1", "62", "62@", "62@a1a2", "99@a1a1", "0:62", "1:00",
		"0.0", "0.0/0.0", "0.0/1.2", "10.2", "-1.0", "0.0/", "/", "\xff", strings.Repeat("9", 100),
	}
	for range 400 {
		f.Add(r.Uint(), words[r.IntN(len(words))], words[r.IntN(len(words))], r.IntN(5) > 0)
	}
	f.Fuzz(func(t *testing.T, n uint, selection, token string, canMove bool) {
		p := positions[n%uint(len(positions))]
		view, s := viewOf(t, p), sceneOf(p)
		s.Selection, s.CanMove = selection, canMove
		view.Draw(english, s)
		view.Prompt(english, s)
		next, move, _ := view.Pick(s, token)
		if move != nil {
			checkMove(t, view, s, move)
		}
		if len(next) > 16 || token == board.Cancel && next != "" {
			t.Errorf("%q at %q gave the selection %q", token, selection, next)
		}
	})
}
