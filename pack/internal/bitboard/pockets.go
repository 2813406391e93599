package bitboard

import "math/bits"

// largestPocket bounds the pockets that are looked for; their number triples
// with each cell.
const largestPocket = 4

// A pocketSieve strikes from a cellTable's first table the options that would shut
// in fewer cells than any piece has. That halves the nodes of a search, and costs
// it nothing.
//
//	# # # # # #     # is filled, as all cells before the one to fill are.
//	# a p p # .     With the cell to the right of pocket p filled,
//	. a a a a .     option a completes its rim.
//
// The table sees only the first byte of the window, so the rest of a rim must be
// walls or the option itself.
type pocketSieve struct {
	table   *[256]uint64
	through *[64]uint64
	largest int
	sides   [64]uint64 // for each bit of the window, those that share a side with it
	usable  uint64     // the bits with no neighbour beyond the window
}

const firstByte = 0xff << 1

func (t *Tables) sievePockets(cell int, through *[64]uint64) {
	s := pocketSieve{table: &t.cellTables[cell].clear[0], through: through, largest: min(t.smallest-1, largestPocket)}
	for bit := 1; bit < 64 && cell+bit < len(t.neighbors); bit++ {
		s.usable |= 1 << bit
		for _, neighbor := range t.neighbors[cell+bit] {
			if ahead := int(neighbor) - cell; ahead >= 64 {
				s.usable &^= 1 << bit
			} else if ahead > 0 {
				s.sides[bit] |= 1 << ahead
			}
		}
	}
	for first := uint64(2); first&firstByte != 0 && s.largest > 0; first <<= 1 {
		s.grow(0, first, first&s.usable)
		s.usable &^= first
	}
}

// grow visits, once each, the pockets that add some of the untried cells to a
// pocket. This is Redelmeier's way to list polyominoes.
func (s *pocketSieve) grow(pocket, rim, untried uint64) {
	for ; untried != 0; untried &= untried - 1 {
		bit := bits.TrailingZeros64(untried)
		larger := pocket | 1<<bit
		fresh := s.sides[bit] &^ (rim | larger)
		largerRim := (rim | fresh) &^ larger
		s.strike(larger, largerRim)
		if bits.OnesCount64(larger) < s.largest {
			s.grow(larger, largerRim, untried&(untried-1)|fresh&s.usable)
		}
	}
}

// strike handles one pocket, for each set of its rim's cells that may be filled.
func (s *pocketSieve) strike(pocket, rim uint64) {
	closers := s.covering(s.through[0], rim&^firstByte)
	for rest := pocket; rest != 0 && closers != 0; rest &= rest - 1 {
		closers &^= s.through[bits.TrailingZeros64(rest)]
	}
	seen, inside := rim&firstByte, pocket&firstByte
	for filled := seen; closers != 0; filled = (filled - 1) & seen {
		if doomed := s.covering(closers, seen&^filled); doomed != 0 {
			for window := filled; window <= firstByte; window = (window + 2) | filled {
				if window&inside != inside {
					s.table[uint8(window>>1)] &^= doomed
				}
			}
		}
		if filled == 0 {
			return
		}
	}
}

// covering returns those of some slots whose options cover all the cells.
func (s *pocketSieve) covering(slots, cells uint64) uint64 {
	for ; cells != 0 && slots != 0; cells &= cells - 1 {
		slots &= s.through[bits.TrailingZeros64(cells)]
	}
	return slots
}
