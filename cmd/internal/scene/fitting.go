package scene

import (
	"image"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/pack"
)

// Fitting shows the board with the pieces in their holes, and the table that they
// came from. A piece has the same letter on both; pieces never touch, so the
// letters may repeat.
func Fitting(board, table *grid.Bits, fitting *pack.Fitting) (onBoard, onTable *draw.Scene) {
	const letters = 52
	holes, pieces := newMarked(board), newMarked(table)
	for m := range fitting.Matches() {
		mark := uint8(m.Piece.Index%letters + 1)
		holes.mark(m.Hole, mark)
		pieces.mark(m.Piece, mark)
	}
	return holes.scene("board"), pieces.scene("table")
}

// A marked is a grid with a letter, from 1, on some of its cells.
type marked struct {
	solid *grid.Bits
	marks []uint8
}

func newMarked(solid *grid.Bits) marked {
	return marked{solid, make([]uint8, solid.Size().X*solid.Size().Y)}
}

func (m marked) at(c image.Point) *uint8 { return &m.marks[c.Y*m.solid.Size().X+c.X] }

func (m marked) mark(part pack.Part, mark uint8) {
	for c := range part.Cells() {
		*m.at(c) = mark
	}
}

func (m marked) scene(title string) *draw.Scene {
	return &draw.Scene{Title: title, Size: m.solid.Size(), Rulers: true, Cell: func(c image.Point) draw.Cell {
		switch mark := int(*m.at(c)); {
		case mark > 0:
			return draw.Cell{Fill: draw.Distinct(mark - 1), Text: string(nthLetter(mark - 1)), Group: mark}
		case m.solid.At(c):
			return solidCell()
		}
		return emptyCell()
	}}
}
