package account

import (
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
)

// calls is how the player can be reached while they are away.
type calls struct {
	offered bool
	// address is that of the player's topic, or empty while calls are off.
	address string
}

func readCalls(s *lobby.Session) (calls, error) {
	return calls{s.Account().CanBeCalled(), s.Account().CallAddress()}, nil
}

func (a account) calls(c calls) ui.Sheet {
	turn := func(label string, on bool) []ui.Item {
		return []ui.Item{{Label: label, Run: func() { a.Do(func(s *lobby.Session) error { return s.Account().SetCalls(on) }) }}}
	}
	s := ui.Sheet{Title: a.T("calls.title")}
	switch {
	case !c.offered:
		s.Text, s.Sample = a.T("calls.none"), a.SSHLine(false, "inbox --wait")
	case c.address == "":
		s.Text, s.Items = a.T("calls.offer"), turn(a.T("calls.on"), true)
	default:
		s.Text, s.Sample, s.Link, s.Items = a.T("calls.subscribe"), c.address, c.address, turn(a.T("calls.off"), false)
	}
	return s
}
