package locale

import (
	"io"
	"strings"
	"testing"
)

func TestTextIsWrittenInTheLocalesEncoding(t *testing.T) {
	const text = "я ї → 龍"
	for name, want := range map[string]string{
		"": text, "C": text, "ru_RU": text, "uk_UA.utf8": text,
		"ru_RU.KOI8-R": "\xd1 i > ??", "uk_UA.koi8u": "\xd1 \xa7 > ??", "be_BY.CP1251@x": "\xff \xbf > ??",
		"ru_RU.IBM866": "\xef \xf5 > ??", "ru_RU.ISO-8859-5": "\xef \xf7 > ??", "ja_JP.eucJP": "? i > ??",
	} {
		var got strings.Builder
		w := CharsetOf([]string{"LANG=" + name}).Writer(&got)
		for _, b := range []byte(text) {
			if _, err := w.Write([]byte{b}); err != nil {
				t.Fatal(err)
			}
		}
		if got.String() != want {
			t.Errorf("%s: got %q, want %q", name, got.String(), want)
		}
	}
}

func TestTypingIsReadInTheLocalesEncoding(t *testing.T) {
	got, err := io.ReadAll(CharsetOf([]string{"LANG=C.UTF-8", "LC_CTYPE=uk_UA.KOI8-U"}).Reader(strings.NewReader("\xd1\xa7")))
	if string(got) != "яї" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTheSystemsLanguagesYieldToTheEnvironment(t *testing.T) {
	for environ, want := range map[string]Language{"": Ukrainian, "LANG=ru_RU": Russian} {
		if got := FromEnviron(withLanguages(strings.Fields(environ), []string{"pl-PL", "uk-UA"})); got != want {
			t.Errorf("%q: got %s, want %s", environ, got, want)
		}
	}
}
