// Package trial tests a program that parses cub3D or so_long maps.
//
// [Run] generates good maps, and maps with exactly one known fault. It starts
// the program on each and compares what it does with what the two exercises ask:
//
//   - On a good map the program keeps running, or exits with status 0.
//   - On a broken map it writes the line "Error" and then a message, and exits
//     with another status.
//
// Maps that the exercises' wording leaves open are never generated.
package trial
