package theme

import (
	"image/color"
	"math"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

// contrast is the ratio that the Web Content Accessibility Guidelines define.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) float64 {
		r, g, b, _ := c.RGBA()
		linear := func(v uint32) float64 { return math.Pow((float64(v)/0xffff+0.055)/1.055, 2.4) }
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

// styles lists every style that text is written in.
func styles(p *Palette) []Style {
	list := []Style{
		p.Muted, p.Title, p.Accent, p.Key, p.Good, p.Bad, p.Warn, p.Border, p.Selected, p.Banner, p.SideText[0], p.SideText[1],
		p.Felt, p.FeltMark, p.FeltGood, p.FeltBad,
	}
	for _, t := range []Tile{p.Bone, p.Lit, p.Cursor, p.Last, p.Refused, p.Hint, p.Sides[0], p.Sides[1]} {
		list = append(list, t.Face, t.Red)
	}
	return list
}

func TestTextIsLegible(t *testing.T) {
	for name, backgrounds := range map[Name][]color.Color{Auto: {color.Black, color.White}, Dark: {color.Black}, Light: {color.White}} {
		for _, s := range styles(For(name, colorprofile.ANSI256)) {
			for _, bg := range backgrounds {
				if s.BG != 0 {
					bg = ansi.IndexedColor(s.BG.Index())
				}
				if ratio := contrast(ansi.IndexedColor(s.FG.Index()), bg); ratio < 3 {
					t.Errorf("%s: colour %d on %v has a contrast of %.1f", name, s.FG.Index(), bg, ratio)
				}
			}
		}
	}
}

func TestATerminalGetsOnlyTheColoursThatItHas(t *testing.T) {
	for _, name := range Names() {
		for profile, colors := range map[colorprofile.Profile]int{colorprofile.NoTTY: 0, colorprofile.ASCII: 0, colorprofile.ANSI: 16} {
			for _, s := range styles(For(name, profile)) {
				if max(s.FG, s.BG).Index() >= colors {
					t.Errorf("%s on %s uses %+v", name, profile, s)
				}
			}
		}
	}
	if For(None, colorprofile.TrueColor).Colored {
		t.Error("the theme none has colour")
	}
}

func TestTheLinuxConsoleGetsNoBrightBackground(t *testing.T) {
	for _, name := range []Name{Auto, Dark, Light} {
		for _, s := range styles(OnConsole(For(name, colorprofile.ANSI))) {
			if s.BG.Index() >= 8 || s.BG != 0 && s.FG == s.BG {
				t.Errorf("%s uses %+v", name, s)
			}
		}
	}
}
