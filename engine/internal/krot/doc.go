// Package krot plays and solves Krot.
//
// The solver has two layers. A tree near the root (tree.go, node.go, tally.go, survey.go) decides where to work, and
// provers settle its leaves depth first (prove.go, order.go). A proof comes with the cells and tiles that it relies on
// (zone.go), and so serves many positions (table.go, shortcuts.go). A small network (judge.go, features*.go,
// package nnet) estimates which moves win cheaply; it orders the search and decides nothing. Its weights (weights.go)
// are fitted by fit_test.go and teacher_test.go.
//
// krot.go is the way in, points.go proves the score, and meter.go stops a search. headway.go tells how far it has come,
// and save.go makes checkpoints. Master plays by the solver (master.go), and the other levels by alpha-beta
// (levels.go, lookahead.go). Under it all are position.go, board.go, cells.go and tiles.go.
//
// # Glossary
//
//   - near half, far half: the half of a tile that touches an equal number of the last tile, and the other half.
//   - placement: the moves that share both cells and the near number. Its partners are their far numbers.
//   - suit: all the tiles that bear one number.
//   - room: a half has room if a tile fits beside it.
//   - open, settled: not yet proven won or lost, and proven.
//   - refute: to prove that a move loses, by finding a reply that wins.
//   - zone: the cells and tiles that a proof relies on.
//   - doomed move: one that a simple rule proves to lose. See removeDoomed.
//   - killer: a reply that refuted one move, and so is tried early after the others.
//   - horizon: a limit on the moves that may still be made, with which points are proven.
//   - prover: one thread's depth-first search, with a table of its own.
//   - shelf: the proofs in a table whose moves have the same near half.
//   - stage: how far a round has got.
//   - option: a move with the network's estimates. Its odds are one over its chance to win, and its price is
//     the nodes that are spent on such moves for each win found.
//   - survey: a little work below a move, to learn its price before a large proof is begun.
//   - feature: one fact about a position that the network has weights for.
//
// In the pictures, [3--5] is a tile, # is a taken cell and a dot is a free one.
package krot
