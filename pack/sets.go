package pack

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack/lattice"
	"github.com/gridkit/gridkit/shape"
)

// A Set is a well-known collection of pieces.
type Set struct {
	Name    string
	Lattice lattice.Lattice
}

// A family is all the pieces of one area on a lattice.
type family struct {
	Set
	area int
}

// families lists the sets that are generated here. Package shape has the
// smaller polyominoes, with their customary letters.
func families() []family {
	all := []family{{Set{"heptominoes", lattice.Square}, 7}}
	add := func(l lattice.Lattice, names ...string) {
		for i, name := range names {
			all = append(all, family{Set{name, l}, i + 1})
		}
	}
	add(lattice.Cube, "monocubes", "dicubes", "tricubes", "tetracubes", "pentacubes", "hexacubes")
	add(lattice.Hex, "monohexes", "dihexes", "trihexes", "tetrahexes", "pentahexes", "hexahexes")
	add(lattice.Triangle, "moniamonds", "diamonds", "triamonds", "tetriamonds", "pentiamonds", "hexiamonds", "heptiamonds", "octiamonds")
	return all
}

const (
	oneSidedPrefix   = "one-sided-"
	somaSet          = "soma"
	solidPentominoes = "solid-pentominoes"
)

// Sets returns the sets that [Puzzle.AddSet] knows.
func Sets() []Set {
	var sets []Set
	for _, name := range shape.SetNames() {
		sets = append(sets, Set{name, lattice.Square})
	}
	for _, f := range families() {
		sets = append(sets, f.Set)
		if f.Lattice != lattice.Cube {
			sets = append(sets, Set{oneSidedPrefix + f.Name, f.Lattice})
		}
	}
	return append(sets, Set{somaSet, lattice.Cube}, Set{solidPentominoes, lattice.Cube})
}

// FindSet returns the set that a name such as "soma" or "pentominoes:UXY" takes
// its pieces from.
func FindSet(name string) (Set, error) {
	name, _, _ = strings.Cut(name, ":")
	var names []string
	for _, set := range Sets() {
		if strings.EqualFold(set.Name, name) {
			return set, nil
		}
		names = append(names, set.Name)
	}
	return Set{}, textio.Unknown("set", name, names)
}

// AddSet appends to p.Pieces those of one of the [Sets], each with so many copies.
// The set must be of the puzzle's lattice, but polyominoes also serve as flat solids.
//
// A colon picks some by their letters, as in "pentominoes:UXY". A one-sided set
// also sets p.Flip to false. A letter that is already a piece's name gets the
// area added, so the T tetromino becomes T4 after the pentominoes.
func (p *Puzzle) AddSet(name string, copies Copies) error {
	set, err := FindSet(name)
	if err != nil {
		return err
	}
	if set.Lattice != p.Lattice && (set.Lattice != lattice.Square || p.Lattice != lattice.Cube) {
		return fmt.Errorf("the set %s is for the %v grid, but the puzzle is on the %v grid", set.Name, set.Lattice, p.Lattice)
	}
	pieces, err := set.pieces()
	if _, letters, some := strings.Cut(name, ":"); some && err == nil {
		pieces, err = pick(pieces, letters)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", set.Name, err)
	}
	taken := make(map[string]bool)
	for _, piece := range p.Pieces {
		taken[piece.Name] = true
	}
	for _, piece := range pieces {
		if taken[piece.Name] {
			piece.Name += strconv.Itoa(len(piece.AllCells()))
		}
		piece.Copies = copies
		taken[piece.Name] = true
		p.Pieces = append(p.Pieces, piece)
	}
	if strings.HasPrefix(set.Name, oneSidedPrefix) {
		p.Flip = new(false)
	}
	return nil
}

func (s Set) pieces() ([]Piece, error) {
	base, oneSided := strings.CutPrefix(s.Name, oneSidedPrefix)
	for _, f := range families() {
		if f.Name == base {
			return f.pieces(oneSided), nil
		}
	}
	if s.Name == somaSet {
		return somaPieces(), nil
	}
	shapes, _, err := shape.Set(strings.TrimPrefix(s.Name, "solid-"))
	pieces := make([]Piece, len(shapes))
	for i, named := range shapes {
		pieces[i] = Piece{Name: named.Name, Shape: named.Shape}
	}
	return pieces, err
}

// pieces names a family's pieces A to Z, then A1 to Z1, and so on. In a one-sided
// set, a mirror image follows its twin and takes its name in lower case.
func (f family) pieces(oneSided bool) []Piece {
	const letters = 26
	var pieces []Piece
	turns := f.Lattice.Motions(true, false)
	for i, form := range f.Lattice.Polyforms(f.area, f.Lattice != lattice.Cube) {
		name := string(rune('A' + i%letters))
		if i >= letters {
			name += strconv.Itoa(i / letters)
		}
		pieces = append(pieces, Piece{Name: name, Cells: form.Cells})
		twin := form.Moved(f.Lattice.Mirror()).Orientations(turns)[0]
		if oneSided && twin.Key() != form.Key() {
			pieces = append(pieces, Piece{Name: strings.ToLower(name), Cells: twin.Cells})
		}
	}
	return pieces
}

// somaPieces returns Piet Hein's seven: the bent tricube, and one more cube on it.
func somaPieces() []Piece {
	bent := []Cell{{}, {X: 1}, {Y: 1}}
	with := func(name string, extra Cell) Piece { return Piece{Name: name, Cells: append(slices.Clip(bent), extra)} }
	return []Piece{
		{Name: "V", Cells: bent},
		with("L", Cell{X: 2}),
		with("T", Cell{X: -1}),
		with("Z", Cell{X: 1, Y: -1}),
		with("A", Cell{X: 1, Z: 1}),
		with("B", Cell{Y: 1, Z: 1}),
		with("P", Cell{Z: 1}),
	}
}

// pick returns the pieces named in a run of letters, each perhaps with digits.
func pick(set []Piece, letters string) ([]Piece, error) {
	names := make([]string, len(set))
	for i, piece := range set {
		names[i] = piece.Name
	}
	var picked []Piece
	for rest := letters; rest != "" || picked == nil; {
		_, size := utf8.DecodeRuneInString(rest)
		after := strings.TrimLeft(rest[size:], "0123456789")
		name := rest[:len(rest)-len(after)]
		i := slices.Index(names, name)
		if i < 0 {
			return nil, fmt.Errorf("no piece is called %q; use %s", name, textio.List(names, "or"))
		}
		picked = append(picked, set[i])
		rest = after
	}
	return picked, nil
}
