package level

import (
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
)

// A painter makes a level of a map. It goes through the layers from the top
// down, so that whatever decides a cell first overrules what lies under it:
//
//	Bridges (passable)   . p . .
//	Water (solid)        s s s .
//	walls                # . # .
type painter struct {
	*Level
	opts                    Options
	solid, passable, ignore matcher
	budget                  *Budget
	err                     error // the first time that the budget ran out

	opened *grid.Bits         // the cells that something passable has decided, or nil
	noted  map[notedTile]bool // the tiles that already have a fault
	faults Faults
	// wallLayers lists the layers whose cells give a wall's place in the file.
	wallLayers []*Layer
}

// Level returns the level that the map is under these options. It reads no
// file and changes nothing, so several readings of one map can be tried.
//
// A selector that matches nothing here is no error, since it may serve the
// other maps of a project: see [CheckSolid].
func (m *Map) Level(opts Options) (*Level, error) {
	solid := opts.Solid
	if len(solid) == 0 {
		solid = m.UsualSolid()
	}
	p := &painter{
		Level:    &Level{Name: m.Name, Format: m.Format, Place: m.Place, Map: m, Sealing: FromStart},
		opts:     opts,
		solid:    m.matcher(solid...),
		passable: m.matcher(opts.Passable...),
		ignore:   m.matcher(opts.Ignore...),
		budget:   NewBudget(opts),
		noted:    map[notedTile]bool{},
	}
	if err := p.makePlanes(); err != nil {
		return nil, m.describe(err)
	}
	for _, layer := range slices.Backward(m.Layers) {
		for _, object := range slices.Backward(layer.Objects) {
			p.paintObject(object)
		}
		p.paintTiles(layer)
	}
	if p.err != nil {
		return nil, m.describe(p.err)
	}
	p.finish()
	return p.Level, nil
}

// describe tells one map of a file from the others.
func (m *Map) describe(err error) error {
	if m.Name == "" {
		return err
	}
	return fmt.Errorf("level %q: %w", m.Name, err)
}

// afford reports whether the budget allows the work on an area.
func (p *painter) afford(size image.Point) bool {
	if p.err == nil {
		p.err = p.budget.Spend(size)
	}
	return p.err == nil
}

// affordShape reports whether the budget allows keeping a shape, which is measured
// in cells, and trying each of its edges on each row.
func (p *painter) affordShape(shape Shape) bool {
	const keepingCost = 16
	rows := min(shape.Bounds().cells().Dy(), p.Walls.Size().Y)
	return p.afford(image.Pt(len(shape.Points), rows+keepingCost))
}

// fill adds an area to a plane, but for the cells that are already open.
func (p *painter) fill(plane *grid.Bits, area image.Rectangle) {
	area = area.Intersect(plane.Bounds())
	if !p.afford(area.Size()) {
		return
	}
	if p.opened == nil {
		plane.Fill(area, true)
		return
	}
	for cell := range cellsOf(area) {
		if !p.opened.At(cell) {
			plane.Set(cell, true)
		}
	}
}

// wall makes whole cells solid. Their part off the map also stops the player:
// fences are often drawn just outside the edge.
func (p *painter) wall(area image.Rectangle) {
	p.fill(p.Walls, area)
	if p.Colliders != nil {
		p.fill(p.Colliders.Cells, area)
	}
	if bounds := p.Walls.Bounds(); !area.In(bounds) && area.Overlaps(bounds.Inset(-1)) {
		p.Adjoining = append(p.Adjoining, area)
	}
}

// open keeps the layers below from making walls of an area.
func (p *painter) open(area image.Rectangle) {
	if p.opened == nil {
		p.opened = p.Walls.Blank()
	}
	if p.afford(area.Intersect(p.Walls.Bounds()).Size()) {
		p.opened.Fill(area, true)
	}
}

func (p *painter) finish() {
	p.applyEngine()
	p.guessNeighbors()
	p.Adjoining = rim(p.Walls.Bounds(), p.Adjoining)
	p.Floor = p.Walls.Not()
	if len(p.opts.Ground) > 0 {
		p.Floor.Keep(p.Cells(p.opts.Ground...))
	}
	for object := range p.Map.Objects() {
		if object.Name != "" || object.Class != "" {
			p.Markers = append(p.Markers, p.Marker(object))
		}
	}
	if start := p.Map.Start; start != nil {
		p.Markers = append(p.Markers, Marker{Name: "start", Cells: grid.CellRect(start.Sub(p.Origin)), Place: p.Place})
	}
	p.Faults = p.faults.List
	slices.Reverse(p.Faults) // they were found from the top down
	if len(p.wallLayers) > 0 {
		p.Locate = p.locator(p.wallLayers)
	}
}

// locator returns the function that finds a cell in the lowest of the layers that has it.
func (l *Level) locator(topDown []*Layer) func(image.Point) Place {
	return func(cell image.Point) Place {
		for _, layer := range slices.Backward(topDown) {
			place := layer.Tiles.Locate(cell.Sub(l.toCells(layer.Offset).Round()))
			if place.Line > 0 {
				return place
			}
		}
		return Place{}
	}
}

// applyEngine adds the format's own rules of walking.
func (p *painter) applyEngine() {
	engine := p.Map.Engine
	if engine == nil {
		return
	}
	p.WrapX, p.WrapY = engine.WrapX, engine.WrapY
	p.Bounded = true
	width := p.Map.Bounds.Dx()
	for i, closed := range engine.Closed {
		area := grid.CellRect(image.Pt(i%width, i/width).Sub(p.Origin))
		if closed == AllSides {
			p.wall(area)
		} else if closed != 0 {
			p.closeSides(area, closed, closed)
		}
	}
}

// guessNeighbors serves a map that says on which sides its neighbors lie, but
// not how far they reach.
func (p *painter) guessNeighbors() {
	if p.Map.OpenSides == 0 {
		return
	}
	for _, side := range Directions {
		if p.Map.OpenSides.Has(side) {
			p.Adjoining = append(p.Adjoining, p.Walls.Bounds().Add(side.Step()))
		}
	}
	p.note(Fault{
		Rule:    "lone-level",
		Message: "the level was read without its project, so every opening on a side that has a neighbour was taken for a door",
		Help:    help.Textf("check the .ldtk file instead"),
		Place:   p.Place,
	})
}

func (p *painter) note(fault Fault) {
	if fault.Cell != nil && !fault.Cell.In(p.Walls.Bounds()) {
		fault.Cell = nil
	}
	p.faults.Add(fault)
}
