package check

import (
	"image"
	"slices"

	"github.com/gridkit/gridkit/check/internal/boxes"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

// addSeams adds a link to each map that touches this one.
func (w *World) addSeams(m *Map) {
	if len(m.Level.Seams) > 0 && w.byLevel == nil {
		w.byLevel = map[*level.Level]*Map{}
		for _, other := range w.Maps {
			w.byLevel[other.Level] = other
		}
	}
	for _, s := range m.Level.Seams {
		if to := w.byLevel[s.To]; to != nil {
			w.addSeam(m, edgeStep{s.From, s.Direction}, seam{to, s.Cell})
		}
	}
}

// addSeam adds a step into another map. It is part of a link only if both its cells are floor.
func (w *World) addSeam(m *Map, step edgeStep, s seam) {
	if m.seams == nil {
		m.seams = map[edgeStep]seam{}
	}
	m.seams[step] = s
	if !m.Level.Floor.At(step.from) || !s.to.Level.Floor.At(s.cell) {
		return
	}
	i := slices.IndexFunc(m.links, func(l *Link) bool { return l.Seam && l.To == s.to })
	if i < 0 {
		i = len(m.links)
		l := w.newLink(m, level.Marker{Cells: grid.CellRect(step.from)}, OnStep)
		l.Seam = true
		l.To = s.to
		l.Target = s.to.Name
	}
	l := m.links[i]
	l.Object.Cells = l.Object.Cells.Union(grid.CellRect(step.from))
	l.Landings = append(l.Landings, s.cell)
}

// addSide joins one edge of a map to the opposite edge of the map that its property names.
func (w *World) addSide(m *Map, table Warps) {
	if m.Level.Map == nil {
		return
	}
	property, _ := m.Level.Map.Properties.Get(table.Map)
	if !property.On() {
		return
	}
	d := *table.Side
	edge := boxes.Edges(m.Level.Walls.Bounds())[d]
	to := w.find(property.Value, m)
	if to == nil || to.open == nil {
		l := w.newLink(m, level.Marker{Name: table.Map, Cells: edge, Place: property.Place}, OnAction)
		w.setMapOrScreen(l, table, property.Value)
		return
	}
	far := boxes.Edges(to.Level.Walls.Bounds())[d.Opposite()]
	for cell := range boxes.Cells(m.Level.Floor, edge) {
		if landing := far.Min.Add(cell.Sub(edge.Min)); landing.In(far) {
			w.addSeam(m, edgeStep{cell, d}, seam{to, landing})
		}
	}
}

// beyond returns the position that lies in a direction from another, across a
// seam or round the edge if need be. It may be a wall.
func (m *Map) beyond(from image.Point, d level.Direction) (*Map, image.Point, bool) {
	next, bounds := from.Add(d.Step()), m.open.Bounds()
	if next.In(bounds) {
		return m, next, true
	}
	if s, ok := m.seams[edgeStep{m.cellOf(from), d}]; ok {
		return s.to, s.to.entryFrom(s.cell, d), true
	}
	wraps := m.wrapX && next.Y == from.Y || m.wrapY && next.X == from.X
	return m, next.Mod(bounds), wraps
}

// entryFrom returns the position in a cell that a player takes who walks in from another map.
func (m *Map) entryFrom(cell image.Point, d level.Direction) image.Point {
	if m.body == nil {
		return cell
	}
	positions := m.within(grid.CellRect(cell)).Intersect(m.open.Bounds())
	if position, ok := boxes.Pick(m.open, boxes.Edges(positions)[d.Opposite()]); ok {
		return position
	}
	return positions.Min
}
