package report

import (
	"bufio"
	"fmt"
	"maps"
	"strings"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/internal/textio"
)

// Text returns the report for people, which shows each finding in its map. It
// shows at most limit findings of each rule for a file, and counts the rest.
func Text(w *bufio.Writer, colored bool, limit int) Report {
	return &text{w: w, colored: colored, limit: limit}
}

type text struct {
	w       *bufio.Writer
	colored bool
	limit   int
	printed bool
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
	file.Result = shorten(file.Result, t.limit)
	said := map[string]bool{}
	for _, f := range file.Result.Findings {
		t.printed = true
		fmt.Fprintf(t.w, "%s %s %s %s\n",
			t.paint(bold, textio.Printable(pathOf(file, f))+position(f)+":"),
			t.paint(styleOf(f.Severity), f.Severity.String()+":"),
			t.paint(bold, textio.Printable(headline(f))),
			t.paint(faint, "["+f.Rule+"]"))
		e := newExcerpt(f)
		if advice := f.Help.String(); advice != "" && !said[advice] {
			said[advice] = true
			e.notes = append(e.notes, "help: "+advice)
		}
		t.printExcerpt(e)
		t.w.WriteByte('\n')
	}
	for _, remark := range remarks(file) {
		t.printed = true
		fmt.Fprintf(t.w, "%s %s\n", t.paint(bold, textio.Printable(file.Path)+":"), textio.Printable(remark))
	}
}

// shorten returns a result with at most limit findings of each rule.
func shorten(result *check.Result, limit int) *check.Result {
	short := &check.Result{Levels: result.Levels, Omitted: map[string]int{}}
	maps.Copy(short.Omitted, result.Omitted)
	seen := map[string]int{}
	for _, f := range result.Findings {
		if seen[f.Rule]++; seen[f.Rule] <= limit {
			short.Findings = append(short.Findings, f)
		} else {
			short.Omitted[f.Rule]++
		}
	}
	return short
}

func position(f check.Finding) string {
	if f.Place.Line == 0 {
		return ""
	}
	return ":" + textio.Place{Line: f.Place.Line, Column: f.Place.Column}.String()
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
		fmt.Fprintln(t.w, strings.TrimRight(line, " "))
	}
	for _, note := range e.notes {
		fmt.Fprintf(t.w, "  %*s %s %s\n", gutter, "", t.paint(faint, "="), textio.Printable(note))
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

func (t *text) End(s Summary) {
	// One sound file needs no more than its OK.
	if t.printed || s.Skipped > 0 || s.Checked+s.Failed != 1 {
		fmt.Fprintln(t.w, s)
	}
	verdictStyle := errorStyle
	if s.OK() {
		verdictStyle = okStyle
	}
	fmt.Fprintln(t.w, t.paint(verdictStyle, s.verdict()))
}
