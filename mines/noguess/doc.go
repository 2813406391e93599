// Package noguess deals Minesweeper boards that logic alone can solve.
//
// It deals a uniform board and plays it from the start. Wherever the play is
// stuck, it moves one mine and plays on. A board is handed out only after a
// fresh solve has reached the end with no mine moved; there is no fall-back to a
// board that needs a guess.
package noguess
