package study

import (
	"testing"

	"boneyard/games/all"
)

func TestPastedRecords(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeff# mine\n\n Domineering 4X4 \n b1b2\n": "domineering 4x4 V b1b2",
		"domineering 4x4\ndomineering 5x5":           errSeveralRecords.Error(),
		"# nothing":                                  all.ErrEmpty.Error(),
	} {
		if p, err := oneRecord(text); err != nil && err.Error() != want || err == nil && p.Record() != want {
			t.Errorf("%q: %v, %v", text, p, err)
		}
	}
}
