package locale

import (
	"os"
	"strings"
)

// FromEnviron picks the language of KEY=value pairs, as gettext does. The first of LC_ALL, LC_MESSAGES and LANG
// that is set names the locale. Unless that is C or POSIX, the first language in the list LANGUAGE that has a
// catalog comes before it. The language is English if the locale's encoding has no Cyrillic letters.
func FromEnviron(environ []string) Language {
	name := firstSet(environ, "LC_ALL", "LC_MESSAGES", "LANG")
	charset := CharsetOf(environ)
	if _, cyrillic := charset.encode('я'); name == "C" || name == "POSIX" || !charset.UTF8() && !cyrillic {
		return English
	}
	for wish := range strings.SplitSeq(firstSet(environ, "LANGUAGE"), ":") {
		if l, ok := lookup(wish); ok || wish == "C" || wish == "POSIX" {
			return l
		}
	}
	return Parse(name)
}

// firstSet returns the value of the first of the variables that is not empty.
func firstSet(environ []string, names ...string) string {
	for _, name := range names {
		for _, pair := range environ {
			if value, ok := strings.CutPrefix(pair, name+"="); ok && value != "" {
				return value
			}
		}
	}
	return ""
}

// Environ is the process's environment. Where that names no language, the system's settings supply LANGUAGE.
func Environ() []string { return withLanguages(os.Environ(), systemLanguages()) }

func withLanguages(environ, languages []string) []string {
	if len(languages) == 0 || firstSet(environ, "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG") != "" {
		return environ
	}
	return append(environ, "LANGUAGE="+strings.Join(languages, ":"))
}
