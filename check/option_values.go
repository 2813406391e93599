package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
)

// Edge and Trigger are structs because the TOML decoder fills in a string or a
// number without calling UnmarshalText, and a mistake would then have no place.

// An Edge says what happens to a player at the edge of a map. The zero value
// leaves that to the map.
type Edge struct{ name string }

// The kinds of edge.
var (
	EdgeLeak = Edge{"leak"} // they walk off into the void
	EdgeWall = Edge{"wall"} // they are stopped
	EdgeWrap = Edge{"wrap"} // they come in at the opposite edge
)

// MarshalText returns "leak", "wall" or "wrap", or nothing for the zero value.
func (e Edge) MarshalText() ([]byte, error) { return []byte(e.name), nil }

// UnmarshalText reads what MarshalText writes, in any letter case.
func (e *Edge) UnmarshalText(text []byte) error {
	return setChoice(&e.name, text, "edge", EdgeLeak.name, EdgeWall.name, EdgeWrap.name)
}

// A Trigger says what sets a warp off. The zero value means [OnStep].
type Trigger struct{ name string }

// The triggers.
var (
	OnStep   = Trigger{"step"}   // stepping onto it
	OnAction = Trigger{"action"} // the player's choice, while on it
	OnBump   = Trigger{"bump"}   // the player's choice, on it or beside it
	OnScript = Trigger{"script"} // something that the map does not show, wherever the player is
)

// MarshalText returns "step", "action", "bump" or "script", or nothing for the zero value.
func (t Trigger) MarshalText() ([]byte, error) { return []byte(t.name), nil }

// UnmarshalText reads what MarshalText writes, in any letter case.
func (t *Trigger) UnmarshalText(text []byte) error {
	return setChoice(&t.name, text, "trigger", OnStep.name, OnAction.name, OnBump.name, OnScript.name)
}

// setChoice sets name to one of the choices, or to "" for an empty text.
func setChoice(name *string, text []byte, kind string, choices ...string) error {
	word := strings.ToLower(string(text))
	if word != "" && !slices.Contains(choices, word) {
		return textio.Unknown(kind, string(text), choices)
	}
	*name = word
	return nil
}

// A Gate is a promise that Goal cannot be reached while Gate's cells are blocked.
type Gate struct {
	Gate, Goal string
}

// ParseGate parses "GATE:GOAL". Either may be a selector, as in "class:door:chest".
func ParseGate(s string) (Gate, error) {
	gate, goal, _ := strings.Cut(s, ":")
	if argument, rest, found := strings.Cut(goal, ":"); found {
		if _, ok := asSelector(gate + ":" + argument); ok {
			gate += ":" + argument
			goal = rest
		}
	}
	if gate == "" || goal == "" {
		return Gate{}, fmt.Errorf("gate %q: want GATE:GOAL, such as boulder:treasure", s)
	}
	return Gate{Gate: gate, Goal: goal}, nil
}

// String returns the form that [ParseGate] reads.
func (g Gate) String() string { return g.Gate + ":" + g.Goal }

// MarshalText implements [encoding.TextMarshaler].
func (g Gate) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (g *Gate) UnmarshalText(text []byte) (err error) {
	*g, err = ParseGate(string(text))
	return err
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
