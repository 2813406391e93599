package wire

import (
	"cmp"
	"image"

	"github.com/gridkit/gridkit/mines/solve"
)

// Analysis is what can be known of a Minesweeper position.
type Analysis struct {
	Status        solve.Status `json:"status"`
	Layouts       *string      `json:"layouts"`       // null if stopped
	Probabilities [][]*float64 `json:"probabilities"` // null where revealed or not known exactly
	Safe          []Cell       `json:"safe"`
	Certain       []Cell       `json:"certain"`
	Best          *Cell        `json:"best"`
	Win           *float64     `json:"win,omitempty"`
	Reasons       []Reason     `json:"reasons,omitzero"`
	Conflict      *Conflict    `json:"conflict,omitempty"`
}

// NewAnalysis describes the analysis of a position of this size.
func NewAnalysis(size image.Point, a *solve.Analysis) Analysis {
	result := Analysis{Status: a.Status, Safe: Cells(a.Safe), Certain: Cells(a.Certain), Best: optionalCell(a.Best), Win: a.WinChance}
	if a.Layouts != nil {
		result.Layouts = new(a.Layouts.String())
	}
	result.Probabilities = make([][]*float64, size.Y)
	for y := range size.Y {
		row := make([]*float64, size.X)
		chances := make([]float64, size.X) // one allocation for all that row points to
		for x := range size.X {
			if chance, known := a.Probability(image.Pt(x, y)); known {
				chances[x] = chance
				row[x] = &chances[x]
			}
		}
		result.Probabilities[y] = row
	}
	return result
}

// NewExplanation is [NewAnalysis] with any conflict, and any list of reasons, even an
// empty one.
func NewExplanation(size image.Point, e *solve.Explanation) Analysis {
	result := NewAnalysis(size, e.Analysis)
	if e.Reasons != nil {
		result.Reasons = reasons(e.Reasons)
	}
	if c := e.Conflict; c != nil {
		result.Conflict = &Conflict{Numbers: Cells(c.Numbers), Total: c.Total, Minimal: c.Minimal, Text: c.Text}
	}
	return result
}

// Reason proves some cells.
type Reason struct {
	Kind    string `json:"kind"` // flags, single, pair, group or total
	Numbers []Cell `json:"numbers"`
	Safe    []Cell `json:"safe"`
	Certain []Cell `json:"certain"`
	Uses    []int  `json:"uses"` // indices of earlier reasons
	Text    string `json:"text"`
}

func reasons(from []solve.Reason) []Reason {
	result := make([]Reason, len(from))
	for i, r := range from {
		result[i] = Reason{
			Kind: cmp.Or(r.Kind.String(), "flags"), Numbers: Cells(r.Numbers), Safe: Cells(r.Safe), Certain: Cells(r.Certain),
			Uses: append([]int{}, r.Uses...), Text: r.Text,
		}
	}
	return result
}

// Conflict is why a position is impossible.
type Conflict struct {
	Numbers []Cell `json:"numbers"`
	Total   bool   `json:"total"`
	Minimal bool   `json:"minimal"`
	Text    string `json:"text"`
}

// Suggestion is a hint for a player.
type Suggestion struct {
	Cell    *Cell    `json:"cell"`
	Flagged bool     `json:"flagged"` // the cell has a flag to lift first
	Chance  float64  `json:"chance"`  // 0 only if the cell is safe
	Reasons []Reason `json:"reasons"`
	Text    string   `json:"text"`
}

// NewSuggestion describes a hint.
func NewSuggestion(s *solve.Suggestion) Suggestion {
	return Suggestion{Cell: optionalCell(s.Cell), Flagged: s.Flagged, Chance: s.Chance, Reasons: reasons(s.Reasons), Text: s.Text}
}

// Review says whether a loss was bad luck.
type Review struct {
	Verdict solve.Verdict `json:"verdict"`
	Risk    float64       `json:"risk"`
	Instead Suggestion    `json:"instead"`
	Text    string        `json:"text"`
}

// NewReview describes the review of a loss.
func NewReview(r *solve.Review) Review {
	return Review{Verdict: r.Verdict, Risk: r.Risk, Instead: NewSuggestion(r.Instead), Text: r.Text}
}

func optionalCell(p *image.Point) *Cell {
	if p == nil {
		return nil
	}
	return new(NewCell(*p))
}
