// Package domineering plays and solves Domineering.
//
// The solver rests on one fact: slicing the board between two rows takes moves from the upright player alone.
// So it slices each position into pieces (cut.go, pieces.go, slicer.go) that are small enough to value exactly
// (tile.go, images.go, regions.go), asks who wins their sum (node.go, package cgt), and searches only where neither player wins
// with that handicap (solver.go, worker.go). The search skips moves (lanes.go, plans.go), orders the rest (order.go,
// network.go), and shares its proofs between threads (table.go, job.go) and with later runs (save.go).
// Only weights.go and book.go hold anything that was computed ahead of time.
//
// thinker.go is the way in. Master plays by the solver (master.go), and the other levels by counting places
// (count.go, levels.go, expert.go). Under it all are sets of cells (cells.go, grid.go, shapes.go, board.go).
//
// # Glossary
//
//   - mover, waiter: the player whose turn it is, and the other one.
//   - view: the free cells, turned so that one player's dominoes lie flat and the other's stand upright.
//   - grid: the layout of a view, which says what cell each bit of a set is.
//   - run: a line of free cells along a player's axis. His places are the most dominoes that fit in his runs.
//   - safe cell: one that the opponent can never take, as it has no free neighbour along his axis.
//   - region: free cells that are joined to each other. Its edges are the moves of both players in it.
//   - spare move: a move that one player can make at any time, and the other can't take away.
//   - tail: two cells at the end of a run that are worth exactly one spare move.
//   - fold: to take tails and other parts that are worth a plain number off the board, and keep only the number.
//   - cut: a slicing of a view into strips (two rows) and lone rows. A band is three rows.
//   - piece: a region of a sliced board, or several that were joined again.
//   - seam: where two parts of a sliced board touch.
//   - tile: a piece, copied into one word to be valued.
//   - mean: how many spare moves a game is worth on average. See package cgt.
//   - floor, ceiling: the mover's mean when the slicing handicaps him, and when it handicaps the waiter.
//   - open: not yet proven won or lost.
//   - outlook: the network's guess at who wins an open node, and at the work of the proof.
//   - hope: its guess at whether a player wins his own pieces.
//   - shortlist: the few moves of a node that have been examined and wait to be searched.
//   - killer: a move that lately won at the same depth, and so is tried early.
//   - plan: a reply that beat one move, kept with its pieces to be tried on the others.
//
// In the pictures, # is a cell that is taken or off the board, a dot or a letter is free, and ? may be either.
package domineering
