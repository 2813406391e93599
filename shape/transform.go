package shape

import (
	"image"
	"slices"
)

// A Transform is one of the eight ways to pick a shape up and put it down. The
// zero value changes nothing.
type Transform struct {
	// Flip mirrors the shape left to right, before it turns.
	Flip bool
	// Turns counts quarter turns clockwise, modulo 4.
	Turns int
}

// Apply returns where cell p of a box of the given size is once the box has
// been transformed and put back with its top left at 0,0.
func (t Transform) Apply(p, size image.Point) image.Point {
	if t.Flip {
		p.X = size.X - 1 - p.X
	}
	for range t.Turns & 3 {
		p, size = image.Pt(size.Y-1-p.Y, p.X), image.Pt(size.Y, size.X)
	}
	return p
}

// swapsAxes reports whether t makes rows of columns.
func (t Transform) swapsAxes() bool { return t.Turns&1 == 1 }

// Transformed returns a new shape: this one flipped and turned by t.
func (s Shape) Transformed(t Transform) Shape {
	if t.swapsAxes() {
		s = s.transposed()
	}
	return s.reflected(t)
}

// reflected finishes t on a shape whose axes are already swapped if t swaps
// them. What is left is a mirror in neither, either or both axes.
func (s Shape) reflected(t Transform) Shape {
	corner := t.Apply(image.Point{}, image.Pt(2, 2))
	if corner == (image.Point{}) {
		return s
	}
	runs := slices.Grow(make([]run, 0, fewRuns), s.mostRuns())
	for r := range s.eachRun {
		runs = append(runs, r)
	}
	if corner.X == 1 {
		mirror(runs)
	}
	if corner.Y == 1 {
		upend(runs)
	}
	return fromRuns(runs)
}

// An Equivalence says which transforms leave a piece the same piece.
type Equivalence int

// The usual three ways to count polyominoes.
const (
	Free     Equivalence = iota // pieces turn and flip
	OneSided                    // pieces turn
	Fixed                       // pieces only slide
)

// Transforms returns the transforms that e allows: the identity first, and
// turns before flips.
func (e Equivalence) Transforms() []Transform {
	all := []Transform{{false, 0}, {false, 1}, {false, 2}, {false, 3}, {true, 0}, {true, 1}, {true, 2}, {true, 3}}
	switch e {
	case Fixed:
		return all[:1]
	case OneSided:
		return all[:4]
	default:
		return all
	}
}

// Canonical returns the one shape that stands for all those equivalent to s,
// and the first of e's transforms that takes s to it. It is the least of them
// by [Compare], so unless e is [Fixed] it is at least as wide as it is tall.
func (s Shape) Canonical(e Equivalence) (Shape, Transform) {
	if e == Fixed {
		return s, Transform{}
	}
	var swapped Shape
	if s.size.Y >= s.size.X {
		swapped = s.transposed()
	}
	least, how := s, Transform{}
	for _, t := range e.Transforms() {
		from := s
		if t.swapsAxes() {
			from = swapped
		}
		if from.area == 0 || from.size.Y > from.size.X {
			continue
		}
		if candidate := from.reflected(t); Compare(candidate, least) < 0 {
			least, how = candidate, t
		}
	}
	return least, how
}

// Orientations returns the different shapes that e's transforms make of s,
// starting with s.
func (s Shape) Orientations(e Equivalence) []Shape {
	var all []Shape
	for _, t := range e.Transforms() {
		if turned := s.Transformed(t); !slices.Contains(all, turned) {
			all = append(all, turned)
		}
	}
	return all
}
