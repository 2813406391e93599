package editor

import (
	"errors"
	"fmt"
	"image"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// A Filler fills a layer's grid with the numbers of its data, block by block.
type Filler struct {
	Grid *level.TileGrid
	// describe returns the tile that a number stands for; its Tile is nil for none.
	describe func(number uint32) level.TileUse
	uses     map[uint32]int32 // by number, the index in the grid's uses, or -1 for no tile
	// recent is a cache in front of uses. An entry's use is one too high, so that
	// its zero value says that the number 0 is no tile.
	recent [256]struct {
		number uint32
		use    int32
	}
	overfull bool

	area   image.Rectangle
	next   image.Point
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
	f.area = area
	f.next = area.Min
}

// Room returns how many cells of the block have no number yet.
func (f *Filler) Room() int {
	return (f.area.Max.Y-f.next.Y)*f.area.Dx() - (f.next.X - f.area.Min.X)
}

// Put gives the next count cells a number. There must be room for them.
func (f *Filler) Put(number uint32, count int) {
	recent := &f.recent[number%uint32(len(f.recent))]
	if recent.number != number {
		recent.number = number
		recent.use = f.useOf(number) + 1
	}
	for count > 0 {
		inRow := min(count, f.area.Max.X-f.next.X)
		if recent.use > 0 {
			f.Grid.Add(f.next, inRow, int(recent.use-1))
		}
		count -= inRow
		f.next.X += inRow
		if f.next.X == f.area.Max.X {
			f.next = image.Pt(f.area.Min.X, f.next.Y+1)
		}
	}
}

// PutAll gives the next cells these numbers, if there is room for them.
func (f *Filler) PutAll(numbers []uint32) error {
	if len(numbers) > f.Room() {
		return f.TooLong()
	}
	for len(numbers) > 0 {
		count := 1
		for count < len(numbers) && numbers[count] == numbers[0] {
			count++
		}
		f.Put(numbers[0], count)
		numbers = numbers[count:]
	}
	return nil
}

// PutAt fills a block of one cell.
func (f *Filler) PutAt(cell image.Point, number uint32) error {
	f.Begin(grid.CellRect(cell))
	f.Put(number, 1)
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
	if f.Room() == 0 {
		return nil
	}
	done := f.area.Dx()*f.area.Dy() - f.Room()
	return fmt.Errorf("the data is shorter than the %s declared: it has %d", f.declared(), done)
}

func (f *Filler) declared() string {
	return fmt.Sprintf("%s (%dx%d)", textio.Count(f.area.Dx()*f.area.Dy(), "cell"), f.area.Dx(), f.area.Dy())
}

// Scan fills the block from a list in the source, and lets the grid find each of
// its cells there. [SpanOf] tells where an error is.
func (f *Filler) Scan(source *Source, span Span) error {
	list := newNumbers(source, span)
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
	return list.scan(f)
}

// ScanText fills the block from a list that had to be unescaped, so that neither
// its cells nor its errors have a place in the file.
func (f *Filler) ScanText(text []byte) error {
	err := newNumbers(&Source{Text: text}, Span{0, len(text)}).scan(f)
	if narrow, ok := errors.AsType[spanError](err); ok {
		return narrow.error
	}
	return err
}
