package check

import (
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

// Most levels are sound. These tests prove that in less time and memory than the
// rules take; where one fails, the rules decide.

// isAirtight reports whether no floor touches void, even at a corner. A cell is
// backed if neither it nor the cell above or below it is void, and floor must
// be backed in its own column and in the two beside it.
func (j *judge) isAirtight() bool {
	floor, walls, height := j.level.Floor, j.level.Walls, j.level.Size().Y
	for y := range height {
		row := floor.Row(y)
		backed := func(i int) uint64 {
			if y == 0 || y == height-1 || i == len(row) {
				return 0
			}
			return (walls.Row(y - 1)[i] | j.open.Row(y - 1)[i]) &
				(walls.Row(y)[i] | j.open.Row(y)[i]) &
				(walls.Row(y + 1)[i] | j.open.Row(y + 1)[i])
		}
		before, here := uint64(0), backed(0)
		for i, cells := range row {
			after := backed(i + 1)
			if cells&^(here&(here<<1|before>>63)&(here>>1|after<<63)) != 0 {
				return false
			}
			before, here = here, after
		}
	}
	return true
}

// isAllInReach reports whether the player can get to every collectible without
// crossing an exit, and to every exit.
func (j *judge) isAllInReach() bool {
	exits := findMarkers(j.level, "exit")
	reachable := walk(j.without(exits), j.verdict.starts, grid.Four())
	isCutOff := func(exit level.Marker) bool {
		cell, ok := foothold(j.open, exit)
		return !ok || !slices.ContainsFunc(grid.Four().AppendNeighbors(nil, cell, j.open.Size()), reachable.At)
	}
	if slices.ContainsFunc(exits, isCutOff) {
		return false
	}
	return j.level.Collectibles == nil || reachable.Not().And(j.level.Collectibles).Count() == 0
}

// voidIsOnlyAtRowEnds reports whether no row has void between two other cells.
// All void then leads sideways off the map, and none is enclosed.
func voidIsOnlyAtRowEnds(walls, open *grid.Bits) bool {
	for y := range walls.Size().Y {
		runs, before := 0, uint64(0)
		for i, cells := range open.Row(y) {
			cells |= walls.Row(y)[i]
			runs += bits.OnesCount64(cells &^ (cells<<1 | before>>63)) // the cells with void on their left
			before = cells
		}
		if runs > 1 {
			return false
		}
	}
	return true
}
