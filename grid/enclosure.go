package grid

import "github.com/gridkit/gridkit/internal/kernel"

// Touching returns those of cells that have a neighbour in other. The default
// neighbourhood is [Four]. It panics if the sizes differ.
func Touching(cells, other *Bits, n Neighborhood) *Bits {
	mustMatch(cells, other)
	return anyNeighbor(cells, other, n.Or(four), 0)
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
	return anyNeighbor(cells, cover, n, ^uint64(0))
}

// anyNeighbor returns those of cells that have a neighbour in other or, if flip is
// all ones, a neighbour that is not in it.
func anyNeighbor(cells, other *Bits, n Neighborhood, flip uint64) *Bits {
	result := cells.Blank()
	shifter := newShifter(other, n)
	for y := range cells.height {
		dst, row := result.Row(y), cells.Row(y)
		for neighbors := range shifter.neighbors(y) {
			for i, word := range neighbors {
				dst[i] |= row[i] & (word ^ flip)
			}
		}
	}
	return result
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
