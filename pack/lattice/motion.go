package lattice

import (
	"slices"
	"sync"
)

// A Motion turns or mirrors a lattice onto itself, about its origin.
type Motion struct {
	// Mirrors tells a motion that needs a flat piece to be flipped over, or a
	// solid one to be swapped for its mirror image.
	Mirrors bool

	lattice Lattice
	rows    [3]Cell // of its matrix
}

// Apply returns where the motion takes a cell.
//
// The corners of triangles lie as the centres of hexagons do, so the same
// matrices serve both. A triangle is moved by its centre, which lies a third of
// the way across its rhombus if it points up, and two thirds if it points down:
//
//	cell 1,0,1  →  centre 5/3,2/3  →  turned -2/3,7/3  →  cell -1,2,0
func (m Motion) Apply(c Cell) Cell {
	if m.lattice != Triangle {
		return m.times(c)
	}
	thirds := m.times(Cell{3*c.X + 1 + c.Z, 3*c.Y + 1 + c.Z, 0})
	rest := (thirds.X%3 + 3) % 3
	return Cell{(thirds.X - rest) / 3, (thirds.Y - rest) / 3, rest - 1}
}

func (m Motion) times(c Cell) Cell { return Cell{m.rows[0].Dot(c), m.rows[1].Dot(c), m.rows[2].Dot(c)} }

// then returns the motion that does m and then next.
func (m Motion) then(next Motion) Motion {
	x, y, z := next.times(m.times(Cell{X: 1})), next.times(m.times(Cell{Y: 1})), next.times(m.times(Cell{Z: 1}))
	return Motion{
		Mirrors: m.Mirrors != next.Mirrors,
		lattice: m.lattice,
		rows:    [3]Cell{{x.X, y.X, z.X}, {x.Y, y.Y, z.Y}, {x.Z, y.Z, z.Z}},
	}
}

// Motions returns the ways to put down a piece that may turn, flip, both or
// neither. The first leaves it as it is, and turns come before flips. A piece
// that flips without turning is mirrored from left to right.
func (l Lattice) Motions(turn, flip bool) []Motion {
	motions := allTurns()[l]
	if !turn {
		motions = motions[:1]
	}
	motions = slices.Clone(motions)
	if flip {
		for _, motion := range motions {
			motions = append(motions, l.Mirror().then(motion))
		}
	}
	return motions
}

// Mirror returns the motion that swaps left and right.
func (l Lattice) Mirror() Motion {
	mirror := Motion{Mirrors: true, lattice: l, rows: [3]Cell{{X: -1}, {Y: 1}, {Z: 1}}}
	if l == Hex || l == Triangle {
		mirror.rows[0].Y = -1 // rows are staggered
	}
	return mirror
}

// allTurns holds each lattice's turns: all that its smallest ones add up to.
var allTurns = sync.OnceValue(func() [][]Motion {
	quarter := [3]Cell{{Y: -1}, {X: 1}, {Z: 1}}
	tumble := [3]Cell{{X: 1}, {Z: -1}, {Y: 1}}
	sixth := [3]Cell{{Y: -1}, {X: 1, Y: 1}, {Z: 1}}
	var all [][]Motion
	for l, smallest := range [][][3]Cell{Square: {quarter}, Cube: {quarter, tumble}, Hex: {sixth}, Triangle: {sixth}} {
		turns := []Motion{{lattice: Lattice(l), rows: [3]Cell{{X: 1}, {Y: 1}, {Z: 1}}}}
		for i := 0; i < len(turns); i++ {
			for _, rows := range smallest {
				next := turns[i].then(Motion{rows: rows})
				if !slices.Contains(turns, next) {
					turns = append(turns, next)
				}
			}
		}
		all = append(all, turns)
	}
	return all
})
