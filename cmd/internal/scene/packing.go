package scene

import (
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/pack"
)

func solidCell() draw.Cell { return draw.Cell{Fill: draw.Wall, Plain: "#"} }

func emptyCell() draw.Cell { return draw.Cell{Fill: draw.Floor, Plain: "."} }

// nthLetter returns A to Z, a to z, the digits, and then accented letters.
func nthLetter(n int) rune {
	const plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	if n < len(plain) {
		return rune(plain[n])
	}
	return 'Ā' + rune(n-len(plain))%('ɏ'-'Ā')
}

// A lettering gives each placed piece one character. That is its name where it
// can be, but a longer name needs a stand-in, and so does a copy that touches
// another of the same piece.
type lettering struct {
	puzzle  *pack.Puzzle
	indexOf map[string]int // of a piece, by name
	letters [][]rune       // by piece
	colors  map[rune]int
	issued  int // of nthLetter
}

func newLettering(p *pack.Puzzle) *lettering {
	l := &lettering{puzzle: p, indexOf: map[string]int{}, letters: make([][]rune, len(p.Pieces)), colors: map[rune]int{}}
	for i := range p.Pieces {
		name := p.Name(i)
		if r, size := utf8.DecodeRuneInString(name); size == len(name) && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			l.letters[i], l.colors[r] = []rune{r}, len(l.colors)
		}
		l.indexOf[name] = i
	}
	return l
}

// pick returns a letter of a piece that is none of those it touches.
func (l *lettering) pick(name string, touching []rune) rune {
	own := &l.letters[l.indexOf[name]]
	if i := slices.IndexFunc(*own, func(r rune) bool { return !slices.Contains(touching, r) }); i >= 0 {
		return (*own)[i]
	}
	letter := nthLetter(l.issued)
	for range len(l.colors) {
		if _, taken := l.colors[letter]; taken {
			l.issued++
			letter = nthLetter(l.issued)
		}
	}
	*own, l.colors[letter] = append(*own, letter), len(l.colors)
	return letter
}

// key says which letters stand for which pieces, or is empty if each is a name.
func (l *lettering) key() string {
	var entries []string
	for i, letters := range l.letters {
		if name := l.puzzle.Name(i); len(letters) > 0 && string(letters) != name {
			entries = append(entries, strings.Join(strings.Split(string(letters), ""), " ")+" = "+name)
		}
	}
	return strings.Join(entries, ", ")
}

// Packing shows pieces on a puzzle's board. Without colour, the cells are letters,
// and key explains those that are not the pieces' own names.
func Packing(p *pack.Puzzle, placements []pack.Placement) (scene *draw.Scene, key string) {
	size, lettering := p.Board.Size(), newLettering(p)
	owners := make([]int32, size.X*size.Y) // from 1
	owner := func(c image.Point) int {
		if !c.In(p.Board.Bounds()) {
			return 0
		}
		return int(owners[c.Y*size.X+c.X])
	}
	letters := make([]rune, len(placements)+1)
	var touching []rune
	for i, placed := range placements {
		touching = touching[:0]
		for _, c := range placed.Cells {
			for _, side := range [...]image.Point{{0, -1}, {-1, 0}, {1, 0}, {0, 1}} {
				touching = append(touching, letters[owner(c.Add(side))])
			}
			owners[c.Y*size.X+c.X] = int32(i + 1)
		}
		letters[i+1] = lettering.pick(placed.Piece, touching)
	}
	cell := func(c image.Point) draw.Cell {
		if i := owner(c); i > 0 {
			fill := draw.Distinct(lettering.colors[letters[i]])
			return draw.Cell{Fill: fill, Text: shortName(placements[i-1].Piece), Plain: string(letters[i]), Group: i}
		}
		cell := emptyCell()
		if p.Board.At(c) {
			cell = solidCell()
		}
		cell.Text = p.Labels[c]
		return cell
	}
	return &draw.Scene{Size: size, Cell: cell}, lettering.key()
}

// shortName cuts a name to what a cell can show.
func shortName(name string) string {
	const longest = 3
	if letters := []rune(name); len(letters) > longest {
		return string(letters[:longest])
	}
	return name
}
