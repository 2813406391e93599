package scene

import (
	"image"
	"strconv"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/shape"
)

// Regions colours and numbers the regions of set. With classes, regions of one
// shape share a colour. Cells of the set that are in no region are grey.
func Regions(set *grid.Bits, regions *grid.Regions, classes []shape.Class, neighbors grid.Neighborhood) *draw.Scene {
	title := textio.Count(regions.Len(), "region")
	stats := regions.Stats(nil)
	colorOf := func(region int) int { return region }
	if len(classes) > 0 {
		title += " of " + textio.Count(len(classes), "shape")
		classOf := make([]int, regions.Len())
		for i, class := range classes {
			for _, region := range class.Members {
				classOf[region] = i
			}
		}
		colorOf = func(region int) int { return classOf[region] }
	}
	return &draw.Scene{
		Title: title, Size: set.Size(), Rulers: true, Staggered: neighbors.Staggered(),
		Cell: func(p image.Point) draw.Cell {
			if !set.At(p) {
				return draw.Cell{Fill: draw.Floor}
			}
			region := regions.Index(p)
			if region < 0 {
				return draw.Cell{Fill: draw.Cover}
			}
			cell := draw.Cell{Fill: draw.Distinct(colorOf(region)), Group: region + 1}
			if p == stats[region].First() {
				cell.Text = strconv.Itoa(region)
			}
			return cell
		},
	}
}
