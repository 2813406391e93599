package check

import (
	"image"

	"github.com/gridkit/gridkit/check/internal/boxes"
	"github.com/gridkit/gridkit/grid"
)

// A spot is a connected group of cells at fault, and its finding.
type spot struct {
	Finding
	area int
}

// findSpots groups cells into as many spots as there is room for, each placed
// at its first cell, and counts the rest as omitted.
func (p *pass) findSpots(cells *grid.Bits, joined grid.Neighborhood) ([]spot, error) {
	if cells.Count() == 0 {
		return nil, nil
	}
	// Files, not regions, are what is spread over the cores.
	regions, err := grid.FindRegions(cells, grid.RegionOptions{Neighbors: joined, Threads: 1})
	if err != nil {
		return nil, err
	}
	spots := make([]spot, min(regions.Len(), p.room()))
	p.omit(regions.Len() - len(spots))
	for i, run := range regions.Runs() {
		if i >= len(spots) {
			continue
		}
		s := &spots[i]
		if s.area == 0 {
			s.Cell = new(run.Min)
			s.Cells = cells
			s.subject = p.cellText(run.Min)
		}
		s.Bounds = s.Bounds.Union(run)
		s.area += run.Dx()
	}
	return spots, nil
}

// eraseHole removes from cells the hole that holds from, and returns the first
// of its cells in reading order.
func eraseHole(cells *grid.Bits, from image.Point) (first image.Point) {
	first = from
	cells.Set(from, false)
	// A wave at a time, which holds far fewer cells than a stack would.
	wave := []image.Point{from}
	var next []image.Point
	for len(wave) > 0 {
		for _, cell := range wave {
			if cell.Y < first.Y || cell.Y == first.Y && cell.X < first.X {
				first = cell
			}
			for neighbor := range boxes.Cells(cells, boxes.Of(cell).Inset(-1)) {
				cells.Set(neighbor, false)
				next = append(next, neighbor)
			}
		}
		wave, next = next, wave[:0]
	}
	return first
}

// eachCell returns a finding for each of as many cells as there is room for,
// and counts the rest as omitted.
func (p *pass) eachCell(cells *grid.Bits) []Finding {
	var findings []Finding
	for cell := range cells.All() {
		if len(findings) == p.room() {
			break
		}
		findings = append(findings, Finding{Cell: new(cell), Bounds: boxes.Of(cell)})
	}
	p.omit(cells.Count() - len(findings))
	return findings
}
