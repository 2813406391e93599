package pack

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/pack/lattice"
)

// This file is the independent checker and the naive search. It shares no code
// with the engines, nor with packages shape and lattice beyond their types.

// A move is a turn, after a mirror from left to right if it flips.
type move struct {
	apply        func(Cell) Cell
	turns, flips bool
}

// movesOf returns all the symmetries of a lattice, the identity first.
func movesOf(l lattice.Lattice) []move {
	turn, mirror := func(c Cell) Cell { return Cell{X: -c.Y, Y: c.X, Z: c.Z} }, func(c Cell) Cell { return Cell{X: -c.X, Y: c.Y, Z: c.Z} }
	tips, turns := []func(Cell) Cell{func(c Cell) Cell { return c }}, 4
	switch l {
	case lattice.Hex:
		turn, mirror = func(c Cell) Cell { return Cell{X: -c.Y, Y: c.X + c.Y} }, func(c Cell) Cell { return Cell{X: -c.X - c.Y, Y: c.Y} }
		turns = 6
	case lattice.Triangle:
		turn = func(c Cell) Cell { return Cell{X: -c.Y - 1, Y: c.X + c.Y + c.Z, Z: 1 - c.Z} }
		mirror = func(c Cell) Cell { return Cell{X: -c.X - c.Y - c.Z, Y: c.Y, Z: c.Z} }
		turns = 6
	case lattice.Cube: // bring each other face to the top
		tips = append(tips,
			func(c Cell) Cell { return Cell{X: c.X, Y: -c.Z, Z: c.Y} },
			func(c Cell) Cell { return Cell{X: c.X, Y: -c.Y, Z: -c.Z} },
			func(c Cell) Cell { return Cell{X: c.X, Y: c.Z, Z: -c.Y} },
			func(c Cell) Cell { return Cell{X: -c.Z, Y: c.Y, Z: c.X} },
			func(c Cell) Cell { return Cell{X: c.Z, Y: c.Y, Z: -c.X} })
	case lattice.Square:
	}
	var moves []move
	for _, flips := range []bool{false, true} {
		for i := range len(tips) * turns {
			moves = append(moves, move{turns: i > 0, flips: flips, apply: func(c Cell) Cell {
				if flips {
					c = mirror(c)
				}
				c = tips[i/turns](c)
				for range i % turns {
					c = turn(c)
				}
				return c
			}})
		}
	}
	return moves
}

// A dab is a cell and its colour, or other mark.
type dab struct {
	Cell
	color string
}

func dabsOf(cells []Cell, color func(int) string) []dab {
	dabs := make([]dab, len(cells))
	for i, c := range cells {
		dabs[i] = dab{c, color(i)}
	}
	return dabs
}

func placedDabs(placed Placement) []dab {
	return dabsOf(placed.Cells, func(i int) string {
		if placed.Colors == nil {
			return ""
		}
		return placed.Colors[i]
	})
}

// moved returns dabs after a move, sorted.
func moved(dabs []dab, apply func(Cell) Cell) []dab {
	out := slices.Clone(dabs)
	for i := range out {
		out[i].Cell = apply(out[i].Cell)
	}
	slices.SortFunc(out, func(a, b dab) int { return cmp.Or(a.X-b.X, a.Y-b.Y, a.Z-b.Z) })
	return out
}

func spelled(dabs []dab) string {
	var key []byte
	for _, d := range dabs {
		key = append(append(key, byte(d.X>>8), byte(d.X), byte(d.Y>>8), byte(d.Y), byte(d.Z)), d.color+";"...)
	}
	return string(key)
}

// An oracle knows the rules of one puzzle, as the user stated it.
type oracle struct {
	*Puzzle
	board []dab
	ways  []map[string][]dab // by piece and spelling
}

func newOracle(p *Puzzle) *oracle {
	cells := p.BoardCells()
	o := &oracle{Puzzle: p, board: dabsOf(cells, func(int) string { return "" })}
	o.board = moved(o.board, movesOf(p.Lattice)[0].apply)
	for _, piece := range p.Pieces {
		cells := piece.AllCells()
		flips := *cmp.Or(piece.Flip, p.Flip, new(p.Lattice != lattice.Cube))
		turns := *cmp.Or(piece.Turn, p.Turn, new(true))
		ways := make(map[string][]dab)
		for _, m := range movesOf(p.Lattice) {
			if (flips || !m.flips) && (turns || !m.turns) {
				way := o.home(moved(dabsOf(cells, func(i int) string { return piece.Colors[cells[i]] }), m.apply))
				ways[spelled(way)] = way
			}
		}
		o.ways = append(o.ways, ways)
	}
	return o
}

