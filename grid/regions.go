package grid

import (
	"fmt"
	"image"
	"iter"
	"math/bits"
	"slices"
	"sync"

	"github.com/gridkit/gridkit/internal/kernel"
	"github.com/gridkit/gridkit/internal/threads"
)

// RegionOptions says how regions are found.
type RegionOptions struct {
	// Neighbors says which cells are connected; the default is [Four]. It must
	// be symmetric.
	Neighbors Neighborhood
	// MinArea leaves out the regions of fewer cells.
	MinArea int
	// Threads is the most threads to use; 0 means all. It changes no result.
	// Only large grids under unwrapped [Four] or [Eight] use more than one.
	Threads int
}

// Regions holds the connected regions of a set. They have indexes from 0, in the
// reading order of their first cells. The zero value has none.
//
// Regions refers to the set, which must not change while it is in use. Apart
// from Find, its methods may be called from several goroutines at once.
type Regions struct {
	layout
	strips []strip
	count  int
}

// FindRegions returns the connected regions of set.
func FindRegions(set *Bits, opts RegionOptions) (*Regions, error) {
	regions := new(Regions)
	if err := regions.Find(set, opts); err != nil {
		return nil, err
	}
	return regions, nil
}

// A strip of fewer cells or rows than these is not worth a thread.
const (
	minStripCells = 1 << 19
	minStripRows  = 64
)

// Find replaces r by the regions of set, and reuses r's memory.
func (r *Regions) Find(set *Bits, opts RegionOptions) error {
	n := opts.Neighbors.Or(four)
	if err := threads.Check(opts.Threads); err != nil {
		return err
	}
	if opts.MinArea < 0 {
		return fmt.Errorf("minimum area is %d: use 0 or more", opts.MinArea)
	}
	if err := n.Check(set.Size()); err != nil {
		return err
	}
	if !n.adjacent() && !n.Reversed().Equal(n) {
		return fmt.Errorf("regions need a symmetric neighbourhood, with the opposite of each offset: %q is not", n)
	}
	strips := min(threads.Count(opts.Threads), set.width*set.height/minStripCells, set.height/minStripRows)
	r.find(set, n, strips)
	if opts.MinArea > 1 {
		r.find(r.cellsOfLarge(opts.MinArea), n, strips)
	}
	return nil
}

// cellsOfLarge returns the cells of the regions that have at least this area.
func (r *Regions) cellsOfLarge(minArea int) *Bits {
	large := r.set.Blank()
	areas := r.areas()
	for i, run := range r.Runs() {
		if int(areas[i]) >= minArea {
			large.Fill(run, true)
		}
	}
	return large
}

func (r *Regions) areas() []int32 {
	areas := make([]int32, r.count)
	for i, run := range r.Runs() {
		areas[i] += int32(run.Dx())
	}
	return areas
}

// find cuts the set into at most this many strips.
func (r *Regions) find(set *Bits, n Neighborhood, strips int) {
	r.layout = layout{set: set, bandHeight: 1, singles: !slices.Contains(n.offsets[0], image.Pt(1, 0))}
	if len(set.words) == 0 {
		r.strips = r.strips[:0]
		r.count = 0
		return
	}
	if n.Equal(eight) {
		r.bandHeight = 2
	}
	adjacent := n.adjacent()
	if !adjacent {
		strips = 1
	}
	r.strips = resized(r.strips, max(1, min(strips, set.height)))
	inParallel(len(r.strips), func(i int) {
		s := &r.strips[i]
		s.layout = r.layout
		s.top, s.bottom = r.stripTop(i), r.stripTop(i+1)
		s.findSpans()
		if adjacent {
			s.linkBands()
		} else {
			s.linkAny(n)
		}
	})
	r.count = int(r.strips[0].count)
	if len(r.strips) > 1 {
		r.count = stitch(r.strips)
	}
}

func (r *Regions) stripTop(i int) int {
	return int(int64(r.set.height) * int64(i) / int64(len(r.strips)))
}

