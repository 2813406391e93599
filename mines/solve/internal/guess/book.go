package guess

import (
	"cmp"
	_ "embed" // for the book
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// A Book gives the move in some openings. The first few positions recur in most
// games, so a long search of them, made once, costs nothing in play.
type Book map[Opening]image.Point

// An Opening is a position with few settled cells, as text: "0,0=1 29,0=2" has
// two numbers, and "3,1=*" is a proved mine. Of a position's four mirror images,
// the one whose text sorts first stands for all.
type Opening string

// openingCells is the most settled cells that an opening has.
const openingCells = 24

//go:embed book.txt
var expertBookText string

var expertBook = sync.OnceValue(func() Book {
	book, err := ParseBook(expertBookText)
	if err != nil {
		panic(err) // the file is part of the program, and a test reads it
	}
	return book
})

// BookFor returns the book of a game, or nil if it has none. It must not be changed.
func BookFor(spec mines.Spec) Book {
	expert := mines.Expert()
	if spec.Size != expert.Size || spec.Mines != expert.Mines || !spec.Neighbors.Or(grid.Eight()).Equal(grid.Eight()) {
		return nil
	}
	return expertBook()
}

// ParseBook reads lines such as "0,0=1 -> 29,0". A # starts a comment.
func ParseBook(text string) (Book, error) {
	book := Book{}
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(strings.TrimSpace(line), "#")
		if line == "" {
			continue
		}
		opening, move, _ := strings.Cut(line, " -> ")
		cell, ok := textio.ParsePair(strings.TrimSpace(move), ",")
		if !ok {
			return nil, fmt.Errorf("book line %q: expected a move such as 29,0 after the arrow", line)
		}
		book[Opening(opening)] = cell
	}
	return book, nil
}

// A Mirror reflects a board left to right, top to bottom, both or neither. Each
// is its own inverse.
type Mirror struct{ X, Y bool }

// Apply returns the image of a cell on a board of the given size.
func (m Mirror) Apply(cell, size image.Point) image.Point {
	if m.X {
		cell.X = size.X - 1 - cell.X
	}
	if m.Y {
		cell.Y = size.Y - 1 - cell.Y
	}
	return cell
}

// IsOpening reports whether a position has few enough settled cells to be an opening.
func IsOpening(f *field.Field) bool { return f.Len()-f.Unknown <= openingCells }

// OpeningOf returns the opening that stands for a position, and the mirror that
// turns one into the other.
func OpeningOf(f *field.Field) (Opening, Mirror) {
	var settled []field.Cell
	for cell, state := range f.State {
		if state != field.Unknown {
			settled = append(settled, field.Cell(cell))
		}
	}
	var firstMirror Mirror
	first := writeOpening(f, settled, firstMirror)
	for _, mirror := range [...]Mirror{{X: true}, {Y: true}, {X: true, Y: true}} {
		if text := writeOpening(f, settled, mirror); text < first {
			first = text
			firstMirror = mirror
		}
	}
	return first, firstMirror
}

// writeOpening lists the settled cells as seen in a mirror, in reading order.
func writeOpening(f *field.Field, settled []field.Cell, mirror Mirror) Opening {
	mirrored := func(cell field.Cell) image.Point { return mirror.Apply(f.Point(cell), f.Size) }
	slices.SortFunc(settled, func(a, b field.Cell) int { return cmp.Compare(f.Cell(mirrored(a)), f.Cell(mirrored(b))) })
	words := make([]string, len(settled))
	for i, cell := range settled {
		shown := "*"
		if f.State[cell] != field.Mine {
			shown = strconv.Itoa(f.Number(cell))
		}
		at := mirrored(cell)
		words[i] = strconv.Itoa(at.X) + "," + strconv.Itoa(at.Y) + "=" + shown
	}
	return Opening(strings.Join(words, " "))
}

// lookUp returns the book's cell for a position, if it has one.
func (b Book) lookUp(f *field.Field) (field.Cell, bool) {
	if len(b) == 0 || !IsOpening(f) {
		return field.None, false
	}
	opening, mirror := OpeningOf(f)
	cell, found := b[opening]
	return f.Cell(mirror.Apply(cell, f.Size)), found
}
