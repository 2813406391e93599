package scene

import (
	"image"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/draw"
	"github.com/gridkit/gridkit/pack"
)

// Fitting shows the board with the pieces in their holes, and the table that they
// came from. A piece has the same letter on both; pieces never touch, so the
// letters may repeat.
func Fitting(board, table *grid.Bits, fitting *pack.Fitting) (onBoard, onTable *draw.Scene) {
	const letters = 52
	lettered := func(title string, solid *grid.Bits, part func(pack.Match) pack.Part) *draw.Scene {
		size := solid.Size()
		marks := make([]uint8, size.X*size.Y) // from 1
		for m := range fitting.Matches() {
			for c := range part(m).Cells() {
				marks[c.Y*size.X+c.X] = uint8(m.Piece.Index%letters + 1)
			}
		}
		return &draw.Scene{Title: title, Size: size, Rulers: true, Cell: func(c image.Point) draw.Cell {
			switch mark := int(marks[c.Y*size.X+c.X]); {
			case mark > 0:
				return draw.Cell{Fill: draw.Distinct(mark - 1), Text: string(nthLetter(mark - 1)), Group: mark}
			case solid.At(c):
				return solidCell()
			}
			return emptyCell()
		}}
	}
	return lettered("board", board, func(m pack.Match) pack.Part { return m.Hole }),
		lettered("table", table, func(m pack.Match) pack.Part { return m.Piece })
}
