package check

import (
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

func findLeaks(j *judge) error {
	if j.open == nil || j.airtight() {
		return nil
	}
	cover := notVoid(j.level)
	holes, err := j.findHoles(j.exposed(j.guarded(j.neighbors), cover, j.neighbors), j.neighbors)
	tabs := rowsWithTabs(j.level)
	for _, hole := range holes {
		switch {
		case j.sealsFromStart():
			hole.Message = "the player can walk off the map"
		case j.level.Sealing == level.FromStart:
			hole.Message = "the map is open"
		default:
			hole.Message = "hole in the wall"
		}
		if hole.area > 1 {
			hole.Message += fmt.Sprintf(" along %d cells", hole.area)
		}
		hole.Message += fmt.Sprintf(": %s %s", j.nameCell("floor cell", *hole.Cell), j.describeOpening(*hole.Cell, cover, j.neighbors))
		hole.Help = adviseOnLeak(j)
		if y := hole.Cell.Y; tabs[y-1] || tabs[y] || tabs[y+1] {
			hole.Help = "replace the tabs first: they shift their rows, which may be all that makes this hole"
		}
		j.report(hole.Finding)
	}
	return err
}

func adviseOnLeak(j *judge) string {
	switch {
	case j.level.Sealing == level.FromStart && !j.sealsFromStart():
		return "the level has no start, so all open cells count: add a wall, or say where the player starts with --start"
	case j.level.WallGlyph == 0:
		return "put a wall across the player's way"
	}
	return "put a wall between the floor and the void, or let --fix do it"
}

func rowsWithTabs(lv *level.Level) map[int]bool {
	rows := map[int]bool{}
	for _, fault := range lv.Faults {
		if fault.Cell != nil && lv.Glyph != nil && lv.Glyph(*fault.Cell) == '\t' {
			rows[fault.Cell.Y] = true
		}
	}
	return rows
}

func notVoid(lv *level.Level) *grid.Bits { return lv.Void().Not() }

func (j *judge) sealsFromStart() bool {
	return j.level.Sealing == level.FromStart && len(j.verdict.starts) > 0
}

// guarded returns the floor that must not touch void. It may be the level's own plane.
func (j *judge) guarded(moves grid.Neighborhood) *grid.Bits {
	if !j.sealsFromStart() {
		return j.level.Floor
	}
	return walk(j.open, j.verdict.starts, moves).And(j.level.Floor)
}

// exposed returns the cells that cover does not enclose, doors excepted.
func (j *judge) exposed(cells, cover *grid.Bits, n grid.Neighborhood) *grid.Bits {
	exposed := grid.Exposed(cells, cover, n)
	if len(j.level.Adjoining) > 0 {
		for cell := range exposed.All() {
			_, open := j.opening(cell, cover, n)
			exposed.Set(cell, open)
		}
	}
	return exposed
}

// A direction is a step, and the words for it.
type direction struct {
	step       image.Point
	side, edge string
}

// directions has the four sides before the four corners.
var directions = []direction{
	{image.Pt(0, -1), "above it", "top"},
	{image.Pt(0, 1), "below it", "bottom"},
	{image.Pt(-1, 0), "on its left", "left"},
	{image.Pt(1, 0), "on its right", "right"},
	{image.Pt(-1, -1), "at its top left corner", ""},
	{image.Pt(1, -1), "at its top right corner", ""},
	{image.Pt(-1, 1), "at its bottom left corner", ""},
	{image.Pt(1, 1), "at its bottom right corner", ""},
}

// opening returns a direction in which a cell has neither cover nor another level.
func (j *judge) opening(cell image.Point, cover *grid.Bits, n grid.Neighborhood) (direction, bool) {
	for _, d := range directions[:n.Len()] {
		if next := cell.Add(d.step); !cover.At(next) && !slices.ContainsFunc(j.level.Adjoining, next.In) {
			return d, true
		}
	}
	return direction{}, false
}

func (j *judge) describeOpening(cell image.Point, cover *grid.Bits, n grid.Neighborhood) string {
	d, _ := j.opening(cell, cover, n)
	if d.edge != "" && !cell.Add(d.step).In(cover.Bounds()) {
		return "is on the map's " + d.edge + " edge"
	}
	return "touches void " + d.side
}
