package pages

import (
	"fmt"
	"html/template"
	"strings"

	"rsc.io/qr"
)

// qrCode draws a link as a QR code, with a label for screen readers. It is empty if the link is too long for one.
func qrCode(link, label string) template.HTML {
	const margin = 3
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		return ""
	}
	var path strings.Builder
	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			start := x
			for code.Black(x, y) {
				x++
			}
			if x > start {
				fmt.Fprintf(&path, "M%d %d.5h%d", start+margin, y+margin, x-start)
			}
		}
	}
	return template.HTML(fmt.Sprintf(`<svg class="qr" viewBox="0 0 %d %[1]d" role="img" aria-label="%s"><path d="%s"/></svg>`,
		code.Size+2*margin, template.HTMLEscapeString(label), &path))
}
