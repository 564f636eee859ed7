package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// tango is the 16 colours of GNOME Terminal, which many others resemble.
var tango = [16]uint32{
	0x2e3436, 0xcc0000, 0x4e9a06, 0xc4a000, 0x3465a4, 0x75507b, 0x06989a, 0xd3d7cf,
	0x555753, 0xef2929, 0x8ae234, 0xfce94f, 0x729fcf, 0xad7fa8, 0x34e2e2, 0xeeeeec,
}

func rgb(c uint32) color.Color { return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff} }

type painter struct {
	regular, bold, wide font.Face
	cell                image.Point
	baseline            int
	fg, bg              color.Color
}

func newPainter(size int, light bool, regular, bold, wide string) (*painter, error) {
	p := &painter{fg: rgb(0xdcdcdc), bg: rgb(0x121214)}
	if light {
		p.fg, p.bg = rgb(0x1c1c1c), rgb(0xffffff)
	}
	if _, err := os.Stat(wide); err != nil {
		wide = regular
	}
	for face, path := range map[*font.Face]string{&p.regular: regular, &p.bold: bold, &p.wide: wide} {
		var err error
		*face, err = loadFace(path, size)
		if err != nil {
			return nil, fmt.Errorf("font %s: %w", path, err)
		}
	}
	advance, _ := p.regular.GlyphAdvance('0')
	p.cell, p.baseline = image.Pt(advance.Round(), size*5/4), size*31/32
	return p, nil
}

func loadFace(path string, size int) (font.Face, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	fonts, err := opentype.ParseCollection(data)
	if err != nil {
		return nil, err
	}
	f, err := fonts.Font(0)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(f, &opentype.FaceOptions{Size: float64(size), DPI: 72})
}

// paint leaves a margin of one cell's width all round.
func (p *painter) paint(screen uv.ScreenBuffer) image.Image {
	margin := p.cell.X
	img := image.NewRGBA(image.Rect(-margin, -margin, screen.Width()*p.cell.X+margin, screen.Height()*p.cell.Y+margin))
	fill(img, img.Bounds(), p.bg)
	for y := range screen.Height() {
		for x := range screen.Width() {
			if c := screen.CellAt(x, y); c != nil && c.Width > 0 {
				p.paintCell(img, image.Rect(x*p.cell.X, y*p.cell.Y, (x+c.Width)*p.cell.X, (y+1)*p.cell.Y), c)
			}
		}
	}
	return img
}

func (p *painter) paintCell(img draw.Image, r image.Rectangle, c *uv.Cell) {
	fg, bg := resolve(c.Style.Fg, p.fg), resolve(c.Style.Bg, p.bg)
	if c.Style.Attrs&uv.AttrReverse != 0 {
		fg, bg = bg, fg
	}
	fill(img, r, bg)
	if c.Style.Underline != uv.UnderlineNone {
		fill(img, image.Rect(r.Min.X, r.Max.Y-2, r.Max.X, r.Max.Y-1), fg)
	}
	first, _ := utf8.DecodeRuneInString(c.Content)
	if parts := shape(first, r); parts != nil {
		for _, part := range parts {
			fill(img, part, fg)
		}
		return
	}
	face := p.regular
	if c.Style.Attrs&uv.AttrBold != 0 {
		face = p.bold
	}
	if c.Width > 1 {
		face = p.wide
	}
	d := font.Drawer{Dst: img, Src: image.NewUniform(fg), Face: face}
	for _, glyph := range c.Content {
		// A monospaced font draws a combining mark over the same cell as its letter.
		advance, _ := face.GlyphAdvance(glyph)
		d.Dot = fixed.P(r.Min.X+(r.Dx()-advance.Round())/2, r.Min.Y+p.baseline)
		d.DrawString(string(glyph))
	}
}

func resolve(c, otherwise color.Color) color.Color {
	switch c := c.(type) {
	case nil:
		return otherwise
	case ansi.BasicColor:
		return rgb(tango[c])
	case ansi.IndexedColor:
		if int(c) < len(tango) {
			return rgb(tango[c])
		}
	}
	return c
}

func fill(img draw.Image, r image.Rectangle, c color.Color) {
	draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src)
}
