package check

import (
	"cmp"
	"fmt"
	"image"

	"github.com/gridkit/gridkit/check/internal/boxes"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/body"
)

// A Map is a level in a world.
type Map struct {
	Name  string // the level's name, or else its file's without the ending
	Path  string // of its file
	Level *level.Level

	file *File
	opts *Options
	next *Map // the next level of its file, or nil

	// The player moves between positions, which are the cells of stage. That is Level
	// itself, unless the player has a body: then it is a finer grid of where the body fits.
	body  *body.Space
	stage *level.Level
	open  *grid.Bits // the positions that the player can be in; nil if there is no map

	ledges       [len(level.Directions)]*grid.Bits // positions by direction, or nil
	ice          *grid.Bits                        // the cells that the player slides across, or nil
	wrapX, wrapY bool
	walled       bool // an edge that does not wrap stops the player

	starts   []level.Marker
	landings []image.Point // positions that warps lead to
	links    []*Link       // those that start here
	seams    map[edgeStep]seam
	// missingFirstMap is the game's start, if that is in a missing map and this one reports it.
	missingFirstMap *level.Link

	game    *game
	index   int  // among the game's maps
	entered bool // it has a start or a landing, or a seam from a map that has
}

// An edgeStep is a step off the map from one of its cells.
type edgeStep struct {
	from      image.Point
	direction level.Direction
}

// A seam is the cell of another map that an edgeStep leads to.
type seam struct {
	to   *Map
	cell image.Point
}

func newMap(file *File, lv *level.Level) (*Map, error) {
	opts := &file.Options
	m := &Map{Name: cmp.Or(lv.Name, stemOf(file.name)), Path: file.Path, Level: lv, file: file, opts: opts, stage: lv}
	if lv.Walls == nil {
		return m, nil
	}
	m.wrapX = opts.Edge == EdgeWrap || opts.Edge == Edge{} && lv.WrapX
	m.wrapY = opts.Edge == EdgeWrap || opts.Edge == Edge{} && lv.WrapY
	m.walled = opts.Edge == EdgeWall || opts.Edge == Edge{} && (lv.Bounded || opts.SideOn)
	if lv.Colliders != nil {
		var err error
		m.body, err = body.NewSpace(lv, opts.Player, m.walled)
		if err != nil {
			return m, err
		}
		m.stage = m.body.Level
	}
	m.open = walkable(m.stage)
	m.starts = findStarts(lv, opts)
	if len(opts.Slide) > 0 {
		m.ice = lv.Cells(opts.Slide...)
	}
	for _, table := range opts.Ledges {
		for cell := range lv.Cells(table.Cells...).All() {
			if m.ledges[table.Direction] == nil {
				m.ledges[table.Direction] = m.open.Blank()
			}
			m.ledges[table.Direction].Fill(m.within(grid.CellRect(cell)), true)
		}
	}
	return m, nil
}

// walkable returns the cells that the player can stand on. It may be the
// level's own plane.
func walkable(lv *level.Level) *grid.Bits {
	if lv.Unknown == nil {
		return lv.Floor
	}
	return lv.Floor.Union(lv.Unknown)
}

// whyUnjudged says why the map does not show where the player can go, or returns "".
func (m *Map) whyUnjudged() string {
	switch {
	case m.opts.SideOn:
		return "the game is side-on, and jumps are not modelled"
	case m.Level.Map != nil:
		return m.Level.Map.Unjudged
	}
	return ""
}

// steps returns the player's steps between positions. A body slides along
// walls, so it gains nothing from diagonals.
func (m *Map) steps() grid.Neighborhood {
	if m.body != nil {
		return grid.Four()
	}
	return m.opts.steps()
}

// leakNeighbors returns which positions touch when looking for leaks.
func (m *Map) leakNeighbors() grid.Neighborhood {
	if m.body != nil {
		return grid.Four()
	}
	return m.opts.leakNeighbors(m.Level.Format)
}

