// Package report prints what check found: as text for people, as JSON, or for
// CI as SARIF or GitHub annotations. Every form streams, file by file.
package report

import (
	"bufio"
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
)

// A Report prints files as they are checked. A failed write is left in the
// writer, for its Flush to return.
type Report interface {
	// Add prints a file that was checked, or that failed.
	Add(project.File)
	// End prints what follows the last file.
	End(*app.CheckSummary)
}

// An Output is where a report goes.
type Output struct {
	*bufio.Writer
	// Wording names the options that messages mention.
	Wording help.Wording
}

// Quiet returns the report that prints only the verdict.
func Quiet(out Output) Report { return quiet{out} }

type quiet struct{ out Output }

func (quiet) Add(project.File)          {}
func (q quiet) End(s *app.CheckSummary) { fmt.Fprintln(q.out, s.Verdict()) }

// pathOf returns the file that a finding is in.
func pathOf(file project.File, f check.Finding) string { return cmp.Or(f.Place.File, file.Path) }

// headline returns a finding's message, after the name of its level.
func headline(f check.Finding) string {
	if f.Level.Name == "" {
		return f.Message
	}
	return fmt.Sprintf("level %q: %s", f.Level.Name, f.Message)
}

// explanation returns a finding's headline, story and help, as one line.
func (out Output) explanation(f check.Finding) string {
	parts := []string{headline(f)}
	if story := storyOf(f); story != nil {
		parts = append(parts, strings.Join(story, ", "))
	}
	if passed := describeLegs(f); passed != "" {
		parts = append(parts, passed)
	}
	if !f.Help.IsZero() {
		parts = append(parts, f.Help.Word(out.Wording))
	}
	return strings.Join(parts, "; ")
}

// storyOf returns the numbered steps of a finding's story.
func storyOf(f check.Finding) []string {
	var steps []string
	for i, step := range f.Story {
		steps = append(steps, fmt.Sprintf("%d. %s", i+1, step.Text))
	}
	return withoutMiddle(steps, 12)
}

// describeLegs names the maps that a finding's route passes, if there are several.
func describeLegs(f check.Finding) string {
	names := f.MapsPassed()
	if names == nil {
		return ""
	}
	return "the route passes " + strings.Join(withoutMiddle(names, 8), " > ")
}

// withoutMiddle shortens a list to its start and its end, which matters more.
func withoutMiddle(items []string, most int) []string {
	if len(items) <= most {
		return items
	}
	head := most / 4
	tail := most - head - 1
	gap := fmt.Sprintf("(%d more)", len(items)-head-tail)
	return slices.Concat(items[:head], []string{gap}, items[len(items)-tail:])
}

// maxFixedShown is how many fixed entries of a baseline are named.
const maxFixedShown = 10

// closingRemarks returns what there is to say about a run beside its files.
func (out Output) closingRemarks(s *app.CheckSummary) []string {
	var lines []string
	for _, note := range s.Notes {
		lines = append(lines, "note: "+note.Word(out.Wording))
	}
	for _, entry := range s.Fixed[:min(len(s.Fixed), maxFixedShown)] {
		lines = append(lines, fmt.Sprintf("fixed: %s: %s [%s]", entry.File, entry.Message, entry.Rule))
	}
	if len(s.Fixed) > 0 {
		lines = append(lines, fmt.Sprintf("note: the baseline has %s now fixed; bring it up to date with %s",
			textio.Count(len(s.Fixed), "finding that is", "findings that are"), out.Wording(help.Option("write-baseline"))))
	}
	for _, file := range s.Writes {
		lines = append(lines, "wrote "+file.Path)
	}
	return lines
}

// remarks returns what there is to say about a file beside its findings.
func (out Output) remarks(file project.File) []string {
	var lines []string
	if file.Repair != nil && len(file.Repair.Walls) > 0 {
		lines = append(lines, "fixed: "+describeWalls(file.Repair))
	}
	if file.Result != nil {
		for _, rule := range slices.Sorted(maps.Keys(file.Result.Omitted)) {
			lines = append(lines, out.notShown(file.Result.Omitted[rule], rule))
		}
	}
	if file.Repair != nil && file.Repair.Refusal != "" {
		lines = append(lines, "not fixed: "+file.Repair.Refusal)
	}
	return lines
}

func (out Output) notShown(count int, rule string) string {
	return fmt.Sprintf("not shown: %s of the rule %s; see them with %s",
		textio.Count(count, "more finding"), rule, out.Wording(help.Option("max-findings")))
}

func describeWalls(repair *check.Repair) string {
	const most = 8
	lv := repair.Result.Levels[0].Level
	places := textio.Some(repair.Walls, most, func(cell image.Point) string { return lineAndColumn(lv.Locate(cell)) })
	return fmt.Sprintf("added %s, at %s", textio.Count(len(repair.Walls), "wall"), textio.List(places, "and"))
}
