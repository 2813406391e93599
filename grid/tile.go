package grid

// A tile is 8×8 cells of a flood. Cell x,y is bit 8y+x of each word, so a shift by 1
// moves every cell sideways, and a shift by 8 up or down. A fill repeats those
// shifts until nothing changes:
//
//	s . # .      o o # .      o o # .      s a seed, o filled, # closed
//	. # . .  →   o # . .  →   o # . .
//	. . . #      . . . #      o . . #  …
type tile struct {
	unfilled uint64 // open, and not yet filled
	seeds    uint64 // those of unfilled that are next to a filled cell
}

const (
	tileSide   = 8
	westColumn = 0x0101010101010101
	eastColumn = westColumn << 7
)

// fillFour grows the seeds within the tile until they stop, and returns the cells
// that they fill. Inlined, its loop would lose its registers to the caller.
//
//go:noinline
func (t *tile) fillFour() uint64 {
	unfilled, filled := t.unfilled, t.firstFilled()
	fromWest, fromEast := unfilled^unfilled&westColumn, unfilled^unfilled&eastColumn
	for before := unfilled; filled != before; {
		aside := filled<<1&fromWest | filled>>1&fromEast
		before, filled = filled, aside|((filled<<tileSide|filled>>tileSide)&unfilled|filled)
	}
	*t = tile{unfilled: unfilled &^ filled}
	return filled
}

// fillEight is fillFour with diagonal steps.
//
//go:noinline
func (t *tile) fillEight() uint64 {
	unfilled, filled := t.unfilled, t.firstFilled()
	for before := unfilled; filled != before; {
		before, filled = filled, heighten(widen(filled))&unfilled
	}
	*t = tile{unfilled: unfilled &^ filled}
	return filled
}

// firstFilled returns the seeds, or at once the whole of a tile that is all open.
func (t *tile) firstFilled() uint64 {
	if t.unfilled == ^uint64(0) {
		return t.unfilled
	}
	return t.seeds
}

func widen(cells uint64) uint64    { return cells | cells<<1&^westColumn | cells>>1&^eastColumn }
func heighten(cells uint64) uint64 { return cells | cells<<tileSide | cells>>tileSide }

// transposeBytes turns a word from each of eight rows into eight tiles, or back.
// It swaps the off-diagonal quarters of the whole, then of each quarter, and so
// on:
//
//	a b c d      a b i j      a e i m
//	e f g h  →   e f m n  →   b f j n
//	i j k l      c d k l      c g k o
//	m n o p      g h o p      d h l p
func transposeBytes(a, b, c, d, e, f, g, h uint64) (_, _, _, _, _, _, _, _ uint64) {
	swap := func(upper, lower uint64, shift uint, mask uint64) (uint64, uint64) {
		differ := (upper>>shift ^ lower) & mask
		return upper ^ differ<<shift, lower ^ differ
	}
	const halves, quarters, eighths = 0x00000000ffffffff, 0x0000ffff0000ffff, 0x00ff00ff00ff00ff
	a, e = swap(a, e, 32, halves)
	b, f = swap(b, f, 32, halves)
	c, g = swap(c, g, 32, halves)
	d, h = swap(d, h, 32, halves)
	a, c = swap(a, c, 16, quarters)
	b, d = swap(b, d, 16, quarters)
	e, g = swap(e, g, 16, quarters)
	f, h = swap(f, h, 16, quarters)
	a, b = swap(a, b, 8, eighths)
	c, d = swap(c, d, 8, eighths)
	e, f = swap(e, f, 8, eighths)
	g, h = swap(g, h, 8, eighths)
	return a, b, c, d, e, f, g, h
}
