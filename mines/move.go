package mines

import (
	"fmt"
	"image"
)

// An Action is one of the things that a player can do to a cell.
type Action string

// The actions. Their values are stable, so they can be stored.
const (
	ActionOpen  Action = "open"  // see [Game.Open]
	ActionFlag  Action = "flag"  // see [Game.Flag]
	ActionChord Action = "chord" // see [Game.Chord]
)

// A Move is an action on a cell. A board and its moves are a whole game.
type Move struct {
	Action Action
	At     image.Point
}

// String returns the move in the form "open 3,4".
func (m Move) String() string { return fmt.Sprintf("%s %d,%d", m.Action, m.At.X, m.At.Y) }

// A State says whether a game is over, and how.
type State string

// The states. A game is won once every safe cell is open, whatever the flags.
const (
	Playing State = "playing"
	Won     State = "won"
	Lost    State = "lost"
)

// Outcome names the state as the result of a game: "won", "lost" or "unfinished".
func (s State) Outcome() string {
	if s == Playing {
		return "unfinished"
	}
	return string(s)
}

// A Change is what one move did. The game keeps its slices for [Game.Undo], so
// callers must not write to them.
type Change struct {
	// Waves are the safe cells that opened. The first wave is those that the
	// move opened itself; each later one, the covered neighbours of the zeros in
	// the wave before.
	Waves [][]image.Point
	// Toggled are the cells whose flag was set or lifted.
	Toggled []image.Point
	// Exploded are the mines that the move opened. A chord can open several.
	Exploded []image.Point
}

// Empty reports whether the move did nothing.
func (c Change) Empty() bool { return len(c.Waves)+len(c.Toggled)+len(c.Exploded) == 0 }
