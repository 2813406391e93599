package kernel

import "encoding/binary"

// TextHints makes the hints for eight neighbours straight from lines of '*' and
// '.', each stride bytes long with its LF or CR LF. A line end is no mine, so it
// serves as the margin of two rows, and the text is one long row:
//
//	text   . * . ⏎ . . * ⏎ * . . ⏎ . . . ⏎
//	dst            2 3 * ⏎ * 2 1 ⏎
//
// It writes the lines between the first and the last to dst, with their ends. The
// first two must be well formed. Each later one is checked on the way: it may
// differ from the one above only by a '*' for a '.', or the reverse. TextHints
// stops above the first line that fails, and returns the number that it wrote.
func TextHints(dst, text []byte, stride int) (lines int) {
	dst = dst[:len(text)-2*stride]
	if len(dst) == 0 || !textHint(dst, text, stride, 0) {
		return 0
	}
	// Only the first cell and the last have a neighbour outside the text.
	inner := dst[1:][:max(0, len(dst)-2)&^(textVector-1)]
	done := 1 + textHintBlocks(inner, text, text[stride:], text[2*stride:])
	for done < len(dst) && textHint(dst, text, stride, done) {
		done++
	}
	return done / stride
}

// textVector is how many bytes the vector code of TextHints takes at a time.
const textVector = 32

// textHint is the slow way to make dst[i]. It reports whether the byte below is well formed.
func textHint(dst, text []byte, stride, i int) bool {
	cell, below := text[i+stride], text[i+2*stride]
	dst[i] = cell
	if cell == '.' {
		dst[i] = '0'
		for _, middle := range [...]int{i, i + stride, i + 2*stride} {
			for _, neighbor := range text[max(middle-1, 0):min(middle+2, len(text))] {
				dst[i] += byte(zeroBytes(uint64(neighbor ^ '*')))
			}
		}
	}
	if cell == '.' || cell == '*' {
		return below == '.' || below == '*'
	}
	return below == cell
}

// textHintsGo returns how many bytes it made, up to the word in which the check
// fails. The three rows begin one byte before dst. Two bits tell apart the bytes
// of a well-formed text:
//
//	            '*'  '.'  LF  CR
//	cell bit     1    1    0   0
//	empty bit    0    1    0   1
func textHintsGo(dst, above, row, below []byte) int {
	const cellBit, emptyBit = 5, 2
	word := binary.LittleEndian.Uint64
	mines := func(lanes uint64) uint64 { return (lanes >> cellBit) &^ (lanes >> emptyBit) & everyByte }
	for x := 0; x+8 <= len(dst); x += 8 {
		a, b, c := (*[10]byte)(above[x:]), (*[10]byte)(row[x:]), (*[10]byte)(below[x:])
		text := word(b[1:])
		cells := text >> cellBit & everyByte
		if (text^word(c[1:]))&^(cells<<emptyBit) != 0 {
			return x
		}
		west := mines(word(a[:])) + mines(word(b[:])) + mines(word(c[:]))
		east := mines(word(a[2:])) + mines(word(b[2:])) + mines(word(c[2:]))
		counts := west + (west>>8 | east<<8) + east
		empty := cells & (text >> emptyBit) * 0xff
		binary.LittleEndian.PutUint64(dst[x:x+8], text+(counts+('0'-'.')*everyByte)&empty)
	}
	return len(dst)
}
