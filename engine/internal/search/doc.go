// Package search is the contract between package engine and the thinker of each game. Every game has a Thinker.
// A solitaire's is a Dealer too, and a Grader if its deals have a par.
//
// # Glossary
//
//   - ply: one move by one player.
//   - line: moves that follow one another. A solitaire's solution is a line.
//   - node: the unit in which a solver counts its work, about one position. Each solver says what it counts.
//   - table: what a thinker remembers of its searches, so that it need not repeat them.
//   - book: results that were computed ahead of time and are built into the program.
package search
