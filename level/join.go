package level

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/grid"
)

// maxTouching is how many levels one level may touch or overlap.
const maxTouching = 256

// A placed level knows where it is in its world, in pixels along its axes.
type placed struct {
	*Level
	shift    Vector // what to add to a pixel of its map
	box      Box
	touching []*placed
}

// Join fills in the Seams of the levels whose maps have a [Placement], and adds
// their neighbors to Adjoining.
func Join(levels []*Level) error {
	type floorOfWorld struct {
		world string
		depth int
	}
	var all []*placed
	floors := map[floorOfWorld][]*placed{}
	for _, l := range levels {
		if l.Map != nil && l.Map.Placement != nil && l.Walls != nil {
			key := floorOfWorld{l.Map.Placement.World, l.Map.Placement.Depth}
			p := place(l)
			all = append(all, p)
			floors[key] = append(floors[key], p)
		}
	}
	for _, floor := range floors {
		findTouching(floor)
	}
	for _, p := range all {
		if len(p.touching) > maxTouching {
			return fmt.Errorf("level %q touches too many others: the limit is %d", cmp.Or(p.Name, p.Map.Path), maxTouching)
		}
	}
	for _, p := range all {
		p.findSeams()
	}
	return nil
}

func place(l *Level) *placed {
	m := l.Map
	p := &placed{Level: l, shift: VectorOf(m.Placement.Position)}
	if m.Diamond != (image.Point{}) {
		// The position is on the screen, where cell 0,0 is the top of the diamond.
		top := p.shift.Div(VectorOf(m.Diamond)).Add(Vector{X: float64(m.Bounds.Dy()) / 2})
		p.shift = Vector{top.Y + top.X, top.Y - top.X}.Mul(VectorOf(m.CellSize))
	}
	p.box = Box{Max: VectorOf(m.PixelSize)}
	if m.PixelSize == (image.Point{}) {
		p.box = BoxOf(l.Walls.Bounds(), l.CellSize).Add(l.Corner)
	}
	p.box = p.box.Add(p.shift)
	return p
}

// findTouching sweeps from left to right. It stops once a level is past the limit.
func findTouching(floor []*placed) {
	slices.SortStableFunc(floor, func(a, b *placed) int { return cmp.Compare(a.box.Min.X, b.box.Min.X) })
	for i, a := range floor {
		for _, b := range floor[i+1:] {
			if b.box.Min.X > a.box.Max.X {
				break
			}
			if b.box.Min.Y <= a.box.Max.Y && a.box.Min.Y <= b.box.Max.Y {
				a.touching = append(a.touching, b)
				b.touching = append(b.touching, a)
			}
		}
		if len(a.touching) > maxTouching {
			return
		}
	}
}

// findSeams looks at each cell just outside the level for a neighbor that is there.
func (p *placed) findSeams() {
	p.Seams = nil
	if len(p.touching) == 0 {
		return
	}
	bounds := p.Walls.Bounds()
	for _, side := range ring(bounds) {
		for outside := range cellsOf(side) {
			pixel := p.pixelBeyond(outside)
			i := slices.IndexFunc(p.touching, func(other *placed) bool { return other.box.Contains(pixel) })
			if i < 0 {
				continue
			}
			other := p.touching[i]
			p.Adjoining = append(p.Adjoining, grid.CellRect(outside))
			for _, d := range Directions {
				if from := outside.Sub(d.Step()); from.In(bounds) {
					p.Seams = append(p.Seams, Seam{From: from, Direction: d, To: other.Level, Cell: other.nearestCell(pixel)})
				}
			}
		}
	}
	p.Adjoining = rim(bounds, p.Adjoining)
}

// pixelBeyond returns the pixel of the world that stands for a cell just outside
// the level. A level's size need not be a whole number of cells, so it is the
// first pixel past the edge.
func (p *placed) pixelBeyond(cell image.Point) Vector {
	middle := VectorOf(cell).Add(Vector{0.5, 0.5}).Mul(VectorOf(p.CellSize)).Add(p.Corner).Add(p.shift)
	along := func(index, count int, middle, low, high float64) float64 {
		switch {
		case index < 0:
			return low - 0.5
		case index >= count:
			return high + 0.5
		}
		return max(low+0.5, min(middle, high-0.5))
	}
	return Vector{
		X: along(cell.X, p.Size().X, middle.X, p.box.Min.X, p.box.Max.X),
		Y: along(cell.Y, p.Size().Y, middle.Y, p.box.Min.Y, p.box.Max.Y),
	}
}

func (p *placed) nearestCell(pixel Vector) image.Point {
	cell := p.CellAt(pixel.Sub(p.shift))
	return image.Pt(max(0, min(cell.X, p.Size().X-1)), max(0, min(cell.Y, p.Size().Y-1)))
}
