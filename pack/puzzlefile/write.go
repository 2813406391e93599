package puzzlefile

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
)

// WriteText writes a puzzle in the text format: see [File.WriteText].
func WriteText(w io.Writer, p *pack.Puzzle) error { return (&File{Puzzle: p}).WriteText(w) }

// WriteText writes the file in the text format, in which a board starts at 0,0.
// It fails before writing if that format cannot hold the puzzle: each name must be
// one plain word, and each colour a digit.
func (f *File) WriteText(w io.Writer) error {
	p := f.Puzzle
	if err := p.ValidateDraft(); err != nil {
		return err
	}
	if err := checkFitsText(p); err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	if p.Lattice != lattice.Square {
		fmt.Fprintf(out, "grid %v\n\n", p.Lattice)
	}
	origin := writeBoard(out, p)
	if f.Goal != (Goal{}) {
		fmt.Fprintf(out, "\ngoal %v\n", f.Goal)
	}
	yesOrNo := map[bool]string{true: "yes", false: "no"}
	if flips := p.Flips(pack.Piece{}); flips == (p.Lattice == lattice.Cube) {
		fmt.Fprintf(out, "\nflip %s\n", yesOrNo[flips])
	}
	if !p.Turns(pack.Piece{}) {
		fmt.Fprint(out, "\nturn no\n")
	}
	if p.MaxEmpty != nil {
		fmt.Fprintf(out, "\nmax-empty %d\n", *p.MaxEmpty)
	}
	for i, piece := range p.Pieces {
		piece.Name = p.Name(i)
		writePiece(out, p.Lattice, piece)
	}
	for _, placed := range p.Placed {
		fmt.Fprint(out, "\nplace ", placed.Piece)
		for _, c := range placed.Cells {
			fmt.Fprint(out, " ", p.Lattice.Format(c.Sub(origin)))
		}
		fmt.Fprintln(out)
	}
	if len(p.Labels) > 0 {
		fmt.Fprintln(out)
	}
	for _, c := range slices.SortedFunc(maps.Keys(p.Labels), grid.ReadingOrder) {
		fmt.Fprintf(out, "label %d,%d %s\n", c.X-origin.X, c.Y-origin.Y, p.Labels[c])
	}
	return out.Flush()
}

func checkFitsText(p *pack.Puzzle) error {
	cannot := func(what string) error { return fmt.Errorf("the text format cannot hold %s: use JSON", what) }
	words := slices.Sorted(maps.Values(p.Labels))
	onBoard := slices.Compact(slices.Sorted(maps.Values(p.Colors)))
	for i, piece := range p.Pieces {
		words = append(words, p.Name(i))
		for _, color := range piece.Colors {
			if color == p.Name(i) || !slices.Contains(onBoard, color) {
				return cannot(fmt.Sprintf("the colours of piece %q", p.Name(i)))
			}
		}
		if pack.CheckSize(p.Lattice.Bounds(piece.AllCells()).Size()) != nil {
			return cannot(fmt.Sprintf("a piece as wide as %q", p.Name(i)))
		}
	}
	for _, word := range words {
		if !slices.Equal(textio.Fields([]byte(word)), []string{word}) || textio.Printable(word) != word || strings.Contains(word, "//") {
			return cannot(fmt.Sprintf("the name %q, which is not one word", word))
		}
	}
	switch {
	case slices.ContainsFunc(onBoard, func(color string) bool { return len(color) != 1 || !isColor(rune(color[0])) }):
		return cannot("a colour that is not a digit from 1 to 9")
	case slices.ContainsFunc(p.Optional, func(c pack.Cell) bool { return p.Colors[c] != "" }):
		return cannot("a cell that is both optional and coloured")
	case slices.ContainsFunc(p.Placed, func(placed pack.Placement) bool { return len(placed.Cells) > longestPlaced }):
		return cannot("so large a placed piece")
	case len(p.ColorRules) > 0 || p.KeepMirrors:
		return cannot("rules for colours or mirror images")
	case p.Board == nil && len(p.Cells) == 0:
		return cannot("a board with no cell")
	}
	return nil
}

// writeBoard returns the cell that the text calls 0,0.
func writeBoard(out io.Writer, p *pack.Puzzle) (origin pack.Cell) {
	cells := p.BoardCells()
	symbols := make(map[pack.Cell]byte)
	for _, c := range p.Optional {
		symbols[c] = '+'
	}
	for c, color := range p.Colors {
		symbols[c] = color[0]
	}
	box := p.Lattice.Bounds(cells)
	if p.Board != nil {
		box = lattice.Box{Max: pack.Cell{X: p.Board.Size().X - 1, Y: p.Board.Size().Y - 1}}
	}
	if size := box.Size(); len(symbols) == 0 && len(cells) == size.X*size.Y*size.Z {
		fmt.Fprintf(out, "board %dx%d", size.X, size.Y)
		if p.Lattice == lattice.Cube {
			fmt.Fprint(out, "x", size.Z)
		}
		fmt.Fprintln(out)
		return box.Min
	}
	if p.Board != nil { // keep its solid rim
		for solid := range p.Board.All() {
			symbols[pack.Cell{X: solid.X, Y: solid.Y}] = '#'
		}
		cells = box.Cells()
	}
	symbol := func(c pack.Cell) byte { return cmp.Or(symbols[c], plainSymbol(p.Lattice, c, '.')) }
	fmt.Fprintf(out, "board\n%s\n", strings.Join(drawCells(p.Lattice, cells, symbol, '#'), "\n"))
	return box.Min
}

func plainSymbol(l lattice.Lattice, c pack.Cell, usual byte) byte {
	if l == lattice.Triangle {
		return "^v"[c.Z]
	}
	return usual
}

func writePiece(out io.Writer, l lattice.Lattice, piece pack.Piece) {
	heading := []string{"\npiece", piece.Name}
	if piece.Copies == pack.AtLeast(0) {
		heading = append(heading, "any")
	} else if piece.Copies != pack.Exactly(1) || isCount(piece.Name) {
		heading = append(heading, "x"+piece.Copies.String())
	}
	prefix := map[bool]string{false: "no-"}
	if piece.Flip != nil {
		heading = append(heading, prefix[*piece.Flip]+"flip")
	}
	if piece.Turn != nil {
		heading = append(heading, prefix[*piece.Turn]+"turn")
	}
	if piece.InParts {
		heading = append(heading, "parts")
	}
	symbol := func(c pack.Cell) byte {
		if color := piece.Colors[c]; color != "" {
			return color[0]
		}
		return plainSymbol(l, c, '#')
	}
	fmt.Fprintf(out, "%s\n%s\n", strings.Join(heading, " "), strings.Join(drawCells(l, piece.AllCells(), symbol, '.'), "\n"))
}
