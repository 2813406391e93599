package level

import (
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/lists"
)

// A role is what a tile or an object does to the cells that it covers.
type role struct {
	solid, passable bool
	// noEntry and noExit are the sides that a passable thing closes.
	noEntry, noExit Sides
}

func (p *painter) roleOf(t thing) role {
	if p.ignore(t) {
		return role{}
	}
	if sided, found := p.roleBySides(t); found {
		return sided
	}
	if p.passable(t) {
		return role{passable: true}
	}
	return role{solid: p.solid(t)}
}

// cover paints whole cells.
func (p *painter) cover(area image.Rectangle, r role) {
	if r.solid {
		p.wall(area)
	}
	if r.noEntry|r.noExit != 0 {
		p.closeSides(area, r.noEntry, r.noExit)
	}
	if r.passable {
		p.open(area)
	}
}

func (p *painter) paintTiles(layer *Layer) {
	if layer.Tiles == nil {
		return
	}
	uses := layer.Tiles.Uses()
	roles := make([]role, len(uses))
	anyWall, anyWork := false, false
	for i := range uses {
		roles[i] = p.roleOf(tileThing(layer, &uses[i]))
		anyWall = anyWall || roles[i].solid
		anyWork = anyWork || roles[i] != role{} || len(uses[i].Colliders) > 0
	}
	if (anyWall || p.solid(thing{layer: layer})) && layer.Tiles.Locate != nil && layer.CellSize == p.CellSize {
		p.wallLayers = append(p.wallLayers, layer)
	}
	if !anyWork {
		return
	}
	shift := p.toCells(layer.Offset)
	if anyWall && !shift.onGrid() && p.Colliders == nil {
		p.note(offGrid(fmt.Sprintf("the offset of layer %q", layer.Name), layer.Place, nil))
	}
	exact := shift == VectorOf(shift.Round())
	for run, i := range layer.Tiles.Runs() {
		use, r := &uses[i], roles[i]
		switch {
		case p.err != nil:
			return
		case len(use.Colliders) > 0 && !r.passable:
			p.paintShapedTiles(layer, run, use, r.solid)
		case r.solid && p.Colliders != nil && !exact:
			p.keepCollider(layer.Box(run).Shape())
		case r != role{}:
			p.cover(p.CellsOf(layer.Box(run)), r)
		}
	}
}

// paintShapedTiles paints a run of a tile that has collision shapes.
func (p *painter) paintShapedTiles(layer *Layer, run image.Rectangle, use *TileUse, solid bool) {
	if !solid {
		p.noteUncounted(use.Tile, p.CellsOf(layer.Box(run)).Min, layer.Place)
		return
	}
	for cell := range cellsOf(run) {
		box := layer.Box(grid.CellRect(cell))
		shapes := lists.Map(use.Colliders, func(shape Shape) Shape { return shape.Transform(box.Min.Add) })
		p.paintTileShapes(use.Tile, shapes, layer.Place)
		if p.err != nil {
			return
		}
	}
}

// paintTileShapes paints the collision shapes of one solid tile. For a player of
// one cell, a shape that does not follow the grid fills the cells that the box
// round it mostly covers, and at least one.
func (p *painter) paintTileShapes(tile *Tile, shapes []Shape, place Place) {
	if p.Colliders != nil {
		for _, shape := range shapes {
			p.keepCollider(shape)
		}
		return
	}
	var inexact []Shape
	var filled []image.Rectangle
	for _, shape := range shapes {
		inCells := p.inCells(shape)
		switch {
		case !p.affordShape(inCells):
			return
		case !inCells.followsAxes() || !inCells.cornersOnGrid():
			inexact = append(inexact, shape)
		case shape.Kind == Polyline:
			p.closeLine(inCells)
		case !inCells.Bounds().onGrid():
			inexact = append(inexact, shape)
		default:
			for run := range inCells.centersInside(p.Walls.Bounds().Inset(-1)) {
				p.wall(run)
				filled = append(filled, run)
			}
		}
	}
	for _, shape := range inexact {
		cells := p.CellsOf(shape.Bounds())
		p.wall(cells)
		if !slices.ContainsFunc(filled, cells.In) && p.firstFaultOf(tile, true) {
			p.note(Fault{
				Rule:    "unsupported-shape",
				Message: fmt.Sprintf("%v has a collision %s that does not fill its cells, but was counted as a whole wall", tile, nameOf(shape)),
				Help:    adviseOnSize(),
				Place:   place,
				Cell:    &cells.Min,
			})
		}
	}
}

