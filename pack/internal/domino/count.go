package domino

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"sync"

	"github.com/gridkit/gridkit/pack/internal/tiling"
)

// Countable reports whether a task is to cover every square with dominoes alone.
func Countable(t *tiling.Task) bool {
	return t.PlainSquares() && t.Exact() && t.Free() && len(t.Forms) > 0 &&
		!slices.ContainsFunc(t.Forms, func(f tiling.Form) bool { return len(f.Offsets) != 2 })
}

// Count returns the number of tilings of a [Countable] task, and whether it got
// through before ctx ended. The order of the spots should keep neighbours close.
//
// Give each dark cell a row and each light one a column, with 1 where they touch.
// Each tiling is then one term of the determinant, and by Kasteleyn's theorem some
// entries can be negated so that all terms have the same sign:
//
//	A b          b   c
//	c D      A   1   1     determinant 2
//	         D  -1   1
//
// It is taken modulo enough primes to pin it down, and the remainders are combined.
func Count(ctx context.Context, t *tiling.Task, order []tiling.Spot, threads int, progress func(float64)) (*big.Int, bool) {
	rows := kasteleyn(t, order)
	if rows == nil {
		return new(big.Int), true
	}
	count, modulus := new(big.Int), big.NewInt(1)
	latest := prime(1<<primeBits + 1)
	// No determinant is larger than the product of its rows' lengths, each at most 2.
	for bitsNeeded := len(rows) + 2; modulus.BitLen() <= bitsNeeded; {
		batch := make([]residue, min(threads, 1+(bitsNeeded-modulus.BitLen())/primeBits))
		var running sync.WaitGroup
		for i := range batch {
			latest = primeBelow(latest)
			batch[i].prime = latest
			running.Go(func() { batch[i].value = determinant(ctx, rows, batch[i].prime) })
		}
		running.Wait()
		if ctx.Err() != nil {
			return new(big.Int), false
		}
		for _, r := range batch {
			r.combine(count, modulus)
		}
		progress(min(float64(modulus.BitLen())/float64(bitsNeeded), 1))
	}
	// A negative determinant shows as a number just below the modulus.
	if negated := new(big.Int).Sub(modulus, count); negated.Cmp(count) < 0 {
		return negated, true
	}
	return count, true
}

// A row of the matrix is a dark cell's light neighbours, by rising column.
type row []entry

type entry struct {
	column   int
	negative bool
}

// kasteleyn returns the matrix that joins dark cells to light ones, with the rows
// sorted by their first columns, or nil if plainly no tiling exists.
//
// An upright domino counts -1 if an odd number of open cells lie to the left of
// its top cell. Every tiling then has the same sign, whatever holes the board has.
func kasteleyn(t *tiling.Task, order []tiling.Spot) []row {
	odd := make([]bool, len(t.Open))
	for i := 1; i < len(t.Cells); i++ {
		odd[t.Spot(t.Cells[i])] = t.Cells[i].Y == t.Cells[i-1].Y && !odd[t.Spot(t.Cells[i-1])]
	}
	var dark []tiling.Spot
	column, columns := make([]int, len(t.Open)), 0
	for _, spot := range order {
		if t.Lattice.Shade(t.Cell(spot)) == 0 {
			dark = append(dark, spot)
		} else {
			column[spot] = columns
			columns++
		}
	}
	if len(dark) != columns || columns == 0 {
		return nil
	}
	rows := make([]row, len(dark))
	for i, spot := range dark {
		for _, light := range t.AppendNeighbors(nil, spot) {
			upright := light != spot+1 && light != spot-1
			rows[i] = append(rows[i], entry{column[light], upright && odd[min(spot, light)]})
		}
		if len(rows[i]) == 0 {
			return nil
		}
		slices.SortFunc(rows[i], func(a, b entry) int { return cmp.Compare(a.column, b.column) })
	}
	slices.SortStableFunc(rows, func(a, b row) int { return cmp.Compare(a[0].column, b[0].column) })
	return rows
}

// determinant eliminates column by column, modulo a prime. It holds only the rows
// that have begun and not yet served as a pivot, each from the current column to
// its last entry.
func determinant(ctx context.Context, rows []row, p prime) uint64 {
	const columnsPerCheck = 64
	result := uint64(1)
	var active [][]uint64
	for column, columns := 0, len(rows); column < columns; column++ {
		for ; len(rows) > 0 && rows[0][0].column == column; rows = rows[1:] {
			active = append(active, rows[0].spread(p))
		}
		at := slices.IndexFunc(active, func(r []uint64) bool { return len(r) > 0 && r[0] != 0 })
		if at < 0 || column%columnsPerCheck == 0 && ctx.Err() != nil {
			return 0
		}
		pivot := active[at]
		active = slices.Delete(active, at, at+1)
		result = p.times(result, pivot[0])
		if at%2 == 1 { // moving the pivot's row to the top took so many swaps
			result = uint64(p) - result
		}
		inverse := p.inverse(pivot[0])
		for i, r := range active {
			if len(r) > 0 && r[0] != 0 {
				r = append(r, make([]uint64, max(len(pivot)-len(r), 0))...)
				p.subtractMultiple(r, pivot, p.times(r[0], inverse))
			}
			active[i] = r[min(len(r), 1):]
		}
	}
	return result
}

// spread returns the row's values from its first entry to its last.
func (r row) spread(p prime) []uint64 {
	values := make([]uint64, r[len(r)-1].column-r[0].column+1)
	for _, e := range r {
		values[e.column-r[0].column] = 1
		if e.negative {
			values[e.column-r[0].column] = uint64(p) - 1
		}
	}
	return values
}
