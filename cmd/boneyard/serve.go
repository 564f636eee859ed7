package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"boneyard/cmd/internal/httpd"
	"boneyard/cmd/internal/ops"
	"boneyard/command"
	"boneyard/engine"
	"boneyard/lobby"
	"boneyard/sshd"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "serve", Short: "Run the server, and print the ways to join it", Args: cobra.NoArgs}
	s := ops.Service{Limits: sshd.DefaultLimits(), Workers: engine.DefaultWorkers()}
	s.Lobby.Limits, s.Lobby.Grace = lobby.DefaultLimits(), lobby.DefaultGrace
	mebibytes, level, webLimits := engine.DefaultMemory>>20, slog.LevelInfo, httpd.DefaultLimits()

	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&s.Listen, "listen", "127.0.0.1:2222", "listen on `HOST:PORT`; with no HOST, on every address")
	folder := dataFlag(cmd)
	public := flags.String("public", "", "the `HOST[:PORT]` that players are told to connect to")
	web, calls := addWebFlags(flags), addNtfyFlags(flags)
	flags.StringVar(&s.Admins, "admins", "", "an authorized_keys `file` of the admins' keys")
	flags.StringVar(&s.Metrics, "metrics", "", "serve /metrics and /healthz on `HOST:PORT`")
	flags.BoolVar(&s.Profiling, "profiling", false, "serve /debug/pprof beside the metrics")
	format := flags.String("log-format", "text", "the log's `format`: text or json")
	flags.TextVar(&level, "log-level", level, "the lowest `level` that is logged: debug, info, warn or error")
	countFlag(flags, &s.Workers, "engine-workers", 1, 256, "searches that may run at once")
	countFlag(flags, &mebibytes, "engine-memory", 16, 1<<20, "MiB for the engines' tables, in all")
	flags.BoolVar(&s.Lobby.NoBook, "no-book", false, "keep the computer from using its opening books")
	timeFlag(flags, &s.Lobby.Grace, "grace", "time away after which the opponent may claim a game")
	limitFlags(flags, &s.Limits, &webLimits, &s.Lobby.Limits)

	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		s.Folder, s.Memory = *folder, mebibytes<<20
		if err := checkAddresses(s); err != nil {
			return command.BadInput(err)
		}
		s.Web, err = web.settings(webLimits)
		if err != nil {
			return command.BadInput(err)
		}
		s.Ntfy, err = calls.server()
		if err != nil {
			return command.BadInput(err)
		}
		if *public != "" {
			s.Public, err = sshd.ParseAddress(*public)
			if err != nil {
				return command.BadInput(fmt.Errorf("--public: %w", err))
			}
		}
		s.Log, err = newLog(cmd.ErrOrStderr(), *format, level)
		if err != nil {
			return command.BadInput(err)
		}
		slog.SetDefault(s.Log) // the SSH library logs there
		s.Reload = becomeService()
		return s.Run(cmd.Context(), cmd.OutOrStdout())
	}
	return cmd
}

func checkAddresses(s ops.Service) error {
	switch {
	case s.Metrics != "":
		return cmp.Or(checkAddress("--listen", s.Listen), checkAddress("--metrics", s.Metrics))
	case s.Profiling:
		return errors.New("--profiling needs --metrics")
	}
	return checkAddress("--listen", s.Listen)
}

func checkAddress(flag, address string) error {
	_, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return fmt.Errorf("%s takes HOST:PORT or :PORT, with a port up to 65535, not %q", flag, address)
	}
	return nil
}

func newLog(w io.Writer, format string, level slog.Level) (*slog.Logger, error) {
	options := &slog.HandlerOptions{Level: level}
	switch strings.ToLower(format) {
	case "text":
		return slog.New(slog.NewTextHandler(w, options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(w, options)), nil
	}
	return nil, fmt.Errorf("--log-format is text or json, not %q", format)
}

// defaultDataDir is where this system keeps a user's data, or a folder in the working one for a user with no home.
func defaultDataDir() string {
	base, err := os.UserConfigDir() // on macOS and Windows, data and settings share a folder
	if runtime.GOOS != "darwin" && runtime.GOOS != "windows" {
		base, err = os.Getenv("XDG_DATA_HOME"), nil
		if !filepath.IsAbs(base) {
			base, err = os.UserHomeDir()
			base = filepath.Join(base, ".local", "share")
		}
	}
	if err != nil {
		return "boneyard-data"
	}
	return filepath.Join(base, "boneyard")
}
