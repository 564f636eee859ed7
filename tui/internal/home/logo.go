package home

import (
	"boneyard/tui/internal/canvas"
)

const logoWidth, logoHeight = 39, 3

var logo = [logoHeight]string{
	"█▀▀▄ ▄▀▀▄ █▄ █ █▀▀▀ █  █ ▄▀▀▄ █▀▀▄ █▀▀▄",
	"█▀▀▄ █  █ █ ▀█ █▀▀  ▀▄▄█ █▄▄█ █▄▄▀ █  █",
	"▀▀▀   ▀▀  ▀  ▀ ▀▀▀▀  ▄▄▀ ▀  ▀ ▀  ▀ ▀▀▀ ",
}

func drawLogo(c canvas.Area) {
	if c.ASCII {
		c.Center(1, "B O N E Y A R D", c.Title)
		return
	}
	for y, line := range logo {
		c.Text(0, y, line, c.Title)
	}
}
