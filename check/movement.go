package check

import (
	"image"
	"slices"

	"github.com/gridkit/gridkit/check/internal/boxes"
	"github.com/gridkit/gridkit/check/internal/play"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
)

// A stepper is the [play.Movement] of a player who steps from position to position.
type stepper struct {
	maps     []*Map
	terrains []play.Terrain
	twoWay   bool // ledges and closed sides are no obstacle
}

// irregular returns the positions whose steps a flood would get wrong, or nil.
func (m *Map) irregular(twoWay bool) *grid.Bits {
	var oneWay []*grid.Bits
	if !twoWay {
		oneWay = lists.Filter(append(m.ledges[:], m.ice), func(cells *grid.Bits) bool { return cells != nil })
		if m.stage.Passage != nil {
			oneWay = append(oneWay, m.stage.Passage.Cells())
		}
	}
	edgesLeadOn := len(m.seams) > 0 || m.wrapX || m.wrapY
	if len(oneWay) == 0 && !edgesLeadOn {
		return nil
	}
	cells := m.open.Blank()
	if edgesLeadOn {
		cells = boxes.Border(m.open)
	}
	for _, more := range oneWay {
		cells.Add(more)
	}
	return cells
}

func (s *stepper) Terrain(m int) play.Terrain { return s.terrains[m] }

func (s *stepper) Steps(dst []play.Spot, from play.Spot) []play.Spot {
	first := len(dst)
	dst = s.singleSteps(dst, from)
	m := s.maps[from.Map]
	if m.ice == nil || s.twoWay {
		return dst
	}
	for i := first; i < len(dst); i++ {
		before, last := s.slide(from, dst[i])
		dst[i] = last
		// A shut door stops a slide one cell early. The player may stop there even if it
		// is open, since the search relies on a key never taking a move away.
		isDoor := func(d door) bool { return d.in == m && last.Cell.In(d.Cells) }
		if before != from && slices.ContainsFunc(m.game.doors, isDoor) {
			dst = slices.Insert(dst, i, before)
			i++
		}
	}
	return dst
}

// slide repeats a step while it ends on ice and can be repeated. It returns the
// last two spots. A slide ends at the edge of its map.
func (s *stepper) slide(from, to play.Spot) (before, last play.Spot) {
	step := to.Cell.Sub(from.Cell)
	var choices [8]play.Spot
	for to.Map == from.Map && s.maps[to.Map].ice.At(to.Cell) {
		next := play.Spot{Map: to.Map, Cell: to.Cell.Add(step)}
		if !slices.Contains(s.singleSteps(choices[:0], to), next) {
			break
		}
		from, to = to, next
	}
	return from, to
}

func (s *stepper) singleSteps(dst []play.Spot, from play.Spot) []play.Spot {
	m := s.maps[from.Map]
	add := func(to *Map, position image.Point) {
		// On a map that wraps and is one cell wide, a step may go nowhere.
		if spot := (play.Spot{Map: to.index, Cell: position}); spot != from && s.terrains[to.index].Open.At(position) {
			dst = append(dst, spot)
		}
	}
	for _, d := range level.Directions {
		to, position, ok := m.beyond(from.Cell, d)
		if ok && (s.twoWay || m.canLeave(from.Cell, d) && to.canEnter(position, d)) {
			add(to, position)
		}
	}
	if s.terrains[from.Map].Neighbors.Len() == len(level.Directions) {
		return dst
	}
	for _, across := range [...]level.Direction{level.Left, level.Right} {
		for _, along := range [...]level.Direction{level.Up, level.Down} {
			to, position, ok := s.diagonal(m, from.Cell, across, along)
			if !ok {
				to, position, ok = s.diagonal(m, from.Cell, along, across)
			}
			if ok {
				add(to, position)
			}
		}
	}
	return dst
}

// diagonal returns where a step in two directions at once leads. It cuts the corner,
// so the cell between does not matter.
func (s *stepper) diagonal(m *Map, from image.Point, first, second level.Direction) (*Map, image.Point, bool) {
	via, corner, ok := m.beyond(from, first)
	if !ok {
		return nil, image.Point{}, false
	}
	to, position, ok := via.beyond(corner, second)
	if !ok || s.twoWay {
		return to, position, ok
	}
	_, leavesLedge := m.ledgeAt(from)
	_, entersLedge := to.ledgeAt(position)
	return to, position, !leavesLedge && !entersLedge && m.canLeave(from, first) && to.canEnter(position, second)
}

func (m *Map) canLeave(position image.Point, d level.Direction) bool {
	sides := m.stage.Passage
	return m.suitsLedge(position, d) && (sides == nil || !sides.NoExit[d].At(position))
}

// canEnter reports whether a step in a direction may end at a position.
func (m *Map) canEnter(position image.Point, d level.Direction) bool {
	sides := m.stage.Passage
	return m.suitsLedge(position, d) && (sides == nil || !sides.NoEntry[d.Opposite()].At(position))
}

func (m *Map) suitsLedge(position image.Point, d level.Direction) bool {
	_, isLedge := m.ledgeAt(position)
	return !isLedge || m.ledges[d] != nil && m.ledges[d].At(position)
}

// hasStepFrom reports whether a player at a position can move at all.
func (m *Map) hasStepFrom(from image.Point) bool {
	return slices.ContainsFunc(level.Directions[:], func(d level.Direction) bool {
		to, position, ok := m.beyond(from, d)
		return ok && to.open.At(position) && m.canLeave(from, d) && to.canEnter(position, d)
	})
}

// clearIceUnderObjects takes the ice from under whatever the player may want to stop at, since
// the search knows only where a slide ends.
func (m *Map) clearIceUnderObjects() {
	if m.ice == nil {
		return
	}
	markers := m.allTargets()
	for _, l := range lists.Filter(m.links, func(l *Link) bool { return !l.Seam && l.trigger != OnScript }) {
		markers = append(markers, l.Object)
	}
	for _, table := range m.opts.Locks {
		markers = append(markers, m.Level.Select(slices.Concat(table.Doors, table.Keys)...)...)
	}
	for _, marker := range markers {
		m.ice.Fill(marker.Cells, false)
	}
}
