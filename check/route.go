package check

import (
	"image"

	"github.com/gridkit/gridkit/grid"
)

// maxRouteCells bounds the routes of one file. Without it, many holes at the
// end of a long corridor would cost their number times its length.
const maxRouteCells = 1 << 20

// route searches once from the start, until it has met the wanted number of
// findings. It moves each to the cell where it was met, and gives it the way
// there. Arrive is called for each cell of goals, nearest first, and returns
// the findings that are first met there.
func (j *judge) route(open *grid.Bits, moves grid.Neighborhood, goals *grid.Bits, wanted int, arrive func(image.Point) []*Finding) error {
	if wanted == 0 {
		return nil
	}
	var met []*Finding
	routes, err := grid.Search(j.ctx, open, footholds(open, j.verdict.starts), grid.SearchOptions{
		Neighbors: moves,
		Until: func(cell image.Point) bool {
			if !goals.At(cell) {
				return false
			}
			for _, f := range arrive(cell) {
				f.Cell, met = new(cell), append(met, f)
			}
			return len(met) == wanted
		},
	})
	if err != nil {
		return err
	}
	for _, f := range met {
		if j.file.routeCells < maxRouteCells {
			f.Route = routes.To(*f.Cell)
			j.file.routeCells += len(f.Route)
		}
	}
	return nil
}

// routeToBounds is route for findings that may end anywhere in their Bounds.
func (j *judge) routeToBounds(open *grid.Bits, findings []Finding) error {
	// A cell is compared only with the findings that reach into its square.
	const side = 16
	goals, bySquare := open.Blank(), map[image.Point][]int{}
	for i, f := range findings {
		box := f.Bounds.Intersect(open.Bounds())
		for cell := range cellsIn(open, box) {
			goals.Set(cell, true)
		}
		for y := box.Min.Y / side; y*side < box.Max.Y; y++ {
			for x := box.Min.X / side; x*side < box.Max.X; x++ {
				bySquare[image.Pt(x, y)] = append(bySquare[image.Pt(x, y)], i)
			}
		}
	}
	met := make([]bool, len(findings))
	return j.route(open, grid.Four(), goals, len(findings), func(cell image.Point) (arrived []*Finding) {
		for _, i := range bySquare[cell.Div(side)] {
			if !met[i] && cell.In(findings[i].Bounds) {
				met[i], arrived = true, append(arrived, &findings[i])
			}
		}
		return arrived
	})
}
