package check

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/gridkit/gridkit/level"
)

// findings is a file's result while it grows, with the counts that limit it.
type findings struct {
	*Result
	limit      int
	kept       map[string]int // by rule
	routeCells int
	repeats    map[string]int // by identity, so that like findings get different fingerprints
}

func newFindings(w *World, file *File) *findings {
	return &findings{
		Result: &Result{World: w}, limit: cmp.Or(file.Options.MaxFindings, defaultMaxFindings),
		kept: map[string]int{}, repeats: map[string]int{},
	}
}

// A pass applies the rules to one map.
type pass struct {
	*Map
	ctx     context.Context
	found   *findings
	verdict Verdict
	waivers []waiver

	// Shortcuts, each of which spares two rules their work on a sound level.
	sealed, allInReach func() bool

	// The rule being applied.
	rule     string
	severity Severity
}

func newPass(ctx context.Context, m *Map, found *findings) *pass {
	p := &pass{Map: m, ctx: ctx, found: found, verdict: Verdict{Level: m.Level, Map: m}, waivers: findWaivers(m.Level)}
	p.sealed = sync.OnceValue(p.isSealed)
	p.allInReach = sync.OnceValue(p.isAllInReach)
	return p
}

func (p *pass) run() error {
	first := len(p.found.Findings)
	if err := p.reportFaults(); err != nil {
		return err
	}
	for _, rule := range rules {
		// A file with no map may still name textures.
		applies := p.open != nil || strings.HasPrefix(rule.Name, "texture-")
		if rule.find == nil || !applies || !p.begin(rule) {
			continue
		}
		if err := rule.find(p); err != nil {
			return err
		}
		if err := p.ctx.Err(); err != nil {
			return err
		}
	}
	slices.SortStableFunc(p.found.Findings[first:], func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.Place.Line, b.Place.Line), cmp.Compare(a.Place.Column, b.Place.Column))
	})
	p.found.Levels = append(p.found.Levels, p.verdict)
	return nil
}

// reportFaults reports what the reader found.
func (p *pass) reportFaults() error {
	for _, fault := range p.Level.Faults {
		rule, err := lookUpRule(fault.Rule)
		if err != nil {
			return err
		}
		if !p.begin(rule) {
			continue
		}
		f := Finding{
			Message: fault.Message, Help: fault.Help, Place: fault.Place, Object: fault.Object,
			Cell: fault.Cell, Line: fault.Line, Span: fault.Span,
		}
		p.report(f)
		p.omit(fault.More)
	}
	return nil
}

// begin makes rule the one being applied, and reports whether it is on.
func (p *pass) begin(rule Rule) bool {
	p.rule = rule.Name
	p.severity = p.opts.severity(rule, p.Level.Format)
	return p.severity != Off
}

// wanted returns how many more findings of the rule are worth making. In a map with
// waivers that is more than will be kept, since an omitted one cannot be waived.
func (p *pass) wanted() int {
	if len(p.waivers) > 0 {
		return max(p.found.limit, defaultMaxFindings)
	}
	return p.found.limit - p.found.kept[p.rule]
}

// report adds a finding of the rule. Without a place, it gets that of its cell.
func (p *pass) report(f Finding) {
	f.Rule = p.rule
	f.Severity = p.severity
	f.Level = p.Level
	f.Map = p.Map
	if _, isSet := p.opts.Severities[p.rule]; f.onlyWarning && !isSet {
		f.Severity = Warning
	}
	p.waive(&f)
	if f.Waiver == "" && p.found.kept[p.rule] == p.found.limit {
		p.omitWith(f.Severity, 1)
		return
	}
	if f.Place.Line == 0 && f.Cell != nil && p.Level.Locate != nil && f.Cell.In(image.Rectangle{Max: p.Level.Size()}) {
		f.Place = p.Level.Locate(*f.Cell)
	}
	f.Place.File = cmp.Or(f.Place.File, p.Level.Place.File)
	f.Fingerprint = p.fingerprint(f)
	if f.Waiver != "" {
		p.found.Waived = append(p.found.Waived, f)
		return
	}
	p.found.Findings = append(p.found.Findings, f)
	p.found.kept[p.rule]++
	p.count(f.Severity, 1)
}

// omit counts findings of the rule that are not kept.
func (p *pass) omit(n int) { p.omitWith(p.severity, n) }

func (p *pass) omitWith(severity Severity, n int) {
	if n <= 0 {
		return
	}
	if p.found.Omitted == nil {
		p.found.Omitted = map[string]int{}
	}
	p.found.Omitted[p.rule] += n
	p.count(severity, n)
}

func (p *pass) count(severity Severity, n int) {
	if severity == Error {
		p.verdict.Errors += n
	} else {
		p.verdict.Warnings += n
	}
}

// fingerprint hashes what a finding is about, and nothing that an edit elsewhere
// changes: no line, no route, and no cell of an object that has an ID. Stored
// baselines depend on it.
func (p *pass) fingerprint(f Finding) string {
	subject := f.subject
	switch {
	case subject != "":
	case f.Object != "":
		subject = "#" + f.Object
	case f.Cell != nil:
		subject = p.cellText(*f.Cell)
	default:
		subject = strings.TrimSpace(f.Line) + "\x00" + strings.Join(strings.FieldsFunc(f.Message, unicode.IsDigit), "")
	}
	identity := strings.Join([]string{f.Rule, p.file.name, p.Level.Name, subject}, "\x00")
	sum := sha256.Sum256(fmt.Append(nil, identity, "\x00", p.found.repeats[identity]))
	p.found.repeats[identity]++
	return hex.EncodeToString(sum[:8])
}

// findingAt returns a finding about a marker. Details tell it from others of the same
// rule about that marker.
func (m *Map) findingAt(marker level.Marker, details ...string) Finding {
	subject := "#" + marker.ID
	if marker.ID == "" {
		subject = marker.Name + "@" + m.cellText(marker.Cells.Min)
	}
	return Finding{
		Place: marker.Place, End: marker.End, Object: marker.ID, Cell: new(marker.Cells.Min), Bounds: marker.Cells,
		subject: strings.Join(append([]string{subject}, details...), "\x00"),
	}
}

// isText reports whether the user sees the level as characters in a file, and
// not as cells in an editor.
func (m *Map) isText() bool { return m.Level.Glyph != nil }

// nameCell names a finding's own cell, as in "this blank" or "blank 3,1".
func (m *Map) nameCell(noun string, cell image.Point) string {
	if m.isText() {
		return "this " + noun
	}
	return noun + " " + m.cellText(cell)
}

// nameMarker names a finding's own marker, as in `this exit` or `"chest" at 3,1`.
func (m *Map) nameMarker(marker level.Marker) string {
	if m.isText() && marker.Class != "" {
		return "this " + marker.Class
	}
	return m.describe("cell", marker)
}
