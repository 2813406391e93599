package check

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"
	"sync"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

// A ledger is a file's result while it grows, and what room is left in it.
type ledger struct {
	*Result
	limit      int
	kept       map[string]int // by rule
	routeCells int
	missing    []string // a message for each optional name that the file lacks
}

func newLedger(opts Options, missing []string) *ledger {
	return &ledger{Result: &Result{}, limit: cmp.Or(opts.MaxFindings, defaultMaxFindings), kept: map[string]int{}, missing: missing}
}

// A judge applies the rules to one level.
type judge struct {
	ctx     context.Context
	level   *level.Level
	opts    Options
	file    *ledger
	verdict Verdict

	neighbors grid.Neighborhood // for leaks
	open      *grid.Bits        // what the player can stand on; read only

	// Shortcuts that each settle two rules on a sound level.
	airtight, allInReach func() bool

	// The rule being applied.
	rule     string
	severity Severity
}

func newJudge(ctx context.Context, lv *level.Level, opts Options, file *ledger) *judge {
	j := &judge{ctx: ctx, level: lv, opts: opts, file: file, verdict: Verdict{Level: lv}}
	j.neighbors = opts.leakNeighbors(lv.Format)
	if lv.Walls != nil {
		j.open = walkable(lv)
		j.airtight, j.allInReach = sync.OnceValue(j.isAirtight), sync.OnceValue(j.isAllInReach)
		j.verdict.starts = slices.DeleteFunc(findStarts(lv, opts), func(m level.Marker) bool {
			_, ok := foothold(j.open, m)
			return !ok
		})
	}
	return j
}

func (o Options) leakNeighbors(format level.Format) grid.Neighborhood {
	if format == level.Plain {
		return o.Neighbors.Or(grid.Eight())
	}
	return o.Neighbors.Or(grid.Four())
}

func (j *judge) run() error {
	first := len(j.file.Findings)
	for _, fault := range j.level.Faults {
		rule, err := lookUpRule(fault.Rule)
		if err != nil {
			return err
		}
		if j.begin(rule) {
			j.report(Finding{
				Message: fault.Message, Help: fault.Help, Place: fault.Place,
				Cell: fault.Cell, Line: fault.Line, Span: fault.Span,
			})
			j.omit(fault.More)
		}
	}
	for _, rule := range rules {
		if rule.judge == nil || !j.begin(rule) {
			continue
		}
		if err := cmp.Or(rule.judge(j), j.ctx.Err()); err != nil {
			return err
		}
	}
	slices.SortStableFunc(j.file.Findings[first:], func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.Place.Line, b.Place.Line), cmp.Compare(a.Place.Column, b.Place.Column))
	})
	j.file.Levels = append(j.file.Levels, j.verdict)
	return nil
}

// begin makes rule the one being applied, and reports whether it is on.
func (j *judge) begin(rule Rule) bool {
	j.rule, j.severity = rule.Name, j.opts.severity(rule, j.level.Format)
	return j.severity != Off
}

// room returns how many more findings of the rule will be kept.
func (j *judge) room() int { return j.file.limit - j.file.kept[j.rule] }

// report adds a finding of the rule. Without a place, it gets that of its cell.
func (j *judge) report(f Finding) {
	if j.room() == 0 {
		j.omit(1)
		return
	}
	f.Rule, f.Severity, f.Level = j.rule, j.severity, j.level
	if f.Place.Line == 0 && f.Cell != nil && j.level.Locate != nil && f.Cell.In(image.Rectangle{Max: j.level.Size()}) {
		f.Place = j.level.Locate(*f.Cell)
	}
	f.Place.File = cmp.Or(f.Place.File, j.level.Place.File)
	j.file.Findings = append(j.file.Findings, f)
	j.file.kept[j.rule]++
	j.count(1)
}

// omit counts findings of the rule that are not kept.
func (j *judge) omit(n int) {
	if n <= 0 {
		return
	}
	if j.file.Omitted == nil {
		j.file.Omitted = map[string]int{}
	}
	j.file.Omitted[j.rule] += n
	j.count(n)
}

func (j *judge) count(n int) {
	if j.severity == Error {
		j.verdict.Errors += n
	} else {
		j.verdict.Warnings += n
	}
}

// isText reports whether the user sees the level as characters in a file, and
// not as cells in an editor.
func (j *judge) isText() bool { return j.level.Glyph != nil }

// nameCell names a finding's own cell, as in "this blank" or "blank 3,1".
func (j *judge) nameCell(noun string, cell image.Point) string {
	if j.isText() {
		return "this " + noun
	}
	cell = cell.Add(j.level.Origin)
	return fmt.Sprintf("%s %d,%d", noun, cell.X, cell.Y)
}

// nameMarker names a marker, as in `this exit` or `"chest" at 3,1`.
func (j *judge) nameMarker(m level.Marker) string {
	cell := m.Cells.Min.Add(j.level.Origin)
	switch {
	case j.isText() && m.Class != "":
		return "this " + m.Class
	case m.Name == "" && m.Class == "":
		return fmt.Sprintf("cell %d,%d", cell.X, cell.Y)
	}
	return fmt.Sprintf("%q at %d,%d", cmp.Or(m.Name, m.Class), cell.X, cell.Y)
}
