// Package cgt is as much combinatorial game theory as the Domineering solver needs. value.go has the types, make.go
// builds a game from its options, thermograph.go finds its mean and temperature, and sum.go says who wins a sum.
// A Store (store.go) remembers all of that. "Winning Ways" by Berlekamp, Conway and Guy has the theory.
//
// # Glossary
//
//   - Left, Right: the players. Left likes values to be positive. Whoever can't move loses.
//   - option: the game that is left after a move.
//   - number: a game in which neither player wants to move. It counts Left's spare moves, and may be a fraction.
//   - sum: games that are played side by side. A turn is a move in any one of them.
//   - canonical form: the simplest game that plays the same in every sum. It has no option that is dominated
//     (another is as good) or reversible (the opponent has an answer that at least undoes it).
//   - stop, or score: the number that is reached when both play their best until the game is a number.
//   - mean: what a game is worth on average, in a sum of many copies of it.
//   - temperature: how urgent it is to move in a game. A hot game has a high one.
//   - thermograph: both players' scores, drawn against a tax on every move. Its two sides are its walls.
//   - fingerprint: a 128-bit hash of a form, which stands for the form in tables.
package cgt
