package grid

// Touching returns those of cells that have a neighbour in other. The default
// neighbourhood is [Four]. It panics if the sizes differ.
func Touching(cells, other *Bits, n Neighborhood) *Bits {
	cells.sameSize(other)
	touching, shifter := cells.Blank(), newShifter(other, n.Or(four))
	for y := range cells.height {
		dst, row := touching.Row(y), cells.Row(y)
		for _, neighbors := range shifter.neighbors(y) {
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
	cells.sameSize(cover)
	n = n.Or(four)
	if n.adjacent() {
		return exposedAdjacent(cells, cover, n.Equal(eight))
	}
	exposed, shifter := cells.Blank(), newShifter(cover, n)
	for y := range cells.height {
		dst, row := exposed.Row(y), cells.Row(y)
		for _, neighbors := range shifter.neighbors(y) {
			for i, word := range neighbors {
				dst[i] |= row[i] &^ word
			}
		}
	}
	return exposed
}

// exposedAdjacent is Exposed for four or eight neighbours, in one pass. A cell
// is enclosed if it is covered above and below, and has a flank on each side:
//
//	four   . ^ .    eight   W ^ E
//	       W c E            W c E
//	       . v .            W v E
func exposedAdjacent(cells, cover *Bits, corners bool) *Bits {
	exposed := cells.Clone() // the first and last rows stay as they are
	ignored := ^uint64(0)
	if corners {
		ignored = 0
	}
	for y := 1; y < cells.height-1 && cells.stride > 0; y++ {
		dst := exposed.Row(y)
		above, row, below := cover.Row(y - 1)[:len(dst)], cover.Row(y)[:len(dst)], cover.Row(y + 1)[:len(dst)]
		var previous uint64
		vertical := above[0] & below[0]
		flank := row[0] & (vertical | ignored)
		for i := 1; i < len(dst); i++ {
			nextVertical := above[i] & below[i]
			next := row[i] & (nextVertical | ignored)
			dst[i-1] &^= vertical & westOf(flank, previous) & eastOf(flank, next)
			previous, flank, vertical = flank, next, nextVertical
		}
		dst[len(dst)-1] &^= vertical & westOf(flank, previous) & eastOf(flank, 0)
	}
	return exposed
}
