package editor

import (
	"image"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/textmap"
)

// A Canvas builds a level. Its methods take the editor's coordinates.
type Canvas struct {
	level  *level.Level
	bounds image.Rectangle
	budget *Budget
	lists  []list
	faults textmap.Faults
}

// A list is a block of cells that each have a place in a file.
type list struct {
	area    image.Rectangle
	numbers *Numbers
	source  *Source
}

// NewCanvas gives l empty planes that cover bounds, whose size the budget
// has admitted.
func NewCanvas(l *level.Level, bounds image.Rectangle, budget *Budget) (*Canvas, error) {
	walls, err := grid.NewBits(bounds.Dx(), bounds.Dy())
	l.Walls, l.Origin, l.Sealing = walls, bounds.Min, level.FromStart
	return &Canvas{level: l, bounds: bounds, budget: budget}, err
}

// Wall makes one cell a wall.
func (c *Canvas) Wall(cell image.Point) { c.level.Walls.Set(cell.Sub(c.bounds.Min), true) }

// Fill makes an area wall. Its part off the map also stops the player: fences
// are often drawn just outside the edge.
func (c *Canvas) Fill(area image.Rectangle) error {
	inside := area.Intersect(c.bounds)
	if err := c.budget.Spend(inside.Size()); err != nil {
		return err
	}
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		for x := inside.Min.X; x < inside.Max.X; x++ {
			c.Wall(image.Pt(x, y))
		}
	}
	c.Adjoin(area)
	return nil
}

// Adjoin declares that an area off the map is not void.
func (c *Canvas) Adjoin(area image.Rectangle) {
	if area.Overlaps(c.bounds.Inset(-1)) && !area.In(c.bounds) {
		c.level.Adjoining = append(c.level.Adjoining, area.Sub(c.bounds.Min))
	}
}

// Mark adds a marker, unless it has neither name nor class.
func (c *Canvas) Mark(marker level.Marker) {
	if marker.Name != "" || marker.Class != "" {
		marker.Cells = marker.Cells.Sub(c.bounds.Min)
		c.level.Markers = append(c.level.Markers, marker)
	}
}

// Note adds a fault.
func (c *Canvas) Note(fault level.Fault) {
	if fault.Cell != nil && fault.Cell.In(c.bounds) {
		fault.Cell = new(fault.Cell.Sub(c.bounds.Min))
	} else {
		fault.Cell = nil
	}
	c.faults.Add(fault.Rule, func() level.Fault { return fault })
}

// PlaceCells says that the cells of an area are written in a list that has been
// scanned. Where lists overlap, the first gives the place.
func (c *Canvas) PlaceCells(area image.Rectangle, numbers *Numbers, source *Source) {
	c.lists = append(c.lists, list{area, numbers, source})
}

// Finish makes every other cell floor.
func (c *Canvas) Finish() {
	c.level.Floor = c.level.Walls.Clone().Not()
	c.level.Adjoining = rim(c.level.Walls.Bounds(), c.level.Adjoining)
	c.level.Faults = c.faults.List
	if len(c.lists) > 0 {
		c.level.Locate = c.locate
	}
}

func (c *Canvas) locate(cell image.Point) level.Place {
	cell = cell.Add(c.bounds.Min)
	i := slices.IndexFunc(c.lists, func(l list) bool { return cell.In(l.area) })
	if i < 0 {
		return level.Place{}
	}
	return c.lists[i].source.Place(c.lists[i].numbers.At(c.lists[i].area, cell))
}

// Cell returns the area of one cell.
func Cell(cell image.Point) image.Rectangle {
	return image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))}
}

// OffGrid returns the fault for walls that were moved to the nearest cells.
// The subject is a phrase such as `layer "Walls"`.
func OffGrid(subject string, place level.Place, cell *image.Point) level.Fault {
	return level.Fault{
		Rule:    "off-grid",
		Message: subject + " does not line up with the grid, and was rounded to the nearest cells",
		Help:    "snap it to the grid; until then, a gap beside it may be missed or imagined",
		Place:   place,
		Cell:    cell,
	}
}
