package shell

import (
	"slices"

	"boneyard/tui/internal/ui"
)

func (s *Shell) top() ui.Screen { return s.stack[len(s.stack)-1] }

// Screens implements ui.Stack.
func (s *Shell) Screens() []ui.Screen { return s.stack }

// Refresh implements ui.Stack.
func (s *Shell) Refresh() { s.stale = true }

// Push implements ui.Stack.
func (s *Shell) Push(screen ui.Screen) {
	s.stack = append(s.stack, screen)
	s.moved()
}

// Pop implements ui.Stack.
func (s *Shell) Pop() { s.Remove(s.top()) }

// Remove implements ui.Stack.
func (s *Shell) Remove(screen ui.Screen) {
	if c, ok := screen.(ui.Closer); ok {
		c.Close()
	}
	s.stack = slices.DeleteFunc(s.stack, func(open ui.Screen) bool { return open == screen })
	s.moved()
}

// moved ends whatever belonged to the screen before.
func (s *Shell) moved() {
	s.stopTask()
	s.dialog, s.stale = nil, true
	if s.field != nil && !s.field.Stays {
		s.field = nil
	}
}
