package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

// Options say how to read and judge a file. The zero value applies each
// format's usual rules and opens no other file.
//
// A start, a target, a gate or a goal is named by a marker's name or class, by
// a character of a text map, or as the cell "X,Y" in the editor's coordinates.
type Options struct {
	level.Options

	// Level, if set, is the name of the only level to check.
	Level string
	// Neighbors says which cells touch when looking for leaks: [grid.Four] or
	// [grid.Eight]. The default is eight for plain maps and four for the rest.
	// Targets are always reached by four-way steps.
	Neighbors grid.Neighborhood
	// Start is where the player starts. The default is whatever is called
	// spawn, start or player.
	Start string
	// Reach lists the targets that the player must be able to reach.
	Reach []string
	// Gates lists the gates that must really block the way.
	Gates []Gate
	// Optional lists the names above that a file may lack. That is then a
	// finding of the rule missing-name, and not an error.
	Optional []string
	// Textures, if set, is the folder that must hold a level's textures.
	Textures string
	// Severities overrides the default severity of rules, by name.
	Severities map[string]Severity
	// MaxFindings is how many findings of each rule are kept for a file. The
	// rest are counted in [Result.Omitted]. The default is 10,000.
	MaxFindings int
}

const defaultMaxFindings = 10_000

// Validate reports the first option that is not allowed. The functions of this
// package call it; call it yourself to fail before the first of many files.
func (o Options) Validate() error {
	if n := o.Neighbors.Or(grid.Four()); !n.Equal(grid.Four()) && !n.Equal(grid.Eight()) {
		return fmt.Errorf("neighbors %q: leaks are judged with 4 or 8, without wrapping", n)
	}
	if o.MaxFindings < 0 {
		return fmt.Errorf("max findings %d: want 1 or more, or 0 for the default", o.MaxFindings)
	}
	for _, g := range o.Gates {
		if g.Gate == "" || g.Goal == "" {
			return fmt.Errorf("gate %q: want both a gate and a goal", g.Gate+":"+g.Goal)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(o.Severities)) {
		if _, err := lookUpRule(name); err != nil {
			return err
		}
		if s := o.Severities[name]; s < Off || s > Error {
			return fmt.Errorf("severity %d of rule %s: want Off, Warning or Error", s, name)
		}
	}
	return o.Options.Validate()
}

// A Gate is a promise that Goal cannot be reached while Gate's cells are blocked.
type Gate struct {
	Gate, Goal string
}

// ParseGate parses "GATE:GOAL".
func ParseGate(s string) (Gate, error) {
	gate, goal, _ := strings.Cut(s, ":")
	if gate == "" || goal == "" {
		return Gate{}, fmt.Errorf("gate %q: want GATE:GOAL, such as boulder:treasure", s)
	}
	return Gate{Gate: gate, Goal: goal}, nil
}

// Severity is the weight of a finding. Only errors fail a level.
type Severity int

// The severities, from the lightest.
const (
	Off Severity = iota
	Warning
	Error
)

// String returns "off", "warning" or "error".
func (s Severity) String() string {
	switch s {
	case Off:
		return "off"
	case Warning:
		return "warning"
	}
	return "error"
}
