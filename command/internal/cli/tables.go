package cli

import (
	"runtime/debug"

	"boneyard/engine"
	"boneyard/games"
)

// The sizes of a local engine's tables, in MiB. On one thread the whole process stays under 199 MB.
const (
	oneThreadMemory   = 170
	manyThreadsMemory = 1024
	playerMemory      = 80
	mostMemory        = 1 << 20
)

// tables lends an engine to one record after another, and holds the tables of one game at a time.
type tables struct {
	mebibytes int
	game      games.Name
	engine    *engine.Engine
}

// fresh returns an engine that remembers nothing, so that no answer depends on the records before it.
func (t *tables) fresh(game games.Name) *engine.Engine {
	if game == t.game {
		t.engine.Forget()
		return t.engine
	}
	t.engine = engine.New(t.mebibytes << 20)
	if t.game != "" {
		debug.FreeOSMemory()
	}
	t.game = game
	return t.engine
}
