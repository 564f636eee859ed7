package main

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"boneyard/cmd/internal/ops"
	"boneyard/command"
	"boneyard/db"
	"boneyard/engine"
	"boneyard/internal/locale"
	"boneyard/lobby"
	"boneyard/tui"
	"boneyard/tui/screen"
)

// localKey stands for the one player of a local store.
const localKey db.Fingerprint = "local"

func playCommand() *cobra.Command {
	var data string
	cmd := command.LocalPlay(func(ctx context.Context, use func(command.Remote) error) error {
		return playLocally(ctx, ops.Folder(filepath.Join(data, "local")), use)
	})
	cmd.PreRun = func(cmd *cobra.Command, _ []string) {
		if asJSON, _ := cmd.Flags().GetBool("json"); !asJSON {
			cmd.SetIn(locale.CharsetOf(os.Environ()).Reader(cmd.InOrStdin()))
		}
	}
	cmd.Flags().StringVar(&data, "data", defaultDataDir(), "the `folder` whose subfolder local keeps your games")
	_ = cmd.MarkFlagDirname("data") // it fails only for a flag that does not exist
	return cmd
}

// playLocally opens a lobby for one.
func playLocally(ctx context.Context, folder ops.Folder, use func(command.Remote) error) (err error) {
	store, err := folder.Open(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	pool := engine.NewPool(engine.DefaultWorkers(), engine.DefaultMemory)
	club, err := lobby.New(lobby.Config{Store: store, Pool: pool})
	if err != nil {
		return err
	}
	defer club.Close()
	session, err := club.Connect(lobby.Identity{Key: localKey, User: cmp.Or(os.Getenv("USER"), os.Getenv("USERNAME"))})
	if err != nil {
		return err
	}
	defer session.Close()

	player := command.Remote{Session: session, Env: locale.Environ()}
	if term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd())) {
		player.Terminal = func(start tui.Start) error { return runScreens(ctx, session, pool, start) }
	}
	return use(player)
}

func runScreens(ctx context.Context, session *lobby.Session, pool *engine.Pool, start tui.Start) error {
	var stocking sync.WaitGroup
	defer stocking.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	stocking.Go(func() { pool.KeepStock(ctx, engine.NewRand(rand.Uint64())) })

	env := locale.Environ()
	model := tui.New(ctx, tui.Config{Session: session, Start: start, Env: env, Profile: screen.Profile(env)})
	err := screen.RunLocal(ctx, model, env)
	return cmp.Or(ctx.Err(), err)
}
