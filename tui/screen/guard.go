package screen

import (
	"context"
	"fmt"
	"runtime/debug"

	tea "charm.land/bubbletea/v2"
)

// PanicError is a panic that was caught.
type PanicError struct {
	Value any
	Stack []byte
}

// Caught describes what recover returned. Call it from the deferred function, while the stack is still there.
func Caught(value any) *PanicError { return &PanicError{value, debug.Stack()} }

func (p *PanicError) Error() string { return fmt.Sprint("panic: ", p.Value) }

// guard stands between a model and its program. It hands the views to the display, and turns the model's panics into
// the cause with which the program stops. Bubble Tea would catch them too, but it prints them raw on the server's
// standard error and keeps them from its caller.
type guard struct {
	model   tea.Model
	display *display
	stop    context.CancelCauseFunc
	sized   func()
}

func (g *guard) catch() {
	if value := recover(); value != nil {
		g.stop(Caught(value))
	}
}

func (g *guard) Init() tea.Cmd {
	defer g.catch()
	return g.command(g.model.Init())
}

func (g *guard) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return g, g.update(msg) }

func (g *guard) update(msg tea.Msg) (cmd tea.Cmd) {
	defer g.catch()
	if _, ok := msg.(tea.WindowSizeMsg); ok {
		g.sized()
	}
	g.display.heed(msg)
	g.model, cmd = g.model.Update(msg)
	return g.command(cmd)
}

func (g *guard) View() tea.View {
	defer g.catch()
	g.display.show(g.model.View())
	return tea.View{}
}

func (g *guard) command(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		defer g.catch()
		msg := cmd()
		if batch, ok := msg.(tea.BatchMsg); ok {
			for i := range batch {
				batch[i] = g.command(batch[i])
			}
		}
		return msg
	}
}
