package remote

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
)

const quotes = `'"`

// remoteWords does the little that a shell would, since there is none here: it drops the quotes that a careful script
// puts in, and keeps a phrase together. It also drops cobra's hidden completion command, which would write to the
// server's own standard error.
func remoteWords(args []string) (words []string) {
	speech := slices.ContainsFunc(args, func(word string) bool { return word == "announce" || word == "chat" || word == "report" })
	for _, word := range joinPhrases(args) {
		if !speech {
			word = unquoted(word)
		}
		if word != "" && word != cobra.ShellCompRequestCmd && word != cobra.ShellCompNoDescRequestCmd {
			words = append(words, word)
		}
	}
	return words
}

// unquoted drops the quotes at the ends of a word, or those around a phrase.
func unquoted(text string) string {
	if !strings.Contains(text, " ") {
		return strings.Trim(text, quotes)
	}
	first, inner, last := text[0], text[1:max(1, len(text)-1)], text[len(text)-1]
	if first == last && strings.ContainsRune(quotes, rune(first)) {
		return inner
	}
	return text
}

// phrase is the text that the words of a command spell.
func phrase(words []string) string { return unquoted(strings.Join(words, " ")) }

// joinPhrases makes one word of the value of --name, and of --at.
func joinPhrases(args []string) (words []string) {
	for len(args) > 0 {
		flag, value, attached := strings.Cut(args[0], "=")
		rest := args[1:]
		if attached {
			rest = append([]string{value}, rest...)
		}
		if flag != "--name" && flag != "--at" || len(rest) == 0 {
			words, args = append(words, args[0]), args[1:]
			continue
		}
		length := phraseLength(rest, slices.ContainsFunc(words, isGame))
		words, args = append(words, flag, strings.Join(rest[:length], " ")), rest[length:]
	}
	return words
}

// phraseLength counts the words up to a closing quote, or else up to the next flag. If the game has yet to be named,
// the last word that names one ends the phrase too.
func phraseLength(words []string, gameNamed bool) int {
	if first := words[0]; first != "" && strings.Contains(quotes, first[:1]) {
		closes := func(word string) bool { return strings.HasSuffix(word, first[:1]) }
		if i := slices.IndexFunc(words, closes); i >= 0 {
			return i + 1
		}
	}
	for i := 1; i < len(words); i++ {
		isTheGame := !gameNamed && isGame(words[i]) && !slices.ContainsFunc(words[i+1:], isGame)
		if isTheGame || strings.HasPrefix(words[i], "--") {
			return i
		}
	}
	return len(words)
}

func isGame(word string) bool { return slices.Contains(kit.GameNames(), strings.ToLower(word)) }
