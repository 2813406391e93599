// Package region takes the regions of a grid one at a time, and sorts them into
// classes of the same shape. Unlike grid.FindRegions, it keeps nothing for a
// region that it has passed, and a grid may have many millions.
package region

import (
	"image"
	"iter"
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/shape"
)

const wordBits = 64

// A Site is where a region lies in its set.
type Site struct {
	Bounds image.Rectangle
	Area   int

	set   *grid.Bits
	first image.Point
}

// A Region is 4-connected cells of a set.
type Region struct {
	Site
	blocks []block                // they cover the region once, in no order
	shapes map[uint64]shape.Shape // of the small regions so far, by bitmap
}

// A block is an image.Rectangle in half the memory.
type block struct{ left, top, right, bottom int32 }

func (b block) rectangle() image.Rectangle {
	return image.Rectangle{Min: image.Pt(int(b.left), int(b.top)), Max: image.Pt(int(b.right), int(b.bottom))}
}

// Shape returns the region's cells as a shape.
func (reg *Region) Shape() shape.Shape {
	bitmap, small := reg.bitmap()
	if !small {
		return reg.newShape()
	}
	s, known := reg.shapes[bitmap]
	if !known {
		s = reg.newShape()
		reg.shapes[bitmap] = s
	}
	return s
}

func (reg *Region) newShape() shape.Shape {
	return shape.Collect(func(yield func(image.Point) bool) {
		for _, b := range reg.blocks {
			for y := b.top; y < b.bottom; y++ {
				for x := b.left; x < b.right; x++ {
					if !yield(image.Pt(int(x), int(y))) {
						return
					}
				}
			}
		}
	})
}

// All yields the regions of set with their indexes, in the reading order of
// their first cells. Each overwrites the one before.
func All(set *grid.Bits) iter.Seq2[int, *Region] {
	return func(yield func(int, *Region) bool) {
		s := scanner{rest: set.Clone(), Region: Region{Site: Site{set: set}, shapes: map[uint64]shape.Shape{}}}
		size, index := set.Size(), 0
		for y := range size.Y {
			row := s.rest.Row(y)
			for x := nextCell(row, 0, size.X); x < size.X; x = nextCell(row, x, size.X) {
				s.takeRegion(image.Pt(x, y))
				if !yield(index, &s.Region) {
					return
				}
				index++
			}
		}
	}
}

// A scanner floods a region run by run, and erases it as it goes.
type scanner struct {
	Region
	rest    *grid.Bits
	pending []block // runs that are erased, but whose neighbours may not be
}

func (s *scanner) takeRegion(first image.Point) {
	s.first, s.Area, s.blocks = first, 0, s.blocks[:0]
	s.Bounds = image.Rectangle{Min: first, Max: first}
	s.takeRuns(first.Y, first.X, first.X+1)
	for height := s.rest.Size().Y; len(s.pending) > 0; {
		run := s.pending[len(s.pending)-1]
		s.pending = s.pending[:len(s.pending)-1]
		s.add(run)
		if run.top > 0 {
			s.takeRuns(int(run.top)-1, int(run.left), int(run.right))
		}
		if int(run.bottom) < height {
			s.takeRuns(int(run.bottom), int(run.left), int(run.right))
		}
	}
}

// takeRuns erases each run of row y that has a cell from left up to right.
func (s *scanner) takeRuns(y, left, right int) {
	row := s.rest.Row(y)
	for x := nextCell(row, left, right); x < right; {
		start, end := eraseRun(row, x)
		s.pending = append(s.pending, block{int32(start), int32(y), int32(end), int32(y + 1)})
		x = nextCell(row, end, right)
	}
}

// add stacks a run on the latest block if it can, so that an upright corridor
// costs no more than a level one.
func (reg *Region) add(run block) {
	reg.Area += int(run.right - run.left)
	reg.Bounds.Min.X = min(reg.Bounds.Min.X, int(run.left))
	reg.Bounds.Max = image.Pt(max(reg.Bounds.Max.X, int(run.right)), max(reg.Bounds.Max.Y, int(run.bottom)))
	if len(reg.blocks) > 0 {
		last := &reg.blocks[len(reg.blocks)-1]
		if last.left == run.left && last.right == run.right && (last.bottom == run.top || last.top == run.bottom) {
			last.top, last.bottom = min(last.top, run.top), max(last.bottom, run.bottom)
			return
		}
	}
	if len(reg.blocks) == cap(reg.blocks) { // append alone would grow a long list by only a quarter
		reg.blocks = slices.Grow(reg.blocks, len(reg.blocks))
	}
	reg.blocks = append(reg.blocks, run)
}

// nextCell returns the first cell of row from x on. If there is none before
// limit, it returns limit or more.
func nextCell(row []uint64, x, limit int) int {
	for ; x < limit; x += wordBits - x%wordBits {
		if cells := row[x/wordBits] >> (x % wordBits); cells != 0 {
			return x + bits.TrailingZeros64(cells)
		}
	}
	return limit
}

// eraseRun erases the run that holds cell x, and returns its extent.
func eraseRun(row []uint64, x int) (start, end int) {
	i := x / wordBits
	gaps := ^row[i] & (1<<(x%wordBits) - 1)
	for gaps == 0 && i > 0 {
		i--
		gaps = ^row[i]
	}
	start = i*wordBits + bits.Len64(gaps)
	// Adding 1 at the run's first cell carries through all of it:
	//
	//	row         ..####.#   low bits first
	//	row + 1<<2  ......##
	//	both        .......#
	end = start
	for i, carry := start/wordBits, uint64(1)<<(start%wordBits); carry != 0 && i < len(row); i++ {
		var sum uint64
		sum, carry = bits.Add64(row[i], carry, 0)
		end += bits.OnesCount64(row[i] &^ sum)
		row[i] &= sum
	}
	return start, end
}
