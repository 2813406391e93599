package level

import (
	"image"
	"iter"
	"math"
	"slices"
)

// MaxCoordinate bounds a cell's x and y, so that sums of them fit an int32.
const MaxCoordinate = 1 << 28

// slack is how far, in cells, an edge may miss a grid line and still be on it.
// Rectangles drawn with a mouse are rarely exact.
const slack = 1.0 / 8

// CellAt returns the cell that holds a pixel of the level's map. It may be off the map.
func (l *Level) CellAt(pixel Vector) image.Point { return l.toCells(pixel).Floor() }

// CellsOf returns the cells whose centers lie in a box of the map's pixels. A
// box too thin to hold a center takes the row or column of its own middle.
func (l *Level) CellsOf(pixels Box) image.Rectangle {
	return Box{l.toCells(pixels.Min), l.toCells(pixels.Max)}.cells()
}

func (l *Level) toCells(pixel Vector) Vector { return pixel.Sub(l.Corner).Div(VectorOf(l.CellSize)) }

func (l *Level) inCells(s Shape) Shape { return s.Transform(l.toCells) }

// The methods below are for vectors, boxes and shapes that are measured in cells.

func (v Vector) onGrid() bool {
	return math.Abs(v.X-math.Round(v.X)) <= slack && math.Abs(v.Y-math.Round(v.Y)) <= slack
}

// onGrid reports whether the box is, but for the slack, made of whole cells.
func (b Box) onGrid() bool {
	size := b.Size()
	return b.Min.onGrid() && b.Max.onGrid() && size.X > 2*slack && size.Y > 2*slack
}

func (b Box) cells() image.Rectangle {
	left, right := span(b.Min.X, b.Max.X)
	top, bottom := span(b.Min.Y, b.Max.Y)
	return image.Rect(left, top, right, bottom)
}

// span returns the cells of one axis whose centers lie between two coordinates,
// and at least one: 0.7 to 2.4 gives cell 1, and 2.0 to 2.1 gives cell 2.
func span(from, to float64) (first, end int) {
	first, end = floor(from+0.5), ceil(to-0.5)
	if end <= first {
		first = floor((from + to) / 2)
		end = first + 1
	}
	return first, end
}

// floor clamps, since Go leaves it to the platform what an int makes of a huge
// float or of NaN.
func floor(v float64) int {
	if math.IsNaN(v) {
		return MaxCoordinate
	}
	return int(max(-MaxCoordinate, min(math.Floor(v), MaxCoordinate)))
}

func ceil(v float64) int { return -floor(-v) }

// centersInside yields the stretches of rows whose centers lie inside the shape.
func (s Shape) centersInside(within image.Rectangle) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		rows := s.Bounds().cells().Intersect(within)
		for y := rows.Min.Y; y < rows.Max.Y; y++ {
			for left, right := range s.Inside(float64(y) + 0.5) {
				run := image.Rectangle{Min: image.Pt(floor(left+0.5), y), Max: image.Pt(ceil(right-0.5), y+1)}.Intersect(within)
				if !run.Empty() && !yield(run) {
					return
				}
			}
		}
	}
}

// wholeCellsInside yields the cells that the shape covers but for the slack.
func (s Shape) wholeCellsInside(within image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for run := range s.centersInside(within) {
			top := float64(run.Min.Y)
			cut := make([]bool, run.Dx())
			for left, right := range s.Crossings(top+slack, top+1-slack) {
				for x := max(floor(left+slack), run.Min.X); x < min(ceil(right-slack), run.Max.X); x++ {
					cut[x-run.Min.X] = true
				}
			}
			for cell := range cellsOf(run) {
				if !cut[cell.X-run.Min.X] && !yield(cell) {
					return
				}
			}
		}
	}
}

// followsAxes reports whether every edge is horizontal or vertical, but for the slack.
func (s Shape) followsAxes() bool {
	for from, to := range s.Edges() {
		if math.Abs(to.X-from.X) > 2*slack && math.Abs(to.Y-from.Y) > 2*slack {
			return false
		}
	}
	return s.Kind != Ellipse && s.Kind != Capsule
}

func (s Shape) cornersOnGrid() bool {
	return !slices.ContainsFunc(s.Points, func(p Vector) bool { return !p.onGrid() })
}

func cellsOf(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}
