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

func newTileFlood(open *Bits, corners bool) *tileFlood {
	f := &tileFlood{open: open, corners: corners, stride: (open.width+tileSide-1)/tileSide + 1}
	f.tiles = make([]tile, tileSide+((open.height+tileSide-1)/tileSide+2)*f.stride)
	for y := 0; y < open.height; y += tileSide {
		rows := eightRows(open, y)
		for i := range open.stride {
			var block [tileSide]uint64
			block[0], block[1], block[2], block[3], block[4], block[5], block[6], block[7] = transposeBytes(
				rows[0][i], rows[1][i], rows[2][i], rows[3][i], rows[4][i], rows[5][i], rows[6][i], rows[7][i])
			tiles := f.tilesOf(y, i)
			for k := range tiles {
				tiles[k].unfilled = block[k]
			}
		}
	}
	return f
}

// reached returns the open cells that have been filled.
func (f *tileFlood) reached() *Bits {
	unfilled := f.open.Blank()
	for y := 0; y < unfilled.height; y += tileSide {
		rows := eightRows(unfilled, y)
		for i := range unfilled.stride {
			// Any tiles past the row's end give bits past it, which open then masks.
			t := (*[tileSide]tile)(f.tiles[f.index(y, i):])
			rows[0][i], rows[1][i], rows[2][i], rows[3][i], rows[4][i], rows[5][i], rows[6][i], rows[7][i] = transposeBytes(
				t[0].unfilled, t[1].unfilled, t[2].unfilled, t[3].unfilled, t[4].unfilled, t[5].unfilled, t[6].unfilled, t[7].unfilled)
		}
	}
	for i, open := range f.open.words {
		unfilled.words[i] = open &^ unfilled.words[i]
	}
	return unfilled
}

// eightRows returns the rows from y on, and blank ones past the last.
func eightRows(set *Bits, y int) (rows [tileSide][]uint64) {
	for k := range rows {
		if y+k < set.height {
			rows[k] = set.Row(y + k)
		} else {
			rows[k] = make([]uint64, set.stride)
		}
	}
	return rows
}

// index returns the first tile that word i of row y lies in.
func (f *tileFlood) index(y, i int) int { return 1 + (1+y/tileSide)*f.stride + i*tileSide }

func (f *tileFlood) tilesOf(y, i int) []tile {
	return f.tiles[f.index(y, i):][:min(tileSide, f.stride-1-i*tileSide)]
}

func (f *tileFlood) seed(y, i int, cells uint64) {
	for index := f.index(y, i); cells != 0; index, cells = index+1, cells>>tileSide {
		f.wave = addSeeds(f.wave, f.tiles, index, cells&0xff<<(y%tileSide*tileSide))
	}
}

// addSeeds seeds those of cells that are unfilled, and adds their tile to the wave
// unless it is waiting in one.
func addSeeds(wave []int32, tiles []tile, index int, cells uint64) []int32 {
	tile := &tiles[index]
	cells &= tile.unfilled
	if cells != 0 {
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
		filled := tiles[here].fillFour()
		next = addSeeds(next, tiles, here-stride, filled<<56)
		next = addSeeds(next, tiles, here+stride, filled>>56)
		next = addSeeds(next, tiles, here-1, filled&westColumn<<7)
		next = addSeeds(next, tiles, here+1, filled&eastColumn>>7)
	}
	return next
}

// spreadEight is spreadFour with edges one cell wider, and the corners.
func (f *tileFlood) spreadEight(wave, next []int32) []int32 {
	tiles, stride := f.tiles, f.stride
	for _, index := range wave {
		here := int(index)
		filled := tiles[here].fillEight()
		wide, tall := widen(filled), heighten(filled)
		next = addSeeds(next, tiles, here-stride, wide<<56)
		next = addSeeds(next, tiles, here+stride, wide>>56)
		next = addSeeds(next, tiles, here-1, tall&westColumn<<7)
		next = addSeeds(next, tiles, here+1, tall&eastColumn>>7)
		next = addSeeds(next, tiles, here-stride-1, filled<<63)
		next = addSeeds(next, tiles, here-stride+1, filled<<49&(1<<56))
		next = addSeeds(next, tiles, here+stride-1, filled>>49&(1<<7))
		next = addSeeds(next, tiles, here+stride+1, filled>>63)
	}
	return next
}
