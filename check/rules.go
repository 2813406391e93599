package check

import (
	"slices"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// A Rule is one kind of fault.
type Rule struct {
	Name    string
	Summary string // what a finding of this rule means, in one sentence

	severity func(formats.Info) Severity
	// find looks for the fault in a map. It is nil for a format's own rule, whose
	// faults the reader finds.
	find func(*pass) error
}

func isError(formats.Info) Severity   { return Error }
func isWarning(formats.Info) Severity { return Warning }

func unlessCornersSeal(format formats.Info) Severity {
	if format.CornersSeal {
		return Off
	}
	return Warning
}

func ifNoInnerVoid(format formats.Info) Severity {
	if format.NoInnerVoid {
		return Error
	}
	return Off
}

const softlockRule = "softlock"

// rules is every rule. Each has a section in docs/rules.md.
var rules = []Rule{
	{"leak", "The floor is open to the void.", isError, findLeaks},
	{"diagonal-gap", "The walls meet only at a corner, which a diagonal step passes.", unlessCornersSeal, findDiagonalGaps},
	{"enclosed-void", "Walls cut a blank off from the outside.", ifNoInnerVoid, findEnclosedVoid},
	{"no-floor", "A plain map has no floor.", isError, findNoFloor},
	{"bad-start", "The start is in a wall or off the map.", isError, findBadStarts},
	{"no-start", "A level has a target but no start, so it cannot be judged.", isWarning, findNoStart},
	{"missing-name", "A file lacks a start, a target or a goal that its project asks about.", isWarning, findMissingNames},
	{"not-judged", "The maps do not show whether a target can be reached.", isWarning, findUnjudged},
	{"unreachable", "A collectible, an exit, a target or the goal cannot be reached.", isError, findUnreachable},
	{"behind-exit", "A collectible can be reached only through the exit.", isWarning, findBehindExit},
	{"gate-bypass", "A goal can be reached without passing its gate.", isError, findGateBypasses},
	{"warp-target", "A warp names a map, or a place in a map, that does not exist.", isError, findBadTargets},
	{"warp-landing", "A warp lands off its map or in a wall.", isError, findBadLandings},
	{"warp-unreachable", "The player cannot get to a warp.", isWarning, findUnusedWarps},
	{softlockRule, "The player can get into a state from which the goal cannot be reached.", isError, findSoftlocks},
	{"missing-key", "No key fits a door.", isWarning, findMissingKeys},
	{"missing-door", "A button names a door that does not exist.", isWarning, findMissingDoors},
	{"texture-file", "A texture is not a readable XPM or PNG file.", isError, findBadTextures},
	{"texture-extension", "A texture's name does not end in .xpm or .png.", isWarning, findOddExtensions},

	{"no-map", "The file has no map.", isError, nil},
	{"bad-character", "The map has a character that is not in its legend.", isError, nil},
	{"empty-line", "There is an empty line where the format forbids one.", isError, nil},
	{"spawn-count", "The map does not have exactly one spawn or player.", isError, nil},
	{"missing-identifier", "A .cub header lacks one of NO, SO, WE, EA, F and C.", isError, nil},
	{"duplicate-identifier", "A .cub header sets something twice.", isError, nil},
	{"unknown-identifier", "A line of a .cub header is not a setting.", isError, nil},
	{"texture-path", "A texture does not have exactly one path.", isError, nil},
	{"bad-color", "A colour is not three numbers from 0 to 255.", isError, nil},
	{"map-not-last", "Something follows the map in a .cub file.", isError, nil},
	{"not-rectangular", "A row of a .ber map is not as long as the others.", isError, nil},
	{"exit-count", "A .ber map does not have exactly one exit.", isError, nil},
	{"no-collectible", "A .ber map has no collectible.", isError, nil},
	{"box-count", "A Sokoban level does not have as many boxes as goals.", isError, nil},
	{"run-length", "A run-length encoded Sokoban row is malformed.", isError, nil},
	{"unsupported-shape", "A collider has a shape that cannot be judged on a grid.", isWarning, nil},
	{"off-grid", "A collider or a solid layer does not line up with the cells.", isWarning, nil},
	{"missing-map", "A Tiled world lists a map that does not exist.", isError, nil},
	{"lone-level", "An LDtk level file is checked without its project, so its doors are a guess.", isWarning, nil},
}

// Rules returns every rule.
func Rules() []Rule { return slices.Clone(rules) }

// Default returns the rule's severity in a format, where options do not set it.
func (r Rule) Default(format level.Format) Severity { return r.severity(formats.Of(format)) }

// MarshalText returns the rule's name.
func (r Rule) MarshalText() ([]byte, error) { return []byte(r.Name), nil }

// UnmarshalText sets r to the rule of a name.
func (r *Rule) UnmarshalText(text []byte) (err error) {
	*r, err = lookUpRule(string(text))
	return err
}

func lookUpRule(name string) (Rule, error) {
	if i := slices.IndexFunc(rules, func(r Rule) bool { return r.Name == name }); i >= 0 {
		return rules[i], nil
	}
	return Rule{}, textio.Unknown("rule", name, lists.Map(rules, func(r Rule) string { return r.Name }))
}

// Allows reports whether the options turn a rule off.
func (o Options) Allows(rule string) bool {
	severity, isSet := o.Severities[rule]
	return isSet && severity == Off
}

func (o Options) severity(r Rule, format level.Format) Severity {
	if severity, ok := o.Severities[r.Name]; ok {
		return severity
	}
	return r.Default(format)
}
