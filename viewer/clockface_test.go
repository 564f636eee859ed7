package viewer

import (
	"testing"
	"time"

	"boneyard/internal/locale"
)

func TestAClockFaceChangesAtItsNextFigure(t *testing.T) {
	face := Voice{Printer: locale.For(locale.English)}.ClockFace
	for left, want := range map[time.Duration]string{
		0: "0:00", 1: "0:01", time.Minute: "1:00", time.Minute + 1: "1:01", time.Hour: "1:00:00", time.Hour + 1: "2 h", 72 * time.Hour: "72 h",
	} {
		if got := face(left); got != want || left > 0 && (face(nextFigure(left)) == got || face(nextFigure(left)+1) != got) {
			t.Errorf("%v shows as %s, and next changes at %v", left, got, nextFigure(left))
		}
	}
}
