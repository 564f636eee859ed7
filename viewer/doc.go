// Package viewer turns the lobby's state into what one person sees and may do. The screens, line mode and the browser
// only draw it, so they can't disagree.
//
// It has three kinds of thing:
//
//   - Plain values: a Player, a Game in a list, a Table, the Hall, a Profile, a Leaderboard, the Daily challenges.
//   - A Stay at a table, which takes the Actions that its Table allows, and a Feed of the Events between two Tables.
//   - A Voice, which puts those values into a person's language.
//
// A function that takes a session may read the store, unless it says otherwise.
package viewer