// slide returns the shift that takes one cell to another, or its rhombus.
func (o *oracle) slide(from, to Cell) func(Cell) Cell {
	if o.Lattice == lattice.Triangle {
		from.Z, to.Z = 0, 0
	}
	return func(c Cell) Cell { return Cell{X: c.X - from.X + to.X, Y: c.Y - from.Y + to.Y, Z: c.Z - from.Z + to.Z} }
}

// home sorts dabs, and slides the first to the origin.
func (o *oracle) home(dabs []dab) []dab {
	dabs = moved(dabs, o.slide(Cell{}, Cell{}))
	return moved(dabs, o.slide(dabs[0].Cell, Cell{}))
}

// kind names a piece after a move by all the ways in which it can lie.
func (o *oracle) kind(piece int, m move) string {
	var ways []string
	for _, way := range o.ways[piece] {
		ways = append(ways, spelled(o.home(moved(way, m.apply))))
	}
	slices.Sort(ways)
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(ways, "|"))))[:12]
}

func (o *oracle) matches(d dab) bool {
	if rule, ruled := o.ColorRules[d.color]; ruled {
		return slices.Contains(rule, o.Colors[d.Cell])
	}
	return d.color == "" || d.color == o.Colors[d.Cell]
}

// rules say what a packing may leave out.
type rules struct{ gaps, unused bool }

// verify checks a solution against the puzzle.
func verify(p *Puzzle, solution []Placement, allow rules) error {
	return newOracle(p).verify(solution, allow)
}

func (o *oracle) verify(solution []Placement, allow rules) error {
	empty, used := make(map[Cell]bool), make(map[string]int)
	for _, d := range o.board {
		empty[d.Cell] = true
	}
	for i, placed := range solution {
		dabs := placedDabs(placed)
		if given := i < len(o.Placed); placed.Given != given || given && !slices.Equal(o.Lattice.Sorted(o.Placed[i].Cells), placed.Cells) {
			return fmt.Errorf("placement %d does not match the given pieces", i)
		}
		if !placed.Given && o.ways[o.index(placed.Piece)][spelled(o.home(dabs))] == nil {
			return fmt.Errorf("%v is not the shape of %q", placed.Cells, placed.Piece)
		}
		for _, d := range dabs {
			if !empty[d.Cell] || !o.matches(d) {
				return fmt.Errorf("%q is on %v, which is not free or of its colour", placed.Piece, d)
			}
			delete(empty, d.Cell)
		}
		used[placed.Piece]++
	}
	for i, piece := range o.Pieces {
		most, limited := piece.Copies.Max()
		if n := used[o.Name(i)]; limited && n > most || n < piece.Copies.Min() && !allow.unused {
			return fmt.Errorf("%q is used %d times, not %v", o.Name(i), n, piece.Copies)
		}
	}
	for c := range empty {
		if !allow.gaps && (!slices.Contains(o.Optional, c) || o.MaxEmpty != nil && len(empty) > *o.MaxEmpty) {
			return fmt.Errorf("%v is one of %d empty cells", c, len(empty))
		}
	}
	return nil
}

func (o *oracle) index(name string) int {
	for i := range o.Pieces {
		if o.Name(i) == name {
			return i
		}
	}
	return -1
}

// A viewpoint is a move of the whole puzzle.
type viewpoint struct {
	apply func(Cell) Cell
	kinds map[string]string // by the name of a piece
}

func (o *oracle) viewpoint(m move) viewpoint {
	slide := o.slide(moved(o.board, m.apply)[0].Cell, o.board[0].Cell)
	v := viewpoint{func(c Cell) Cell { return slide(m.apply(c)) }, make(map[string]string)}
	for i := range o.Pieces {
		v.kinds[o.Name(i)] = o.kind(i, m)
	}
	return v
}

// picture identifies a solution as seen from a viewpoint, whatever its names.
func (v viewpoint) picture(solution []Placement) string {
	var pieces []string
	for _, placed := range solution {
		kind := v.kinds[placed.Piece]
		if placed.Given {
			kind = "given"
		}
		pieces = append(pieces, kind+spelled(moved(placedDabs(placed), v.apply)))
	}
	slices.Sort(pieces)
	return strings.Join(pieces, "|")
}

