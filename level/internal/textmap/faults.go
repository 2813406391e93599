package textmap

import (
	"fmt"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/level"
)

// maxFaults is how many faults of one rule are kept; the rest are counted.
const maxFaults = 10_000

// Faults gathers a file's faults in bounded memory.
type Faults struct {
	List []level.Fault
	kept map[string]tally
}

// A tally counts the kept faults of one rule, and knows the index of the last.
type tally struct{ count, last int }

// Add records a fault of a rule.
func (f *Faults) Add(rule string, fault level.Fault) {
	f.AddLazily(rule, func() level.Fault { return fault })
}

// AddLazily is Add for a fault that every row or cell may have. It calls describe
// only if the fault is kept, so that a file of nothing but faults is read quickly.
func (f *Faults) AddLazily(rule string, describe func() level.Fault) {
	kept := f.kept[rule]
	if kept.count == maxFaults {
		f.List[kept.last].More++
		return
	}
	if f.kept == nil {
		f.kept = map[string]tally{}
	}
	f.kept[rule] = tally{count: kept.count + 1, last: len(f.List)}
	fault := describe()
	fault.Rule = rule
	f.List = append(f.List, fault)
}

// EmptyLines records a run of empty lines where the format forbids them.
func (f *Faults) EmptyLines(first, count int, where, advice string) {
	f.AddLazily("empty-line", func() level.Fault {
		message := "there is an empty line " + where
		if count > 1 {
			message = fmt.Sprintf("there are %d empty lines %s", count, where)
		}
		return level.Fault{Message: message, Help: help.Textf("%s", advice), Place: level.Place{Line: first, Column: 1}}
	})
}
