package tiling_test

import (
	"slices"
	"testing"

	"github.com/gridkit/gridkit/pack/internal/enginetest"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
)

func TestRegionsAndOrdersHoldEachCellOnce(t *testing.T) {
	enginetest.Each(t, 4, func(c enginetest.Case) {
		task, l := c.Task, c.Task.Lattice
		sameCells := func(sorted, cells []lattice.Cell) bool { return slices.Equal(sorted, l.Sorted(cells)) }
		if want := l.Regions(task.Cells); !slices.EqualFunc(task.Regions, want, sameCells) {
			t.Errorf("the regions are %v, want %v", task.Regions, want)
		}
		for _, order := range [][]tiling.Spot{task.Inward(), c.Listing.Spots()} {
			var cells []lattice.Cell
			for _, spot := range order {
				cells = append(cells, task.Cell(spot))
			}
			if !sameCells(task.Cells, cells) {
				t.Errorf("an order has the cells %v", cells)
			}
		}
	})
}

// The listing drops placements that shut in a pocket, but none that a solution needs.
func TestListingHasThePlacementsOfEverySolution(t *testing.T) {
	enginetest.Each(t, 5, func(c enginetest.Case) {
		listed := make(map[string]bool)
		for _, tile := range c.Listing.Tiles(c.Listing.Options(0, c.Listing.Cells)) {
			listed[enginetest.Key([]tiling.Tile{tile})] = true
		}
		for _, tiles := range c.Solutions {
			for i := range tiles {
				if !listed[enginetest.Key(tiles[i:i+1])] {
					t.Errorf("%v is not listed", tiles[i])
				}
			}
		}
	})
}
