package solve

import (
	"fmt"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
)

// Limits and defaults.
const (
	MaxCells      = 1 << 20 // the largest board that can be analysed or played
	DefaultBudget = 1 << 24 // a few seconds and some hundreds of megabytes at worst
	MaxBudget     = 1 << 29
	DefaultEffort = 3
	MaxEffort     = 5
	DefaultGames  = 10_000
)

// A Rule says what the first click is promised. The zero value means [Classic].
type Rule string

// The rules.
const (
	Classic Rule = "classic" // it is safe
	Modern  Rule = "modern"  // it shows 0
)

// UnmarshalText reads a rule's name, in any letter case.
func (r *Rule) UnmarshalText(text []byte) error {
	rule := Rule(strings.ToLower(string(text)))
	if rule != "" && rule != Classic && rule != Modern {
		return textio.Unknown("rule", string(text), []string{string(Classic), string(Modern)})
	}
	*r = rule
	return nil
}

// Options adjust [Analyze]. The zero value gives a full analysis.
type Options struct {
	// TrustFlags takes flags as mines. Otherwise they are covered cells.
	TrustFlags bool
	// Budget bounds the count's time and memory, in units of work; 0 means
	// [DefaultBudget].
	Budget int
	// SkipBest leaves out the best move and the chance to win, which can cost
	// more than all the rest.
	SkipBest bool
	// Effort is how hard to think about a guess, from 1 to [MaxEffort]; 0 means
	// [DefaultEffort].
	Effort int
	// Rule chooses the best move on a board with no open cell, and nothing else.
	Rule Rule
}

func (o Options) check() error {
	if o.Budget < 0 || o.Budget > MaxBudget {
		return fmt.Errorf("budget is %d: it must be from 1 to %d", o.Budget, MaxBudget)
	}
	if o.Effort < 0 || o.Effort > MaxEffort {
		return fmt.Errorf("effort is %d: it must be from 1 to %d", o.Effort, MaxEffort)
	}
	if o.Rule != "" && o.Rule != Classic && o.Rule != Modern {
		return fmt.Errorf("rule is %q: it must be %s or %s", o.Rule, Classic, Modern)
	}
	return nil
}
