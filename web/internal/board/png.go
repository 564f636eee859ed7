package board

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
)

// The size of a link preview, in pixels.
const (
	PNGWidth  = 1200
	PNGHeight = 630
)

// The colours of a PNG are those of the light stylesheet.
var (
	tableColor  = rgb(0x17382d)
	feltColor   = rgb(0x2b6a53)
	squareColor = rgb(0x33745c)
	trailColor  = rgb(0xee6c2b)
	inkColors   = [inks]color.RGBA{rgb(0x20242b), rgb(0xc5221f), rgb(0xc5221f)}
	inkRadii    = [inks]float64{3.3, 3.3, 6}
	setColors   = map[Set]struct{ face, side, last color.RGBA }{
		Western: {rgb(0xfbf6e9), rgb(0xbfb294), trailColor},
		Chinese: {rgb(0xfbf6e9), rgb(0xbfb294), trailColor},
		Blue:    {rgb(0x8cc4f5), rgb(0x4681b8), rgb(0xffffff)},
		Amber:   {rgb(0xf59e63), rgb(0xb35f2b), rgb(0xffffff)},
	}
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// PNG draws the figure as large as fits in PNGWidth by PNGHeight. It takes some tens of milliseconds.
func (f Figure) PNG() []byte {
	const margin, rim = 44, 6
	p := painter{picture: image.NewRGBA(image.Rect(0, 0, PNGWidth, PNGHeight))}
	p.scale = min((PNGWidth-2*margin)/float64(f.Size.X), (PNGHeight-2*margin)/float64(f.Size.Y), 3)
	p.left, p.top = (PNGWidth-p.scale*float64(f.Size.X))/2, (PNGHeight-p.scale*float64(f.Size.Y))/2

	draw.Draw(p.picture, p.picture.Rect, image.NewUniform(tableColor), image.Point{}, draw.Src)
	p.stroke(Line{{}, f.Size}, rim, feltColor)
	for _, at := range f.Squares {
		p.box(image.Rectangle{at, at}.Inset(-Unit/2), 0, squareColor)
	}
	for _, at := range f.Holes {
		p.box(image.Rectangle{at, at}.Inset(-Unit/2), 0, tableColor)
	}
	for _, wall := range f.Walls {
		p.stroke(wall, 2, tableColor)
	}
	for _, t := range f.Tiles {
		p.tile(t)
	}
	for _, link := range f.Links {
		p.stroke(link, 2.5, trailColor)
	}

	var out bytes.Buffer
	_ = png.Encode(&out, p.picture) // It fails only for an empty picture, or if the writer does.
	return out.Bytes()
}

// painter turns a figure's units into pixels.
type painter struct {
	picture          *image.RGBA
	scale, left, top float64
}

func (p painter) tile(t Tile) {
	face, colors := t.face(), setColors[t.Set]
	p.box(face.Add(image.Pt(0, thickness)), corner, colors.side)
	if t.State == Last {
		p.box(face.Inset(-2), corner+2, colors.last)
	}
	p.box(face, corner, colors.face)
	if bar, ok := t.bar(); ok {
		p.stroke(bar, 0.7, colors.side)
	}
	for ink, places := range t.pips() {
		for _, at := range places {
			p.stroke(Line{at, at}, inkRadii[ink], inkColors[ink])
		}
	}
}

// box fills a rectangle with round corners.
func (p painter) box(r image.Rectangle, radius int, c color.RGBA) {
	r = r.Inset(radius)
	p.stroke(Line{r.Min, r.Max}, float64(radius), c)
}

// stroke fills all that lies within a radius of the rectangle that a line spans. That gives dots, level and
// upright lines, and boxes. A pixel on the outline is blended by its distance from it.
func (p painter) stroke(l Line, radius float64, c color.RGBA) {
	core := image.Rectangle{l[0], l[1]}.Canon()
	x0, x1 := p.left+p.scale*float64(core.Min.X), p.left+p.scale*float64(core.Max.X)
	y0, y1 := p.top+p.scale*float64(core.Min.Y), p.top+p.scale*float64(core.Max.Y)
	radius *= p.scale
	area := image.Rect(int(x0-radius), int(y0-radius), int(x1+radius)+1, int(y1+radius)+1).Intersect(p.picture.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		dy := max(y0-float64(y+1), float64(y)-y1, 0)
		for x := area.Min.X; x < area.Max.X; x++ {
			dx := max(x0-float64(x+1), float64(x)-x1, 0)
			if dx == 0 && dy == 0 {
				p.picture.SetRGBA(x, y, c)
				continue
			}
			cover := min(max(radius-math.Hypot(dx, dy), 0), 1)
			p.picture.SetRGBA(x, y, blend(p.picture.RGBAAt(x, y), c, cover))
		}
	}
}

func blend(under, over color.RGBA, cover float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-cover) + float64(b)*cover)) }
	return color.RGBA{R: mix(under.R, over.R), G: mix(under.G, over.G), B: mix(under.B, over.B), A: 0xff}
}
