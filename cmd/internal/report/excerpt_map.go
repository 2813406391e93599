package report

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/level"
)

const (
	maxRows     = 20 // of an excerpt that shows a whole hole and its route
	contextRows = 2
)

// addMap shows the map around a finding's cell, with its route.
func (e *excerpt) addMap(f check.Finding) {
	lv, cell := f.Level, *f.Cell
	if !cell.In(lv.Walls.Bounds().Inset(-1)) {
		return
	}
	view := viewOf(f)
	e.addRows(lv, view, e.marksOf(f, view), cell.Y)
	if cell.In(view) {
		before := cell.X - view.Min.X
		if view.Min.X > 0 {
			before++ // the ellipsis
		}
		e.addCaret(e.rows[cell.Y-view.Min.Y].pieces[:before], min(f.Span, view.Max.X-cell.X))
	}
	if f.Rule == "leak" && (len(f.Route) == 0 || f.Route[0] != cell) {
		e.notes = append(e.notes, "X marks the hole")
	}
	if len(f.Route) > 1 {
		e.notes = []string{strings.Join(append(e.notes, describeRoute(f, view)), "; ")}
	}
}

// landingColumns is how much of a row is shown around a warp's landing.
const landingColumns = 31

// addLanding shows the target map around the cell in which a broken warp lands.
func (e *excerpt) addLanding(link *check.Link) {
	to, cell := link.To, link.Landings[0]
	left, right := window(cell.X, to.Level.Size().X, landingColumns)
	view := image.Rect(left, cell.Y-contextRows, right, cell.Y+1+contextRows).Intersect(to.Level.Walls.Bounds())
	e.addRows(to.Level, view, map[image.Point]piece{cell: {"X", e.style}}, cell.Y)
	e.notes = append(e.notes, "X marks the landing in "+to.Name)
}

// addGap shows an empty line between the rows of the map around it.
func (e *excerpt) addGap(f check.Finding) {
	lv, size := f.Level, f.Level.Size()
	below := sort.Search(size.Y, func(y int) bool { return lv.Locate(image.Pt(0, y)).Line > f.Place.Line })
	view := image.Rect(0, max(0, below-contextRows), min(size.X, maxColumns), min(size.Y, below+contextRows))
	e.addRows(lv, view, nil, -1)
	e.rows = slices.Insert(e.rows, below-view.Min.Y, row{label: strconv.Itoa(f.Place.Line), pointed: true})
}

// addRows shows a view of a level with marks drawn over it, and points at one row.
func (e *excerpt) addRows(lv *level.Level, view image.Rectangle, marks map[image.Point]piece, pointedY int) {
	for y := view.Min.Y; y < view.Max.Y; y++ {
		r := row{label: labelOf(lv, y), pointed: y == pointedY}
		if view.Min.X > 0 {
			r.pieces = append(r.pieces, ellipsis)
		}
		for x := view.Min.X; x < view.Max.X; x++ {
			cell := image.Pt(x, y)
			r.pieces = append(r.pieces, cmp.Or(marks[cell], pieceAt(lv, cell)))
		}
		if view.Max.X < lv.Size().X {
			r.pieces = append(r.pieces, ellipsis)
		}
		e.rows = append(e.rows, r)
	}
}

// viewOf returns the cells to show: the whole fault and its route if they fit,
// and otherwise the neighbourhood of its cell.
func viewOf(f check.Finding) image.Rectangle {
	cell, size := *f.Cell, f.Level.Size()
	top, bottom := cell.Y, cell.Y+1
	if !f.Bounds.Empty() {
		top, bottom = min(top, f.Bounds.Min.Y), max(bottom, f.Bounds.Max.Y)
	}
	for _, step := range f.Route {
		top, bottom = min(top, step.Y), max(bottom, step.Y+1)
	}
	switch {
	case f.Bounds.Empty(): // a fault of the text, which the caret should touch
		top -= contextRows
	case bottom-top > maxRows:
		top, bottom = cell.Y-2*contextRows, cell.Y+1+2*contextRows
	default:
		top, bottom = min(top-1, cell.Y-contextRows), max(bottom+1, cell.Y+1+contextRows)
	}
	left, right := window(cell.X, max(size.X, cell.X+1), maxColumns)
	return image.Rect(left, max(top, 0), right, min(bottom, size.Y))
}

