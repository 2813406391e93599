package level

import (
	"image"

	"github.com/gridkit/gridkit/help"
)

// A Fault is a breach of a format's own rules, or a part of the level that
// cannot be judged, found while reading. It becomes a finding of the same rule.
type Fault struct {
	Rule    string       // one of the names that check.Rules lists
	Message string       // what is wrong
	Help    help.Message // what to do about it; optional
	Place   Place
	// Object is the ID of the object at fault, if any.
	Object string
	// Cell is the cell at fault, or nil. A report shows the map around it.
	Cell *image.Point
	// Line is the text of the line at Place, for a fault that has no cell.
	// A report shows it, and underlines Span characters, at least one.
	Line string
	Span int
	// More counts the later faults of this rule that the reader did not keep.
	More int
}

// maxFaults is how many faults of one rule are kept; the rest are counted.
const maxFaults = 10_000

// Faults gathers a level's faults in bounded memory. The zero value is empty.
type Faults struct {
	List []Fault
	kept map[string]tally
}

// A tally counts the kept faults of one rule, and knows the index of the last.
type tally struct{ count, last int }

// Add records a fault.
func (f *Faults) Add(fault Fault) { f.AddLazily(fault.Rule, func() Fault { return fault }) }

// AddLazily is Add for a fault that every row or cell may have. It calls describe
// only if the fault is kept, so that a file of nothing but faults is read quickly.
func (f *Faults) AddLazily(rule string, describe func() Fault) {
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
