package wire

import (
	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
	"github.com/gridkit/gridkit/pack/puzzlefile"
)

// Packing is one solution of a puzzle, or why there is none.
type Packing struct {
	Status     pack.Status `json:"status"`
	Reason     string      `json:"reason"`
	Placements []Placement `json:"placements"`
	Filled     *int        `json:"filled,omitempty"`
	Bound      *int        `json:"bound,omitempty"`
}

// Placement is one piece on the board.
type Placement struct {
	Piece  string      `json:"piece"`
	Cells  []PieceCell `json:"cells"`
	Given  bool        `json:"given,omitempty"`
	Colors []string    `json:"colors,omitempty"` // one for each cell
}

// PieceCell is a cell, with z on the lattices that have one.
type PieceCell struct {
	X int  `json:"x"`
	Y int  `json:"y"`
	Z *int `json:"z,omitempty"`
}

// Tally is a number of solutions, in decimal. A stopped count has only AtLeast.
type Tally struct {
	Status  pack.Status `json:"status"`
	Reason  string      `json:"reason"`
	Count   string      `json:"count,omitempty"`
	AtLeast string      `json:"at_least,omitempty"`
}

// SolutionPage is some consecutive solutions. Its tally is "stopped" unless the
// search reached the last one.
type SolutionPage struct {
	Tally
	Solutions [][]Placement `json:"solutions"`
}

// Uniqueness says whether there is exactly one distinct solution, and shows up to
// two. A stopped search has no Unique.
type Uniqueness struct {
	Status    pack.Status   `json:"status"`
	Reason    string        `json:"reason"`
	Unique    *bool         `json:"unique,omitempty"`
	Solutions [][]Placement `json:"solutions"`
}

// NewPlacements converts the pieces of a solution. The result is never nil.
func NewPlacements(l lattice.Lattice, placements []pack.Placement) []Placement {
	converted := make([]Placement, len(placements))
	for i, p := range placements {
		cells := make([]PieceCell, len(p.Cells))
		for j, c := range p.Cells {
			cells[j] = PieceCell{X: c.X, Y: c.Y}
			if l.HasZ() {
				cells[j].Z = &p.Cells[j].Z
			}
		}
		converted[i] = Placement{Piece: p.Piece, Cells: cells, Given: p.Given, Colors: p.Colors}
	}
	return converted
}

// NewPackResult returns a [Packing], [Tally], [SolutionPage] or [Uniqueness], as
// the result's question asks.
func NewPackResult(result app.PackResult) any {
	tally := Tally{Status: result.Status, Reason: result.Reason, Count: result.Count.String()}
	stopped := result.Status == pack.Stopped
	if stopped {
		tally = Tally{Status: pack.Stopped, Reason: "the search was stopped before the answer", AtLeast: tally.Count}
	}
	solutions := make([][]Placement, len(result.Solutions))
	for i, solution := range result.Solutions {
		solutions[i] = NewPlacements(result.Lattice, solution)
	}
	packing := Packing{Status: tally.Status, Reason: tally.Reason, Placements: NewPlacements(result.Lattice, result.Placements)}
	switch result.Goal.Question {
	case puzzlefile.Count:
		return tally
	case puzzlefile.All:
		return SolutionPage{tally, solutions}
	case puzzlefile.Unique:
		answer := Uniqueness{Status: tally.Status, Reason: tally.Reason, Solutions: solutions}
		if !stopped {
			answer.Unique = new(result.Unique())
		}
		return answer
	case puzzlefile.Best:
		packing.Filled, packing.Bound = &result.Filled, &result.Bound
	case puzzlefile.Fit:
		packing.Filled = &result.Filled
	case puzzlefile.Cover:
	}
	return packing
}
