package ui

import (
	"rsc.io/qr"

	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/theme"
	"boneyard/viewer"
)

// The standard asks for four light modules round a QR code. Two are enough for a phone, and fit a small window.
const leastQuiet, mostQuiet = 2, 4

// The black and the white of the 256 colours, which no terminal's own scheme changes.
var black, white = theme.Indexed(16), theme.Indexed(231)

// qrCode is a link as a QR code. A cell has two modules, one above the other; in ASCII a module takes two cells.
type qrCode struct {
	link string
	code *qr.Code
}

// newQR returns nil if there is no link, or it is too long for a code.
func newQR(link string) *qrCode {
	if link == "" {
		return nil
	}
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return nil
	}
	return &qrCode{link, code}
}

func (q *qrCode) size(look *canvas.Look, quiet int) (width, height int) {
	n := q.code.Size + 2*quiet
	if look.ASCII {
		return 2 * n, n
	}
	return n, (n + 1) / 2
}

// fit is the widest quiet zone with which the code fits some room, and its size then.
func (q *qrCode) fit(look *canvas.Look, roomWidth, roomHeight int) (width, height int, fits bool) {
	for quiet := mostQuiet; quiet >= leastQuiet && !fits; quiet-- {
		width, height = q.size(look, quiet)
		fits = width <= roomWidth && height <= roomHeight
	}
	return width, height, fits
}

// draw fills an area of a size that fit has given. Without colour the ink is the terminal's own, which is most
// often light, so there it draws the light modules.
func (q *qrCode) draw(c canvas.Area) {
	paper := theme.Style{FG: black, BG: white}
	if !c.Colored {
		paper = theme.Style{FG: white, BG: black}
	}
	ink := theme.Style{FG: paper.FG, BG: paper.FG}
	quiet := (c.W - q.code.Size) / 2
	if c.ASCII {
		quiet = (c.H - q.code.Size) / 2
	}
	inked := func(x, y int) bool { return q.code.Black(x-quiet, y-quiet) == c.Colored }
	c.Fill(' ', paper)
	for y := range c.H {
		for x := range c.W {
			switch upper, lower := inked(x, 2*y), inked(x, 2*y+1); {
			case c.ASCII && inked(x/2, y):
				c.Put(x, y, '#', ink)
			case c.ASCII:
			case upper && lower:
				c.Put(x, y, '█', ink)
			case upper:
				c.Put(x, y, '▀', paper)
			case lower:
				c.Put(x, y, '▄', paper)
			}
		}
	}
}

// qrScreen gives a QR code the whole window.
type qrScreen struct {
	*Env
	qr *qrCode
}

func (s *qrScreen) Draw(c canvas.Area) {
	width, height, fits := s.qr.fit(s.Look, c.W, c.H)
	if !fits {
		text := Menu{Text: s.T("qr.small", "Width", width, "Height", height+1), Sample: s.qr.link}
		text.Draw(s.Env, DrawTitle(s.Env, c, s.T("key.qr")), false)
		return
	}
	link := wrapLine(s.qr.link, c.W)
	if height+1+len(link) > c.H {
		s.qr.draw(c.Middle(width, height))
		return
	}
	block := c.Middle(c.W, height+1+len(link))
	s.qr.draw(block.Sub(0, 0, c.W, height).Middle(width, height))
	DrawFoot(s.Env, block, viewer.Line{Text: s.qr.link, Tone: viewer.Prompting})
}

func (*qrScreen) Refresh() {}

func (*qrScreen) Press(keys.Key) bool { return false }

func (*qrScreen) Help() []keys.Help { return nil }

func (*qrScreen) Actions() []Action { return nil }