// Len returns the number of regions.
func (r *Regions) Len() int { return r.count }

// Index returns the index of the region that holds p, or -1 if none does. It
// takes a step for each 64 cells to the left of p; to look up most of the cells,
// use [Regions.Labels].
func (r *Regions) Index(p image.Point) int {
	if r.count == 0 || !r.set.At(p) {
		return -1
	}
	s := &r.strips[0]
	for i := 1; p.Y >= s.bottom; i++ {
		s = &r.strips[i]
	}
	band := s.bandOf(p.Y)
	starts := s.startsOf(band, band+1)
	span := countThrough(starts[p.X/wordBits], p.X)
	for _, word := range starts[:p.X/wordBits] {
		span += bits.OnesCount64(word)
	}
	label := s.labelsFrom(band)[span]
	for _, table := range [][]int32{s.forest, s.global} {
		if len(table) > 0 {
			label = table[label]
		}
	}
	return int(label) - 1
}

// Labels returns the label image: 0 outside the set, and within it the region's
// index plus 1. It overwrites and returns dst, unless that is nil.
func (r *Regions) Labels(dst *Dense[int32]) *Dense[int32] {
	if dst == nil {
		dst = new(Dense[int32])
	}
	if r.set == nil {
		dst.resize(image.Point{})
		return dst
	}
	dst.resize(r.set.Size())
	inParallel(len(r.strips), func(i int) { r.strips[i].paint(dst) })
	return dst
}

func (s *strip) paint(dst *Dense[int32]) {
	if s.singles {
		s.paintRuns(dst)
		return
	}
	buffer := lists.Get().(*list)
	defer lists.Put(buffer)
	for b := range s.batches() {
		top, bottom := s.topOf(b.first), s.topOf(b.end)
		kernel.Paint(kernel.Canvas{
			Pixels: dst.cells[top*dst.width:],
			Cells:  s.set.words[top*s.set.stride : bottom*s.set.stride],
			Starts: s.startsOf(b.first, b.end),
			Width:  dst.width, Stride: s.set.stride, BandHeight: s.bandHeight,
		}, s.resolve(buffer, b, s.global))
	}
}

// paintRuns is paint where each cell is a span.
func (s *strip) paintRuns(dst *Dense[int32]) {
	for y, runs := range s.runs(s.global) {
		row := dst.Row(y)
		clear(row)
		for i, label := range runs.labels {
			row[runs.edges[2*i]] = label
		}
	}
}

// Runs yields all cells of the set in reading order, as rectangles one row high,
// each with its region's index.
func (r *Regions) Runs() iter.Seq2[int, image.Rectangle] {
	return func(yield func(int, image.Rectangle) bool) {
		for i := range r.strips {
			for y, runs := range r.strips[i].runs(r.strips[i].global) {
				for k, label := range runs.labels {
					if !yield(int(label)-1, image.Rect(int(runs.edges[2*k]), y, int(runs.edges[2*k+1]), y+1)) {
						return
					}
				}
			}
		}
	}
}

// Cells returns the cells of each region, in reading order.
func (r *Regions) Cells() [][]image.Point {
	if r.count == 0 {
		return nil
	}
	cells := make([][]image.Point, r.count)
	free := make([]image.Point, r.set.Count()) // one allocation serves all regions
	for i, area := range r.areas() {
		cells[i] = free[:0:area]
		free = free[area:]
	}
	for i, run := range r.Runs() {
		for p := run.Min; p.X < run.Max.X; p.X++ {
			cells[i] = append(cells[i], p)
		}
	}
	return cells
}

// inParallel calls work(0) to work(n-1), each on a goroutine of its own. A
// single call starts none.
func inParallel(n int, work func(i int)) {
	if n == 1 {
		work(0)
		return
	}
	var group sync.WaitGroup
	for i := range n {
		group.Go(func() { work(i) })
	}
	group.Wait()
}
