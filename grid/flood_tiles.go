package grid

// A tileFlood fills under four or eight neighbours. It regroups the grid into
// tiles of 8×8 cells, one to a word, so that a corridor in any direction is
// followed in a register. It works in waves: a tile's seeds fill what they reach
// within it, and its edges then seed the tiles around. Only tiles with seeds are
// visited, so a corridor costs no more than its length.
//
// A margin of closed tiles surrounds the grid, so that no step needs a check.
// The one after a row serves as the one before the next:
//
//	0 0 0 0 0
//	  t t t 0
//	  t t t 0
//	  0 0 0 0
type tileFlood struct {
	open    *Bits
	corners bool
	stride  int
	tiles   []tile
	wave    []int32 // the tiles that have seeds
}

// A tile has cell x,y in bit 8y+x of each word.
type tile struct {
	dry   uint64 // open, and not yet filled
	seeds uint64 // those of dry that are next to a filled cell
}

const (
	tileSide   = 8
	westColumn = 0x0101010101010101
	eastColumn = westColumn << 7
)

func newTileFlood(open *Bits, corners bool) *tileFlood {
	f := &tileFlood{open: open, corners: corners, stride: (open.width+tileSide-1)/tileSide + 1}
	f.tiles = make([]tile, 1+((open.height+tileSide-1)/tileSide+2)*f.stride)
	for y := 0; y < open.height; y += tileSide {
		for i := range open.stride {
			var block [tileSide]uint64
			for k := range min(tileSide, open.height-y) {
				block[k] = open.words[(y+k)*open.stride+i]
			}
			transposeBytes(&block)
			tiles := f.tilesOf(y, i)
			for k := range tiles {
				tiles[k].dry = block[k]
			}
		}
	}
	return f
}

// reached returns the open cells that are no longer dry.
func (f *tileFlood) reached() *Bits {
	reached := f.open.Clone()
	for y := 0; y < reached.height; y += tileSide {
		for i := range reached.stride {
			var block [tileSide]uint64
			for k, tile := range f.tilesOf(y, i) {
				block[k] = tile.dry
			}
			transposeBytes(&block)
			for k := range min(tileSide, reached.height-y) {
				reached.words[(y+k)*reached.stride+i] &^= block[k]
			}
		}
	}
	return reached
}

// index returns the first tile that word i of row y lies in.
func (f *tileFlood) index(y, i int) int { return 1 + (1+y/tileSide)*f.stride + i*tileSide }

func (f *tileFlood) tilesOf(y, i int) []tile {
	return f.tiles[f.index(y, i):][:min(tileSide, f.stride-1-i*tileSide)]
}

// transposeBytes turns a word from each of eight rows into eight tiles, or back.
// It swaps the off-diagonal quarters of the whole, then of each quarter, and so
// on:
//
//	a b c d      a b i j      a e i m
//	e f g h  →   e f m n  →   b f j n
//	i j k l      c d k l      c g k o
//	m n o p      g h o p      d h l p
func transposeBytes(block *[tileSide]uint64) {
	swap := func(upper, lower uint64, shift uint, mask uint64) (uint64, uint64) {
		differ := (upper>>shift ^ lower) & mask
		return upper ^ differ<<shift, lower ^ differ
	}
	const halves, quarters, eighths = 0x00000000ffffffff, 0x0000ffff0000ffff, 0x00ff00ff00ff00ff
	a, e := swap(block[0], block[4], 32, halves)
	b, f := swap(block[1], block[5], 32, halves)
	c, g := swap(block[2], block[6], 32, halves)
	d, h := swap(block[3], block[7], 32, halves)
	a, c = swap(a, c, 16, quarters)
	b, d = swap(b, d, 16, quarters)
	e, g = swap(e, g, 16, quarters)
	f, h = swap(f, h, 16, quarters)
	block[0], block[1] = swap(a, b, 8, eighths)
	block[2], block[3] = swap(c, d, 8, eighths)
	block[4], block[5] = swap(e, f, 8, eighths)
	block[6], block[7] = swap(g, h, 8, eighths)
}

func (f *tileFlood) seed(y, i int, cells uint64) {
	for index := f.index(y, i); cells != 0; index, cells = index+1, cells>>tileSide {
		f.wave = sow(f.wave, f.tiles, index, cells&0xff<<(y%tileSide*tileSide))
	}
}

// sow seeds those of cells that are dry, and adds their tile to the wave unless
// it is waiting in one.
func sow(wave []int32, tiles []tile, index int, cells uint64) []int32 {
	tile := &tiles[index]
	if cells &= tile.dry; cells != 0 {
		if tile.seeds == 0 {
			wave = append(wave, int32(index))
		}
		tile.seeds |= cells
	}
	return wave
}

func (f *tileFlood) run() *Bits {
	spread := f.spreadFour
	if f.corners {
		spread = f.spreadEight
	}
	var next []int32
	for wave := f.wave; len(wave) > 0; wave, next = next, wave[:0] {
		next = spread(wave, next)
	}
	return f.reached()
}

// spreadFour fills the tiles of one wave, and appends the next wave.
func (f *tileFlood) spreadFour(wave, next []int32) []int32 {
	tiles, stride := f.tiles, f.stride
	for _, index := range wave {
		here := int(index)
		filled := tiles[here].fill(growFour)
		next = sow(next, tiles, here-stride, filled<<56)
		next = sow(next, tiles, here+stride, filled>>56)
		next = sow(next, tiles, here-1, filled&westColumn<<7)
		next = sow(next, tiles, here+1, filled&eastColumn>>7)
	}
	return next
}

// spreadEight is spreadFour with edges one cell wider, and the corners.
func (f *tileFlood) spreadEight(wave, next []int32) []int32 {
	tiles, stride := f.tiles, f.stride
	for _, index := range wave {
		here := int(index)
		filled := tiles[here].fill(growEight)
		wide, tall := widen(filled), heighten(filled)
		next = sow(next, tiles, here-stride, wide<<56)
		next = sow(next, tiles, here+stride, wide>>56)
		next = sow(next, tiles, here-1, tall&westColumn<<7)
		next = sow(next, tiles, here+1, tall&eastColumn>>7)
		next = sow(next, tiles, here-stride-1, filled<<63)
		next = sow(next, tiles, here-stride+1, filled<<49&(1<<56))
		next = sow(next, tiles, here+stride-1, filled>>49&(1<<7))
		next = sow(next, tiles, here+stride+1, filled>>63)
	}
	return next
}

// fill grows the seeds until they stop, and returns the cells that they fill.
func (t *tile) fill(grow func(uint64) uint64) uint64 {
	dry, filled := t.dry, t.seeds
	for before := uint64(0); filled != before && filled != dry; {
		before, filled = filled, grow(filled)&dry
	}
	*t = tile{dry: dry &^ filled}
	return filled
}

func widen(cells uint64) uint64    { return cells | cells<<1&^westColumn | cells>>1&^eastColumn }
func heighten(cells uint64) uint64 { return cells | cells<<tileSide | cells>>tileSide }

func growFour(cells uint64) uint64  { return widen(cells) | heighten(cells) }
func growEight(cells uint64) uint64 { return heighten(widen(cells)) }
