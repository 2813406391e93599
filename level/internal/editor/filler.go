package editor

import (
	"fmt"
	"image"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// A Filler fills a layer's grid with the numbers of its data, block by block.
type Filler struct {
	Grid *level.TileGrid
	// describe returns the tile that a number stands for; its Tile is nil for none.
	describe func(number uint32) level.TileUse
	uses     map[uint32]int32
	// recent spares most cells the map. An entry's use is one too high, so that
	// its zero value says that 0 is no tile.
	recent [256]struct {
		number uint32
		use    int32
	}
	overfull bool

	area   image.Rectangle
	y      int     // of the row being filled
	row    []int32 // its uses so far
	placed []placedBlock
}

// A placedBlock is a block whose cells each have a place in a file.
type placedBlock struct {
	area    image.Rectangle
	numbers *numbers
}

// NewFiller returns a filler of a new grid. The number 0 is always an empty cell.
func NewFiller(describe func(number uint32) level.TileUse) *Filler {
	return &Filler{Grid: &level.TileGrid{}, describe: describe, uses: map[uint32]int32{0: -1}}
}

// Begin starts a block, whose size must have been checked.
func (f *Filler) Begin(area image.Rectangle) {
	f.area, f.y = area, area.Min.Y
	if cap(f.row) < area.Dx() {
		f.row = make([]int32, 0, area.Dx())
	}
	f.row = f.row[:0]
}

// Full reports whether every cell of the block has its number.
func (f *Filler) Full() bool { return f.y == f.area.Max.Y }

// Put gives the next cell its number. The block must not be full.
func (f *Filler) Put(number uint32) {
	recent := &f.recent[number%uint32(len(f.recent))]
	if recent.number != number {
		recent.number, recent.use = number, f.useOf(number)+1
	}
	f.row = append(f.row, recent.use-1)
	if len(f.row) == f.area.Dx() {
		f.Grid.AddRow(image.Pt(f.area.Min.X, f.y), f.row)
		f.row = f.row[:0]
		f.y++
	}
}

// PutAt fills a block of one cell.
func (f *Filler) PutAt(cell image.Point, number uint32) error {
	f.Begin(image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))})
	f.Put(number)
	return f.End()
}

func (f *Filler) useOf(number uint32) int32 {
	use, known := f.uses[number]
	if known {
		return use
	}
	if len(f.uses) > level.MaxTileUses {
		f.overfull = true
		return -1
	}
	use = -1
	if described := f.describe(number); described.Tile != nil {
		use = int32(f.Grid.AddUse(described))
	}
	f.uses[number] = use
	return use
}

// TooLong returns the error for a number that comes when the block is full.
func (f *Filler) TooLong() error {
	return fmt.Errorf("the data is longer than the %s declared", f.declared())
}

// End returns an error if a cell of the block is left without a number.
func (f *Filler) End() error {
	if f.overfull {
		return fmt.Errorf("it has too many different tiles: the limit is %d", level.MaxTileUses)
	}
	if f.Full() {
		return nil
	}
	done := (f.y-f.area.Min.Y)*f.area.Dx() + len(f.row)
	return fmt.Errorf("the data is shorter than the %s declared: it has %d", f.declared(), done)
}

func (f *Filler) declared() string {
	return fmt.Sprintf("%s (%dx%d)", textio.Count(f.area.Dx()*f.area.Dy(), "cell"), f.area.Dx(), f.area.Dy())
}

// Scan fills the block from a list in the source, and lets the grid find each of
// its cells there. On an error it also returns where the fault is.
func (f *Filler) Scan(source *Source, span Span) (at Span, err error) {
	list := newNumbers(source, span)
	at, err = list.scan(f)
	f.placed = append(f.placed, placedBlock{f.area, list})
	blocks := f.placed
	f.Grid.Locate = func(cell image.Point) level.Place {
		for _, block := range blocks {
			if cell.In(block.area) {
				cell = cell.Sub(block.area.Min)
				return block.numbers.place(cell.Y*block.area.Dx() + cell.X)
			}
		}
		return level.Place{}
	}
	return at, err
}

// ScanText fills the block from a list that is not as the file has it.
func (f *Filler) ScanText(text []byte) error {
	_, err := newNumbers(&Source{Text: text}, Span{0, len(text)}).scan(f)
	return err
}
