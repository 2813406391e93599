package sokoban

import (
	"bytes"
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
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
	boxCells    = grid.NewCharset(boxes)
)

// pieces is what stands on a board.
type pieces struct {
	players, boxes, goals tally
}

// A tally counts the pieces of one kind, and holds a marker for the first of them.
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
	plane, err := grid.NewBits(b.size.X, b.size.Y)
	if err != nil {
		return nil, err
	}
	l.Walls, l.Floor = plane, plane.Blank()
	l.Locate = b.locate
	l.Glyph = b.glyph
	var found pieces
	for y := range b.rows {
		r := &b.rows[y]
		r.cells = r.cells[:min(len(r.cells), b.size.X)]
		l.Walls.SetRow(y, r.cells, wallCells)
		l.Floor.SetRow(y, r.cells, floorCells)
		b.count(&found.boxes, "box", boxes, y)
		b.count(&found.goals, "goal", goals, y)
		b.count(&found.players, "player", players, y)
		if legendCells.IndexStray(r.cells) >= 0 {
			b.addStrays(l, y)
		}
	}
	b.clearOutside(l.Floor, found.players.count > 0)
	if found.players.count == 1 {
		b.sealWithFrozenBoxes(l, found.players.markers[0].Cells.Min)
	}
	b.checkCounts(found, l.Place)
	l.Markers = slices.Concat(found.players.markers, found.boxes.markers, found.goals.markers)
	l.Faults = b.faults.List
	return l, nil
}

// count adds a row's pieces of one kind. It looks at them one by one only while they
// become markers, since a few bytes of runs can stand for millions.
func (b *board) count(kind *tally, class, chars string, y int) {
	cells := b.rows[y].cells
	inRow := 0
	for i := range len(chars) {
		inRow += bytes.Count(cells, []byte(chars[i:i+1]))
	}
	kind.count += inRow
	for x := 0; inRow > 0 && len(kind.markers) < maxMarkers; x++ {
		if !in(chars, cells[x]) {
			continue
		}
		inRow--
		cell := image.Pt(x, y)
		kind.markers = append(kind.markers, level.Marker{
			Name: string(b.glyph(cell)), Class: class,
			Cells: grid.CellRect(cell), Place: b.locate(cell),
		})
	}
}

// addStrays makes a row's stray characters unknown cells, and reports each run of
// one such character at its first cell.
func (b *board) addStrays(l *level.Level, y int) {
	if l.Unknown == nil {
		l.Unknown = l.Walls.Blank()
	}
	cells := b.rows[y].cells
	for x, char := range cells {
		if legendCells.Has(char) {
			continue
		}
		l.Unknown.Set(image.Pt(x, y), true)
		if x > 0 && char == cells[x-1] {
			continue
		}
		b.faults.AddLazily("bad-character", func() level.Fault {
			cell := image.Pt(x, y)
			place := b.locate(cell)
			return level.Fault{
				Message: "the level contains " + textio.Describe(b.rows[y].line.written(place)),
				Help:    help.Textf("use # for a wall, a blank, - or _ for floor, @ or + for the player, $ or * for a box and . for a goal"),
				Place:   place, Cell: &cell,
			}
		})
	}
}

func (b *board) checkCounts(found pieces, place level.Place) {
	if found.players.count == 0 {
		b.faults.Add(level.Fault{Rule: "spawn-count", Message: "the level has no player", Help: help.Textf("put one @ on the floor, or + on a goal"), Place: place})
	}
	for i := 1; i < len(found.players.markers); i++ {
		first := found.players.markers[0].Place
		other := found.players.markers[i]
		fault := level.Fault{
			Rule:    "spawn-count",
			Message: fmt.Sprintf("the level has more than one player: the first is at %d:%d", first.Line, first.Column),
			Help:    help.Textf("keep one; if these are two levels, put an empty line between them"),
			Place:   other.Place, Cell: &other.Cells.Min,
		}
		if i == maxMarkers-1 {
			fault.More = found.players.count - maxMarkers
		}
		b.faults.Add(fault)
	}
	if found.boxes.count != found.goals.count {
		b.faults.Add(level.Fault{
			Rule:    "box-count",
			Message: fmt.Sprintf("the level has %s but %s", textio.Count(found.boxes.count, "box"), textio.Count(found.goals.count, "goal")),
			Help:    help.Textf("give each box one goal; * counts as both, and + as a goal"),
			Place:   place,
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
				top[x] = min(top[x], int32(y))
				bottom[x] = int32(y)
			}
		}
	}
	for y, r := range b.rows {
		left := len(r.cells) - len(bytes.TrimLeft(r.cells, floors))
		right := len(bytes.TrimRight(r.cells, floors))
		for x, char := range r.cells {
			if !isBlank(char) {
				continue
			}
			alongRow := x < left || x >= right
			alongColumn := int32(y) < top[x] || int32(y) > bottom[x]
			if alongRow && alongColumn || !hasPlayer && (alongRow || alongColumn) {
				floor.Set(image.Pt(x, y), false)
			}
		}
	}
}

func isBlank(char byte) bool { return char == ' ' || char == '-' || char == '_' }
