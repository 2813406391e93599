package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/textpos"
)

// TextFindings is how many findings of a rule a person is shown by default.
const TextFindings = 10

// warningsWithExcerpt is how many warnings of a rule get an excerpt of an editor's map.
const warningsWithExcerpt = 2

// Text returns the report for people, which shows each finding in its map. It
// shows at most limit findings of each rule for a file, and counts the rest.
//
// A game has hundreds of maps, so a limit of 0 also bounds what is said of
// editors' maps in the whole run: after the first few of a rule, findings take
// one line each, and past [TextFindings] a warning is only counted.
func Text(out Output, colored bool, limit int) Report {
	return &text{out: out, colored: colored, limit: limit, met: map[ruleAt]int{}, unshown: map[string]int{}}
}

type text struct {
	out     Output
	colored bool
	limit   int
	printed bool
	met     map[ruleAt]int // the findings in editors' maps so far
	unshown map[string]int // the warnings among them that were only counted, by rule
	terse   bool           // the last finding took one line, with no blank line after it
}

type ruleAt struct {
	rule     string
	severity check.Severity
}

// A style is the parameters of a terminal's escape sequence.
type style string

const (
	plain      style = ""
	bold       style = "1"
	faint      style = "2"
	errorStyle style = "1;31"
	okStyle    style = "1;32"
	warnStyle  style = "1;33"
	routeStyle style = "1;36"
)

func styleOf(severity check.Severity) style {
	if severity == check.Error {
		return errorStyle
	}
	return warnStyle
}

func (t *text) paint(s style, words string) string {
	if !t.colored || s == plain || words == "" {
		return words
	}
	return "\x1b[" + string(s) + "m" + words + "\x1b[0m"
}

func (t *text) Add(file project.File) {
	if file.Err != nil {
		return // it belongs on standard error
	}
	file.Result = app.Shorten(file.Result, cmp.Or(t.limit, TextFindings))
	file.Result = t.poolOmitted(file.Result)
	said := map[string]bool{}
	for _, f := range file.Result.Findings {
		key := ruleAt{f.Rule, f.Severity}
		met := 0
		if t.limit == 0 && f.Level.Map != nil {
			t.met[key]++
			met = t.met[key]
		}
		isWarning := f.Severity != check.Error
		if isWarning && met > TextFindings {
			t.unshown[f.Rule]++
			continue
		}
		isTerse := met > TextFindings || isWarning && met > warningsWithExcerpt
		if t.terse && !isTerse {
			t.out.WriteByte('\n')
		}
		t.terse = isTerse
		t.printHeadline(pathOf(file, f), f)
		if isTerse {
			continue
		}
		e := newExcerpt(f)
		if advice := f.Help.Word(t.out.Wording); advice != "" && !said[advice] {
			said[advice] = true
			e.notes = append(e.notes, "help: "+advice)
		}
		t.printExcerpt(e)
		t.out.WriteByte('\n')
	}
	for _, remark := range t.out.remarks(file) {
		t.printed = true
		fmt.Fprintf(t.out, "%s %s\n", t.paint(bold, textio.Printable(file.Path)+":"), textio.Printable(remark))
	}
}

// poolOmitted adds a file's omitted warnings to the count at the end of the run,
// once enough of their rule have been shown, so that the file needs no line of its own.
func (t *text) poolOmitted(result *check.Result) *check.Result {
	rest := *result
	rest.Omitted = maps.Clone(result.Omitted)
	for rule, count := range result.Omitted {
		isError := func(f check.Finding) bool { return f.Rule == rule && f.Severity == check.Error }
		if t.met[ruleAt{rule, check.Warning}] >= TextFindings && !slices.ContainsFunc(result.Findings, isError) {
			t.unshown[rule] += count
			delete(rest.Omitted, rule)
		}
	}
	return &rest
}

func (t *text) printHeadline(path string, f check.Finding) {
	t.printed = true
	fmt.Fprintf(t.out, "%s %s %s %s\n",
		t.paint(bold, textio.Printable(path)+position(f.Place)+":"),
		t.paint(styleOf(f.Severity), f.Severity.String()+":"),
		t.paint(bold, textio.Printable(headline(f))),
		t.paint(faint, "["+f.Rule+"]"))
}

// position returns what follows a path to give a place in it, if there is one.
func position(place level.Place) string {
	if place.Line == 0 {
		return ""
	}
	return ":" + lineAndColumn(place)
}

func lineAndColumn(place level.Place) string {
	return textpos.Place{Line: place.Line, Column: place.Column}.String()
}

func (t *text) printExcerpt(e excerpt) {
	gutter := 2
	for _, r := range e.rows {
		gutter = max(gutter, len(r.label))
	}
	for _, r := range e.rows {
		pointer := " "
		if r.pointed {
			pointer = t.paint(e.style, ">")
		}
		line := fmt.Sprintf("%s %s %s", pointer, t.paint(faint, fmt.Sprintf("%*s |", gutter, r.label)), t.join(r.pieces))
		fmt.Fprintln(t.out, strings.TrimRight(line, " "))
	}
	for _, note := range e.notes {
		fmt.Fprintf(t.out, "  %*s %s %s\n", gutter, "", t.paint(faint, "="), textio.Printable(note))
	}
}

// join paints each run of one style once.
func (t *text) join(pieces []piece) string {
	var line, run strings.Builder
	for i, p := range pieces {
		run.WriteString(p.text)
		if i+1 == len(pieces) || pieces[i+1].style != p.style {
			line.WriteString(t.paint(p.style, run.String()))
			run.Reset()
		}
	}
	return line.String()
}

func (t *text) End(s *app.CheckSummary) {
	if t.terse {
		t.out.WriteByte('\n')
	}
	var remarks []string
	for _, rule := range slices.Sorted(maps.Keys(t.unshown)) {
		remarks = append(remarks, t.out.notShown(t.unshown[rule], rule))
	}
	remarks = append(remarks, t.out.closingRemarks(s)...)
	for _, remark := range remarks {
		fmt.Fprintln(t.out, textio.Printable(remark))
	}
	// One sound file needs no more than its OK.
	if t.printed || len(remarks) > 0 || s.Skipped+s.Known+s.Waived > 0 || s.Checked+s.Failed != 1 {
		fmt.Fprintln(t.out, s)
	}
	verdictStyle := errorStyle
	switch {
	case s.OK():
		verdictStyle = okStyle
	case s.Undecided():
		verdictStyle = warnStyle
	}
	fmt.Fprintln(t.out, t.paint(verdictStyle, s.Verdict()))
}
