// Package body finds where a player of a given size can stand among colliders
// that are taken as they are drawn.
//
// The body is an upright rectangle that moves a pixel at a time. It may touch a
// collider, but not overlap it. A [Space] presents its positions as the cells of
// a level, so that whatever searches a level can search them.
package body

import (
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

// maxPositions bounds a space to 128 MiB for each of its planes.
const maxPositions = 1 << 30

// A Space holds the positions of a body whose middle is on a level.
type Space struct {
	// Level has a cell for each position. It is a wall if the body does not fit
	// there, and void if the body's middle is over void. The body can move between
	// positions that share a side. Seams, Locate and Markers are not set: see
	// [Space.Touching].
	Level *level.Level

	source *level.Level
	x, y   *axis
}

// NewSpace returns the space of a body in an editor's level, which should have
// been read with [level.Options.Player]. If bounded, the level's edge stops the
// body as a wall would, except where the level wraps or adjoins another.
func NewSpace(lv *level.Level, size level.Size, bounded bool) (*Space, error) {
	if lv.Walls == nil || lv.CellSize.X < 1 || lv.CellSize.Y < 1 {
		return nil, errors.New("the player has a size in pixels, but the level has none: only an editor's maps do")
	}
	pixels := level.VectorOf(lv.Size()).Mul(level.VectorOf(lv.CellSize))
	switch {
	case !(size.Width >= 1 && size.Height >= 1):
		return nil, fmt.Errorf("the player, of %gx%g pixels, must be at least one pixel each way", size.Width, size.Height)
	case size.Width > pixels.X || size.Height > pixels.Y:
		return nil, fmt.Errorf("the player, of %v pixels, is larger than the map, of %.0fx%.0f", size, pixels.X, pixels.Y)
	case max(pixels.X, pixels.Y) > maxPixel/2:
		return nil, fmt.Errorf("%w for a player with a size: the limit is %d pixels each way", level.ErrTooLarge, maxPixel/2)
	}
	s := &Space{
		source: lv,
		x:      newAxis(size.Width, lv.CellSize.X, lv.Size().X),
		y:      newAxis(size.Height, lv.CellSize.Y, lv.Size().Y),
	}
	if !s.cut() {
		return nil, fmt.Errorf("%w for a player with a size: the limit is %d positions", level.ErrTooLarge, maxPositions)
	}
	walls, err := grid.NewBits(len(s.x.cuts), len(s.y.cuts))
	if err != nil {
		return nil, err
	}
	if err := s.block(walls); err != nil {
		return nil, err
	}
	if bounded {
		s.blockEdge(walls)
	}
	s.translate(walls)
	return s, nil
}

func (s *Space) shapes() []level.Shape {
	if s.source.Colliders == nil {
		return nil
	}
	return s.source.Colliders.Shapes
}

// cut divides both axes into positions, and reports whether they are within the limit.
func (s *Space) cut() bool {
	around := func(box level.Box) {
		s.x.cutAround(box.Min.X, box.Max.X)
		s.y.cutAround(box.Min.Y, box.Max.Y)
	}
	var columns, rows []stretch
	for _, shape := range s.shapes() {
		for from, to := range shape.Edges() {
			box := level.Shape{Points: []level.Vector{from, to}}.Bounds()
			around(box)
			if size := box.Size(); size.X > tolerance && size.Y > tolerance {
				columns = append(columns, s.x.overlapping(box.Min.X, box.Max.X))
				rows = append(rows, s.y.overlapping(box.Min.Y, box.Max.Y))
			}
		}
	}
	if s.source.Map != nil {
		for object := range s.source.Map.Objects() {
			around(s.boxOf(level.Marker{Object: object}))
		}
	}
	if !s.x.cutAll(columns, grid.MaxWidth) || !s.y.cutAll(rows, grid.MaxWidth) {
		return false
	}
	s.x.sortCuts()
	s.y.sortCuts()
	return len(s.y.cuts) <= maxPositions/max(len(s.x.cuts), 64)
}

// boxOf returns where a marker is, in pixels from the level's cell 0,0.
func (s *Space) boxOf(marker level.Marker) level.Box {
	if marker.Object == nil {
		return s.pixels(marker.Cells)
	}
	box := marker.Object.Shape.Bounds()
	return level.Box{Min: box.Min.Sub(s.source.Corner), Max: box.Max.Sub(s.source.Corner)}
}

func (s *Space) pixels(cells image.Rectangle) level.Box { return level.BoxOf(cells, s.source.CellSize) }

// over returns the positions at which the body overlaps a box.
func (s *Space) over(box level.Box) image.Rectangle {
	left, right := s.x.over(box.Min.X, box.Max.X)
	top, bottom := s.y.over(box.Min.Y, box.Max.Y)
	return image.Rect(left, top, right, bottom)
}

// Touching returns the positions at which the body overlaps one of the source
// level's markers. It is empty if the marker lies far off the map.
func (s *Space) Touching(marker level.Marker) image.Rectangle { return s.over(s.boxOf(marker)) }

// Within returns the positions at which the body's middle is in some cells.
func (s *Space) Within(cells image.Rectangle) image.Rectangle {
	left, right := s.x.within(cells.Min.X, cells.Max.X)
	top, bottom := s.y.within(cells.Min.Y, cells.Max.Y)
	return image.Rect(left, top, right, bottom)
}

// Standing returns where a body that is put on a marker stands: the free position
// nearest to its middle, among those that touch it. Games anchor their players in
// different ways, so any overlap will do.
func (s *Space) Standing(marker level.Marker) (position image.Point, fits bool) {
	middle := s.boxOf(marker).Middle()
	touching := s.Touching(marker)
	nearest := math.Inf(1)
	for y := touching.Min.Y; y < touching.Max.Y; y++ {
		down := s.y.distance(y, middle.Y)
		for x := touching.Min.X; x < touching.Max.X && down < nearest; x++ {
			distance := down + s.x.distance(x, middle.X)
			if distance < nearest && !s.Level.Walls.At(image.Pt(x, y)) {
				nearest = distance
				position = image.Pt(x, y)
				fits = true
			}
		}
	}
	return position, fits
}

// Cell returns the cell that the body's middle is in.
func (s *Space) Cell(position image.Point) image.Point {
	return image.Pt(s.x.cellOf(position.X), s.y.cellOf(position.Y))
}

// Cells returns a new plane of the cells that hold any of the positions.
func (s *Space) Cells(positions *grid.Bits) *grid.Bits {
	cells := s.source.Walls.Blank()
	for run := range runs(positions) {
		first := s.Cell(run.Min)
		last := s.Cell(run.Max.Sub(image.Pt(1, 1)))
		cells.Fill(grid.CellRect(first).Union(grid.CellRect(last)), true)
	}
	return cells
}
