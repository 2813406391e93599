package report

import (
	"bufio"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// GitHub returns the report that prints workflow commands, which GitHub Actions
// shows as annotations on the files.
func GitHub(w *bufio.Writer) Report { return github{w} }

type github struct{ w *bufio.Writer }

// The escapes of a workflow command. Printable has already removed line ends.
var (
	escapeMessage  = strings.NewReplacer("%", "%25")
	escapeProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

func (g github) Add(file project.File) {
	if file.Err != nil {
		place, message := splitError(file.Err)
		g.annotate("error", file.Path, place, "cannot check", message)
		return
	}
	for _, f := range file.Result.Findings {
		g.annotate(f.Severity.String(), pathOf(file, f), f.Place, f.Rule, explanation(f))
	}
	for _, remark := range remarks(file) {
		g.annotate("notice", file.Path, level.Place{}, "gridkit", remark)
	}
}

func (g github) annotate(kind, path string, place level.Place, title, message string) {
	fmt.Fprintf(g.w, "::%s file=%s", kind, escapeProperty.Replace(textio.Printable(filepath.ToSlash(filepath.Clean(path)))))
	if place.Line > 0 {
		fmt.Fprintf(g.w, ",line=%d", place.Line)
	}
	if place.Column > 0 {
		fmt.Fprintf(g.w, ",col=%d", place.Column)
	}
	fmt.Fprintf(g.w, ",title=%s::%s\n", title, escapeMessage.Replace(textio.Printable(message)))
}

func (g github) End(s Summary) { fmt.Fprintf(g.w, "%v\n%s\n", s, s.verdict()) }

// splitError returns the place that an error begins with, if any, and the rest.
func splitError(err error) (level.Place, string) {
	if at, ok := errors.AsType[*textio.Error](err); ok && at.Error() == err.Error() {
		return level.Place{Line: at.Line, Column: at.Column}, at.Err.Error()
	}
	return level.Place{}, err.Error()
}
