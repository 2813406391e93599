package check

import (
	"github.com/gridkit/gridkit/grid"
)

// A patch is a connected group of cells at fault, and its finding.
type patch struct {
	Finding
	area int
}

// findPatches groups cells into as many patches as are wanted, each placed
// at its first cell, and counts the rest as omitted. The regions have the same order.
func (p *pass) findPatches(cells *grid.Bits, joined grid.Neighborhood) ([]patch, *grid.Regions, error) {
	if cells.Count() == 0 {
		return nil, nil, nil
	}
	// Files, not regions, are what is spread over the cores.
	regions, err := grid.FindRegions(cells, grid.RegionOptions{Neighbors: joined, Threads: 1})
	if err != nil {
		return nil, nil, err
	}
	patches := make([]patch, min(regions.Len(), p.wanted()))
	p.omit(regions.Len() - len(patches))
	for i, run := range regions.Runs() {
		if i >= len(patches) {
			continue
		}
		s := &patches[i]
		if s.area == 0 {
			s.Cell = new(run.Min)
			s.Cells = cells
			s.subject = p.cellText(run.Min)
		}
		s.Bounds = s.Bounds.Union(run)
		s.area += run.Dx()
	}
	return patches, regions, nil
}

// eachCell returns a finding for each of as many cells as are wanted,
// and counts the rest as omitted.
func (p *pass) eachCell(cells *grid.Bits) []Finding {
	var findings []Finding
	for cell := range cells.All() {
		if len(findings) == p.wanted() {
			break
		}
		findings = append(findings, Finding{Cell: new(cell), Bounds: grid.CellRect(cell)})
	}
	p.omit(cells.Count() - len(findings))
	return findings
}
