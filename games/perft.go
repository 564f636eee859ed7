package games

import "context"

// Perft counts the move sequences of exactly that length. It stops with the context's error.
func Perft(ctx context.Context, p Position, depth int) (uint64, error) {
	if depth == 0 {
		return 1, nil
	}
	moves := p.Moves()
	if depth == 1 {
		return uint64(len(moves)), ctx.Err()
	}
	var total uint64
	for _, m := range moves {
		n, err := Perft(ctx, MustPlay(p, m), depth-1)
		if err != nil {
			return 0, err
		}
		total += n
	}
	return total, nil
}
