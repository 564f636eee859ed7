// Package guan solves and deals the solitaire Guo Wu Guan.
//
// One search does everything (solver.go). It is Dijkstra's algorithm over layouts (layout.go), in which the move that
// a player would make by habit is cheap and every other move is dear (moves.go). So it first plays the game by habit,
// then with one departure from habit, then with two, and so on. It enters each layout once (table.go), so a game that
// goes round for ever is no trouble, and when it runs out of layouts the game is proven lost.
//
// The line that it finds is the cheapest there is, and what a move costs depends only on the layout that it is made
// in. So the rest of a line is the cheapest line from where it starts, and takes no longer to find. That is why
// hints need no memory of one another: each leaves a cheaper line than the last, and they end in a win.
//
// guan.go is the way in.
//
// # Glossary
//
//   - layout: where the 32 tiles lie, with no regard to how they got there.
//   - find: a take or a capture.
//   - habit: the move that ranks first in a layout: a capture, or else a take, or else the deal.
//   - departure: any other move.
//   - line: the moves that lead from the start to a win.
//   - node: a layout that the search has entered, with the step that led to it.
//   - step: a move from a node. It waits in the agenda until every cheaper one has been made.
package guan
