package ui

import (
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"boneyard/internal/locale"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/screentest"
)

// photograph is a screen of blocks as a terminal shows it, with cells twice as tall as they are wide.
func photograph(screen string, width, height int, ink, paper color.Gray) image.Image {
	const scale = 4
	picture := image.NewGray(image.Rect(0, 0, width*scale, 2*height*scale))
	lines := strings.Split(screen, "\n")
	for y := range picture.Rect.Dy() {
		line := []rune(Pad(lines[y/scale/2], width))
		for x := range picture.Rect.Dx() {
			picture.SetGray(x, y, paper)
			if strings.ContainsRune([]string{"#█▀", "#█▄"}[y/scale%2], line[x/scale]) {
				picture.SetGray(x, y, ink)
			}
		}
	}
	return picture
}

func TestAQRCodeScans(t *testing.T) {
	if _, err := exec.LookPath("zbarimg"); err != nil {
		t.Skip("this needs zbarimg, of zbar-tools, to read the code")
	}
	const link = "https://club.test/k/abcd-efgh-ijkl"
	colourless, colouredASCII := screentest.ASCII(locale.English), screentest.Color(locale.English)
	colourless.ASCII, colouredASCII.ASCII = false, true
	for _, look := range []*canvas.Look{screentest.Color(locale.English), screentest.ASCII(locale.English), colourless, colouredASCII} {
		ink, paper := color.Gray{Y: 255}, color.Gray{}
		if look.Colored {
			ink, paper = paper, ink
		}
		q := newQR(link)
		width, height := q.size(look, leastQuiet)
		screen := screentest.Text(canvas.Paint(look, width, height, q.draw))
		file, err := os.Create(filepath.Join(t.TempDir(), "qr.png"))
		if err != nil {
			t.Fatal(err)
		}
		if err := errors.Join(png.Encode(file, photograph(screen, width, height, ink, paper)), file.Close()); err != nil {
			t.Fatal(err)
		}
		read, err := exec.CommandContext(t.Context(), "zbarimg", "--quiet", "--raw", "--nodbus", file.Name()).Output()
		if strings.TrimSpace(string(read)) != link {
			t.Errorf("read %q, %v, from\n%s", read, err, screen)
		}
	}
}
