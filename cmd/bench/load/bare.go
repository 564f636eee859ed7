package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	_ "net/http/pprof" // the generator asks for a collection there
	"os"
	"path/filepath"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"charm.land/ssh"
	"charm.land/wish/v2"
	"charm.land/wish/v2/bubbletea"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const (
	bareSide = 8
	bareSign = "Arrows move, q quits."
)

// The squares are styled once, so that the baseline does not pay for Lip Gloss on every key.
var (
	bareSquares = [2]string{bareSquare("180", "    "), bareSquare("94", "    ")}
	bareCursor  = bareSquare("33", "[  ]")
)

func bareSquare(colour, text string) string {
	return lipgloss.NewStyle().Background(lipgloss.Color(colour)).Render(text)
}

// bareBoard is the baseline: a chequered board with a cursor, and no rules, lobby, store or limits.
type bareBoard struct{ x, y int }

func (b bareBoard) Init() tea.Cmd { return nil }

func (b bareBoard) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if key, ok := msg.(tea.KeyPressMsg); ok {
		switch key.Code {
		case tea.KeyLeft:
			b.x = max(b.x-1, 0)
		case tea.KeyRight:
			b.x = min(b.x+1, bareSide-1)
		case tea.KeyUp:
			b.y = max(b.y-1, 0)
		case tea.KeyDown:
			b.y = min(b.y+1, bareSide-1)
		case 'q':
			return b, tea.Quit
		}
	}
	return b, nil
}

func (b bareBoard) View() tea.View {
	var s strings.Builder
	for line := range 2 * bareSide {
		for x := range bareSide {
			if y := line / 2; x == b.x && y == b.y {
				s.WriteString(bareCursor)
			} else {
				s.WriteString(bareSquares[(x+y)%2])
			}
		}
		s.WriteByte('\n')
	}
	s.WriteString("\n" + bareSign)
	view := tea.NewView(s.String())
	view.AltScreen, view.MouseMode = true, tea.MouseModeCellMotion
	return view
}

// serveBare serves the baseline as Wish's examples do, until the context or standard input ends.
func serveBare(ctx context.Context, addr, metricsAddr, dir string) error {
	server, err := wish.NewServer(
		wish.WithHostKeyPath(filepath.Join(dir, "host_key")),
		wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }),
		wish.WithMiddleware(bubbletea.Middleware(func(ssh.Session) (tea.Model, []tea.ProgramOption) {
			return bareBoard{}, nil
		})),
	)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return err
	}
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		collectors.NewGoCollector(collectors.WithGoCollectorRuntimeMetrics(collectors.MetricsGC)))
	http.Handle("/metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	ended := make(chan error, 3)
	go func() { ended <- server.Serve(listener) }()
	go func() { ended <- http.ListenAndServe(metricsAddr, nil) }()
	go func() {
		_, err := io.Copy(io.Discard, os.Stdin)
		ended <- err
	}()
	select {
	case err := <-ended:
		return fmt.Errorf("bare board: %w", err)
	case <-ctx.Done():
		return nil
	}
}
