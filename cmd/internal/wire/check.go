package wire

import (
	"image"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/baseline"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
)

// CheckedFile is one entry of the files that check prints.
type CheckedFile struct {
	Path     string         `json:"path"`
	OK       bool           `json:"ok"`
	Error    string         `json:"error,omitempty"` // why it could not be checked
	Levels   []CheckedLevel `json:"levels"`
	Findings []Finding      `json:"findings"`
	Waived   []Finding      `json:"waived,omitempty"`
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
	Route    []Cell `json:"route,omitempty"` // within its level

	Object      string `json:"object,omitempty"` // the editor's id
	Fingerprint string `json:"fingerprint"`
	Waiver      string `json:"waiver,omitempty"` // the reason
	Legs        []Leg  `json:"legs,omitempty"`   // the whole route, if it passes a warp or another map
	Story       []Step `json:"story,omitempty"`
}

// Leg is the part of a route in one level.
type Leg struct {
	File  string `json:"file"`
	Level string `json:"level"`
	Cells []Cell `json:"cells"`
}

// Step is something that the player does on a route.
type Step struct {
	Text  string `json:"text"`
	File  string `json:"file"`
	Level string `json:"level"`
	Cell  Cell   `json:"cell"`
	// It happens at legs[leg].cells[index], or at route[index] if there are no legs.
	Leg   int `json:"leg"`
	Index int `json:"index"`
}

// CheckSummary is what follows the files.
type CheckSummary struct {
	Checked  int              `json:"checked"`
	Skipped  int              `json:"skipped"`
	Errors   int              `json:"errors"`
	Warnings int              `json:"warnings"`
	Baseline int              `json:"baseline,omitempty"` // the findings that it excuses
	Waived   int              `json:"waived,omitempty"`
	Fixed    []baseline.Entry `json:"fixed,omitempty"` // the baseline's entries that are no longer found
	Notes    []string         `json:"notes,omitempty"`
	Stopped  bool             `json:"stopped,omitempty"`
	OK       bool             `json:"ok"`
}

// NewCheckSummary returns the outcome of a run as JSON writes it.
func NewCheckSummary(s *app.CheckSummary, wording help.Wording) CheckSummary {
	summary := CheckSummary{
		Checked: s.Checked, Skipped: s.Skipped, Errors: s.Errors, Warnings: s.Warnings,
		Baseline: s.Known, Waived: s.Waived, Fixed: s.Fixed, Stopped: s.Stopped, OK: s.OK(),
	}
	for _, note := range s.Notes {
		summary.Notes = append(summary.Notes, note.Word(wording))
	}
	return summary
}

// NewFile returns a file that was checked, or that failed, as JSON writes it.
func NewFile(outcome project.File, wording help.Wording) CheckedFile {
	file := CheckedFile{Path: outcome.Path, Levels: []CheckedLevel{}, Findings: []Finding{}}
	if outcome.Err != nil {
		file.Error = help.Word(outcome.Err, wording)
		return file
	}
	result := outcome.Result
	file.OK = result.OK()
	file.Omitted = result.Omitted
	for _, verdict := range result.Levels {
		lv, size := verdict.Level, verdict.Level.Size()
		checked := CheckedLevel{Name: lv.Name, Format: string(lv.Format), Width: size.X, Height: size.Y, OK: verdict.OK()}
		if lv.Walls != nil {
			checked.Walls = lv.Walls.Count()
		}
		file.Levels = append(file.Levels, checked)
	}
	for _, f := range result.Findings {
		file.Findings = append(file.Findings, newFinding(f, wording))
	}
	for _, f := range result.Waived {
		file.Waived = append(file.Waived, newFinding(f, wording))
	}
	if outcome.Repair != nil {
		file.Fixed = Cells(outcome.Repair.Walls)
		file.Refusal = outcome.Repair.Refusal
	}
	return file
}

func newFinding(f check.Finding, wording help.Wording) Finding {
	finding := Finding{
		Rule: f.Rule, Severity: f.Severity.String(), Message: f.Message, Help: f.Help.Word(wording),
		Level: f.Level.Name, File: f.Place.File, Line: f.Place.Line, Column: f.Place.Column,
		Route: EditorCells(f.Level, f.Route), Object: f.Object, Fingerprint: f.Fingerprint, Waiver: f.Waiver,
	}
	if f.Cell != nil {
		finding.Cell = new(EditorCell(f.Level, *f.Cell))
	}
	for _, leg := range f.Legs {
		finding.Legs = append(finding.Legs, Leg{File: leg.Map.Path, Level: leg.Map.Level.Name, Cells: EditorCells(leg.Map.Level, leg.Cells)})
	}
	for _, step := range f.Story {
		lv := step.Map.Level
		finding.Story = append(finding.Story, Step{
			Text: step.Text, File: step.Map.Path, Level: lv.Name, Cell: EditorCell(lv, step.Cell), Leg: step.Leg, Index: step.Index,
		})
	}
	return finding
}

// EditorCell returns a level's cell as its editor numbers it.
func EditorCell(lv *level.Level, cell image.Point) Cell { return NewCell(cell.Add(lv.Origin)) }

// EditorCells is [EditorCell] for a list.
func EditorCells(lv *level.Level, points []image.Point) []Cell {
	return lists.Map(points, func(p image.Point) Cell { return EditorCell(lv, p) })
}
