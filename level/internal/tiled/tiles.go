package tiled

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// prepareTiles leaves a tile layer's cells in its Chunks, and checks their
// sizes before anything is decoded.
func (m *tiledMap) prepareTiles(l *leaf) error {
	if err := l.checkForm(); err != nil {
		return m.layerError(l, l.Name.At, err)
	}
	unchunked := l.Data.numbers != nil || l.Data.base64 != nil || l.Data.tiles != nil
	if len(l.Chunks) == 0 && (unchunked || !m.Infinite) {
		if l.Width == 0 && l.Height == 0 {
			l.Width, l.Height = m.Width, m.Height
		}
		if !m.Infinite && (l.Width != m.Width || l.Height != m.Height) {
			return m.layerError(l, l.Name.At, fmt.Errorf("its size is %dx%d, but the map's is %dx%d", l.Width, l.Height, m.Width, m.Height))
		}
		l.Chunks = []chunk{l.chunk}
	}
	for _, c := range l.Chunks {
		if err := m.admit(c); err != nil {
			return m.layerError(l, c.Data.at, err)
		}
	}
	return nil
}

func (m *tiledMap) admit(c chunk) error {
	if min(c.X, c.Y) < -editor.MaxCoordinate || max(c.X, c.Y) > editor.MaxCoordinate {
		return fmt.Errorf("the chunk at %d,%d is too far out: the limit is %d cells from 0,0", c.X, c.Y, editor.MaxCoordinate)
	}
	size := image.Pt(c.Width, c.Height)
	return cmp.Or(m.budget.Check(size), m.budget.Spend(size))
}

func (m *tiledMap) layerError(l *leaf, at []byte, err error) error {
	if at == nil {
		at = l.Name.At
	}
	return m.source.Errorf(at, "layer %q: %w", l.Name.Value, err)
}

func (l *leaf) area(c chunk) image.Rectangle {
	return image.Rect(0, 0, c.Width, c.Height).Add(image.Pt(c.X, c.Y)).Add(l.shift.Round())
}

// scan visits the tiles of a layer, with their flip flags cleared.
func (m *tiledMap) scan(l *leaf, visit editor.Visit) error {
	if l.Type != tileLayer {
		return nil
	}
	unflipped := func(cell image.Point, gid uint32) {
		if gid &= gidMask; gid != 0 {
			visit(cell, gid)
		}
	}
	for _, c := range l.Chunks {
		at, err := m.unpacker.scan(c.Data, l.Compression, editor.NewCursor(l.area(c), unflipped))
		if err == nil {
			continue
		}
		if m.source.Place(at).Line == 0 {
			at = c.Data.at
		}
		return m.layerError(l, at, err)
	}
	return nil
}

// wallTest returns a function that tells which tiles are walls on this layer.
func (m *tiledMap) wallTest(l *leaf) func(gid uint32) bool {
	if m.isSolid(l) {
		return func(uint32) bool { return true }
	}
	return func(gid uint32) bool {
		return m.solid.Value(gid) || m.hasSolid(m.palette.find(gid).tile().Properties)
	}
}

func (m *tiledMap) paintTiles(l *leaf) error {
	// A layer has few different tiles, so each is judged once and remembered.
	type judged struct {
		gid  uint32
		wall bool
	}
	var recent [1024]judged
	isWall, anyWall := m.wallTest(l), false
	err := m.scan(l, func(cell image.Point, gid uint32) {
		entry := &recent[gid%uint32(len(recent))]
		if entry.gid != gid {
			*entry = judged{gid, isWall(gid)}
			anyWall = anyWall || entry.wall
			m.noteTile(m.palette.find(gid), entry.wall, cell, l.Name.At)
		}
		if entry.wall {
			m.canvas.Wall(cell)
		}
	})
	if err != nil || l.Type != tileLayer || (!anyWall && !m.isSolid(l)) {
		return err
	}
	if anyWall && !l.shift.OnGrid() {
		m.canvas.Note(editor.OffGrid(fmt.Sprintf("the offset of layer %q", l.Name.Value), m.source.Place(l.Name.At), nil))
	}
	for _, c := range l.Chunks {
		if c.Data.numbers != nil {
			m.canvas.PlaceCells(l.area(c), c.Data.numbers, m.source)
		}
	}
	return nil
}

// noteTile tells the user, once for each tile, if it may not block the one
// whole cell that it is taken to.
func (m *tiledMap) noteTile(ref tileRef, wall bool, cell image.Point, at []byte) {
	shapes := ref.tile().Collision.Objects
	if len(shapes) == 0 || m.noted[ref] {
		return
	}
	subject := fmt.Sprintf("tile %d of tileset %q", ref.id, ref.set.Name)
	fault := level.Fault{Rule: "unsupported-shape", Place: m.source.Place(at), Cell: &cell}
	switch {
	case wall && !slices.ContainsFunc(shapes, ref.set.isFilledBy):
		fault.Message = fmt.Sprintf("%s has a collision %s that does not fill it, but was counted as a whole wall", subject, shapes[0].shapeName())
		fault.Help = "check by playing that nothing slips past it"
	case !wall && m.guessed:
		fault.Message = fmt.Sprintf("%s has a collision %s, but was not counted as a wall", subject, shapes[0].shapeName())
		fault.Help = "say what is solid; --solid property:" + shapeProperty + " selects such tiles"
	default:
		return
	}
	m.noted[ref] = true
	m.canvas.Note(fault)
}

// isFilledBy reports whether a collision shape covers a whole tile of the set.
func (t *tileset) isFilledBy(o object) bool {
	width, height := float64(t.TileWidth), float64(t.TileHeight)
	box := editor.Box{
		Min: editor.Vector{X: o.X / width, Y: o.Y / height},
		Max: editor.Vector{X: (o.X + valueOf(o.Width)) / width, Y: (o.Y + valueOf(o.Height)) / height},
	}
	return o.oddShape() == "" && box.OnGrid() && box.Cells() == editor.Cell(image.Point{})
}
