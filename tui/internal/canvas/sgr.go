package canvas

import (
	"slices"
	"strconv"
	"strings"

	"boneyard/tui/internal/theme"
)

// This file writes and reads styles as a terminal takes them, in SGR sequences such as "\x1b[1;31m".

// attrCodes has the codes of theme.Bold and of the attributes that follow it.
var attrCodes = []int{1, 4, 7}

// The codes of colours count from one of two bases: first the 8 basic colours, then the code that announces one of
// the 256, and at a distance the 8 bright ones.
const (
	textBase, backgroundBase = 30, 40
	basicColors              = 8
	brightOffset             = 60
)

// appendSGR says only what differs between two styles, unless something must be turned off.
func appendSGR(out []byte, from, to theme.Style) []byte {
	if from == to {
		return out
	}
	out = append(out, "\x1b["...)
	if to == (theme.Style{}) {
		return append(out, 'm')
	}
	if from.Attr&^to.Attr != 0 || from.FG != 0 && to.FG == 0 || from.BG != 0 && to.BG == 0 {
		out, from = appendCode(out, 0), theme.Style{}
	}
	for i, code := range attrCodes {
		if (to.Attr&^from.Attr)&(theme.Bold<<i) != 0 {
			out = appendCode(out, code)
		}
	}
	if to.FG != from.FG {
		out = appendColor(out, to.FG, textBase)
	}
	if to.BG != from.BG {
		out = appendColor(out, to.BG, backgroundBase)
	}
	out[len(out)-1] = 'm'
	return out
}

func appendColor(out []byte, c theme.Color, base int) []byte {
	switch n := c.Index(); {
	case n < basicColors:
		return appendCode(out, base+n)
	case n < 2*basicColors:
		return appendCode(out, base+brightOffset+n-basicColors)
	default:
		return appendCode(append(appendCode(out, base+basicColors), "5;"...), n)
	}
}

func appendCode(out []byte, code int) []byte {
	return append(strconv.AppendInt(out, int64(code), 10), ';')
}

// afterSGR is a style once the codes of a sequence have been applied. It knows those that appendSGR writes.
func afterSGR(s theme.Style, codes string) theme.Style {
	next := func() int {
		var digits string
		digits, codes, _ = strings.Cut(codes, ";")
		if digits == "" {
			return 0
		}
		n, _ := strconv.Atoi(digits)
		return n
	}
	for more := true; more; more = codes != "" {
		code, first := next(), 0
		if code >= textBase+brightOffset {
			code, first = code-brightOffset, basicColors
		}
		color, n := &s.FG, code-textBase
		if code >= backgroundBase {
			color, n = &s.BG, code-backgroundBase
		}
		switch attr := slices.Index(attrCodes, code); {
		case code == 0:
			s = theme.Style{}
		case attr >= 0:
			s.Attr |= theme.Bold << attr
		case n == basicColors:
			next() // 5, for one of the 256
			*color = theme.Indexed(uint8(next()))
		case n >= 0 && n < basicColors:
			*color = theme.Indexed(uint8(first + n))
		}
	}
	return s
}
