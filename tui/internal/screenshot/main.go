// Screenshot turns a screen with ANSI colours, such as the output of "tmux capture-pane -e -p", into a PNG.
//
//	tmux capture-pane -e -p | go run ./tui/internal/screenshot -o screen.png
package main

import (
	"errors"
	"flag"
	"fmt"
	"image/png"
	"io"
	"os"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "screenshot:", err)
		os.Exit(1)
	}
}

func run() error {
	out := flag.String("o", "screen.png", "the file to write")
	light := flag.Bool("light", false, "draw on a white background")
	cols := flag.Int("cols", 80, "the least width, in cells")
	size := flag.Int("size", 16, "the size of the font, in pixels")
	regular := flag.String("font", "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf", "a monospaced font")
	bold := flag.String("bold", "/usr/share/fonts/truetype/dejavu/DejaVuSansMono-Bold.ttf", "its bold face")
	wide := flag.String("cjk", "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc", "a font for Chinese, if it is installed")
	flag.Parse()

	text, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	p, err := newPainter(*size, *light, *regular, *bold, *wide)
	if err != nil {
		return err
	}
	content := uv.NewStyledString(strings.TrimSuffix(string(text), "\n"))
	screen := uv.NewScreenBuffer(max(*cols, content.Bounds().Dx()), content.Height())
	content.Draw(screen, screen.Bounds())

	file, err := os.Create(*out)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, p.paint(screen)), file.Close())
}
