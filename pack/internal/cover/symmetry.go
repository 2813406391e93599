package cover

import "slices"

// A Symmetry maps a problem onto itself, and so each solution to another.
type Symmetry struct {
	Cell []int32 // where each cell goes
	Kind []int   // what each kind becomes: a mirror swaps one-sided twins
	// Variant has, for each kind that has variants, what each of them becomes.
	Variant [][]int
}

// firstOfCycle returns the least of the kinds that repeating the symmetry makes
// of one.
func (s *Symmetry) firstOfCycle(kind int) int {
	first := kind
	for other := s.Kind[kind]; other != kind; other = s.Kind[other] {
		first = min(first, other)
	}
	return first
}

// A Group lists symmetries that, with the identity, form a group. It leaves
// the identity out, so the trivial group is empty.
type Group []*Symmetry

// Order returns the number of symmetries, the identity included.
func (g Group) Order() int { return len(g) + 1 }

// Image returns the option that a symmetry makes of o.
func (p *Problem) Image(o Option, s *Symmetry) Option {
	cells := make([]int32, 0, 16)
	for _, c := range p.CellsOf(o) {
		cells = append(cells, s.Cell[c])
	}
	piece := p.PieceOf(o)
	if variants := s.Variant[piece.Kind]; variants != nil {
		piece.Variant = variants[piece.Variant]
	}
	piece.Kind = s.Kind[piece.Kind]
	return p.Find(piece, cells)
}

// Images returns the options that a symmetry makes of the given ones, sorted.
func (p *Problem) Images(options []Option, s *Symmetry) []Option {
	images := make([]Option, len(options))
	for i, o := range options {
		images[i] = p.Image(o, s)
	}
	slices.Sort(images)
	return images
}

// Canonical reports whether a sorted set of options is the least of its images,
// and if so returns the symmetries that leave it as it is.
//
// Of whole solutions the least is also the first that a search in cell order
// meets, so a list of the canonical ones starts at once.
func (p *Problem) Canonical(options []Option, g Group) (stabilizer Group, canonical bool) {
	for _, s := range g {
		switch slices.Compare(p.Images(options, s), options) {
		case -1:
			return nil, false
		case 0:
			stabilizer = append(stabilizer, s)
		}
	}
	return stabilizer, true
}

// Folded returns the problem whose solutions match, one for one, the solutions
// of p that s leaves as they are. Its cells are the orbits of p's cells, and
// its options the orbits of p's options that do not overlap themselves.
//
//	a a b b    folded along    a a    d, which the mirror maps onto
//	c d d e    the middle:     c d    itself, is one copy; a and c are two
//
// Kinds that s turns into each other are used equally often, so the first counts
// for them all.
func (p *Problem) Folded(s *Symmetry) *Problem {
	orbitOf, orbits, longest := cellOrbits(s.Cell)
	kinds := slices.Clone(p.Kinds)
	for kind := range kinds {
		if s.firstOfCycle(kind) < kind {
			kinds[kind].Min, kinds[kind].Max = 0, 0
		}
	}
	b := NewBuilder(orbits, kinds, p.Gap)
	b.problem.Fold = longest
	var cells []int32
	for o := range Option(p.Len()) {
		copies := p.orbit(o, s)
		if copies == 0 {
			continue
		}
		cells = cells[:0]
		for _, c := range p.CellsOf(o) {
			cells = append(cells, orbitOf[c])
		}
		slices.Sort(cells)
		b.Add(Piece{Kind: s.firstOfCycle(p.KindOf(o))}, copies, slices.Compact(cells))
	}
	return b.Finish()
}

// cellOrbits numbers the orbits in the order of their first cells.
func cellOrbits(image []int32) (orbitOf []int32, orbits, longest int) {
	orbitOf, longest = slices.Repeat([]int32{-1}, len(image)), 1
	for first := range image {
		length := 0
		for c := int32(first); orbitOf[c] < 0; c = image[c] {
			orbitOf[c] = int32(orbits)
			length++
		}
		if length > 0 {
			orbits++
			longest = max(longest, length)
		}
	}
	return orbitOf, orbits, longest
}

// orbit returns how many options of o's kind the orbit of o holds, or 0 if the
// orbit overlaps itself or o is not its least.
func (p *Problem) orbit(o Option, s *Symmetry) int {
	copies := 1
	for image := p.Image(o, s); image != o; image = p.Image(image, s) {
		if image < o || overlap(p.CellsOf(o), p.CellsOf(image)) {
			return 0
		}
		if p.KindOf(image) == p.KindOf(o) {
			copies++
		}
	}
	return copies
}

// overlap reports whether two lists share a cell. The second must be sorted.
func overlap(a, b []int32) bool {
	return slices.ContainsFunc(a, func(c int32) bool {
		_, shared := slices.BinarySearch(b, c)
		return shared
	})
}

// Equal reports whether two symmetries do the same.
func (s *Symmetry) Equal(other *Symmetry) bool {
	return slices.Equal(s.Cell, other.Cell) && slices.Equal(s.Kind, other.Kind) && slices.EqualFunc(s.Variant, other.Variant, slices.Equal)
}
