package mines

import (
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
)

// A Reasoning is a kind of argument that proves a cell safe or a mine. Each may
// build on the cells proved before it. A greater value is a harder kind.
type Reasoning int

// The kinds of reasoning. The zero value is none, and its name is empty.
const (
	Single Reasoning = iota + 1 // one number
	Pair                        // two numbers that share covered cells
	Group                       // three or more numbers at once
	Total                       // the mine total, with any numbers
)

// ReasoningNames lists the names of the kinds, from [Single] to [Total].
func ReasoningNames() []string { return []string{"single", "pair", "group", "total"} }

// String returns the kind's name.
func (r Reasoning) String() string {
	if r < Single || r > Total {
		return ""
	}
	return ReasoningNames()[r-Single]
}

// MarshalText returns the kind's name.
func (r Reasoning) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a kind's name, in any letter case.
func (r *Reasoning) UnmarshalText(text []byte) error {
	index := slices.Index(ReasoningNames(), strings.ToLower(string(text)))
	if index < 0 && len(text) > 0 {
		return textio.Unknown("kind of reasoning", string(text), ReasoningNames())
	}
	*r = Single + Reasoning(index)
	return nil
}
