package screen

import "golang.org/x/sys/windows"

// enableSequences makes the console obey escape sequences, and keep the column at a line feed.
func enableSequences() (restore func(), err error) {
	var mode uint32
	if err := windows.GetConsoleMode(windows.Stdout, &mode); err != nil {
		return nil, err
	}
	const wanted = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING | windows.DISABLE_NEWLINE_AUTO_RETURN
	return func() { _ = windows.SetConsoleMode(windows.Stdout, mode) }, windows.SetConsoleMode(windows.Stdout, mode|wanted)
}
