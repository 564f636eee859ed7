package lobby

import (
	"context"
	"iter"

	"boneyard/engine"
	"boneyard/games"
)

// Analyse judges every move of a position in the time that the server's pool has to spare, and yields as proofs arrive.
// It counts as consulting.
func (st Study) Analyse(ctx context.Context, p games.Position, q engine.Query) iter.Seq[engine.Analysis] {
	q.NoBook = q.NoBook || st.lobby.cfg.NoBook
	return st.lobby.cfg.Pool.Analyse(st.consulting(ctx, p), st.session.Client(), p, q)
}
