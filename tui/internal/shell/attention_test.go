package shell

import "testing"

func TestANotificationKeepsTextAsText(t *testing.T) {
	const text = "a\a\x1b]0;b\u009c\r\n"
	for term, want := range map[string]string{
		"xterm-256color": "\x1b]9;Boneyard: a]0,b\a",
		"foot":           "\x1b]777;notify;Boneyard;a]0,b\a",
	} {
		if got := notification(term, text); got != want {
			t.Errorf("%s gets %q", term, got)
		}
	}
}
