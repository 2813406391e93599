package report

import (
	"bytes"

	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/internal/textio"
)

// JSON returns the report that prints one JSON object.
func JSON(out Output) Report { return &jsonReport{files: list{out: out, opening: `{"files":[`}} }

type jsonReport struct{ files list }

func (r *jsonReport) Add(file project.File) { r.files.add(wire.NewFile(file, r.files.out.Wording)) }

func (r *jsonReport) End(s *app.CheckSummary) {
	r.files.end()
	// The summary's keys go in the object that is open.
	summary := encode(wire.NewCheckSummary(s, r.files.out.Wording))
	r.files.out.WriteString("," + summary[len("{"):] + "\n")
}

// A list writes the items of a JSON array as they come, so that memory does not
// grow with their number. A run that is refused at once thus prints nothing.
type list struct {
	out     Output
	opening string // the text up to the first item
	length  int
}

func (l *list) add(item any) {
	if l.length == 0 {
		l.out.WriteString(l.opening)
	} else {
		l.out.WriteByte(',')
	}
	l.length++
	l.out.WriteString(encode(item))
}

func (l *list) end() {
	if l.length == 0 {
		l.out.WriteString(l.opening)
	}
	l.out.WriteByte(']')
}

func encode(value any) string {
	var text bytes.Buffer
	_ = textio.WriteJSON(&text, value) // strings, numbers and lists of them always encode
	return string(bytes.TrimSpace(text.Bytes()))
}
