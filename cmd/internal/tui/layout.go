package tui

import (
	"image"
	"strconv"
)

// A layout says where the parts of the game stand on the screen:
//
//	header     the game, mines left, the clock
//	   0 1 2   the ruler
//	0  . . .   the cells on show, a window on the board
//	status     the cursor's cell, and what is out of sight
//	message    lines set aside, so that the board does not jump
//	buttons    on the last line
type layout struct {
	cells        image.Rectangle // on show, in the board's coordinates
	corner       image.Point     // where the first of them stands
	cellWidth    int
	shift        int // how far odd rows stand to the right
	gutter       int // the width of the row numbers, and a blank
	top          int // the header's line
	messageLines int
}

const (
	fixedLines   = 4 // header, ruler, status and buttons
	leastColumns = 20
	leastLines   = 8
)

func (m *model) layout() layout {
	size := m.Settings.Size
	staggered := m.Settings.Neighbors.Staggered()
	l := layout{gutter: len(strconv.Itoa(size.Y-1)) + 1, cellWidth: 3, messageLines: max(1, min(4, m.screen.Y/5))}
	if staggered {
		l.cellWidth = 4 // half a cell must be whole columns
	}
	// Narrow cells are better than scrolling, unless they would make the odds run together.
	needsWidth := m.showOdds && m.theme.plain
	if l.gutter+size.X*l.cellWidth+l.cellWidth/4*2 > m.screen.X && !needsWidth {
		l.cellWidth = 2
	}
	if staggered {
		l.shift = l.cellWidth / 2
	}
	room := image.Pt((m.screen.X-l.gutter-l.shift)/l.cellWidth, m.screen.Y-fixedLines-l.messageLines)
	shown := clamp(room, image.Rect(1, 1, size.X+1, size.Y+1))
	spare := max(0, room.Y-shown.Y)
	gap := min(1, spare) // below the header
	l.top = (spare - gap) / 3
	l.messageLines += spare - gap - l.top

	// A message that is too long takes up to half of the board's rows.
	borrowed := max(0, min(len(m.messageText())-l.messageLines, shown.Y/2))
	l.messageLines += borrowed
	shown.Y -= borrowed

	first := clamp(m.scroll, image.Rectangle{Max: size.Sub(shown).Add(image.Pt(1, 1))})
	l.cells = image.Rectangle{Min: first, Max: first.Add(shown)}
	l.corner = image.Pt(max(l.gutter, (m.screen.X-l.width())/2), l.top+gap+2)
	return l
}

func (l layout) width() int { return l.cells.Dx()*l.cellWidth + l.shift }

// indent returns the column of a row's first cell.
func (l layout) indent(y int) int { return l.corner.X + y%2*l.shift }

// cellAt returns the cell at a place on the screen.
func (l layout) cellAt(at image.Point) (image.Point, bool) {
	y := l.cells.Min.Y + at.Y - l.corner.Y
	column := at.X - l.indent(y)
	cell := image.Pt(l.cells.Min.X+column/l.cellWidth, y)
	return cell, column >= 0 && cell.In(l.cells)
}

// scrollTo scrolls as little as it takes to show a cell and those around it.
func (m *model) scrollTo(p image.Point) {
	const reach = 2 // a knight's
	shown := m.layout().cells.Size()
	margin := image.Pt(min(reach, (shown.X-1)/2), min(reach, (shown.Y-1)/2))
	past := p.Add(image.Pt(1, 1))
	m.scroll = clamp(m.scroll, image.Rectangle{Min: past.Add(margin).Sub(shown), Max: past.Sub(margin)})
	m.scroll = m.layout().cells.Min
}

func (m *model) center(p image.Point) {
	m.scroll = p.Sub(m.layout().cells.Size().Div(2))
	m.scroll = m.layout().cells.Min
}

// clamp returns the point of r that is nearest to p.
func clamp(p image.Point, r image.Rectangle) image.Point {
	return image.Pt(max(r.Min.X, min(p.X, r.Max.X-1)), max(r.Min.Y, min(p.Y, r.Max.Y-1)))
}
