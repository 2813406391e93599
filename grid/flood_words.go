package grid

// A wordFlood fills a word at a time, under four or eight neighbours. It works
// in waves: a word's seeds fill their runs, and those seed the words around.
// Only words with seeds are visited, so a corridor costs no more than its
// length.
//
// A margin of closed words surrounds the grid, so that no step needs a check.
// The one after a row serves as the one before the next:
//
//	0 0 0 0 0
//	  w w w 0
//	  w w w 0
//	  0 0 0 0
type wordFlood struct {
	open    *Bits
	corners bool
	stride  int
	words   []floodWord
	wave    []int32 // the words that have seeds
}

type floodWord struct {
	dry   uint64 // open, and not yet filled
	seeds uint64 // those of dry that are next to a filled cell
}

func newWordFlood(open *Bits, corners bool) *wordFlood {
	f := &wordFlood{open: open, corners: corners, stride: open.stride + 1}
	f.words = make([]floodWord, 1+(open.height+2)*f.stride)
	for y := range open.height {
		row := f.words[f.index(y, 0):][:open.stride]
		for i, cells := range open.Row(y) {
			row[i].dry = cells
		}
	}
	return f
}

func (f *wordFlood) index(y, i int) int { return 1 + (y+1)*f.stride + i }

func (f *wordFlood) seed(y, i int, cells uint64) {
	f.wave = sow(f.wave, f.words, f.index(y, i), cells)
}

// sow seeds those of cells that are dry, and adds their word to the wave unless
// it is waiting in one.
func sow(wave []int32, words []floodWord, index int, cells uint64) []int32 {
	word := &words[index]
	if cells &= word.dry; cells != 0 {
		if word.seeds == 0 {
			wave = append(wave, int32(index))
		}
		word.seeds |= cells
	}
	return wave
}

func (f *wordFlood) run() *Bits {
	var next []int32
	for wave := f.wave; len(wave) > 0; wave, next = next, wave[:0] {
		next = f.spread(wave, next)
	}
	reached := f.open.Clone()
	for y := range reached.height {
		row := reached.Row(y)
		for i, word := range f.words[f.index(y, 0):][:len(row)] {
			row[i] &^= word.dry
		}
	}
	return reached
}

// spread fills the words of one wave, and appends the next wave.
func (f *wordFlood) spread(wave, next []int32) []int32 {
	const first, last = 1, 1 << (wordBits - 1)
	words, stride := f.words, f.stride
	for _, index := range wave {
		here := int(index)
		word := &words[here]
		filled := fillRuns(word.dry, word.seeds)
		*word = floodWord{dry: word.dry &^ filled}

		vertical := filled
		if f.corners {
			vertical |= filled<<1 | filled>>1
		}
		next = sow(next, words, here-stride, vertical)
		next = sow(next, words, here+stride, vertical)
		if filled&first != 0 {
			next = f.sowAside(next, here-1, last)
		}
		if filled&last != 0 {
			next = f.sowAside(next, here+1, first)
		}
	}
	return next
}

// sowAside seeds the cell at one end of a word, and its corners' neighbours.
func (f *wordFlood) sowAside(wave []int32, index int, cell uint64) []int32 {
	if f.corners {
		wave = sow(wave, f.words, index-f.stride, cell)
		wave = sow(wave, f.words, index+f.stride, cell)
	}
	return sow(wave, f.words, index, cell)
}

// fillRuns returns the runs of cells that hold one of seeds. Adding the seeds
// sends a carry east to the end of each run:
//
//	cells    # # # # # . # # . #
//	seeds    . . . # . . . . . #
//	east     . . . # # . . . . #
//	hop 1    . . # # # . . . . #
//	hop 2    # # # # # . . . . #
//
// No carry goes west. That way, the cells hop by 1, 2, 4 … 32 where all those
// between are set.
func fillRuns(cells, seeds uint64) uint64 {
	filled := ((cells + seeds) ^ cells | seeds) & cells
	if filled>>1&cells&^filled == 0 {
		return filled
	}
	hop := func(distance uint) {
		filled |= filled >> distance & cells
		cells &= cells >> distance
	}
	hop(1)
	hop(2)
	hop(4)
	hop(8)
	hop(16)
	hop(32)
	return filled
}
