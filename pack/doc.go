// Package pack fits pieces onto boards of squares, cubes, hexagons or triangles.
//
// [Fit] answers the simple question: which of these polyominoes each fill one
// of these holes alone? It takes linear time.
//
// A [Puzzle] asks the general one, for any board and any pieces. [Solve] finds
// one solution or says why there is none, [Best] covers as much as can be,
// [Count] counts the solutions and [All] or [Solutions] lists them. Each picks its
// own method, and gives the same answer with any number of threads.
//
// When a context ends, these return what is known so far together with the
// context's error. Package puzzlefile reads and writes puzzles.
package pack
