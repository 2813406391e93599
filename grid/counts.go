package grid

import (
	"encoding/binary"
	"math/bits"

	"github.com/gridkit/gridkit/internal/kernel"
)

// Counts returns, for every cell of the grid, how many of its neighbours are in
// the set. The default neighbourhood is [Eight].
func Counts(set *Bits, n Neighborhood) *Dense[uint8] {
	n = n.Or(eight)
	counts := new(Dense[uint8])
	counts.resize(set.Size())
	shifter := newShifter(set, n)
	tallies := make([]tally, set.stride)
	digits := bits.Len(uint(n.Len()))
	for y := range set.height {
		clear(tallies)
		for neighbors := range shifter.neighbors(y) {
			for i, word := range neighbors {
				tallies[i].add(word, digits)
			}
		}
		for i := range tallies {
			tallies[i].unpack(counts.Row(y)[i*wordBits:], digits)
		}
	}
	return counts
}

// A tally is 64 counters that are added to at once. Word k holds binary digit k
// of each:
//
//	word 0   1 0 1 0
//	word 1   0 1 1 0
//	counts   1 2 3 0
type tally [8]uint64

// add raises by one the counters of the cells in word.
func (t *tally) add(word uint64, digits int) {
	for k, digit := range t[:digits] {
		t[k] = digit ^ word
		word &= digit // the carry
	}
}

// unpack writes as many of the counters as dst has room for.
func (t *tally) unpack(dst []uint8, digits int) {
	var counts [wordBits]uint8
	for x := 0; x < min(wordBits, len(dst)); x += 8 {
		var lanes uint64
		for k, digit := range t[:digits] {
			lanes |= kernel.Spread(byte(digit>>x)) << k
		}
		binary.LittleEndian.PutUint64(counts[x:], lanes)
	}
	copy(dst, counts[:])
}
