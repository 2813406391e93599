package tui

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
)

// A painter draws the board for one frame.
type painter struct {
	*model
	state          mines.State
	narrow         bool
	seenBy         grid.Neighborhood
	exploded, near []image.Point
}

func (m *model) boardLines(l layout) []string {
	p := painter{model: m, state: m.State(), narrow: l.cellWidth == 2, seenBy: m.Settings.Neighbors.Reversed(), exploded: m.Position().Exploded()}
	if p.state == mines.Playing && m.review == nil {
		p.near = m.Settings.Neighbors.AppendNeighbors(nil, m.Cursor, m.Settings.Size)
	}
	lines := []string{m.ruler(l)}
	for y := l.cells.Min.Y; y < l.cells.Max.Y; y++ {
		var line strings.Builder
		line.WriteString(m.rulerNumber(fmt.Sprintf("%*d ", l.corner.X-1, y), y == m.Cursor.Y))
		line.WriteString(blanks(l.indent(y) - l.corner.X))
		for x := l.cells.Min.X; x < l.cells.Max.X; x++ {
			line.WriteString(m.theme.render(p.tile(image.Pt(x, y)), l.cellWidth))
		}
		lines = append(lines, line.String())
	}
	return lines
}

// ruler numbers the columns, or every second or fifth if they are narrow.
func (m *model) ruler(l layout) string {
	every := 1
	excess := len(strconv.Itoa(l.cells.Max.X-1)) + 1 - l.cellWidth
	if excess > l.cellWidth {
		every = 5
	} else if excess > 0 {
		every = 2
	}
	var line strings.Builder
	used := 0
	for x := l.cells.Min.X; x < l.cells.Max.X; x++ {
		end := l.corner.X + (x-l.cells.Min.X)*l.cellWidth + 2 // just past the cell's glyph
		if x%every == 0 {
			line.WriteString(m.rulerNumber(fmt.Sprintf("%*d", end-used, x), x == m.Cursor.X))
			used = end
		}
	}
	return line.String()
}

func (m *model) rulerNumber(text string, atCursor bool) string {
	if atCursor {
		return m.theme.strong(text, m.theme.accent)
	}
	return faint(text)
}

// tile lays the hint and the cursor over what a cell holds.
func (p painter) tile(at image.Point) tile {
	th := p.theme
	t := p.content(at)
	if slices.Contains(p.near, at) {
		th.showNear(&t, p.At(at).Revealed())
	}
	th.showRole(&t, p.role(at))
	if at == p.Cursor && p.state != mines.Won {
		t.cursor = true
		t.brackets = "[]"
		if !t.keepsFill {
			t.fill, t.ink = th.cursor, th.cursorInk
		}
	}
	return t
}

func (p painter) role(at image.Point) role {
	if p.review != nil && p.review.marks(at) {
		return reviewed
	}
	return p.turn.hint.role(at)
}

// content returns a cell as the game has it.
func (p painter) content(at image.Point) tile {
	th := p.theme
	cell := p.At(at)
	t := tile{text: th.covered, fill: th.tiles[(at.X+at.Y)%2], ink: th.dot}
	if p.turn.cascade.hides(at) {
		return t
	}
	mined := p.state != mines.Playing && p.Board().Mines.At(at)
	switch {
	case cell.Revealed():
		t = tile{text: cell.String(), fill: th.floor, ink: th.digits[cell]}
		if cell == 0 {
			t.text = th.zero
		}
		if p.turn.cascade.opensNow(at) {
			t.fill = th.opening
			t.keepsFill = true
		}
	case slices.Contains(p.exploded, at):
		t = tile{text: th.mine, brackets: "!!", fill: th.danger, ink: white, keepsFill: true}
	case cell == mines.Flag && p.state == mines.Lost && !mined:
		t = th.wrongFlag()
	case mined && p.state == mines.Won:
		t.text, t.ink = th.flag, th.good
	case cell == mines.Flag:
		t.text, t.ink = th.flag, th.flagInk
	case mined:
		t.text, t.ink = th.mine, th.ink
	default:
		if chance, known := p.chance(at); known {
			return p.oddsTile(chance, at)
		}
	}
	return t
}

// chance returns what the overlay says of a cell.
func (m *model) chance(at image.Point) (chance float64, known bool) {
	if !m.showOdds || m.turn.odds == nil {
		return 0, false
	}
	return m.turn.odds.Probability(at)
}

func (p painter) oddsTile(chance float64, at image.Point) tile {
	th := p.theme
	switch chance {
	case 0:
		return tile{text: "o", fill: th.safe, ink: black, keepsFill: true}
	case 1:
		return tile{text: th.mine, fill: th.danger, ink: white, keepsFill: true}
	}
	t := tile{text: fmt.Sprintf("%02d", textio.WholePercent(chance)), figure: true, fill: draw.Indexed(draw.Heat(chance)), ink: black}
	if chance > 0.6 {
		t.ink = white
	}
	// Narrow figures would run together in the interior, where they are all the same.
	if p.narrow && !p.seen(at) {
		t.text = th.covered
		t.figure = false
	}
	return t
}

// seen reports whether any number counts a cell.
func (p painter) seen(at image.Point) bool {
	return slices.ContainsFunc(p.seenBy.AppendNeighbors(nil, at, p.Settings.Size), func(q image.Point) bool { return p.At(q).Revealed() })
}