// within returns the positions in which the player's middle is in some cells.
func (m *Map) within(cells image.Rectangle) image.Rectangle {
	if m.body == nil {
		return cells
	}
	return m.body.Within(cells)
}

// touching returns the positions in which the player overlaps a marker.
func (m *Map) touching(marker level.Marker) image.Rectangle {
	if m.body == nil {
		return marker.Cells
	}
	return m.body.Touching(marker)
}

// beside returns boxes of the positions on a marker and next to it.
func (m *Map) beside(marker level.Marker) []image.Rectangle {
	cells := marker.Cells
	wide := image.Rect(cells.Min.X-1, cells.Min.Y, cells.Max.X+1, cells.Max.Y)
	tall := image.Rect(cells.Min.X, cells.Min.Y-1, cells.Max.X, cells.Max.Y+1)
	areas := []image.Rectangle{wide, tall}
	if m.steps().Equal(grid.Eight()) {
		areas = []image.Rectangle{cells.Inset(-1)}
	}
	if m.wrapX {
		areas = m.withWrapped(areas, image.Pt(m.Level.Size().X, 0))
	}
	if m.wrapY {
		areas = m.withWrapped(areas, image.Pt(0, m.Level.Size().Y))
	}
	if m.body == nil {
		return areas
	}
	for i, area := range areas {
		areas[i] = m.within(area)
	}
	return append(areas, m.touching(marker).Inset(-1))
}

// withWrapped adds where boxes of cells come back in, on a map that repeats after period.
func (m *Map) withWrapped(areas []image.Rectangle, period image.Point) []image.Rectangle {
	for _, area := range areas {
		for _, shifted := range []image.Rectangle{area.Add(period), area.Sub(period)} {
			if shifted.Overlaps(m.Level.Walls.Bounds()) {
				areas = append(areas, shifted)
			}
		}
	}
	return areas
}

// positionOn returns where a player who is put on a marker stands.
func (m *Map) positionOn(marker level.Marker) (image.Point, bool) {
	if m.body == nil {
		return boxes.Pick(m.open, marker.Cells)
	}
	position, fits := m.body.Standing(marker)
	return position, fits && m.open.At(position)
}

func (m *Map) canStandOn(marker level.Marker) bool {
	_, ok := m.positionOn(marker)
	return ok
}

// cellOf returns the cell that holds a position.
func (m *Map) cellOf(position image.Point) image.Point {
	if m.body == nil {
		return position
	}
	return m.body.Cell(position)
}

// cellsOf returns the cells that hold some positions. It may return the same plane.
func (m *Map) cellsOf(positions *grid.Bits) *grid.Bits {
	if m.body == nil {
		return positions
	}
	return m.body.Cells(positions)
}

// ledgeAt returns the direction of the ledge at a position, if there is one.
func (m *Map) ledgeAt(position image.Point) (level.Direction, bool) {
	for _, d := range level.Directions {
		if m.ledges[d] != nil && m.ledges[d].At(position) {
			return d, true
		}
	}
	return 0, false
}

// cellText returns a cell as the editor shows it.
func (m *Map) cellText(cell image.Point) string {
	cell = cell.Add(m.Level.Origin)
	return fmt.Sprintf("%d,%d", cell.X, cell.Y)
}

// describe names a marker, as in `"chest" at 3,1`. Noun serves for one with no name.
func (m *Map) describe(noun string, marker level.Marker) string {
	if name := cmp.Or(marker.Name, marker.Class); name != "" {
		return fmt.Sprintf("%q at %s", name, m.cellText(marker.Cells.Min))
	}
	return fmt.Sprintf("%s %s", noun, m.cellText(marker.Cells.Min))
}

// describeBlocked says where some cells are that the player cannot stand on.
func (m *Map) describeBlocked(cells image.Rectangle) string {
	switch {
	case boxes.Any(m.Level.Walls, cells):
		return "in a wall"
	case !cells.Overlaps(m.Level.Walls.Bounds()):
		return "off the map"
	case m.body != nil && boxes.Any(m.Level.Floor, cells):
		return "where the player's body does not fit"
	}
	return "in the void"
}
