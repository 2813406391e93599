package level

import (
	"image"
	"iter"
)

// A TileUse is a tile as one layer uses it. A tile that is also used flipped
// has two.
type TileUse struct {
	*Tile
	Value int // its number in the layer's data, without flags for flipping
	// Colliders holds the tile's shapes as they are drawn, in the map's pixels
	// from the top left corner of the cell.
	Colliders []Shape
}

// A TileGrid holds the cells of a layer. Most layers are long runs of a few
// tiles, so it lists each tile once and keeps the cells as runs. The zero value
// is empty.
//
//	cells   7 7 7 0 0 4      uses   7, 4
//	                         runs   use 0 × 3, gap × 2, use 1 × 1
type TileGrid struct {
	// Locate returns a cell's place in the file, or the zero Place. It may be nil.
	Locate func(cell image.Point) Place

	uses []TileUse
	rows []tileRow
	runs []tileRun
	next image.Point // the cell after the last run
}

// A tileRow is a sequence of runs that begins at a cell. Rows come in any order.
type tileRow struct {
	x, y     int32
	firstRun int32
}

// A tileRun is some cells that hold the same use, or a gap. The use is in its
// high bits, and the number of cells in the rest.
type tileRun uint32

// MaxTileUses is how many different tiles one layer may hold.
const MaxTileUses = gap

const (
	lengthBits = 12
	maxRun     = 1<<lengthBits - 1
	gap        = 1<<(32-lengthBits) - 1
)

// AddUse lists a tile, and returns its index for [TileGrid.Add]. The grid
// must have fewer than [MaxTileUses].
func (g *TileGrid) AddUse(use TileUse) int {
	g.uses = append(g.uses, use)
	return len(g.uses) - 1
}

// Add gives a tile to count cells, from start to the right.
func (g *TileGrid) Add(start image.Point, count, use int) {
	skipped := start.X - g.next.X
	switch {
	case len(g.rows) == 0 || start.Y != g.next.Y || skipped < 0 || skipped > maxRun:
		g.rows = append(g.rows, tileRow{x: int32(start.X), y: int32(start.Y), firstRun: int32(len(g.runs))})
	case skipped > 0:
		g.runs = append(g.runs, gap<<lengthBits|tileRun(skipped))
	}
	for left := count; left > 0; left -= maxRun {
		g.runs = append(g.runs, tileRun(use)<<lengthBits|tileRun(min(left, maxRun)))
	}
	g.next = image.Pt(start.X+count, start.Y)
}

// Uses returns the different tiles of the layer. The caller must not change them.
func (g *TileGrid) Uses() []TileUse { return g.uses }

// Bounds returns the box round the cells that hold a tile.
func (g *TileGrid) Bounds() image.Rectangle {
	var bounds image.Rectangle
	for run := range g.Runs() {
		bounds = bounds.Union(run)
	}
	return bounds
}

// Runs yields each stretch of a row that holds one tile, and that tile's index
// in [TileGrid.Uses].
func (g *TileGrid) Runs() iter.Seq2[image.Rectangle, int] {
	return func(yield func(image.Rectangle, int) bool) {
		for i, row := range g.rows {
			runs := g.runs[row.firstRun:]
			if i+1 < len(g.rows) {
				runs = g.runs[row.firstRun:g.rows[i+1].firstRun]
			}
			x, y := int(row.x), int(row.y)
			for _, run := range runs {
				cells := image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+int(run&maxRun), y+1)}
				if use := int(run >> lengthBits); use != gap && !yield(cells, use) {
					return
				}
				x = cells.Max.X
			}
		}
	}
}
