// Package mines is Minesweeper under any neighbourhood, on a plane or a torus.
//
// A [Spec] describes a board, [Deal] lays one out at random, and the [Board]
// knows where its mines are. A [Game] plays it; each move returns a [Change],
// with the cascade as waves. A [View] is what the player sees, and is all that
// a solver is given. [WriteHints] streams a board's numbers, and [Board.Stats]
// measures it.
//
// The packages below this one read and write files (minefile), analyse and play
// positions (solve), deal boards that need no guess (noguess), read recorded
// games (replay) and review them (coach).
package mines
