package check

import (
	"context"
	"fmt"
	"image"
	"maps"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/matching"
	"github.com/gridkit/gridkit/level/formats"
)

// maxLeakingCells bounds the graph that a repair is planned on.
const maxLeakingCells = 1 << 22

// planWalls returns the fewest new walls that seal a level, or why none can.
//
// Wherever floor touches void, one of the two must become a wall:
//
//	1 1 1 1 1      a - x      Walling x and y seals all four contacts, and
//	1 a x b 1      b - x      no one cell does: they are a minimum vertex
//	1 1 1 c y      c - y      cover of the graph of contacts.
//	1 1 1 1 1
//
// Some choices are forced. Void outside the text cannot be written, so the floor
// next to it goes; an item must stay, so the void next to it goes.
func planWalls(ctx context.Context, m *Map, text *mapText) (walls []image.Point, refusal string, err error) {
	lv := m.Level
	solid := notVoid(lv)
	leaks := grid.Exposed(lv.Floor, solid, m.leakNeighbors())
	if count := leaks.Count(); count > maxLeakingCells {
		return nil, fmt.Sprintf("%d cells leak, and the limit for a repair is %d", count, maxLeakingCells), nil
	}
	offsets := m.leakNeighbors().Offsets(0)
	voidAround := func(cell image.Point) (void []image.Point) {
		for _, offset := range offsets {
			next := cell.Add(offset)
			if m.opts.Edge == EdgeWrap {
				next = next.Mod(solid.Bounds())
			}
			if !solid.At(next) && (next.In(solid.Bounds()) || !m.walled) {
				void = append(void, next)
			}
		}
		return void
	}

	items := itemsOf(m, text)
	forced := map[image.Point]bool{}
	var free []image.Point
	for cell := range leaks.All() {
		void := voidAround(cell)
		onEdge := slices.ContainsFunc(void, func(v image.Point) bool { return !v.In(text.bounds) })
		switch isItem := items.At(cell); {
		case isItem && onEdge:
			return nil, fmt.Sprintf("the %c at %s is on the map's edge, where no wall fits beside it: move it inward",
				lv.Glyph(cell), placeOf(lv, cell)), nil
		case isItem:
			for _, v := range void {
				forced[v] = true
			}
		case onEdge:
			walls = append(walls, cell)
		default:
			free = append(free, cell)
		}
	}

	// The void is on the left, which is the side that ties go to.
	graph := matching.Graph{Rights: len(free)}
	var voids []image.Point
	indexOf := map[image.Point]int{}
	for i, cell := range free {
		for _, v := range voidAround(cell) {
			if forced[v] {
				continue
			}
			index, seen := indexOf[v]
			if !seen {
				index = len(voids)
				indexOf[v] = index
				voids = append(voids, v)
				graph.Edges = append(graph.Edges, nil)
			}
			graph.Edges[index] = append(graph.Edges[index], int32(i))
		}
	}
	matched, err := matching.Maximum(ctx, graph)
	if err != nil {
		return nil, "", err
	}
	left, right := matched.Cover()
	for _, i := range left {
		walls = append(walls, voids[i])
	}
	for _, i := range right {
		walls = append(walls, free[i])
	}
	walls = slices.AppendSeq(walls, maps.Keys(forced))
	slices.SortFunc(walls, grid.ReadingOrder)
	return walls, "", nil
}

// itemsOf returns the floor cells that hold something: those that the options
// name and, where the format has items, every character but 0.
func itemsOf(m *Map, text *mapText) *grid.Bits {
	lv := m.Level
	items := lv.Floor.Blank()
	for _, q := range m.opts.Questions() {
		for _, marker := range findMarkers(lv, q.Name) {
			items.Set(marker.Cells.Min, true)
		}
	}
	if formats.Of(lv.Format).OnlyTerrain {
		return items
	}
	for y, line := range text.rows() {
		for column, char := range characters(line) {
			if char[0] != '0' {
				items.Set(image.Pt(column-1, y), true)
			}
		}
	}
	return items
}
