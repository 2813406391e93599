package pack

import (
	"image"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/shape"
)

// outlines numbers the shapes of regions as they lie, and sorts them into
// classes by canonical form. Most regions repeat an outline, so few pay for one.
type outlines struct {
	equivalence shape.Equivalence
	shapes      []shape.Shape
	classOf     []int32 // by outline
	numbers     map[shape.Shape]int32
	small       map[uint64]int32 // numbers, by bitmap
	classes     map[shape.Shape]int32
}

func newOutlines(flip bool) *outlines {
	o := &outlines{equivalence: shape.OneSided, numbers: map[shape.Shape]int32{}, small: map[uint64]int32{}, classes: map[shape.Shape]int32{}}
	if flip {
		o.equivalence = shape.Free
	}
	return o
}

func (o *outlines) number(s shape.Shape) int32 {
	if n, ok := o.numbers[s]; ok {
		return n
	}
	canonical, _ := s.Canonical(o.equivalence)
	class, ok := o.classes[canonical]
	if !ok {
		class = int32(len(o.classes))
		o.classes[canonical] = class
	}
	o.numbers[s] = int32(len(o.shapes))
	o.shapes, o.classOf = append(o.shapes, s), append(o.classOf, class)
	return int32(len(o.shapes) - 1)
}

// A stretch is the cells of row y from start up to end.
type stretch struct{ y, start, end int32 }

func shapeOf(region []stretch) shape.Shape {
	return shape.Collect(func(yield func(image.Point) bool) {
		for _, s := range region {
			for x := s.start; x < s.end; x++ {
				if !yield(image.Pt(int(x), int(s.y))) {
					return
				}
			}
		}
	})
}

// numberOfRegion looks a region within 8×8 up by its bitmap, a row to a byte,
// which spares building its shape.
func (o *outlines) numberOfRegion(region []stretch, left, right int32) int32 {
	top := region[0].y
	if right-left > 8 || region[len(region)-1].y-top >= 8 {
		return o.number(shapeOf(region))
	}
	var bitmap uint64
	for _, s := range region {
		bitmap |= (1<<(s.end-s.start) - 1) << (8*(s.y-top) + s.start - left)
	}
	n, known := o.small[bitmap]
	if !known {
		n = o.number(shapeOf(region))
		o.small[bitmap] = n
	}
	return n
}

// parts returns the 4-connected regions of a set.
func (o *outlines) parts(set *grid.Bits) ([]part, error) {
	regions, err := grid.FindRegions(set, grid.RegionOptions{Threads: 1})
	if err != nil {
		return nil, err
	}
	stretches, ends := groupRuns(regions)
	parts, start := make([]part, regions.Len()), int32(0)
	for i := range parts {
		own := stretches[start:ends[i]]
		left, right := own[0].start, own[0].end
		for _, s := range own {
			left, right = min(left, s.start), max(right, s.end)
		}
		parts[i], start = part{x: left, y: own[0].y, outline: o.numberOfRegion(own, left, right), partner: -1}, ends[i]
	}
	return parts, nil
}

// groupRuns sorts the runs by region, by counting, and returns where each
// region's end.
func groupRuns(regions *grid.Regions) (stretches []stretch, ends []int32) {
	next := make([]int32, regions.Len()+1)
	for region := range regions.Runs() {
		next[region+1]++
	}
	for i := range regions.Len() {
		next[i+1] += next[i]
	}
	stretches = make([]stretch, next[regions.Len()])
	for region, run := range regions.Runs() {
		stretches[next[region]] = stretch{int32(run.Min.Y), int32(run.Min.X), int32(run.Max.X)}
		next[region]++
	}
	return stretches, next
}
