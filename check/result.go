package check

import (
	"context"
	"image"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
)

// A Result is what was found in one file.
type Result struct {
	Levels []Verdict
	// Findings come level by level, and within a level in the order of the file.
	Findings []Finding
	// Waived holds the findings that an object of the map excuses. They are not counted.
	Waived []Finding
	// Omitted counts, by rule, the findings past [Options.MaxFindings].
	Omitted map[string]int
	// World holds the file's maps, and those that were judged together with them.
	World *World
}

// OK reports whether no level has an error, and no search was stopped.
func (r *Result) OK() bool {
	if r.World != nil && r.World.Stopped {
		return false
	}
	return !slices.ContainsFunc(r.Levels, func(v Verdict) bool { return !v.OK() })
}

// FindingsByLevel returns the findings of each level.
func (r *Result) FindingsByLevel() map[*level.Level][]Finding {
	byLevel := map[*level.Level][]Finding{}
	for _, f := range r.Findings {
		byLevel[f.Level] = append(byLevel[f.Level], f)
	}
	return byLevel
}

// A Verdict is the outcome for one level. Its counts include omitted findings.
type Verdict struct {
	Level            *level.Level
	Map              *Map
	Errors, Warnings int
}

// OK reports whether the level has no error.
func (v Verdict) OK() bool { return v.Errors == 0 }

// Starts returns the level's own starts that are on the floor.
func (v Verdict) Starts() []level.Marker {
	if v.Map == nil {
		return nil
	}
	return lists.Filter(v.Map.starts, v.Map.canStandOn)
}

// Reachable returns a new plane of the cells that the player can get to from any
// start or landing with every door open, or nil if there are none or that
// is not judged.
func (v Verdict) Reachable() *grid.Bits {
	if v.Map == nil || v.Map.open == nil || !v.Map.entered || v.Map.whyUnjudged() != "" {
		return nil
	}
	walk, err := v.Map.game.walk(context.Background(), roaming)
	if err != nil {
		return nil
	}
	return v.Map.cellsOf(walk.reached(v.Map)).Clone()
}

// A Finding is one fault. Its cells are indexes into the level's planes: add
// [level.Level.Origin] for the coordinates that an editor shows.
type Finding struct {
	Rule     string
	Severity Severity
	Message  string       // what is wrong
	Help     help.Message // what to do about it; it may be empty
	Level    *level.Level
	Map      *Map  // that of Level
	Link     *Link // the warp at fault, for the rules warp-target and warp-landing
	// Place and End are its range in the file. End may be zero.
	Place, End level.Place
	// Object is the editor's ID of the object at fault, if it has one.
	Object string
	// Fingerprint tells it from the project's other findings. It stays the same
	// when lines move and when other things are edited.
	Fingerprint string
	// Waiver is the reason given for a finding in [Result.Waived].
	Waiver string

	// Cell is the cell at fault, or nil.
	Cell *image.Point
	// Route is a way to Cell within its level, both ends included, if there is
	// one. In a level with no doors, warps or one-way steps it is a shortest way
	// from the start. So that a map of nothing but holes stays cheap, a file's
	// findings get no more routes once theirs add up to 2^20 cells.
	Route []image.Point
	// Legs is the whole way from the start, if it passes a warp or another map.
	// Its last leg is Route.
	Legs []Leg
	// Story lists the keys taken and the doors opened on that way, and the step
	// that loses the game, if it does.
	Story []Step

	// Cells, if not nil, holds the cells of all the level's findings of this rule,
	// omitted ones too. Bounds is the box around this finding's own cells.
	Cells  *grid.Bits
	Bounds image.Rectangle

	// Line is the text of the line at Place, for a finding that has no cell.
	Line string
	// Span is how many characters from Place are at fault; 0 means one.
	Span int

	// subject is what the fingerprint is made of, beside the rule and the map.
	subject string
	// onlyWarning makes it a warning, unless the options set its rule's severity.
	onlyWarning bool
}

// AllLegs returns the whole way to the finding, even if it has only one leg.
func (f Finding) AllLegs() []Leg {
	if f.Legs == nil && f.Route != nil {
		return []Leg{{f.Map, f.Route}}
	}
	return f.Legs
}

// MapsPassed names the maps on the way to the finding, in order, if there are several.
func (f Finding) MapsPassed() []string {
	names := slices.Compact(lists.Map(f.Legs, func(leg Leg) string { return leg.Map.Name }))
	if len(names) < 2 {
		return nil
	}
	return names
}

// A Leg is a part of a route in one map.
type Leg struct {
	Map   *Map
	Cells []image.Point
}

// A Step is one line of a story, such as `take "red key" at 3,1 in cellar`.
type Step struct {
	Text string
	Map  *Map
	Cell image.Point
	// It happens at AllLegs()[Leg].Cells[Index] of its finding.
	Leg, Index int
}
