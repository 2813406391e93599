// Package report prints what check found: as text for people, as JSON, or for
// CI as SARIF or GitHub annotations. Every form streams, file by file.
package report

import (
	"bufio"
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/internal/textio"
)

// A Report prints files as they are checked. A failed write is left in the
// writer, for its Flush to return.
type Report interface {
	// Add prints a file that was checked, or that failed.
	Add(project.File)
	// End prints what follows the last file.
	End(Summary)
}

// A Summary counts the outcomes of a run.
type Summary struct {
	Checked, Skipped, Failed int // files
	Errors, Warnings         int // findings
}

// Add counts a file.
func (s *Summary) Add(file project.File) {
	switch {
	case file.Skipped:
		s.Skipped++
	case file.Err != nil:
		s.Failed++
	default:
		s.Checked++
		for _, verdict := range file.Result.Levels {
			s.Errors += verdict.Errors
			s.Warnings += verdict.Warnings
		}
	}
}

// Complete reports whether something was checked, and nothing failed to be.
func (s Summary) Complete() bool { return s.Checked > 0 && s.Failed == 0 }

// OK reports whether the run is complete and found no error.
func (s Summary) OK() bool { return s.Complete() && s.Errors == 0 }

// String returns a line such as "3 files checked, 1 skipped: 2 errors, 0 warnings".
func (s Summary) String() string {
	text := fmt.Sprintf("%s checked, %d skipped", textio.Count(s.Checked, "file"), s.Skipped)
	if s.Failed > 0 {
		text += fmt.Sprintf(", %d could not be checked", s.Failed)
	}
	return fmt.Sprintf("%s: %s, %s", text, textio.Count(s.Errors, "error"), textio.Count(s.Warnings, "warning"))
}

func (s Summary) verdict() string {
	if s.OK() {
		return "OK"
	}
	return "ERROR"
}

// Quiet returns the report that prints only OK or ERROR.
func Quiet(w *bufio.Writer) Report { return quiet{w} }

type quiet struct{ w *bufio.Writer }

func (quiet) Add(project.File) {}
func (q quiet) End(s Summary)  { fmt.Fprintln(q.w, s.verdict()) }

// pathOf returns the file that a finding is in.
func pathOf(file project.File, f check.Finding) string { return cmp.Or(f.Place.File, file.Path) }

// headline returns a finding's message, after the name of its level.
func headline(f check.Finding) string {
	if f.Level.Name == "" {
		return f.Message
	}
	return fmt.Sprintf("level %q: %s", f.Level.Name, f.Message)
}

// explanation returns a finding's headline and help, as one line.
func explanation(f check.Finding) string {
	if f.Help.IsZero() {
		return headline(f)
	}
	return headline(f) + "; " + f.Help.String()
}

// remarks returns what there is to say about a file beside its findings.
func remarks(file project.File) []string {
	var lines []string
	if file.Repair != nil && len(file.Repair.Walls) > 0 {
		lines = append(lines, "fixed: "+describeWalls(file.Repair))
	}
	if file.Result != nil {
		for _, rule := range slices.Sorted(maps.Keys(file.Result.Omitted)) {
			count := textio.Count(file.Result.Omitted[rule], "more finding")
			lines = append(lines, fmt.Sprintf("not shown: %s of the rule %s; see them with --max-findings", count, rule))
		}
	}
	if file.Repair != nil && file.Repair.Refusal != "" {
		lines = append(lines, "not fixed: "+file.Repair.Refusal)
	}
	return lines
}

func describeWalls(repair *check.Repair) string {
	const most = 8
	var places []string
	for _, cell := range repair.Walls[:min(len(repair.Walls), most)] {
		place := repair.Result.Levels[0].Level.Locate(cell)
		places = append(places, fmt.Sprintf("%d:%d", place.Line, place.Column))
	}
	if len(repair.Walls) > most {
		places = append(places, fmt.Sprintf("%d more", len(repair.Walls)-most))
	}
	return fmt.Sprintf("added %s, at %s", textio.Count(len(repair.Walls), "wall"), textio.List(places, "and"))
}
