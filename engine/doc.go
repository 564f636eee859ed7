// Package engine holds the computer players and the solvers, and the pool that they think in.
//
// An Engine (engine.go) serves one call at a time, and passes it to the game's thinker, which registry.go names.
// Reviews, puzzles and duels are built on those calls, each in the file of its name. A server shares a few engines
// through a Pool: pool.go schedules them, jobs.go has what can be asked of them, and stock.go deals ahead of time.
//
// # Glossary
//
//   - thinker: the player and solver of one game, with its tables. Package internal/search says what it must do.
//   - verdict: a proven result for the player to move, or Unknown.
//   - job: one request to a pool. Its client is who asked, and its budget is the time that it may think for.
//   - chore: a job that nobody at a table waits for, so it runs in the time that games leave free.
//   - outlook: the verdict that the status line shows during a game against the computer.
//   - par: the length of the shortest solution of a deal, in a solitaire that grades its deals.
//   - stock: deals that are made ahead of time. It has a shelf for each game, set of options and difficulty.
package engine
