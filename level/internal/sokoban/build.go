package sokoban

import (
	"bytes"
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// maxMarkers is how many players, boxes or goals of a level become markers. The
// rest are only counted.
const maxMarkers = 1000

var (
	wallCells   = grid.NewCharset(walls)
	floorCells  = grid.NewCharset(floors + players + boxes + goals)
	legendCells = grid.NewCharset(legend)
	sceneCells  = grid.NewCharset(walls + floors)
)

// A census is what stands on a board.
type census struct {
	players, boxes, goals tally
}

type tally struct {
	count   int
	markers []level.Marker
}

func (b *board) build() (*level.Level, error) {
	l := &level.Level{Format: level.Sokoban, Sealing: level.FromStart, Place: level.Place{Line: b.lines[0].number, Column: 1}}
	if b.size.X == 0 {
		l.Faults = b.faults.List
		return l, nil
	}
	var err error
	if l.Walls, err = grid.NewBits(b.size.X, b.size.Y); err != nil {
		return nil, err
	}
	l.Floor, l.Locate, l.Glyph = l.Walls.Blank(), b.locate, b.glyph
	var found census
	for y := range b.rows {
		r := &b.rows[y]
		r.cells = r.cells[:min(len(r.cells), b.size.X)]
		l.Walls.SetRow(y, r.cells, wallCells)
		l.Floor.SetRow(y, r.cells, floorCells)
		for x, char := range r.cells {
			if !sceneCells.Has(char) {
				b.count(l, &found, image.Pt(x, y))
			}
		}
	}
	b.clearOutside(l.Floor, found.players.count > 0)
	b.checkCensus(found, l.Place)
	l.Markers, l.Faults = slices.Concat(found.players.markers, found.boxes.markers, found.goals.markers), b.faults.List
	return l, nil
}

func (b *board) count(l *level.Level, found *census, cell image.Point) {
	char := b.rows[cell.Y].cells[cell.X]
	if in(boxes, char) {
		b.mark(&found.boxes, "box", cell)
	}
	if in(goals, char) {
		b.mark(&found.goals, "goal", cell)
	}
	switch {
	case in(players, char):
		b.addPlayer(found, cell)
	case !legendCells.Has(char):
		b.addStray(l, cell)
	}
}

func (b *board) addPlayer(found *census, cell image.Point) {
	if found.players.count > 0 {
		b.faults.Add("spawn-count", func() level.Fault {
			first := found.players.markers[0].Place
			return level.Fault{
				Message: fmt.Sprintf("the level has more than one player: the first is at %d:%d", first.Line, first.Column),
				Help:    "keep one; if these are two levels, put an empty line between them",
				Place:   b.locate(cell), Cell: &cell,
			}
		})
	}
	b.mark(&found.players, "player", cell)
}

func (b *board) mark(pieces *tally, class string, cell image.Point) {
	if pieces.count++; pieces.count <= maxMarkers {
		pieces.markers = append(pieces.markers, level.Marker{
			Name: string(b.glyph(cell)), Class: class,
			Cells: image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))}, Place: b.locate(cell),
		})
	}
}

// addStray reports a run of one stray character once, at its first cell.
func (b *board) addStray(l *level.Level, cell image.Point) {
	if l.Unknown == nil {
		l.Unknown = l.Walls.Blank()
	}
	l.Unknown.Set(cell, true)
	if b.glyph(cell) == b.glyph(cell.Sub(image.Pt(1, 0))) {
		return
	}
	b.faults.Add("bad-character", func() level.Fault {
		place := b.locate(cell)
		return level.Fault{
			Message: "the level contains " + textio.Describe(b.rows[cell.Y].line.written(place)),
			Help:    "use # for a wall, a blank, - or _ for floor, @ or + for the player, $ or * for a box and . for a goal",
			Place:   place, Cell: &cell,
		}
	})
}

func (b *board) checkCensus(found census, place level.Place) {
	if found.players.count == 0 {
		b.faults.Add("spawn-count", func() level.Fault {
			return level.Fault{Message: "the level has no player", Help: "put one @ on the floor, or + on a goal", Place: place}
		})
	}
	if found.boxes.count != found.goals.count {
		b.faults.Add("box-count", func() level.Fault {
			return level.Fault{
				Message: fmt.Sprintf("the level has %s but %s", textio.Count(found.boxes.count, "box", "boxes"), textio.Count(found.goals.count, "goal")),
				Help:    "give each box one goal; * counts as both, and + as a goal",
				Place:   place,
			}
		})
	}
}

// clearOutside turns the blanks round the level into void, so that a leak shows
// at the gap and not at the far end of the margin. A blank is outside if it has
// a clear line off the board both along its row and along its column. A gap (g)
// has walls on both sides, and stays floor.
//
//	oo####
//	###  #      o  outside
//	g @$.#
//	######
//
// That changes no verdict: whoever reaches an outside cell can walk off the
// board. With no player all floor counts, and then one clear line is enough.
func (b *board) clearOutside(floor *grid.Bits, hasPlayer bool) {
	// The first and the last row in which each column is not blank.
	top, bottom := make([]int32, b.size.X), make([]int32, b.size.X)
	for x := range top {
		top[x] = int32(b.size.Y)
	}
	for y, r := range b.rows {
		for x, char := range r.cells {
			if !isBlank(char) {
				top[x], bottom[x] = min(top[x], int32(y)), int32(y)
			}
		}
	}
	for y, r := range b.rows {
		left, right := len(r.cells)-len(bytes.TrimLeft(r.cells, floors)), len(bytes.TrimRight(r.cells, floors))
		for x := range r.cells {
			alongRow, alongColumn := x < left || x >= right, int32(y) < top[x] || int32(y) > bottom[x]
			if alongRow && alongColumn || !hasPlayer && (alongRow || alongColumn) {
				floor.Set(image.Pt(x, y), false)
			}
		}
	}
}

func isBlank(char byte) bool { return char == ' ' || char == '-' || char == '_' }
