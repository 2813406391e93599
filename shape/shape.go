package shape

import (
	"cmp"
	"fmt"
	"image"
	"iter"
	"slices"
	"strings"
)

// A Shape is a finite set of cells, moved so that its bounding box starts at
// 0,0. It need not be connected. The zero value is the empty shape.
type Shape struct {
	size image.Point
	area int
	runs string // see encodeRuns
}

// New returns the shape of the cells, which may come in any order and repeat.
func New(cells ...image.Point) Shape {
	return Collect(slices.Values(cells))
}

// Collect is [New] for a sequence. It takes linear time when the cells come in
// reading order.
func Collect(cells iter.Seq[image.Point]) Shape {
	runs := make([]run, 0, fewRuns)
	for c := range cells {
		if last := len(runs) - 1; last >= 0 && runs[last].y == c.Y && runs[last].end == c.X {
			runs[last].end++
		} else {
			if len(runs) == cap(runs) { // append alone would grow a long list by only a quarter
				runs = slices.Grow(runs, len(runs))
			}
			runs = append(runs, run{y: c.Y, start: c.X, end: c.X + 1})
		}
	}
	return fromRuns(tidy(runs))
}

// Parse reads a drawing in which # is a cell and . is none. Rows end at a
// slash or a line feed, so "#./##" is the bent tromino.
func Parse(drawing string) (Shape, error) {
	var cells []image.Point
	var at image.Point
	for _, r := range drawing {
		switch r {
		case '/', '\n':
			at = image.Pt(0, at.Y+1)
		case '#':
			cells = append(cells, at)
			at.X++
		case '.':
			at.X++
		default:
			return Shape{}, fmt.Errorf("row %d, column %d of the shape has %q; only # and . draw a shape", at.Y+1, at.X+1, r)
		}
	}
	return New(cells...), nil
}

// Size returns the width and height of the bounding box.
func (s Shape) Size() image.Point { return s.size }

// Area returns the number of cells.
func (s Shape) Area() int { return s.area }

// Cells yields the cells in reading order.
func (s Shape) Cells() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for r := range s.eachRun {
			for x := r.start; x < r.end; x++ {
				if !yield(image.Pt(x, r.y)) {
					return
				}
			}
		}
	}
}

// Rows draws the bounding box with # for a cell and . for none.
func (s Shape) Rows() []string {
	box := slices.Repeat([]byte{'.'}, s.size.X*s.size.Y)
	for c := range s.Cells() {
		box[c.Y*s.size.X+c.X] = '#'
	}
	rows := make([]string, s.size.Y)
	for y := range rows {
		rows[y] = string(box[y*s.size.X:][:s.size.X])
	}
	return rows
}

// String draws the shape on one line, as [Parse] reads it.
func (s Shape) String() string { return strings.Join(s.Rows(), "/") }

// Compare orders shapes, for sorting: by area, then flatter and narrower
// first. It returns 0 only for equal shapes.
func Compare(a, b Shape) int {
	return cmp.Or(
		cmp.Compare(a.area, b.area),
		cmp.Compare(a.size.Y, b.size.Y),
		cmp.Compare(a.size.X, b.size.X),
		strings.Compare(a.runs, b.runs),
	)
}
