package kernel

import "math/bits"

// vectorWords is how many words the widest vector holds.
const vectorWords = 8

// Count returns the number of set bits.
func Count(words []uint64) int {
	whole := len(words) &^ (vectorWords - 1)
	return countBlocks(words[:whole]) + countGo(words[whole:])
}

func countGo(words []uint64) (count int) {
	for _, word := range words {
		count += bits.OnesCount64(word)
	}
	return count
}

// Expose sets dst to those of cells that have one of four or eight neighbours
// outside cover. All three are rows of stride words, taken as one long row, with
// nothing covered before it or after it. A cell is enclosed if it is covered
// above and below, and has a flank on each side:
//
//	four   . ^ .    eight   W ^ E
//	       W c E            W c E
//	       . v .            W v E
func Expose(dst, cells, cover []uint64, stride int, corners bool) {
	dst, cells = dst[:len(cover)], cells[:len(cover)]
	ignored := ^uint64(0) // the corners' part in a flank
	if corners {
		ignored = 0
	}
	// The words from first up to end have all their neighbours within the slice.
	first := min(stride+1, len(cover))
	end := first + max(len(cover)-2*first, 0)&^(vectorWords-1)
	if first < end {
		exposeBlocks(dst[first:end], cells[first:end], cover[:end+first], stride, ignored)
	}
	at := func(i int) uint64 {
		if uint(i) < uint(len(cover)) {
			return cover[i]
		}
		return 0
	}
	flank := func(i int) uint64 { return at(i) & (at(i-stride)&at(i+stride) | ignored) }
	for _, rim := range [][2]int{{0, first}, {end, len(cover)}} {
		for i := rim[0]; i < rim[1]; i++ {
			dst[i] = cells[i] &^ enclosed(at(i-stride)&at(i+stride), flank(i-1), flank(i), flank(i+1))
		}
	}
}

// enclosed takes the flanks of three words in a row, and judges the middle one.
func enclosed(vertical, west, flank, east uint64) uint64 {
	return vertical & (flank<<1 | west>>63) & (flank>>1 | east<<63)
}

// exposeGo is Expose away from the rim. Cover begins one row and one word before
// dst and cells.
func exposeGo(dst, cells, cover []uint64, stride int, ignored uint64) {
	above, row, below := cover, cover[stride:], cover[2*stride:]
	vertical := above[1] & below[1]
	west, flank := row[0]&(above[0]&below[0]|ignored), row[1]&(vertical|ignored)
	cells, above, row, below = cells[:len(dst)], above[2:][:len(dst)], row[2:][:len(dst)], below[2:][:len(dst)]
	for i := range dst {
		nextVertical := above[i] & below[i]
		east := row[i] & (nextVertical | ignored)
		dst[i] = cells[i] &^ enclosed(vertical, west, flank, east)
		west, flank, vertical = flank, east, nextVertical
	}
}
