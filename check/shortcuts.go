package check

import (
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

// Most levels are sound. These tests prove that in less time and memory than the
// rules take; where one fails, the rules decide.

// isSealed reports whether no floor touches void, even at a corner. It tests 64
// cells at a time. A column of three cells is "backed" if it has no void, and a floor
// cell needs its own column and the two beside it to be backed:
//
//	row above   1 1 1 1
//	this row    1 a b 0 1
//	row below   1 1 1   1
//	backed      y y y n n      a is sealed, and b is not
func (p *pass) isSealed() bool {
	floor, walls, height := p.stage.Floor, p.stage.Walls, p.stage.Size().Y
	if size := p.stage.Size(); p.walled && walls.Count()+p.open.Count() == size.X*size.Y {
		return true
	}
	for y := range height {
		row := floor.Row(y)
		backed := func(i int) uint64 {
			if y == 0 || y == height-1 || i == len(row) {
				return 0
			}
			return (walls.Row(y - 1)[i] | p.open.Row(y - 1)[i]) &
				(walls.Row(y)[i] | p.open.Row(y)[i]) &
				(walls.Row(y + 1)[i] | p.open.Row(y + 1)[i])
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
func (p *pass) isAllInReach() bool {
	if p.game == p.game.world.game || p.irregular(false) != nil {
		return false
	}
	round, err := p.game.walk(p.ctx, variant{gate: exitName})
	if err != nil {
		return false
	}
	reached := round.reached(p.Map)
	isCutOff := func(exit level.Marker) bool {
		cell, ok := p.positionOn(exit)
		return !ok || !slices.ContainsFunc(grid.Four().AppendNeighbors(nil, cell, p.open.Size()), reached.At)
	}
	if slices.ContainsFunc(findMarkers(p.Level, exitName), isCutOff) {
		return false
	}
	return p.Level.Collectibles == nil || isSubset(p.Level.Collectibles, reached)
}

func isSubset(some, all *grid.Bits) bool {
	for y := range some.Size().Y {
		row := all.Row(y)
		for i, cells := range some.Row(y) {
			if cells&^row[i] != 0 {
				return false
			}
		}
	}
	return true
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
