package locale

import (
	"slices"

	"golang.org/x/text/language"
)

// FromAcceptLanguage picks the first of a browser's languages that has a catalog, or else English.
func FromAcceptLanguage(header string) Language {
	const longest = 200
	tags, _, _ := language.ParseAcceptLanguage(header[:min(len(header), longest)]) // a bad header asks for nothing
	for _, tag := range tags {
		base, _ := tag.Base()
		if l := Language(base.String()); slices.Contains(Languages(), l) {
			return l
		}
	}
	return English
}
