package body

import (
	"fmt"
	"image"
	"iter"
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
)

// maxWork bounds the words written and edges tried for a level's colliders.
const maxWork = 1 << 30

// block marks the positions at which the body overlaps something solid.
func (s *Space) block(walls *grid.Bits) error {
	solid := s.source.Walls
	if s.source.Colliders != nil {
		solid = s.source.Colliders.Cells
	}
	work := int64(0)
	afford := func(area image.Rectangle, edges int) bool {
		work += int64(area.Dy()) * int64(1+area.Dx()/64) * int64(edges)
		return work <= maxWork
	}
	tooMuch := fmt.Errorf("%w: its colliders are too many, or too intricate, for a player with a size", level.ErrTooLarge)
	for run := range runs(solid) {
		area := s.over(s.pixels(run))
		if !afford(area, 1) {
			return tooMuch
		}
		walls.Fill(area, true)
	}
	for _, shape := range s.shapes() {
		area := s.over(shape.Bounds())
		if !afford(area, len(shape.Points)) {
			return tooMuch
		}
		if shape.IsBox() {
			walls.Fill(area, true)
		} else {
			s.blockOutline(walls, shape, area)
		}
	}
	return nil
}

// blockOutline goes row by row. The body overlaps a shape if an edge passes
// through it, or else if it is wholly inside, as its middle then is.
func (s *Space) blockOutline(walls *grid.Bits, shape level.Shape, area image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		blockStretches := func(stretches iter.Seq2[float64, float64]) {
			for left, right := range stretches {
				first, end := s.x.over(left, right)
				walls.Fill(image.Rect(first, y, end, y+1), true)
			}
		}
		top := float64(s.y.cuts[y])
		// A body of one pixel would otherwise step over a horizontal line.
		bottom := top + max(s.y.body-tolerance, 1+tolerance)
		blockStretches(shape.Crossings(top+tolerance, bottom))
		blockStretches(shape.Inside(top + s.y.body/2))
	}
}

// blockEdge puts a wall beyond each cell of the edge that leads nowhere.
func (s *Space) blockEdge(walls *grid.Bits) {
	lv := s.source
	beyond := func(cell image.Point) {
		if !slices.ContainsFunc(lv.Adjoining, cell.In) {
			walls.Fill(s.over(s.pixels(grid.CellRect(cell))), true)
		}
	}
	for x := 0; x < lv.Size().X && !lv.WrapY; x++ {
		beyond(image.Pt(x, -1))
		beyond(image.Pt(x, lv.Size().Y))
	}
	for y := 0; y < lv.Size().Y && !lv.WrapX; y++ {
		beyond(image.Pt(-1, y))
		beyond(image.Pt(lv.Size().X, y))
	}
}

// translate makes the level of positions.
func (s *Space) translate(walls *grid.Bits) {
	lv := s.source
	floor := walls.Clone() // first what is no floor: the walls, and the positions over void
	for run := range runs(lv.Void()) {
		floor.Fill(s.Within(run), true)
	}
	floor.Invert()
	s.Level = &level.Level{
		Name: lv.Name, Format: lv.Format, Place: lv.Place, Sealing: lv.Sealing,
		WrapX: lv.WrapX, WrapY: lv.WrapY, Bounded: lv.Bounded,
		Walls: walls, Floor: floor, Adjoining: lists.Map(lv.Adjoining, s.Within),
	}
	if lv.Passage != nil {
		s.Level.Passage = level.NewPassage(walls)
		for _, side := range level.Directions {
			s.closeSide(s.Level.Passage.NoExit[side], lv.Passage.NoExit[side], side)
			s.closeSide(s.Level.Passage.NoEntry[side], lv.Passage.NoEntry[side], side)
		}
	}
}

// closeSide marks the positions along one side of each of the cells, so that a
// closed side stops the body's middle.
func (s *Space) closeSide(positions, cells *grid.Bits, side level.Direction) {
	for cell := range cells.All() {
		area := s.Within(grid.CellRect(cell))
		switch side {
		case level.Up:
			area.Max.Y = area.Min.Y + 1
		case level.Down:
			area.Min.Y = area.Max.Y - 1
		case level.Left:
			area.Max.X = area.Min.X + 1
		case level.Right:
			area.Min.X = area.Max.X - 1
		}
		positions.Fill(area, true)
	}
}

// runs yields the stretches of each row that are in a plane. A stretch may come
// in parts, one for each word.
func runs(plane *grid.Bits) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		for y := range plane.Size().Y {
			for i, word := range plane.Row(y) {
				for x := 64 * i; word != 0; {
					gap := bits.TrailingZeros64(word)
					length := bits.TrailingZeros64(^(word >> gap))
					if !yield(image.Rect(x+gap, y, x+gap+length, y+1)) {
						return
					}
					word >>= gap + length
					x += gap + length
				}
			}
		}
	}
}
