package kernel

import "encoding/binary"

// Minesweeper hints take two steps. Flag turns each row of text into bytes of 0
// and 1, once. Hints then adds up shifted views of those rows, one for each
// offset, so that any neighbourhood costs the same:
//
//	text         . * . . * *
//	flags      0 0 1 0 0 1 1 0      with a margin of zeros
//	west view    0 0 1 0 0 1
//	east view    1 0 0 1 1 0
//	hints        1 * 1 1 * *

// Flag sets dst[x] to 1 if text[x] is b, and to 0 if not.
func Flag(dst, text []byte, b byte) {
	dst = dst[:len(text)]
	if len(text) < Block {
		for x := range text {
			dst[x] = byte(zeroBytes(uint64(text[x] ^ b)))
		}
		return
	}
	whole := len(text) &^ (Block - 1)
	flagBlocks(dst[:whole], text[:whole], b)
	if last := len(text) - Block; whole < len(text) {
		flagBlocks(dst[last:], text[last:], b) // overlaps the block before
	}
}

// flagGo is Flag for whole blocks.
func flagGo(dst, text []byte, b byte) {
	pattern := everyByte * uint64(b)
	for x := 0; x+8 <= len(text); x += 8 {
		binary.LittleEndian.PutUint64(dst[x:x+8], zeroBytes(binary.LittleEndian.Uint64(text[x:x+8])^pattern))
	}
}

// A Stencil says where in a buffer of flags each view begins: first that of the
// row itself, and then those of nine neighbours. Point spare ones at zeros.
type Stencil [10]int

// Hints writes '*' for each flagged cell, the zero character for a cell with no
// flagged neighbour, and else the count as a digit. The length of dst is a
// multiple of [Block], and each view is as long.
func Hints(dst, flags []byte, at *Stencil, zero byte) {
	if len(dst)%Block != 0 {
		panic("kernel: hints need whole blocks")
	}
	for _, start := range at {
		_ = flags[start:][: len(dst) : len(flags)-start] // the vector code checks no bounds
	}
	hintBlocks(dst, flags, at, zero)
}

func hintsGo(dst, flags []byte, at *Stencil, zero byte) {
	for x := 0; x < len(dst); x += Block {
		view := func(i int) *[Block]byte { return (*[Block]byte)(flags[at[i]+x:]) }
		out, self := (*[Block]byte)(dst[x:]), view(0)
		a, b, c, d, e, f, g, h, i := view(1), view(2), view(3), view(4), view(5), view(6), view(7), view(8), view(9)
		for k := 0; k <= Block-8; k += 8 {
			lanes := func(view *[Block]byte) uint64 { return binary.LittleEndian.Uint64(view[k:]) }
			counts := lanes(a) + lanes(b) + lanes(c) + lanes(d) + lanes(e) + lanes(f) + lanes(g) + lanes(h) + lanes(i)
			binary.LittleEndian.PutUint64(out[k:], characters(counts, lanes(self), zero))
		}
	}
}

// characters turns eight counts, and their cells' own flags, into hints.
func characters(counts, flags uint64, zero byte) uint64 {
	digits := (counts + '0'*everyByte) ^ zeroBytes(counts)*uint64('0'^zero)
	mines := flags * 0xff
	return digits&^mines | '*'*everyByte&mines
}

// BoxHints is [Hints] for eight neighbours, with three loads in place of ten. It
// adds up each column, and then each three of those sums. A cell's own flag does
// no harm there, since a mine shows no count:
//
//	above    0 1 0 0 1
//	row      0 0 0 1 0
//	below    1 1 0 0 0
//	columns  1 2 0 1 1
//	hints      3 3 *
//
// Each row has a margin of one [Block] on both sides.
func BoxHints(dst, above, row, below []byte, zero byte) {
	checkMargins(dst, min(len(above), len(row), len(below)))
	boxBlocks(dst, above, row, below, zero)
}

func checkMargins(dst []byte, shortestRow int) {
	if len(dst)%Block != 0 || shortestRow < Block+len(dst)+Block {
		panic("kernel: hints need whole blocks and margins")
	}
}

// eightFlags returns the flags from cell x on, of a row with a margin.
func eightFlags(row []byte, x int) uint64 {
	return binary.LittleEndian.Uint64(row[Block+x : Block+x+8])
}

func boxHintsGo(dst, above, row, below []byte, zero byte) {
	columns := func(x int) uint64 { return eightFlags(above, x) + eightFlags(row, x) + eightFlags(below, x) }
	west, here := columns(-8), columns(0)
	for x := 0; x+8 <= len(dst); x += 8 {
		east := columns(x + 8)
		counts := (here<<8 | west>>56) + here + (here>>8 | east<<56)
		binary.LittleEndian.PutUint64(dst[x:x+8], characters(counts, eightFlags(row, x), zero))
		west, here = here, east
	}
}

// KnightHints is [BoxHints] for a knight's jumps, and the middle one of five rows.
// It adds the far rows and shifts them by one cell each way, and the near rows by
// two:
//
//	far    . f . f .
//	near   n . . . n
//	       . . c . .
//	near   n . . . n
//	far    . f . f .
func KnightHints(dst []byte, rows *[5][]byte, zero byte) {
	checkMargins(dst, min(len(rows[0]), len(rows[1]), len(rows[2]), len(rows[3]), len(rows[4])))
	knightBlocks(dst, rows, zero)
}

func knightHintsGo(dst []byte, rows *[5][]byte, zero byte) {
	far := func(x int) uint64 { return eightFlags(rows[0], x) + eightFlags(rows[4], x) }
	near := func(x int) uint64 { return eightFlags(rows[1], x) + eightFlags(rows[3], x) }
	for x := 0; x+8 <= len(dst); x += 8 {
		counts := far(x-1) + far(x+1) + near(x-2) + near(x+2)
		binary.LittleEndian.PutUint64(dst[x:x+8], characters(counts, eightFlags(rows[2], x), zero))
	}
}
