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
			digits := (counts + '0'*everyByte) ^ zeroBytes(counts)*uint64('0'^zero)
			mines := lanes(self) * 0xff
			binary.LittleEndian.PutUint64(out[k:], digits&^mines|'*'*everyByte&mines)
		}
	}
}
