package viewer

import (
	"strings"
	"testing"

	"boneyard/db"
	"boneyard/games"
	"boneyard/internal/locale"
)

// Earlier releases stored themed deals of Zen whose par was not proven.
func TestOnlyAnUnprovenParIsCalledTheBestFound(t *testing.T) {
	for lang, hedge := range map[locale.Language]string{
		locale.English: "best found", locale.Russian: "лучшее найденное", locale.Ukrainian: "найкраще знайдене",
	} {
		for _, proven := range []bool{false, true} {
			g := Game{Traits: games.Traits{Solo: true}, Solitaire: db.Solitaire{Par: 23, Shortest: proven}}
			tally := Voice{Printer: locale.For(lang)}.Tally(g)
			if !strings.Contains(tally, "23") || strings.Contains(tally, hedge) == proven {
				t.Errorf("%s, proven %t: got %q", lang, proven, tally)
			}
		}
	}
}
