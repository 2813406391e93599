package scene

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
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
			l.letters[i] = []rune{r}
			l.colors[r] = len(l.colors)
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
	*own = append(*own, letter)
	l.colors[letter] = len(l.colors)
	return letter
}

// key says which letters stand for which pieces, or is empty if each is a name.
func (l *lettering) key(placements []pack.Placement) string {
	used := make(map[string]bool)
	for _, placed := range placements {
		used[placed.Piece] = true
	}
	var entries []string
	for i, letters := range l.letters {
		if name := l.puzzle.Name(i); used[name] && string(letters) != name {
			entries = append(entries, strings.Join(strings.Split(string(letters), ""), " ")+" = "+name)
		}
	}
	return strings.Join(entries, ", ")
}

// The owners of cells that no piece covers.
const (
	offBoard = -1
	nobody   = 0
)

// A packingView is pieces on a puzzle's board, ready to be drawn.
type packingView struct {
	puzzle     *pack.Puzzle
	lattice    lattice.Lattice
	placements []pack.Placement
	cells      []pack.Cell
	box        lattice.Box
	owners     []int32 // by cell of the box: its placement, from 1
	letters    []rune  // by owner
	lettering  *lettering
	painted    map[pack.Cell]string // the colours of the pieces' cells
	paints     map[string]color.RGBA
}

func newPackingView(p *pack.Puzzle, placements []pack.Placement) *packingView {
	v := &packingView{puzzle: p, lattice: p.Lattice, placements: placements, cells: p.BoardCells(), lettering: newLettering(p)}
	v.box = p.Lattice.Bounds(v.cells)
	v.owners = slices.Repeat([]int32{offBoard}, v.index(v.box.Max)+1)
	for _, c := range v.cells {
		v.owners[v.index(c)] = nobody
	}
	// In a solid, or with pieces in parts, a piece's cells are not seen to join.
	const fewPieces = 52
	scattered := p.Lattice == lattice.Cube || slices.ContainsFunc(p.Pieces, func(piece pack.Piece) bool { return piece.InParts })
	for i := 0; i < len(p.Pieces) && len(p.Pieces) <= fewPieces && p.Lattice != lattice.Square; i++ {
		v.lettering.pick(p.Name(i), nil) // so that a piece has one letter in every solution
	}
	v.letters = make([]rune, len(placements)+1)
	var avoided []rune
	for i, placed := range placements {
		avoided = avoided[:0]
		if scattered && len(placements) <= fewPieces {
			avoided = append(avoided, v.letters...)
		}
		for _, c := range placed.Cells {
			for _, step := range p.Lattice.Steps(c) {
				avoided = append(avoided, v.letters[max(v.owner(c.Add(step)), nobody)])
			}
			v.owners[v.index(c)] = int32(i + 1)
		}
		v.letters[i+1] = v.lettering.pick(placed.Piece, avoided)
	}
	v.mixPaints()
	return v
}

// mixPaints picks what to show for each of the puzzle's colours: the colour itself
// if it has a usual name, and else the next of a few.
func (v *packingView) mixPaints() {
	v.painted, v.paints = make(map[pack.Cell]string), make(map[string]color.RGBA)
	for _, placed := range v.placements {
		for i, name := range placed.Colors {
			v.painted[placed.Cells[i]] = name
		}
	}
	names := slices.AppendSeq(slices.Collect(maps.Values(v.painted)), maps.Values(v.puzzle.Colors))
	slices.Sort(names)
	spare := []color.RGBA{draw.Ink, draw.Cover, draw.Vermilion, draw.Blue, draw.Green, draw.Yellow, draw.Purple, draw.Gray, draw.Orange}
	known := map[string]color.RGBA{}
	for i, name := range strings.Fields("black white red blue green yellow purple grey orange") {
		known[name] = spare[i]
	}
	for _, name := range slices.Compact(names) {
		if name != "" {
			v.paints[name] = cmp.Or(known[strings.ToLower(name)], spare[len(v.paints)%len(spare)])
		}
	}
}

// paintOn returns the colour of the piece on a cell, or else of the board there.
func (v *packingView) paintOn(c pack.Cell) string { return cmp.Or(v.painted[c], v.puzzle.Colors[c]) }

func (v *packingView) index(c pack.Cell) int {
	size, inside := v.box.Size(), c.Sub(v.box.Min)
	return (inside.Z*size.Y+inside.Y)*size.X + inside.X
}

func (v *packingView) owner(c pack.Cell) int {
	if !v.box.Holds(c) {
		return offBoard
	}
	return int(v.owners[v.index(c)])
}

func (v *packingView) fill(owner int) color.RGBA {
	return draw.Distinct(v.lettering.colors[v.letters[owner]])
}

func (v *packingView) look(c pack.Cell) draw.Cell {
	owner, look := v.owner(c), emptyCell()
	if owner > 0 {
		letter := string(v.letters[owner])
		return draw.Cell{Fill: v.fill(owner), Text: letter, Plain: letter, Group: owner}
	}
	if owner == offBoard {
		look = solidCell()
	}
	look.Text = v.puzzle.Labels[image.Pt(c.X, c.Y)]
	return look
}

// legend names the letters that are not their pieces' names, and the colours.
func (v *packingView) legend() []draw.Key {
	const mostKeys = 60
	var keys []draw.Key
	for i, placed := range v.placements {
		letter := string(v.letters[i+1])
		key := draw.Key{Label: letter + " = " + placed.Piece, Color: v.fill(i + 1)}
		if letter == placed.Piece || slices.Contains(keys, key) {
			continue
		}
		if len(keys) == mostKeys {
			keys = append(keys, draw.Key{Label: "and more letters", Color: draw.Paper})
			break
		}
		keys = append(keys, key)
	}
	for _, name := range slices.Sorted(maps.Keys(v.paints)) {
		keys = append(keys, draw.Key{Label: "colour " + name, Symbol: draw.Dot, Color: v.paints[name]})
	}
	return keys
}

// Packing shows pieces on a puzzle's board, for a terminal. Without colour the
// cells are letters, and key explains those that are not the pieces' own names.
func Packing(p *pack.Puzzle, placements []pack.Placement) (scene *draw.Scene, key string) {
	v := newPackingView(p, placements)
	switch p.Lattice {
	case lattice.Cube:
		scene = v.layers()
	case lattice.Hex:
		scene = v.hexagons()
	case lattice.Triangle:
		scene = v.triangles()
	default:
		scene = v.squares()
	}
	return scene, v.lettering.key(placements)
}

// PackingPicture shows pieces on a puzzle's board, for a picture. Cubes come as
// layers and steps to build by. A small picture, for a sheet, has no steps.
func PackingPicture(p *pack.Puzzle, placements []pack.Placement, small bool) *draw.Scene {
	v := newPackingView(p, placements)
	if p.Lattice == lattice.Square && len(v.paints) == 0 {
		return v.squares()
	}
	width := 1000.0
	if small {
		width = 300
	}
	plan := v.newPlan(width)
	scene := &draw.Scene{Figure: &draw.Figure{Size: plan.size(), Paint: plan.paint}, Legend: v.legend()}
	if p.Lattice == lattice.Cube && !small && len(placements) > 0 {
		scene.Figure = v.instructions(width)
	}
	return scene
}
