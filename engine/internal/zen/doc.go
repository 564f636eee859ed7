// Package zen solves and deals the solitaire Zen.
//
// A position becomes a puzzle (puzzle.go): twelve bytes for its groups (tiles.go, layout.go), and a list of what any
// two groups can become (catalog.go, exchanges.go). A solver (solver.go) then works through a plan of tactics, first
// those that settle quickly whether there is a solution, then those that shorten it. The plan for ten groups is in
// plain.go, helped by trap.go. That for the other variants is in themed.go: it finds a line with goals.go, front.go,
// compass.go and shortcut.go, and the shortest with exact.go, weights.go and reweigh.go.
// Both use reach.go to prove losses, and keep their layouts in table.go and queue.go.
// Every tactic is bounded by nodes or by memory, never by time, so a result is the same on every machine.
//
// zen.go, deal.go and hint.go are the ways in, and line.go turns layouts back into moves.
//
// # Glossary
//
//   - layout: the groups on the table, with no regard to where they lie.
//   - couple: any two groups that lie on the table together. (A pair is a group of two tiles.)
//   - flaw: an invalid group. To mend it is to make it valid, which takes one move.
//   - theme, goal: what a variant asks for beyond valid groups, and a layout that meets it.
//   - line: the layouts or moves that lead from the start to a solution.
//   - reach: the couples that may ever appear, from some layouts on. Those layouts are its roots.
//   - trap: a reach in which some flaw can never be mended.
//   - tactic, plan: one search, and the list of them that a solver runs.
//   - front, half: one half of a search from both ends, the guided one or the exact one.
//   - compass: a guess of how far a layout is from the other end.
//   - weight, stride: a number for each group, and the most that one move may take off their sum.
//   - waste: what a move, or a way to a layout, falls short of taking off a stride for each move.
package zen
