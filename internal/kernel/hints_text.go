package kernel

import (
	"encoding/binary"
	"image"
)

// A Reach is a neighbourhood that [TextHints] knows, as how far its offsets go.
type Reach int

// The neighbourhoods of [TextHints].
const (
	BoxReach    Reach = 1 // the eight cells around
	KnightReach Reach = 2 // a knight's jumps
)

var offsetsOf = [...][8]image.Point{
	BoxReach:    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}},
	KnightReach: {{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}},
}

// TextHints makes hints straight from lines of '*' and '.', each stride bytes long
// with its LF or CR LF. A line end is no mine, so it serves as the margin of two
// rows, and the text is one long row:
//
//	text   . * . ⏎ . . * ⏎ * . . ⏎ . . . ⏎
//	dst            2 3 * ⏎ * 2 1 ⏎
//
// It writes to dst, with their ends, all lines but the first and the last reach.
// The first 2*reach must be well formed. Each later one is checked on the way: it
// may differ from an earlier one only by a '*' for a '.', or the reverse. TextHints
// stops once it needs a line that fails, and returns the number that it wrote.
func TextHints(dst, text []byte, stride int, reach Reach) (lines int) {
	rim := int(reach) // the bytes at each end of dst that have a neighbour outside the text
	dst = dst[:len(text)-2*rim*stride]
	done := 0
	slowlyUpTo := func(end int) {
		for done < end && textHint(dst, text, stride, reach, done) {
			done++
		}
	}
	slowlyUpTo(min(rim, len(dst)))
	if inner := len(dst) - 2*rim; done == rim && inner >= Block {
		whole := inner &^ (Block - 1)
		done += textHintBlocks(dst[rim:][:whole], text, stride, reach)
		if last := inner - Block; done == rim+whole { // overlaps the block before
			done = rim + last + textHintBlocks(dst[rim+last:][:Block], text[last:], stride, reach)
		}
	}
	slowlyUpTo(len(dst))
	return done / stride
}

// textHint is the slow way to make dst[i]. It reports whether the byte in the
// same column of the lowest line in reach is well formed.
func textHint(dst, text []byte, stride int, reach Reach, i int) bool {
	here := i + int(reach)*stride
	cell, lowest := text[here], text[here+int(reach)*stride]
	dst[i] = cell
	if cell == '.' {
		dst[i] = '0'
		x := i % stride
		for _, d := range &offsetsOf[reach] {
			if 0 <= x+d.X && x+d.X < stride && text[here+d.Y*stride+d.X] == '*' {
				dst[i]++
			}
		}
	}
	if cell == '.' || cell == '*' {
		return lowest == '.' || lowest == '*'
	}
	return lowest == cell
}

// The fast code returns how many bytes it made, up to the word or block in which
// the check fails. Its text begins reach lines and reach bytes before dst's first
// cell. Two bits tell apart the bytes of a well-formed text:
//
//	            '*'  '.'  LF  CR
//	cell bit     1    1    0   0
//	empty bit    0    1    0   1
const cellBit, emptyBit = 5, 2

func cellLanes(text uint64) uint64 { return text >> cellBit & everyByte }

// minesIn counts the mines in eight columns, from the sum of their bytes in some
// lines: each '*' falls 4 short of a '.'. Cells is 1 in the columns that are no line end.
func minesIn(sum, lines, cells uint64) uint64 {
	return (lines*'.'*everyByte - sum) >> emptyBit & (cells * 3)
}

// shifted returns the eight lanes that begin this many before those of a word.
func shifted(word, previous uint64, lanes int) uint64 {
	return word<<(8*lanes) | previous>>(64-8*lanes)
}

// differInMoreThanMines compares eight well-formed bytes with eight others.
func differInMoreThanMines(text, other uint64) bool {
	return (text^other)&^(cellLanes(text)<<emptyBit) != 0
}

// withHints replaces each '.' among eight bytes by its count.
func withHints(text, counts uint64) uint64 {
	empty := cellLanes(text) & (text >> emptyBit) * 0xff
	return text + (counts+('0'-'.')*everyByte)&empty
}

// boxTextGo counts each column once, as the eastern one of a cell.
func boxTextGo(dst, text []byte, stride int) int {
	type piece = [1 + Block + 1]byte
	columns := func(above, row, below uint64) uint64 { return minesIn(above+row+below, 3, cellLanes(row)) }
	previous := columns(load(text), load(text[stride:]), load(text[2*stride:])) << 48
	for x := 0; x < len(dst); x += Block {
		out := (*[Block]byte)(dst[x:])
		above, row, below := (*piece)(text[x:]), (*piece)(text[x+stride:]), (*piece)(text[x+2*stride:])
		for k := 0; k <= Block-8; k += 8 {
			cells := load(row[k+1 : k+9])
			if differInMoreThanMines(cells, load(below[k+1:k+9])) {
				return x + k
			}
			east := columns(load(above[k+2:k+10]), load(row[k+2:k+10]), load(below[k+2:k+10]))
			counts := east + shifted(east, previous, 1) + shifted(east, previous, 2)
			binary.LittleEndian.PutUint64(out[k:k+8], withHints(cells, counts))
			previous = east
		}
	}
	return len(dst)
}

// knightTextGo adds up the far and the near lines as [KnightHints] does. It does
// not let a jump of two columns clear a line end.
func knightTextGo(dst, text []byte, stride int) int {
	type piece = [2 + Block + 2]byte
	firstCells := cellLanes(load(text[2*stride:]))
	previousFar := minesIn(load(text)+load(text[4*stride:]), 2, firstCells) << 32
	previousNear := minesIn(load(text[stride:])+load(text[3*stride:]), 2, firstCells) << 32
	for x := 0; x < len(dst); x += Block {
		out := (*[Block]byte)(dst[x:])
		line := func(y int) *piece { return (*piece)(text[x+y*stride:]) }
		top, above, row, below, bottom := line(0), line(1), line(2), line(3), line(4)
		for k := 0; k <= Block-8; k += 8 {
			at := func(line *piece, dx int) uint64 { return load(line[k+2+dx : k+10+dx]) }
			cells := at(row, 0)
			if differInMoreThanMines(cells, at(bottom, 0)) {
				return x + k
			}
			far := minesIn(at(top, 2)+at(bottom, 2), 2, cellLanes(at(row, 2)))
			near := minesIn(at(above, 2)+at(below, 2), 2, cellLanes(at(row, 2)))
			counts := shifted(far, previousFar, 1) + shifted(far, previousFar, 3)
			counts += near & (cellLanes(at(row, 1)) * 3)
			counts += shifted(near, previousNear, 4) & (cellLanes(at(row, -1)) * 3)
			binary.LittleEndian.PutUint64(out[k:k+8], withHints(cells, counts))
			previousFar, previousNear = far, near
		}
	}
	return len(dst)
}

func textHintsGo(dst, text []byte, stride int, reach Reach) int {
	if reach == KnightReach {
		return knightTextGo(dst, text, stride)
	}
	return boxTextGo(dst, text, stride)
}
