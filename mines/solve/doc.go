// Package solve analyses and plays Minesweeper, under any neighbourhood. It is
// given only what the player sees.
//
// [Analyze] counts the layouts that fit a position, and gives each cell's exact
// chance of a mine, the sure cells and the best move. [Bench] lets the solver
// play many games, and reports how many it wins.
//
// [Explain] adds the simplest reason for each sure cell, or the numbers that
// conflict. For a game, [Suggest] gives a hint, and [ReviewLoss] tells whether a
// loss was bad luck.
package solve
