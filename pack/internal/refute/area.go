package refute

import (
	"math/big"

	"github.com/gridkit/gridkit/pack/internal/tiling"
)

// sums is the set of the areas that a choice of pieces can have, a bit for each.
// One more optional piece adds the set to itself, shifted by that piece's area:
//
//	nothing  {0}     a 3 too  {0 3}     and a 4  {0 3 4 7}
type sums struct{ bits *big.Int }

// newSums returns the areas up to limit of the choices that keep within each
// kind's minimum and maximum.
func newSums(kinds []tiling.Kind, limit int) sums {
	spare := make(map[int]int) // optional pieces, by area
	var owed int64
	for _, k := range kinds {
		owed += int64(k.Min) * int64(k.Area)
		spare[k.Area] = min(spare[k.Area]+min(k.Max-k.Min, limit), limit/k.Area)
	}
	set, shifted := new(big.Int), new(big.Int)
	if owed > int64(limit) {
		return sums{set}
	}
	set.SetBit(set, int(owed), 1)
	mask := new(big.Int).Lsh(big.NewInt(1), uint(limit+1))
	mask.Sub(mask, big.NewInt(1))
	for area, copies := range spare { // a union, so the order does not matter
		// Bundles of 1, 2, 4… copies and the rest make up every number of them.
		for bundle := 1; copies > 0; bundle *= 2 {
			n := min(bundle, copies)
			set.Or(set, shifted.Lsh(set, uint(n*area))).And(set, mask)
			copies -= n
		}
	}
	return sums{set}
}

func (s sums) has(area int) bool { return s.bits.Bit(area) == 1 }

// atMost returns the largest area up to the given one, in a set that holds 0.
func (s sums) atMost(area int) int {
	for !s.has(area) {
		area--
	}
	return area
}