// arrows has the mark of each step, at [1+dy][1+dx].
var arrows = [3][3]string{{`\`, "^", "/"}, {"<", "", ">"}, {"/", "v", `\`}}

// marksOf returns what is drawn over the map.
func (e *excerpt) marksOf(f check.Finding, view image.Rectangle) map[image.Point]piece {
	lv := f.Level
	marks := map[image.Point]piece{}
	for i := 1; i+1 < len(f.Route); i++ {
		cell, step := f.Route[i], f.Route[i+1].Sub(f.Route[i])
		// A longer step goes round the map's edge, or through a warp.
		if cell.In(view) && step != (image.Point{}) && step.In(image.Rect(-1, -1, 2, 2)) {
			marks[cell] = piece{arrows[1+step.Y][1+step.X], routeStyle}
		}
	}
	// What stands on the floor stays in sight; an editor's object shows its initial.
	for _, m := range lv.Markers {
		cell := m.Middle()
		name := []rune(cmp.Or(m.Name, m.Class))
		switch _, onRoute := marks[cell]; {
		case !cell.In(view) || !lv.Floor.At(cell):
		case lv.Glyph != nil && onRoute:
			marks[cell] = piece{glyphAt(lv, cell), routeStyle}
		case lv.Glyph == nil && !onRoute && len(name) > 0 && name[0] < utf8.RuneSelf:
			marks[cell] = piece{visible(name[0]), bold}
		}
	}
	fault := f.Bounds.Intersect(view)
	for y := fault.Min.Y; y < fault.Max.Y; y++ {
		for x := fault.Min.X; x < fault.Max.X; x++ {
			if cell := image.Pt(x, y); f.Cells != nil && f.Cells.At(cell) || f.Cells == nil && lv.Glyph == nil {
				marks[cell] = piece{"X", e.style}
			}
		}
	}
	if _, marked := marks[*f.Cell]; !marked {
		marks[*f.Cell] = piece{glyphAt(lv, *f.Cell), e.style}
	}
	if len(f.Route) > 0 {
		marks[f.Route[0]] = piece{startGlyph(f), routeStyle}
	}
	return marks
}

// startGlyph is the start's own character, if it has one.
func startGlyph(f check.Finding) string {
	start := f.Route[0]
	for _, m := range f.Level.Markers {
		if f.Level.Glyph != nil && start.In(m.Cells) {
			return glyphAt(f.Level, start)
		}
	}
	return "@"
}

func pieceAt(lv *level.Level, cell image.Point) piece {
	if lv.Floor.At(cell) {
		return piece{glyphAt(lv, cell), faint}
	}
	return piece{glyphAt(lv, cell), plain}
}

func glyphAt(lv *level.Level, cell image.Point) string {
	switch {
	case lv.Glyph != nil:
		return visible(lv.Glyph(cell))
	case lv.Walls.At(cell):
		return "#"
	case lv.Floor.At(cell):
		return "."
	}
	return " "
}

// labelOf numbers the rows of a text map by line, and others as their editor does.
func labelOf(lv *level.Level, y int) string {
	if lv.Glyph != nil && lv.Locate != nil {
		return strconv.Itoa(lv.Locate(image.Pt(0, y)).Line)
	}
	return "y=" + strconv.Itoa(y+lv.Origin.Y)
}

func describeRoute(f check.Finding, view image.Rectangle) string {
	lv, start := f.Level, f.Route[0]
	at := fmt.Sprintf("%d,%d", start.X+lv.Origin.X, start.Y+lv.Origin.Y)
	if lv.Glyph != nil && lv.Locate != nil {
		at = lineAndColumn(lv.Locate(start))
	}
	switch steps := len(f.Route) - 1; {
	case steps == 1:
		return fmt.Sprintf("it is one step from %s at %s", startGlyph(f), at)
	case start.In(view):
		return fmt.Sprintf("the arrows show the %d steps from %s at %s", steps, startGlyph(f), at)
	default:
		return fmt.Sprintf("the arrows show the last of the %d steps from the start at %s", steps, at)
	}
}
