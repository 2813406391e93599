package ldtk

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"strconv"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// measure finds the level's grid, which is the coarsest on which the cells of
// all its solid layers fit, and checks the sizes.
func (p *project) measure(r *room) error {
	for i := range r.Layers {
		l := &r.Layers[i]
		if err := p.admit(l); err != nil {
			return r.layerError(l, nil, err)
		}
		if p.hasSolidValues(l) || p.hasSolidTiles(l) {
			r.cellSize = gcd(r.cellSize, l.GridSize)
		}
	}
	if len(r.Layers) == 0 {
		return r.errorf("it has no layer")
	}
	r.cellSize = cmp.Or(r.cellSize, r.Layers[0].GridSize)
	end := r.inCells(float64(r.Width), float64(r.Height))
	r.size = image.Pt(int(math.Ceil(end.X)), int(math.Ceil(end.Y)))
	if err := p.budget.AdmitLevel(r.size); err != nil {
		return r.errorf("%w", err)
	}
	return nil
}

func (p *project) admit(l *layer) error {
	if l.GridSize < 1 {
		return fmt.Errorf("grid size %d: want at least 1", l.GridSize)
	}
	if l.Type != intGridLayer {
		return nil
	}
	return p.budget.Check(image.Pt(l.Columns, l.Rows))
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func (r *room) errorf(format string, args ...any) error {
	return r.source.Errorf(r.Identifier.At, "level %q: %w", r.name, fmt.Errorf(format, args...))
}

func (r *room) layerError(l *layer, at []byte, err error) error {
	if at == nil {
		at = l.Identifier.At
	}
	return r.source.Errorf(at, "level %q, layer %q: %w", r.name, l.Identifier.Value, err)
}

func (r *room) inCells(x, y float64) editor.Vector {
	return editor.Vector{X: x / float64(r.cellSize), Y: y / float64(r.cellSize)}
}

// boxOf converts a rectangle on a layer, in pixels, to the level's cells.
func (r *room) boxOf(l *layer, x, y, width, height float64) editor.Box {
	x, y = x+l.OffsetX, y+l.OffsetY
	return editor.Box{Min: r.inCells(x, y), Max: r.inCells(x+width, y+height)}
}

func (p *project) build(r *room) (*level.Level, error) {
	built := &level.Level{Name: r.name, Format: level.LDtk, Place: r.source.Place(r.Identifier.At)}
	canvas, err := editor.NewCanvas(built, image.Rectangle{Max: r.size}, p.budget)
	if err != nil {
		return nil, r.errorf("%w", err)
	}
	for i := range r.Layers {
		painter := painter{project: p, room: r, layer: &r.Layers[i], canvas: canvas}
		if err := painter.paint(); err != nil {
			return nil, err
		}
	}
	r.addDoors(canvas)
	canvas.Finish()
	return built, nil
}

// A painter puts one layer on the canvas.
type painter struct {
	project *project
	room    *room
	layer   *layer
	canvas  *editor.Canvas
	offGrid bool // a wall had to be rounded
}

func (p *painter) paint() error {
	if err := cmp.Or(p.paintValues(), p.paintTiles(), p.paintEntities()); err != nil {
		return err
	}
	if name := p.layer.Identifier; p.offGrid {
		p.canvas.Note(editor.OffGrid("layer "+strconv.Quote(name.Value), p.room.source.Place(name.At), nil))
	}
	return nil
}

func (p *painter) paintValues() (err error) {
	l := p.layer
	if l.Type != intGridLayer {
		return nil
	}
	solid, whole, names := p.project.hasSolidValues(l), p.project.isWhollySolid(l), p.project.values[l.Identifier.Value]
	// A cell of the layer covers scale×scale cells of the level.
	scale, shift := min(l.GridSize/p.room.cellSize, editor.MaxCoordinate/max(l.Columns, l.Rows)), p.room.inCells(l.OffsetX, l.OffsetY)
	corner, onGrid := shift.Round(), shift.OnGrid()
	visit := func(cell image.Point, value uint32) {
		if solid && err == nil && (whole || p.project.solid.Value(value) || p.project.isNamedSolid(names, value)) {
			p.offGrid = !onGrid
			err = p.canvas.Fill(image.Rect(0, 0, scale, scale).Add(cell.Mul(scale)).Add(corner))
		}
	}
	if l.IntGrid == nil {
		return cmp.Or(p.scanSparse(visit), err)
	}
	area, numbers := image.Rect(0, 0, l.Columns, l.Rows), editor.NewNumbers(l.IntGrid)
	if at, err := numbers.Scan(editor.NewCursor(area, visit)); err != nil {
		return p.room.layerError(l, at, err)
	}
	if solid && scale == 1 {
		p.canvas.PlaceCells(area.Add(corner), numbers, p.room.source)
	}
	return err
}

func (p *painter) scanSparse(visit editor.Visit) error {
	l := p.layer
	if l.SparseIntGrid == nil {
		return p.room.layerError(l, nil, errors.New(`it has no "intGridCsv"`))
	}
	for _, cell := range l.SparseIntGrid {
		if cell.Index < 0 || cell.Index >= l.Columns*l.Rows {
			return p.room.layerError(l, nil, fmt.Errorf("cell %d is outside its %dx%d cells", cell.Index, l.Columns, l.Rows))
		}
		visit(image.Pt(cell.Index%l.Columns, cell.Index/l.Columns), cell.Value+1)
	}
	return nil
}

func (p *painter) paintTiles() error {
	l, side := p.layer, float64(p.layer.GridSize)
	whole := l.Type != intGridLayer && p.project.isWhollySolid(l)
	for _, list := range []editor.Raw{l.Tiles, l.AutoTiles} {
		if list == nil || !p.project.hasSolidTiles(l) {
			continue
		}
		var tiles []tile
		if err := editor.DecodePart(list, &tiles); err != nil {
			return p.room.source.Located(err)
		}
		for _, t := range tiles {
			if !whole && !p.project.isNamedSolid(p.project.tags[l.TilesetUID], t.ID) {
				continue
			}
			if err := p.fill(p.room.boxOf(l, t.Position[0], t.Position[1], side, side)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *painter) fill(box editor.Box) error {
	p.offGrid = p.offGrid || !box.OnGrid()
	return p.canvas.Fill(box.Cells())
}

func (p *painter) paintEntities() error {
	for i := range p.layer.Entities {
		e := &p.layer.Entities[i]
		box := p.entityBox(e)
		marker := level.Marker{Name: e.Identifier.Value, Cells: box.Cells(), Place: p.room.source.Place(e.Identifier.At)}
		labels := e.labels()
		if len(labels) == 0 {
			p.canvas.Mark(marker)
		}
		for _, marker.Class = range labels {
			p.canvas.Mark(marker)
			marker.Name = "" // the entity is found once under each word
		}
		if p.project.isSolidEntity(e, p.layer) {
			if err := p.fill(box); err != nil {
				return err
			}
		}
	}
	return nil
}

// entityBox places an entity, whose position is that of its pivot.
func (p *painter) entityBox(e *entity) editor.Box {
	side := float64(p.layer.GridSize)
	if e.Position == nil || e.Width <= 0 || e.Height <= 0 { // before LDtk 0.8 it has no size
		return p.room.boxOf(p.layer, float64(e.Cell[0]*side), float64(e.Cell[1]*side), side, side)
	}
	left, top := e.Position[0]-float64(e.Pivot[0]*e.Width), e.Position[1]-float64(e.Pivot[1]*e.Height)
	return p.room.boxOf(p.layer, left, top, e.Width, e.Height)
}
