package patterns

import (
	"testing"

	"github.com/gridkit/gridkit/grid"
)

// A connected map with one contact fewer than cells has no loop.
func TestSpiralAndMazeAreTrees(t *testing.T) {
	for _, side := range []int{64, 67} {
		for name, cells := range map[string][]byte{"spiral": spiral(side), "maze": maze(side)} {
			set, _ := grid.NewBits(side, side)
			for y := range side {
				set.SetRow(y, cells[y*side:], grid.NewCharset("\x01"))
			}
			regions, _ := grid.FindRegions(set, grid.RegionOptions{})
			counts, ends := grid.Counts(set, grid.Four()), 0
			for p := range set.All() {
				ends += int(counts.At(p))
			}
			if regions.Len() != 1 || ends/2 != set.Count()-1 {
				t.Errorf("the %s of side %d has %d regions, %d cells and %d contacts", name, side, regions.Len(), set.Count(), ends/2)
			}
		}
	}
}
