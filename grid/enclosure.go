package grid

import "github.com/gridkit/gridkit/internal/kernel"

// Touching returns those of cells that have a neighbour in other. The default
// neighbourhood is [Four]. It panics if the sizes differ.
func Touching(cells, other *Bits, n Neighborhood) *Bits {
	mustMatch(cells, other)
	touching, shifter := cells.Blank(), newShifter(other, n.Or(four))
	for y := range cells.height {
		dst, row := touching.Row(y), cells.Row(y)
		for neighbors := range shifter.neighbors(y) {
			for i, word := range neighbors {
				dst[i] |= row[i] & word
			}
		}
	}
	return touching
}

// Exposed returns those of cells that cover does not enclose: each has a
// neighbour that is not in cover, or an offset that leads off the grid. With
// floor as cells, and floor and walls as cover, these are a map's leaks. The
// default neighbourhood is [Four]. It panics if the sizes differ.
func Exposed(cells, cover *Bits, n Neighborhood) *Bits {
	mustMatch(cells, cover)
	n = n.Or(four)
	if n.adjacent() {
		return exposedAdjacent(cells, cover, n.Equal(eight))
	}
	exposed, shifter := cells.Blank(), newShifter(cover, n)
	for y := range cells.height {
		dst, row := exposed.Row(y), cells.Row(y)
		for neighbors := range shifter.neighbors(y) {
			for i, word := range neighbors {
				dst[i] |= row[i] &^ word
			}
		}
	}
	return exposed
}

// exposedAdjacent is Exposed for four or eight neighbours. The kernel lets each
// row run on into the next, which misjudges only the first and last columns, and
// those are exposed in any case.
func exposedAdjacent(cells, cover *Bits, corners bool) *Bits {
	exposed := cells.Blank()
	kernel.Expose(exposed.words, cells.words, cover.words, cells.stride, corners)
	for first := 0; first < len(cells.words); first += cells.stride {
		last := first + cells.stride - 1
		exposed.words[first] |= cells.words[first] & 1
		exposed.words[last] |= cells.words[last] & (1 << (wordBits - 1))
	}
	return exposed
}
