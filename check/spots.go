package check

import (
	"image"

	"github.com/gridkit/gridkit/grid"
)

// A spot is a connected group of cells at fault, and its finding.
type spot struct {
	Finding
	area int
}

// findSpots groups cells into as many spots as there is room for, each placed
// at its first cell, and counts the rest as omitted.
func (j *judge) findSpots(cells *grid.Bits, joined grid.Neighborhood) ([]spot, error) {
	if cells.Count() == 0 {
		return nil, nil
	}
	// Files, not regions, are what is spread over the cores.
	regions, err := grid.FindRegions(cells, grid.RegionOptions{Neighbors: joined, Threads: 1})
	if err != nil {
		return nil, err
	}
	spots := make([]spot, min(regions.Len(), j.room()))
	j.omit(regions.Len() - len(spots))
	for i, run := range regions.Runs() {
		if i >= len(spots) {
			continue
		}
		s := &spots[i]
		if s.area == 0 {
			s.Cell, s.Cells = new(run.Min), cells
		}
		s.Bounds = s.Bounds.Union(run)
		s.area += run.Dx()
	}
	return spots, nil
}

// findHoles is findSpots for floor cells that touch at a side or a corner. It
// places each hole that the player can reach at its nearest cell, with a route.
func (j *judge) findHoles(cells *grid.Bits, moves grid.Neighborhood) ([]spot, error) {
	holes, err := j.findSpots(cells, grid.Eight())
	if err != nil || len(holes) == 0 || len(j.verdict.starts) == 0 {
		return holes, err
	}
	byFirstCell := map[image.Point]*Finding{}
	for i := range holes {
		byFirstCell[*holes[i].Cell] = &holes[i].Finding
	}
	goals := cells.Clone()
	return holes, j.route(j.open, moves, goals, len(holes), func(cell image.Point) []*Finding {
		if f := byFirstCell[eraseHole(goals, cell)]; f != nil {
			return []*Finding{f}
		}
		return nil
	})
}

// eraseHole removes from cells the hole that holds from, and returns the first
// of its cells in reading order.
func eraseHole(cells *grid.Bits, from image.Point) (first image.Point) {
	first = from
	cells.Set(from, false)
	// A wave at a time, which holds far fewer cells than a stack would.
	for wave, next := []image.Point{from}, []image.Point(nil); len(wave) > 0; wave, next = next, wave[:0] {
		for _, cell := range wave {
			if cell.Y < first.Y || cell.Y == first.Y && cell.X < first.X {
				first = cell
			}
			for neighbor := range cellsIn(cells, cellBox(cell).Inset(-1)) {
				cells.Set(neighbor, false)
				next = append(next, neighbor)
			}
		}
	}
	return first
}

// eachCell returns a finding for each of as many cells as there is room for,
// and counts the rest as omitted.
func (j *judge) eachCell(cells *grid.Bits) []Finding {
	var findings []Finding
	for cell := range cells.All() {
		if len(findings) == j.room() {
			break
		}
		findings = append(findings, Finding{Cell: new(cell), Bounds: cellBox(cell)})
	}
	j.omit(cells.Count() - len(findings))
	return findings
}
