package shell

import "boneyard/tui/internal/ui"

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
func (s *Shell) Pop() {
	if c, ok := s.top().(ui.Closer); ok {
		c.Close()
	}
	s.stack[len(s.stack)-1] = nil
	s.stack = s.stack[:len(s.stack)-1]
	s.moved()
}

// Home implements ui.Stack.
func (s *Shell) Home() {
	for len(s.stack) > 1 {
		s.Pop()
	}
}

// moved ends whatever belonged to the screen before.
func (s *Shell) moved() {
	s.stopTask()
	s.dialog, s.field, s.stale = nil, nil, true
}
