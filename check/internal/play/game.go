package play

import (
	"context"
	"errors"
	"image"

	"github.com/gridkit/gridkit/grid"
)

// A Spot is a cell of one of a game's maps.
type Spot struct {
	Map  int
	Cell image.Point
}

// An Area is a box of cells. It may reach off its map.
type Area struct {
	Map   int
	Cells image.Rectangle
}

// Movement says how the player walks.
type Movement interface {
	// Terrain describes a map.
	Terrain(m int) Terrain
	// Steps appends the open cells that one step leads to, in any map.
	Steps(dst []Spot, from Spot) []Spot
}

// Terrain is what a flood needs to know of a map. Its planes are only read.
type Terrain struct {
	Open *grid.Bits
	// Two open cells that are not Irregular have a step between them exactly if they
	// are Neighbors, so they can be flooded. Steps is asked only at and beside the
	// Irregular cells, warps, doors, keys and goals. Irregular may be nil.
	Neighbors grid.Neighborhood
	Irregular *grid.Bits
	// HasBody reports that the cells are the finely spaced positions of a body. A player
	// who lands on a warp or a door can then move about on it without entering it anew.
	HasBody bool
}

// A Game is a world to search.
type Game struct {
	Maps     int
	Movement Movement
	Starts   []Spot // the player begins on any one of them; each is open
	Warps    []Warp
	Doors    []Door
	Keys     []Key
	Goals    []Area // reaching one ends the game
	// Budget bounds the work of all searches of the game; 0 means DefaultBudget.
	Budget int
}

// DefaultBudget is some seconds of search, in less than 500 MB.
const DefaultBudget = 500_000_000

// A Warp moves a player who steps onto it. Landing on it does not fire it.
type Warp struct {
	Area
	// Landings returns the open cells that it may lead to from one of its own.
	// With none, the player can touch the warp and no more.
	Landings func(from image.Point) []Spot
	// Optional lets the player stand on the warp, and choose whether to go.
	Optional bool
	// Doors lists those that an optional warp needs open, wherever they are.
	Doors []int
}

// A Door is entered only with Count of an item. Landing on one does not open it.
type Door struct {
	Area
	Item, Count int
	// Spent makes the door use up one of the item. It then stays open.
	Spent bool
}

// A Key gives one of each of its items to a player who steps or lands on it.
type Key struct {
	Map   int
	Areas []image.Rectangle
	Items []int
	// Optional lets the player pass it by, as with a button.
	Optional bool
}

// ErrBudget is the error of a search that used up its budget.
var ErrBudget = errors.New("the search ran out of budget")

// A meter counts work, and stops it at the budget or when the context ends.
type meter struct {
	ctx       context.Context
	left      int
	untilPoll int
}

func (m *meter) spend(work int) error {
	const pollEvery = 1 << 16
	m.left -= work
	if m.left < 0 {
		return ErrBudget
	}
	m.untilPoll -= work
	if m.untilPoll > 0 {
		return nil
	}
	m.untilPoll = pollEvery
	return m.ctx.Err()
}
