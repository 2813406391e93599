package refute

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/pack/lattice"
)

// A pattern sorts cells into classes that repeat, such that a shift of the
// plane turns any class into any other. Each class, made dark, is a colouring:
//
//	columns, 2    diagonals, 3    dots, 2
//	# . # .       # . . #         # . # .
//	# . # .       . . # .         . . . .
//	# . # .       . # . .         # . # .
//
// So the dark cells that a piece can cover, wherever it lies, are just the
// sizes of the classes within the piece.
//
// Triangles also have a pattern that no shift changes: the way that they point.
// It has one class, those that point up.
type pattern struct {
	lattice lattice.Lattice
	period  int
	across  lattice.Cell // the class is the dot product with this; zero makes dots
}

// patterns lists those worth trying for pieces up to the given length, the
// simplest first.
func patterns(l lattice.Lattice, length int) []pattern {
	const longestStripe, widestDots = 32, 8
	x, y, z := lattice.Cell{X: 1}, lattice.Cell{Y: 1}, lattice.Cell{Z: 1}
	var all []pattern
	if l == lattice.Triangle {
		all = append(all, pattern{l, 2, z})
	}
	for period := 2; period <= max(2, min(length, longestStripe)); period++ {
		directions := []lattice.Cell{x, y, x.Add(y), x.Sub(y)}
		if period == 2 {
			directions = []lattice.Cell{x.Add(y), x, y}
		}
		if l == lattice.Cube {
			directions = slices.Concat([]lattice.Cell{x.Add(y).Add(z)}, directions, []lattice.Cell{z})
		}
		if period <= widestDots {
			directions = append(directions, lattice.Cell{})
		}
		for _, across := range directions {
			all = append(all, pattern{l, period, across})
		}
	}
	return all
}

func (p pattern) dots() bool { return p.across == lattice.Cell{} }

func (p pattern) byPointing() bool { return p.lattice == lattice.Triangle && p.across.Z != 0 }

// census counts the cells of each class, reusing counts.
func (p pattern) census(counts []int64, cells []lattice.Cell) []int64 {
	classes := p.period
	if p.dots() {
		classes *= p.period
	}
	counts = append(counts[:0], make([]int64, classes)...)
	// Adding a multiple of the period spares the remainders any negative number.
	lift, period := p.period<<24, uint32(p.period)
	for _, c := range cells {
		if p.dots() {
			counts[uint32(c.X+lift)%period+uint32(c.Y+lift)%period*period]++
		} else {
			counts[uint32(c.Dot(p.across)+lift)%period]++
		}
	}
	if p.byPointing() {
		return counts[:1]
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
	case p.byPointing():
		return "it points up"
	case p.dots():
		return leaves("x", class%p.period) + " and " + leaves("y", class/p.period)
	}
	sum := ""
	for i, factor := range []int{p.across.X, p.across.Y, p.across.Z} {
		if factor != 0 {
			sum += map[int]string{1: "+", -1: "-"}[factor] + "xyz"[i:i+1]
		}
	}
	sum = strings.TrimPrefix(sum, "+")
	if p.period == 2 && (sum == "x+y+z" || sum == "x+y" && p.lattice == lattice.Square) {
		return leaves(sum, class) + ", as on a chessboard"
	}
	return leaves(sum, class)
}
