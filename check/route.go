package check

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/check/internal/play"
	"github.com/gridkit/gridkit/grid"
)

// maxRouteCells bounds the routes of one file. Without it, many holes at the
// end of a long corridor would cost their number times its length.
const maxRouteCells = 1 << 20

// route gives routes to a number of findings, with one search for them all. It calls
// arrive for each position of goals, nearest first, which returns the findings that
// are first met there. Each of those is moved to that position.
func (p *pass) route(w *walk, goals *grid.Bits, wanted int, arrive func(image.Point) []*Finding) error {
	if wanted == 0 {
		return nil
	}
	var met [][]*Finding
	approaches, err := w.Approach(p.ctx, p.index, goals, func(position image.Point) (picked, done bool) {
		arrived := arrive(position)
		if len(arrived) > 0 {
			met = append(met, arrived)
		}
		wanted -= len(arrived)
		return len(arrived) > 0, wanted == 0
	})
	if err != nil {
		return err
	}
	for i, approach := range approaches {
		for _, f := range met[i] {
			f.Cell = new(approach.Cell)
			if p.found.routeCells >= maxRouteCells {
				continue
			}
			route, err := approach.Route()
			if err != nil {
				return err
			}
			p.found.routeCells += w.giveRoute(f, route)
		}
	}
	return nil
}

// routeToAreas is route for findings that may each end anywhere in a box of positions.
func (p *pass) routeToAreas(w *walk, findings []Finding, areas []image.Rectangle) error {
	// A position is compared only with the unmet findings that reach into its
	// square. There are at most 64 squares each way, however large the boxes are.
	size := p.open.Size()
	side := max(16, max(size.X, size.Y)/64)
	goals := p.open.Blank()
	bySquare := map[image.Point][]int32{}
	for i, area := range areas {
		area = area.Intersect(goals.Bounds())
		goals.Fill(area, true)
		for y := area.Min.Y / side; y*side < area.Max.Y; y++ {
			for x := area.Min.X / side; x*side < area.Max.X; x++ {
				bySquare[image.Pt(x, y)] = append(bySquare[image.Pt(x, y)], int32(i))
			}
		}
	}
	met := make([]bool, len(findings))
	return p.route(w, goals, len(findings), func(position image.Point) (arrived []*Finding) {
		square := position.Div(side)
		bySquare[square] = slices.DeleteFunc(bySquare[square], func(i int32) bool {
			if !met[i] && position.In(areas[i]) {
				met[i] = true
				arrived = append(arrived, &findings[i])
			}
			return met[i]
		})
		return arrived
	})
}

// giveRoute sets a finding's route and story, and returns the number of its cells.
func (w *walk) giveRoute(f *Finding, route play.Route) (cells int) {
	legs := make([]Leg, len(route.Legs))
	for i, leg := range route.Legs {
		m := w.game.maps[leg.Map]
		legs[i] = Leg{m, m.cellsAlong(leg.Cells)}
		cells += len(leg.Cells)
	}
	f.Route = legs[len(legs)-1].Cells
	if len(legs) > 1 {
		f.Legs = legs
	}
	for _, event := range route.Events {
		if event.Kind != play.TakesWarp {
			f.Story = append(f.Story, w.stepAt(route, event.Leg, event.Index, w.describeEvent(event)))
		}
	}
	return cells
}

// cellsAlong returns the cells that a way of positions passes.
func (m *Map) cellsAlong(positions []image.Point) []image.Point {
	if m.body == nil && m.ice == nil {
		return positions
	}
	var cells []image.Point
	for i, position := range positions {
		if m.ice != nil && i > 0 {
			cells = append(cells, m.iceBetween(positions[i-1], position)...)
		}
		if cell := m.cellOf(position); len(cells) == 0 || cell != cells[len(cells)-1] {
			cells = append(cells, cell)
		}
	}
	return cells
}

// iceBetween returns the cells that a slide passes over, or none for another step.
func (m *Map) iceBetween(from, to image.Point) []image.Point {
	var cells []image.Point
	step := image.Pt(cmp.Compare(to.X, from.X), cmp.Compare(to.Y, from.Y))
	for cell := from.Add(step); cell != to; cell = cell.Add(step) {
		if !m.ice.At(cell) {
			return nil
		}
		cells = append(cells, cell)
	}
	return cells
}

func (w *walk) stepAt(route play.Route, leg, index int, text string) Step {
	m := w.game.maps[route.Legs[leg].Map]
	cells := m.cellsAlong(route.Legs[leg].Cells[:index+1])
	return Step{Text: text, Map: m, Cell: cells[len(cells)-1], Leg: leg, Index: len(cells) - 1}
}

// describeEvent says what the player does at an event.
func (w *walk) describeEvent(event play.Event) string {
	switch event.Kind {
	case play.TakesKey:
		k := w.game.keys[event.Thing]
		if k.button {
			return "press " + k.locate("the button at")
		}
		return "take " + k.locate("the key at")
	case play.OpensDoor:
		return "open " + w.game.doors[event.Thing].locate("the door at")
	}
	l := w.warps[event.Thing]
	return fmt.Sprintf("take %s to %s", mapMarker{l.From, l.Object}.locateWarp(), l.To.Name)
}

// locate names a thing and, in a game of several maps, its map.
func (t mapMarker) locate(noun string) string { return t.in.describe(noun, t.Marker) + t.in.suffix() }

func (t mapMarker) locateWarp() string { return t.in.nameWarp(t.Marker) + t.in.suffix() }

// suffix returns " in NAME" if there are other maps to tell this one from.
func (m *Map) suffix() string {
	if len(m.game.maps) == 1 {
		return ""
	}
	return " in " + m.Name
}
