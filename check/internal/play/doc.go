// Package play works out what a player can do in a world of maps: where they
// can get to, by which route, and whether they can lose the game for good.
//
// A search over every cell and every set of keys would never end, so the game is
// first made small. Take two maps joined by stairs s, with a start @, a goal G, and
// two doors A and B that each use up a key, of which there is only k:
//
//	hall   # # # # s # # # #      cellar   # # # # # #
//	       # . A . @ . B G #               # s . . k #
//	       # # # # # # # # #               # # # # # #
//
// First, cells become nodes (graph.go). Each cell at which something happens is a
// node of its own: A, B, G, k and both ends of s. The rest is flooded, and each
// region is one node, however large: the closet behind A, the middle of the hall,
// and the cellar's floor.
//
// Second, nodes become rooms (rooms.go). Nodes that lead to each other, and do the
// same to the player, are merged. Here the middle of the hall, the stairs and the
// cellar's floor are one room:
//
//	closet --- A --- main --- B --> G
//	                  |
//	                  k
//
// Third, rooms become states (search.go). The player's range is the rooms that they
// can walk to and back from without spending a key, and they take every key in it at
// once (range.go). A state is a range, the keys taken and the doors paid for. A move
// leaves the range, by spending a key or by a step that cannot be taken back:
//
//	main, with k --- pay A ---> main and closet, with no key and no move
//	             \-- pay B ---> main and B, with no key ---> G
//
// A softlock is a move from a state that can reach the goal to one that cannot, as
// paying for A is (softlock.go). Players who leave a key behind are searched apart
// (missed_keys.go).
//
// To explain a result, the way back is taken: from states to a list of rooms
// (plan.go), and from those to cells (route.go).
package play
