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
	Count int // how many cells hold it
	// Colliders holds the tile's shapes as they are drawn, in the map's pixels
	// from the top left corner of the cell.
	Colliders []Shape
}

// A TileGrid holds the cells of a layer. Most layers are long runs of a few
// tiles, so it lists each tile once and keeps the cells as runs. The zero value
// is empty.
type TileGrid struct {
	// Locate returns a cell's place in the file, or the zero Place. It may be nil.
	Locate func(cell image.Point) Place

	uses   []TileUse
	rows   []tileRow
	runs   []tileRun
	bounds image.Rectangle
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

// AddUse lists a tile, and returns its index for [TileGrid.AddRow]. The grid
// must have fewer than [MaxTileUses].
func (g *TileGrid) AddUse(use TileUse) int {
	g.uses = append(g.uses, use)
	return len(g.uses) - 1
}

// AddRow adds a row of cells that begins at start. Each entry is the index of
// a use, or negative for an empty cell.
func (g *TileGrid) AddRow(start image.Point, uses []int32) {
	for len(uses) > 0 && uses[0] < 0 {
		uses = uses[1:]
		start.X++
	}
	for len(uses) > 0 && uses[len(uses)-1] < 0 {
		uses = uses[:len(uses)-1]
	}
	if len(uses) == 0 {
		return
	}
	g.bounds = g.bounds.Union(image.Rect(0, 0, len(uses), 1).Add(start))
	g.rows = append(g.rows, tileRow{x: int32(start.X), y: int32(start.Y), firstRun: int32(len(g.runs))})
	for from := 0; from < len(uses); {
		use, end := uses[from], from+1
		for end < len(uses) && uses[end] == use && end-from < maxRun {
			end++
		}
		if use >= 0 {
			g.uses[use].Count += end - from
		} else {
			use = gap
		}
		g.runs = append(g.runs, tileRun(use)<<lengthBits|tileRun(end-from))
		from = end
	}
}

// Uses returns the different tiles of the layer. The caller must not change them.
func (g *TileGrid) Uses() []TileUse { return g.uses }

// Bounds returns the box round the cells that hold a tile.
func (g *TileGrid) Bounds() image.Rectangle { return g.bounds }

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
