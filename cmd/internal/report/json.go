package report

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/cmd/internal/wire"
)

// JSON returns the report that prints one JSON object.
func JSON(w *bufio.Writer) Report {
	w.WriteString(`{"files":[`)
	return &jsonReport{files: list{w: w}}
}

type jsonReport struct{ files list }

func (r *jsonReport) Add(file project.File) {
	if file.Err != nil {
		entry := wire.NewCheckedFile(file.Path, &check.Result{})
		entry.OK, entry.Error = false, file.Err.Error()
		r.files.add(entry)
		return
	}
	entry := wire.NewCheckedFile(file.Path, file.Result)
	if file.Repair != nil {
		entry.Fixed, entry.Refusal = wire.Cells(file.Repair.Walls), file.Repair.Refusal
	}
	r.files.add(entry)
}

func (r *jsonReport) End(s Summary) {
	fmt.Fprintf(r.files.w, `],"checked":%d,"skipped":%d,"errors":%d,"warnings":%d,"ok":%t}`+"\n",
		s.Checked, s.Skipped, s.Errors, s.Warnings, s.OK())
}

// A list writes the items of a JSON array as they come.
type list struct {
	w       *bufio.Writer
	started bool
}

func (l *list) add(item any) {
	if l.started {
		l.w.WriteByte(',')
	}
	l.started = true
	writeJSON(l.w, item)
}

func writeJSON(w *bufio.Writer, value any) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // strings, numbers and lists of them always encode
	w.WriteString(strings.TrimSuffix(text.String(), "\n"))
}
