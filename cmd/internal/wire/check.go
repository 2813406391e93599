package wire

import "github.com/gridkit/gridkit/check"

// CheckedFile is one entry of the files that check prints.
type CheckedFile struct {
	Path     string         `json:"path"`
	OK       bool           `json:"ok"`
	Error    string         `json:"error,omitempty"` // why it could not be checked
	Levels   []CheckedLevel `json:"levels"`
	Findings []Finding      `json:"findings"`
	Omitted  map[string]int `json:"omitted,omitempty"` // by rule
	Fixed    []Cell         `json:"fixed,omitempty"`   // the new walls
	Refusal  string         `json:"refusal,omitempty"` // why it was not fixed
}

// CheckedLevel is the verdict on one level.
type CheckedLevel struct {
	Name   string `json:"name"`
	Format string `json:"format"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Walls  int    `json:"walls"`
	OK     bool   `json:"ok"`
}

// Finding is one fault. Its cells are in the editor's coordinates.
type Finding struct {
	Rule     string `json:"rule"`
	Severity string `json:"severity"`
	Message  string `json:"message"`
	Help     string `json:"help,omitempty"`
	Level    string `json:"level"`
	File     string `json:"file,omitempty"` // if the place is in another file
	Line     int    `json:"line,omitempty"`
	Column   int    `json:"column,omitempty"`
	Cell     *Cell  `json:"cell,omitempty"`
	Route    []Cell `json:"route,omitempty"`
}

// NewCheckedFile returns a file's result as JSON writes it.
func NewCheckedFile(path string, result *check.Result) CheckedFile {
	file := CheckedFile{Path: path, OK: result.OK(), Levels: []CheckedLevel{}, Findings: []Finding{}, Omitted: result.Omitted}
	for _, verdict := range result.Levels {
		lv, size := verdict.Level, verdict.Level.Size()
		checked := CheckedLevel{Name: lv.Name, Format: string(lv.Format), Width: size.X, Height: size.Y, OK: verdict.OK()}
		if lv.Walls != nil {
			checked.Walls = lv.Walls.Count()
		}
		file.Levels = append(file.Levels, checked)
	}
	for _, f := range result.Findings {
		file.Findings = append(file.Findings, newFinding(f))
	}
	return file
}

func newFinding(f check.Finding) Finding {
	finding := Finding{
		Rule: f.Rule, Severity: f.Severity.String(), Message: f.Message, Help: f.Help.String(),
		Level: f.Level.Name, File: f.Place.File, Line: f.Place.Line, Column: f.Place.Column,
	}
	if f.Cell != nil {
		finding.Cell = new(NewCell(f.Cell.Add(f.Level.Origin)))
	}
	for _, cell := range f.Route {
		finding.Route = append(finding.Route, NewCell(cell.Add(f.Level.Origin)))
	}
	return finding
}
