// Package locale says things in the player's language.
//
// The catalogs are go-i18n files, messages/<area>.<language>.toml. A placeholder is {{.Name}}, and nothing else
// of the template syntax is supported: messages are filled on every frame, which text/template is too slow for.
package locale

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// Language is the two-letter code of a language.
type Language string

// The languages that have catalogs.
const (
	English   Language = "en"
	Russian   Language = "ru"
	Ukrainian Language = "uk"
)

// Languages lists every language, the default one first.
func Languages() []Language { return []Language{English, Russian, Ukrainian} }

// Name is what the language calls itself.
func (l Language) Name() string { return For(l).T("language.name") }

// Parse reads a locale name such as "uk_UA.UTF-8" or "ru". It gives English for one that has no catalog.
func Parse(name string) Language {
	l, _ := lookup(name)
	return l
}

func lookup(name string) (_ Language, found bool) {
	if end := strings.IndexAny(name, "_-.@"); end >= 0 {
		name = name[:end]
	}
	for _, l := range Languages() {
		if strings.EqualFold(name, string(l)) {
			return l, true
		}
	}
	return English, false
}

// For returns the printer of a language, or the English one if it has no catalog.
func For(l Language) *Printer { return printers[Parse(string(l))]() }

//go:embed messages/*.toml
var catalogs embed.FS

// A language is loaded when it is first asked for, so that a short command pays for one at most.
var printers = func() map[Language]func() *Printer {
	m := map[Language]func() *Printer{}
	for _, l := range Languages() {
		m[l] = sync.OnceValue(func() *Printer {
			bundle := newBundle(l)
			return newPrinter(l, bundle, load(bundle, l))
		})
	}
	return m
}()

func newBundle(l Language) *i18n.Bundle {
	bundle := i18n.NewBundle(language.Make(string(l)))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	return bundle
}

// load panics on a malformed catalog: they are compiled in, and the tests read them all.
func load(bundle *i18n.Bundle, l Language) []*i18n.Message {
	paths, _ := fs.Glob(catalogs, "messages/*."+string(l)+".toml")
	var messages []*i18n.Message
	for _, path := range paths {
		file, err := bundle.LoadMessageFileFS(catalogs, path)
		if err != nil {
			panic("locale: " + path + ": " + err.Error())
		}
		messages = append(messages, file.Messages...)
	}
	return messages
}