// noteUncounted tells a user who did not say what is solid about a tile that may be.
func (p *painter) noteUncounted(tile *Tile, cell image.Point, place Place) {
	if len(p.opts.Solid) == 0 && p.firstFaultOf(tile, false) {
		p.note(Fault{
			Rule:    "unsupported-shape",
			Message: fmt.Sprintf("%v has a collision %s, but was not counted as a wall", tile, nameOf(tile.Shapes[0])),
			Help:    help.Textf("say what is solid; %v selects such tiles", help.Set("solid", "property:"+ShapeProperty)),
			Place:   place,
			Cell:    &cell,
		})
	}
}

type notedTile struct {
	tile  *Tile
	solid bool
}

// firstFaultOf reports whether a tile has had no such fault yet, and records that it has one now.
func (p *painter) firstFaultOf(tile *Tile, solid bool) bool {
	key := notedTile{tile, solid}
	known := p.noted[key]
	p.noted[key] = true
	return !known
}

func (p *painter) paintObject(o *Object) {
	if !o.Shape.Blocks() {
		return
	}
	r := p.roleOf(objectThing(o))
	switch {
	case r == role{}:
	case r.solid && len(o.Colliders) > 0:
		p.paintTileShapes(o.Tile, o.Colliders, o.Place)
	case r.solid && p.Colliders != nil:
		p.keepCollider(o.Shape)
	default:
		p.paintOutline(o, r)
	}
}

// paintOutline paints an object onto whole cells, and notes a fault if they do not fit its shape.
func (p *painter) paintOutline(o *Object, r role) {
	shape := p.inCells(o.Shape)
	cells := shape.Bounds().cells()
	if !p.affordShape(shape) {
		return
	}
	around := p.Walls.Bounds().Inset(-1)
	onGrid := shape.cornersOnGrid()
	switch {
	case shape.IsBox():
		p.cover(cells, r)
		onGrid = shape.Bounds().onGrid()
	case shape.followsAxes() && shape.Kind == Polyline:
		if r.solid {
			p.closeLine(shape)
		}
	case shape.followsAxes() || !r.solid:
		for run := range shape.centersInside(around) {
			p.cover(run, r)
		}
	default:
		for cell := range shape.wholeCellsInside(around) {
			p.wall(grid.CellRect(cell))
		}
		p.note(Fault{
			Rule:    "unsupported-shape",
			Message: fmt.Sprintf("the %s collider, %v, does not follow the grid, so only the cells that it fills were counted as walls", nameOf(o.Shape), o),
			Help:    adviseOnSize(),
			Place:   o.Place,
			Object:  o.ID,
			Cell:    &cells.Min,
		})
		return
	}
	if r.solid && !onGrid {
		fault := offGrid(o.String(), o.Place, &cells.Min)
		fault.Object = o.ID
		p.note(fault)
	}
}

// keepCollider records a collider as it is drawn, unless something passable hides it all.
func (p *painter) keepCollider(shape Shape) {
	inCells := p.inCells(shape)
	cells := inCells.Bounds().cells().Intersect(p.Walls.Bounds())
	if !p.affordShape(inCells) || p.allOpened(cells) {
		return
	}
	p.Colliders.Shapes = append(p.Colliders.Shapes, shape.Transform(func(v Vector) Vector { return v.Sub(p.Corner) }))
	for run := range inCells.centersInside(cells) {
		p.fill(p.Walls, run)
	}
}

func (p *painter) allOpened(area image.Rectangle) bool {
	if p.opened == nil || area.Empty() || !p.afford(area.Size()) {
		return false
	}
	for cell := range cellsOf(area) {
		if !p.opened.At(cell) {
			return false
		}
	}
	return true
}

func nameOf(shape Shape) string {
	if shape.Kind == Rectangle && !shape.IsBox() {
		return "rotated rectangle"
	}
	return string(shape.Kind)
}

func adviseOnSize() help.Message {
	return help.Textf("give the player's size with %v, and it counts as it is drawn", help.Option("player"))
}

// offGrid returns the fault for walls that were moved to the nearest cells.
func offGrid(subject string, place Place, cell *image.Point) Fault {
	return Fault{
		Rule:    "off-grid",
		Message: subject + " does not line up with the grid, and was rounded to the nearest cells",
		Help:    help.Textf("snap it to the grid, or give the player's size with %v; until then, a gap beside it may be missed or imagined", help.Option("player")),
		Place:   place,
		Cell:    cell,
	}
}
