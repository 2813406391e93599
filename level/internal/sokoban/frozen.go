package sokoban

import (
	"image"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

// maxFrozenBoxes bounds the search for frozen boxes. In a level with more boxes,
// all are taken to move.
const maxFrozenBoxes = 1 << 20

// sealWithFrozenBoxes turns the boxes that can never move into walls, if the
// player could walk off the board through boxes. Authors build walls of such
// boxes. In a level that is sealed without them they stay floor, like any box.
func (b *board) sealWithFrozenBoxes(l *level.Level, player image.Point) {
	frozen := l.Walls.Blank()
	for y, r := range b.rows {
		frozen.SetRow(y, r.cells, boxCells)
	}
	if frozen.Count() > maxFrozenBoxes {
		return
	}
	removeMovable(frozen, l.Walls)
	if frozen.Count() == 0 {
		return
	}
	reached := grid.Flood(l.Floor, player, grid.Four())
	if grid.Exposed(reached, l.Void().Not(), grid.Four()).Count() > 0 {
		l.Walls.Add(frozen)
		l.Floor.Remove(frozen)
	}
}

// removeMovable removes from boxes each one that could ever be pushed. A push needs both
// neighbours along a row or a column to be free, and a box that can move may
// come to free its neighbours in turn:
//
//	#######
//	#ab  c       c can be pushed along its row. Once it is gone, so could a box
//	#            beside it. But a stands in a corner, and so holds b for ever.
func removeMovable(boxes, walls *grid.Bits) {
	isFree := func(cell image.Point) bool { return !boxes.At(cell) && !walls.At(cell) }
	canMove := func(box, axis image.Point) bool { return isFree(box.Add(axis)) && isFree(box.Sub(axis)) }
	pending := slices.Collect(boxes.All())
	for len(pending) > 0 {
		box := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if boxes.At(box) && (canMove(box, image.Pt(1, 0)) || canMove(box, image.Pt(0, 1))) {
			boxes.Set(box, false)
			pending = grid.Four().AppendNeighbors(pending, box, boxes.Size())
		}
	}
}
