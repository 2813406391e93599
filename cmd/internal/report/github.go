package report

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/textpos"
)

// shownAnnotations is how many annotations of each kind GitHub shows for a step.
const shownAnnotations = 10

// GitHub returns the report that prints workflow commands, which GitHub Actions
// shows as annotations on the files.
func GitHub(out Output) Report { return github{out, map[string]int{}} }

type github struct {
	out     Output
	printed map[string]int // by kind
}

// The escapes of a workflow command. Printable has already removed line ends.
var (
	escapeMessage  = strings.NewReplacer("%", "%25")
	escapeProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

func (g github) Add(file project.File) {
	if file.Err != nil {
		place, message := g.out.splitError(file.Err)
		g.annotate("error", file.Path, place, "cannot check", message)
		return
	}
	for _, f := range file.Result.Findings {
		g.annotate(f.Severity.String(), pathOf(file, f), f.Place, f.Rule, g.out.explanation(f))
	}
	for _, remark := range g.out.remarks(file) {
		g.annotate("notice", file.Path, level.Place{}, "gridkit", remark)
	}
}

func (g github) annotate(kind, path string, place level.Place, title, message string) {
	path = filepath.ToSlash(filepath.Clean(path))
	g.printed[kind]++
	if g.printed[kind] > shownAnnotations {
		// The rest appear only in the log, which prints a message without its file.
		message = path + position(place) + ": " + message
	}
	fmt.Fprintf(g.out, "::%s file=%s", kind, escapeProperty.Replace(textio.Printable(path)))
	if place.Line > 0 {
		fmt.Fprintf(g.out, ",line=%d", place.Line)
	}
	if place.Column > 0 {
		fmt.Fprintf(g.out, ",col=%d", place.Column)
	}
	fmt.Fprintf(g.out, ",title=%s::%s\n", title, escapeMessage.Replace(textio.Printable(message)))
}

func (g github) End(s *app.CheckSummary) {
	remarks := g.out.closingRemarks(s)
	if g.printed["error"] > shownAnnotations {
		remarks = append(remarks, fmt.Sprintf("GitHub shows %d of the %d errors; the step's log has them all", shownAnnotations, g.printed["error"]))
	}
	for _, remark := range remarks {
		fmt.Fprintf(g.out, "::notice title=gridkit::%s\n", escapeMessage.Replace(textio.Printable(remark)))
	}
	fmt.Fprintf(g.out, "%v\n%s\n", s, s.Verdict())
}

// splitError returns the place that an error begins with, if any, and the rest.
func (out Output) splitError(err error) (level.Place, string) {
	if at, ok := errors.AsType[*textpos.Error](err); ok && at.File == "" && at.Error() == err.Error() {
		return level.Place{Line: at.Line, Column: at.Column}, help.Word(at.Err, out.Wording)
	}
	return level.Place{}, help.Word(err, out.Wording)
}
