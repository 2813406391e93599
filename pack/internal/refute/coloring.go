package refute

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
)

// A coloring is what the pieces can do under one pattern: which numbers of dark
// cells can go with a number of covered cells. It errs towards allowing.
//
// On a chessboard, a T tetromino covers 1 or 3 dark cells and each of the other
// four covers 2. So the five cover 9 or 11, and 5×4, with 10, has no solution.
type coloring struct {
	pattern
	owed                 coverage   // the compulsory pieces, together
	darkest, lightest    []coverage // the optional pieces, by their share of dark
	unit, drift, modulus int64      // see congruence
}

// A coverage is what one piece covers.
type coverage struct {
	area, least, most int64 // cells, and dark cells
	copies            int64
}

// colorings returns one for each pattern, with a task's kinds counted as given.
func colorings(t *tiling.Task, kinds []tiling.Kind) []coloring {
	length := 0
	for _, form := range t.Forms {
		length = max(length, form.Size.X, form.Size.Y)
	}
	var all []coloring
	var census []int64
	for _, p := range patterns(t.Lattice, length) {
		s := coloring{pattern: p}
		for kind, k := range kinds {
			piece := coverage{area: int64(k.Area), least: -1}
			for _, form := range t.FormsOf(kind) {
				census = p.census(census, form.Cells)
				s.observe(&piece, census)
			}
			if piece.least >= 0 { // it fits somewhere
				s.addKind(piece, k)
			}
		}
		s.lightest = slices.Clone(s.darkest)
		slices.SortFunc(s.darkest, func(a, b coverage) int { return cmp.Compare(b.most*a.area, a.most*b.area) })
		slices.SortFunc(s.lightest, func(a, b coverage) int { return cmp.Compare(a.least*b.area, b.least*a.area) })
		all = append(all, s)
	}
	return all
}

// observe notes that a piece can cover each of these numbers of dark cells.
func (s *coloring) observe(piece *coverage, darks []int64) {
	for _, dark := range darks {
		if piece.least < 0 {
			piece.least = dark
		}
		if s.modulus != 1 {
			s.modulus = gcd(s.modulus, dark-piece.least)
		}
		piece.least, piece.most = min(piece.least, dark), max(piece.most, dark)
	}
}

func (s *coloring) addKind(piece coverage, k tiling.Kind) {
	s.owed.area += int64(k.Min) * piece.area
	s.owed.least += int64(k.Min) * piece.least
	s.owed.most += int64(k.Min) * piece.most
	piece.copies = int64(k.Max - k.Min)
	if piece.copies == 0 {
		return
	}
	s.darkest = append(s.darkest, piece)
	// Euclid's algorithm on the vectors (area, dark) keeps a basis of two:
	// (unit, drift) and (0, modulus). From (2, 1) and (3, 1) it makes (1, 0) and
	// (0, 1): any number of dark cells. From (2, 1) alone, always half the area.
	area, dark := piece.area, piece.least
	for area != 0 {
		times := s.unit / area
		s.unit, area = area, s.unit-times*area
		s.drift, dark = dark, s.drift-times*dark
	}
	s.modulus = gcd(s.modulus, dark)
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// congruence returns a number that the dark cells equal, modulo s.modulus, when
// so many cells are covered: each unit of optional area adds drift to it.
func (s *coloring) congruence(covered int64) int64 {
	if s.unit == 0 {
		return s.owed.least
	}
	return s.owed.least + (covered-s.owed.area)/s.unit*s.drift
}

// span returns the fewest and the most dark cells among so many covered. The
// optional pieces are taken greedily, the last of them in part.
func (s *coloring) span(covered int64) (least, most int64) {
	least, most = s.owed.least, s.owed.most
	for i, rest := 0, covered-s.owed.area; i < len(s.darkest) && rest > 0; i++ {
		piece := s.darkest[i]
		area := min(rest, piece.copies*piece.area)
		most += area * piece.most / piece.area
		rest -= area
	}
	for i, rest := 0, covered-s.owed.area; i < len(s.lightest) && rest > 0; i++ {
		piece := s.lightest[i]
		area := min(rest, piece.copies*piece.area)
		least += (area*piece.least + piece.area - 1) / piece.area
		rest -= area
	}
	return least, most
}

// allows reports whether the pieces might cover so many cells of a board with
// so many dark and light ones.
func (s *coloring) allows(covered, dark, light int64) bool {
	least, most := s.span(covered)
	least, most = max(least, covered-light), min(most, dark)
	first := s.congruence(covered)
	if s.modulus > 0 {
		first = least + modulo(first-least, s.modulus)
	}
	return least <= first && first <= most
}

func modulo(a, b int64) int64 { return (a%b + b) % b }

// byColoring says why the pieces cannot cover so many of some cells, which are
// called what, or returns "".
func byColoring(colorings []coloring, covered int, cells []lattice.Cell, what string) string {
	var census []int64
	for _, s := range colorings {
		census = s.census(census, cells)
		for class, dark := range census {
			if light := int64(len(cells)) - dark; !s.allows(int64(covered), dark, light) {
				return fmt.Sprintf("colouring argument: make a cell dark where %s; then %s has %d dark and %d light cells, but the pieces cover %s",
					s.describe(class), what, dark, light, s.demand(int64(covered), dark, light))
			}
		}
	}
	return ""
}

// demand says what the pieces cover that the board cannot give.
func (s *coloring) demand(covered, dark, light int64) string {
	least, most := s.span(covered)
	switch {
	case least == most || s.modulus == 0:
		return fmt.Sprintf("exactly %d dark and %d light ones", least, covered-least)
	case least > dark:
		return fmt.Sprintf("at least %d dark ones", least)
	case covered-most > light:
		return fmt.Sprintf("at least %d light ones", covered-most)
	}
	rest := modulo(s.congruence(covered), s.modulus)
	if s.modulus == 2 {
		return [2]string{"an even", "an odd"}[rest] + " number of dark ones"
	}
	return fmt.Sprintf("a number of dark ones that is %d mod %d", rest, s.modulus)
}
