package pack

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// This file is the independent checker and the naive search. It shares no code
// with the engines, nor with package shape beyond reading a piece's cells.

// moved applies the nth symmetry of the square: 0 to 3 turn, 4 to 7 also flip.
func moved(cells []image.Point, n int) []image.Point {
	out := slices.Clone(cells)
	for i, c := range out {
		if n >= 4 {
			c.X = -c.X
		}
		for range n % 4 {
			c = image.Pt(-c.Y, c.X)
		}
		out[i] = c
	}
	return out
}

func topLeft(cells []image.Point) image.Point {
	corner := cells[0]
	for _, c := range cells {
		corner = image.Pt(min(corner.X, c.X), min(corner.Y, c.Y))
	}
	return corner
}

// shifted returns the cells in reading order, as seen from an origin.
func shifted(cells []image.Point, origin image.Point) []image.Point {
	out := make([]image.Point, len(cells))
	for i, c := range cells {
		out[i] = c.Sub(origin)
	}
	slices.SortFunc(out, func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	return out
}

// spelled writes cells, whose coordinates fit in 16 bits, as a map key.
func spelled(cells []image.Point) string {
	var key []byte
	for _, c := range cells {
		key = append(key, byte(c.X>>8), byte(c.X), byte(c.Y>>8), byte(c.Y))
	}
	return string(append(key, 0xff, 0xff, 0xff, 0xff))
}

func outlineOf(cells []image.Point) string { return spelled(shifted(cells, topLeft(cells))) }

// waysToLie returns the orientations of some cells, by outline.
func waysToLie(cells []image.Point, oneSided bool) map[string][]image.Point {
	ways := make(map[string][]image.Point)
	for n := range 8 {
		if n < 4 || !oneSided {
			turned := moved(cells, n)
			ways[outlineOf(turned)] = shifted(turned, topLeft(turned))
		}
	}
	return ways
}

// rules say what a packing may leave out.
type rules struct{ gaps, unused bool }

// verify checks a solution against the puzzle as the user stated it.
func verify(p *Puzzle, solution []Placement, allow rules) error {
	covered, used := make(map[image.Point]bool), make(map[string]int)
	ways := make(map[string]map[string][]image.Point)
	for i, piece := range p.Pieces {
		ways[p.Name(i)] = waysToLie(slices.Collect(piece.Shape.Cells()), p.OneSided)
	}
	for i, placed := range solution {
		if ways[placed.Piece][outlineOf(placed.Cells)] == nil {
			return fmt.Errorf("%v is not the shape of %q", placed.Cells, placed.Piece)
		}
		if given := i < len(p.Placed); placed.Given != given || given && !slices.Equal(placed.Cells, shifted(p.Placed[i].Cells, image.Point{})) {
			return fmt.Errorf("placement %d does not match the given pieces", i)
		}
		for _, c := range placed.Cells {
			if !c.In(p.Board.Bounds()) || p.Board.At(c) || covered[c] {
				return fmt.Errorf("%q is on %v, which is not free", placed.Piece, c)
			}
			covered[c] = true
		}
		used[placed.Piece]++
	}
	for i, piece := range p.Pieces {
		most, limited := piece.Copies.Max()
		if n := used[p.Name(i)]; limited && n > most || n < piece.Copies.Min() && !allow.unused {
			return fmt.Errorf("%q is used %d times, not %v", p.Name(i), n, piece.Copies)
		}
	}
	if open := p.Board.Clone().Not().Count(); len(covered) < open && !allow.gaps {
		return fmt.Errorf("%d of %d cells are covered", len(covered), open)
	}
	return nil
}

// picture identifies a solution under the nth symmetry, whatever its names.
func picture(p *Puzzle, solution []Placement, n int) string {
	origin := topLeft(moved(slices.Collect(p.Board.Clone().Not().All()), n))
	var pieces []string
	for _, placed := range solution {
		pieces = append(pieces, strconv.FormatBool(placed.Given)+spelled(shifted(moved(placed.Cells, n), origin)))
	}
	slices.Sort(pieces)
	return strings.Join(pieces, "")
}

// naiveSymmetries lists those that keep the board, the given pieces and the set.
func naiveSymmetries(p *Puzzle) []int {
	pieceSet := func(n int) map[string][2]int64 {
		set := make(map[string][2]int64)
		for _, piece := range p.Pieces {
			name := slices.Min(slices.Collect(maps.Keys(waysToLie(moved(slices.Collect(piece.Shape.Cells()), n), p.OneSided))))
			if most, _ := piece.Copies.Max(); most > 0 {
				set[name] = [2]int64{set[name][0] + int64(piece.Copies.Min()), min(set[name][1]+int64(most), MaxCopies)}
			}
		}
		return set
	}
	open := slices.Collect(p.Board.Clone().Not().All())
	var found []int
	for n := range 8 {
		if outlineOf(moved(open, n)) == outlineOf(open) && picture(p, p.Placed, n) == picture(p, p.Placed, 0) && maps.Equal(pieceSet(n), pieceSet(0)) {
			found = append(found, n)
		}
	}
	return found
}

// naiveSearch tries everything. Its results are keyed by picture.
type naiveSearch struct {
	puzzle    *Puzzle
	allow     rules
	ways      []map[string][]image.Point
	empty     map[image.Point]bool
	used      map[string]int
	placed    []Placement
	solutions map[string][]Placement
	budget    int
}

// naiveSolutions returns nil if there is too much to try.
func naiveSolutions(p *Puzzle, allow rules) map[string][]Placement {
	s := naiveSearch{
		puzzle: p, allow: allow, budget: 1000,
		empty: map[image.Point]bool{}, used: map[string]int{}, solutions: map[string][]Placement{},
	}
	open := slices.Collect(p.Board.Clone().Not().All())
	for _, c := range open {
		s.empty[c] = true
	}
	for _, piece := range p.Pieces {
		s.ways = append(s.ways, waysToLie(slices.Collect(piece.Shape.Cells()), p.OneSided))
	}
	for _, given := range p.Placed {
		s.lay(Placement{given.Piece, given.Cells, true}, true)
	}
	if s.fill(open); s.budget < 0 {
		return nil
	}
	return s.solutions
}

func (s *naiveSearch) lay(placed Placement, down bool) {
	for _, c := range placed.Cells {
		s.empty[c] = !down
	}
	if down {
		s.placed = append(s.placed, placed)
		s.used[placed.Piece]++
	} else {
		s.placed = s.placed[:len(s.placed)-1]
		s.used[placed.Piece]--
	}
}

func (s *naiveSearch) fill(cells []image.Point) {
	for len(cells) > 0 && !s.empty[cells[0]] {
		cells = cells[1:]
	}
	if s.budget--; s.budget < 0 {
		return
	}
	if len(cells) == 0 {
		s.finish()
		return
	}
	for i, piece := range s.puzzle.Pieces {
		most, _ := piece.Copies.Max()
		for _, way := range s.ways[i] {
			placed := Placement{Piece: s.puzzle.Name(i), Cells: shifted(way, way[0].Sub(cells[0]))}
			if s.used[placed.Piece] < most && !slices.ContainsFunc(placed.Cells, func(c image.Point) bool { return !s.empty[c] }) {
				s.lay(placed, true)
				s.fill(cells)
				s.lay(placed, false)
			}
		}
	}
	if s.allow.gaps {
		s.fill(cells[1:])
	}
}

func (s *naiveSearch) finish() {
	for i, piece := range s.puzzle.Pieces {
		if s.used[s.puzzle.Name(i)] < piece.Copies.Min() && !s.allow.unused {
			return
		}
	}
	s.solutions[picture(s.puzzle, s.placed, 0)] = slices.Clone(s.placed)
}

// orbitOf names the class of a solution under the symmetries.
func orbitOf(p *Puzzle, solution []Placement, symmetries []int) string {
	var images []string
	for _, n := range symmetries {
		images = append(images, picture(p, solution, n))
	}
	return slices.Min(images)
}
