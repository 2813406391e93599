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
	onBoard, markHole := lettered("board", board)
	onTable, markPiece := lettered("table", table)
	for m := range fitting.Matches() {
		letter := uint8(m.Piece.Index%letters + 1)
		markHole(m.Hole, letter)
		markPiece(m.Piece, letter)
	}
	return onBoard, onTable
}

// lettered returns the scene of a grid, and a way to put a letter, from 1, on a part of it.
func lettered(title string, solid *grid.Bits) (*draw.Scene, func(pack.Part, uint8)) {
	size := solid.Size()
	marks := make([]uint8, size.X*size.Y)
	put := func(part pack.Part, letter uint8) {
		for c := range part.Cells() {
			marks[c.Y*size.X+c.X] = letter
		}
	}
	cell := func(c image.Point) draw.Cell {
		switch mark := int(marks[c.Y*size.X+c.X]); {
		case mark > 0:
			return draw.Cell{Fill: draw.Distinct(mark - 1), Text: string(nthLetter(mark - 1)), Group: mark}
		case solid.At(c):
			return solidCell()
		}
		return emptyCell()
	}
	return &draw.Scene{Title: title, Size: size, Rulers: true, Cell: cell}, put
}