func (o *oracle) given() []Placement {
	var given []Placement
	for _, placed := range o.Placed {
		given = append(given, Placement{Piece: placed.Piece, Cells: placed.Cells, Given: true})
	}
	return given
}

// symmetries lists the viewpoints from which the board, the given pieces and the
// pieces left look the same.
func (o *oracle) symmetries(allow rules) []viewpoint {
	looks := func(v viewpoint) (board, pieces string) {
		marked := slices.Clone(o.board)
		for i, d := range marked {
			covered := slices.ContainsFunc(o.Placed, func(placed Placement) bool { return slices.Contains(placed.Cells, d.Cell) })
			optional := !allow.gaps && !covered && slices.Contains(o.Optional, d.Cell) && *cmp.Or(o.MaxEmpty, new(1)) > 0
			marked[i].color = fmt.Sprint(o.Colors[d.Cell], optional)
		}
		left := make(map[string][2]int)
		for i, piece := range o.Pieces {
			used := len(slices.DeleteFunc(o.given(), func(placed Placement) bool { return placed.Piece != o.Name(i) }))
			kind := v.kinds[o.Name(i)]
			if most, _ := piece.Copies.Max(); most > used {
				left[kind] = [2]int{left[kind][0] + max(piece.Copies.Min()-used, 0), min(left[kind][1]+most-used, MaxCopies)}
			}
		}
		return spelled(moved(marked, v.apply)) + v.picture(o.given()), fmt.Sprint(left)
	}
	var found []viewpoint
	board, pieces := looks(o.viewpoint(movesOf(o.Lattice)[0]))
	for _, m := range movesOf(o.Lattice) {
		v := o.viewpoint(m)
		if movedBoard, movedPieces := looks(v); movedBoard == board && movedPieces == pieces && (!o.KeepMirrors || !m.flips) {
			found = append(found, v)
		}
	}
	return found
}

// naiveSearch tries everything. Its results are keyed by picture.
type naiveSearch struct {
	*oracle
	allow     rules
	plain     viewpoint
	empty     map[Cell]bool
	used      map[string]int
	placed    []Placement
	solutions map[string][]Placement
	budget    int
}

// solutions returns nil if there is too much to try.
func (o *oracle) solutions(allow rules) map[string][]Placement {
	s := naiveSearch{
		oracle: o, allow: allow, plain: o.viewpoint(movesOf(o.Lattice)[0]), budget: 700,
		empty: map[Cell]bool{}, used: map[string]int{}, solutions: map[string][]Placement{},
	}
	for _, d := range o.board {
		s.empty[d.Cell] = true
	}
	for _, given := range o.given() {
		given.Cells = o.Lattice.Sorted(given.Cells)
		s.lay(given, true)
	}
	if s.fill(o.board); s.budget < 0 {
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

func (s *naiveSearch) fill(cells []dab) {
	for len(cells) > 0 && !s.empty[cells[0].Cell] {
		cells = cells[1:]
	}
	if s.budget--; s.budget < 0 {
		return
	}
	if len(cells) == 0 {
		if s.verify(s.placed, s.allow) == nil {
			s.solutions[s.plain.picture(s.placed)] = slices.Clone(s.placed)
		}
		return
	}
	for i, piece := range s.Pieces {
		most, _ := piece.Copies.Max()
		for _, way := range s.ways[i] {
			slide := s.slide(way[0].Cell, cells[0].Cell)
			blocked := func(d dab) bool { return !s.empty[slide(d.Cell)] || !s.matches(dab{slide(d.Cell), d.color}) }
			if s.used[s.Name(i)] == most || slide(way[0].Cell) != cells[0].Cell || slices.ContainsFunc(way, blocked) {
				continue
			}
			placed := Placement{Piece: s.Name(i)}
			for _, d := range way {
				placed.Cells, placed.Colors = append(placed.Cells, slide(d.Cell)), append(placed.Colors, d.color)
			}
			s.lay(placed, true)
			s.fill(cells)
			s.lay(placed, false)
		}
	}
	if s.allow.gaps || slices.Contains(s.Optional, cells[0].Cell) {
		s.fill(cells[1:])
	}
}

// orbitOf names the class of a solution under the symmetries.
func orbitOf(solution []Placement, symmetries []viewpoint) string {
	var images []string
	for _, v := range symmetries {
		images = append(images, v.picture(solution))
	}
	return slices.Min(images)
}
