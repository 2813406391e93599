package proof

import (
	"fmt"
	"image"
)

// A pattern sorts cells into classes that repeat, such that a shift of the
// plane turns any class into any other. Each class, made dark, is a colouring:
//
//	columns, 2    diagonals, 3    lattice, 2
//	# . # .       # . . #         # . # .
//	# . # .       . . # .         . . . .
//	# . # .       . # . .         # . # .
//
// So the dark cells that a piece can cover, wherever it lies, are just the
// sizes of the classes within the piece.
type pattern struct {
	period int
	across image.Point // the class is the dot product with this; 0,0 is a lattice
}

// patterns lists those worth trying for pieces up to the given length, the
// simplest first.
func patterns(length int) []pattern {
	const longestStripe, longestLattice = 32, 8
	all := []pattern{{2, image.Pt(1, 1)}, {2, image.Pt(1, 0)}, {2, image.Pt(0, 1)}, {period: 2}}
	for period := 3; period <= min(length, longestStripe); period++ {
		for _, across := range []image.Point{{1, 0}, {0, 1}, {1, 1}, {1, period - 1}} {
			all = append(all, pattern{period, across})
		}
		if period <= longestLattice {
			all = append(all, pattern{period: period})
		}
	}
	return all
}

func (p pattern) lattice() bool { return p.across == image.Point{} }

// census counts the cells of each class, reusing counts. No coordinate may be
// negative.
func (p pattern) census(counts []int64, cells []image.Point) []int64 {
	classes := p.period
	if p.lattice() {
		classes *= p.period
	}
	counts = append(counts[:0], make([]int64, classes)...)
	for _, c := range cells {
		if p.lattice() {
			counts[c.X%p.period+c.Y%p.period*p.period]++
		} else {
			counts[(c.X*p.across.X+c.Y*p.across.Y)%p.period]++
		}
	}
	return counts
}

// describe says which cells are dark when the given class is.
func (p pattern) describe(class int) string {
	leaves := func(value string, rest int) string {
		if p.period == 2 {
			return value + [2]string{" is even", " is odd"}[rest]
		}
		return fmt.Sprintf("%s mod %d is %d", value, p.period, rest)
	}
	switch {
	case p.lattice():
		return leaves("x", class%p.period) + " and " + leaves("y", class/p.period)
	case p.across.Y == 0:
		return leaves("x", class)
	case p.across.X == 0:
		return leaves("y", class)
	case p.period == 2:
		return leaves("x+y", class) + ", as on a chessboard"
	case p.across.Y == 1:
		return leaves("x+y", class)
	}
	return leaves("x-y", class)
}
