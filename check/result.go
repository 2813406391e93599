package check

import (
	"image"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

// A Result is what was found in one file.
type Result struct {
	Levels []Verdict
	// Findings come level by level, and within a level in the order of the file.
	Findings []Finding
	// Omitted counts, by rule, the findings past [Options.MaxFindings].
	Omitted map[string]int
}

// OK reports whether no level has an error.
func (r *Result) OK() bool {
	return !slices.ContainsFunc(r.Levels, func(v Verdict) bool { return !v.OK() })
}

// A Verdict is the outcome for one level. Its counts include omitted findings.
type Verdict struct {
	Level            *level.Level
	Errors, Warnings int

	starts []level.Marker
}

// OK reports whether the level has no error.
func (v Verdict) OK() bool { return v.Errors == 0 }

// Starts returns where the player starts, if anywhere.
func (v Verdict) Starts() []level.Marker { return slices.Clone(v.starts) }

// Reachable returns the cells that the player can walk to by four-way steps,
// or nil if the level has no start.
func (v Verdict) Reachable() *grid.Bits {
	if len(v.starts) == 0 {
		return nil
	}
	return walk(walkable(v.Level), v.starts, grid.Four())
}

// A Finding is one fault. Its cells are indexes into the level's planes: add
// [level.Level.Origin] for the coordinates that an editor shows.
type Finding struct {
	Rule     string
	Severity Severity
	Message  string // what is wrong
	Help     string // what to do about it; it may be empty
	Level    *level.Level
	Place    level.Place

	// Cell is the cell at fault, or nil.
	Cell *image.Point
	// Route is a shortest way from the start to Cell, both included, if there
	// is one. So that a map of nothing but holes stays cheap, a file's
	// findings get no more routes once theirs add up to 2^20 cells.
	Route []image.Point
	// Cells, if not nil, holds the cells of all the level's findings of this
	// rule, omitted ones too, and Bounds is the box around those of this one.
	Cells  *grid.Bits
	Bounds image.Rectangle

	// Line is the text of the line at Place, for a finding that has no cell.
	Line string
	// Span is how many characters from Place are at fault; 0 means one.
	Span int
}
