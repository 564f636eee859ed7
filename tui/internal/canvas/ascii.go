package canvas

import "unicode"

// asciiFor has a stand-in, one cell wide, for each symbol that the screens use.
var asciiFor = func() map[rune]rune {
	m := map[rune]rune{}
	for standIn, symbols := range map[rune]string{
		'-': "─━╌–—−", '|': "│┃╎", '+': "╭╮╰╯┌┐└┘├┤┬┴┼✓✔▄", '=': "═▅▆", '#': "║╔╗╚╝█▇▀■",
		'<': "←‹◂◀", '>': "→›▸▶", '^': "↑▴▲", 'v': "↓▾▼↕", 'h': "↔", 'x': "×✗✘", 'o': "●○◦", '*': "•★◆",
		'.': "·…░▂", '_': "▁", ':': "┊▃▒", '"': "«»“”„", '\'': "‘’ʼ", ' ': "\u00a0", 'N': "№",
	} {
		for _, r := range symbols {
			m[r] = standIn
		}
	}
	return m
}()

// glyph is r as the player's terminal can show it.
func (l *Look) glyph(r rune) rune {
	if r <= unicode.MaxASCII || !l.ASCII {
		return r
	}
	if standIn, ok := asciiFor[r]; ok {
		return standIn
	}
	if unicode.IsLetter(r) {
		return r
	}
	return '?'
}
