package mines

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
)

// A Reasoning is a kind of argument that proves a cell safe or a mine. Each may
// build on the cells proved before it. A greater value is a harder kind.
type Reasoning int

// The kinds of reasoning. The zero value names none.
const (
	Single Reasoning = iota + 1 // one number
	Pair                        // two numbers that share covered cells
	Group                       // three or more numbers at once
	Total                       // the mine total, with any numbers
)

var reasoningNames = []string{"single", "pair", "group", "total"}

// ParseReasoning reads "single", "pair", "group" or "total".
func ParseReasoning(name string) (Reasoning, error) {
	i := slices.Index(reasoningNames, strings.ToLower(name))
	if i < 0 {
		return 0, textio.Unknown("kind of reasoning", name, reasoningNames)
	}
	return Single + Reasoning(i), nil
}

// String returns the name that [ParseReasoning] reads.
func (r Reasoning) String() string {
	if r < Single || r > Total {
		return fmt.Sprintf("Reasoning(%d)", int(r))
	}
	return reasoningNames[r-Single]
}
