package wire

import (
	"image"
	"slices"
	"strconv"

	"github.com/gridkit/gridkit/pack"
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
	Piece string `json:"piece"`
	Cells []Cell `json:"cells"`
	Given bool   `json:"given,omitempty"`
}

const stoppedReason = "the search was stopped before the answer"

func reasonFor(status pack.Status, reason string) string {
	if status == pack.Stopped {
		return stoppedReason
	}
	return reason
}

// NewPacking converts a result of pack.Solve.
func NewPacking(result pack.Result) Packing {
	placements := make([]Placement, len(result.Placements))
	for i, p := range result.Placements {
		placements[i] = Placement{Piece: p.Piece, Cells: Cells(p.Cells), Given: p.Given}
	}
	return Packing{Status: result.Status, Reason: reasonFor(result.Status, result.Reason), Placements: placements}
}

// NewBestPacking converts a result of pack.Best.
func NewBestPacking(result pack.Result) Packing {
	packing := NewPacking(result)
	packing.Filled, packing.Bound = &result.Filled, &result.Bound
	return packing
}

// Tally is a number of solutions, in decimal. A stopped count has only AtLeast.
type Tally struct {
	Status  pack.Status `json:"status"`
	Reason  string      `json:"reason"`
	Count   string      `json:"count,omitempty"`
	AtLeast string      `json:"at_least,omitempty"`
}

// NewTally converts a result of pack.Count or pack.All.
func NewTally(tally pack.Tally) Tally {
	converted := Tally{Status: tally.Status, Reason: reasonFor(tally.Status, tally.Reason)}
	if tally.Status == pack.Stopped {
		converted.AtLeast = tally.Solutions.String()
	} else {
		converted.Count = tally.Solutions.String()
	}
	return converted
}

// Fitting is which piece fills which hole, and what is left over.
type Fitting struct {
	Filled       int        `json:"filled"`
	Placements   []FitMatch `json:"placements"`
	UnusedPieces []string   `json:"unused_pieces"`
	EmptyHoles   []Cell     `json:"empty_holes"` // the first cell of each
}

// FitMatch is a piece in a hole. Turns are clockwise, after any flip.
type FitMatch struct {
	Piece   string `json:"piece"`
	Turns   int    `json:"turns"`
	Flipped bool   `json:"flipped"`
	Cells   []Cell `json:"cells"`
}

// NewFitting converts a result of pack.Fit.
func NewFitting(fitting *pack.Fitting) Fitting {
	converted := Fitting{Filled: fitting.Filled(), Placements: []FitMatch{}, UnusedPieces: []string{}, EmptyHoles: []Cell{}}
	var cells []image.Point
	for m := range fitting.Matches() {
		cells = slices.AppendSeq(cells[:0], m.Hole.Cells())
		converted.Placements = append(converted.Placements, FitMatch{
			Piece:   strconv.Itoa(m.Piece.Index),
			Turns:   m.Transform.Turns,
			Flipped: m.Transform.Flip,
			Cells:   Cells(cells),
		})
	}
	for piece := range fitting.UnusedPieces() {
		converted.UnusedPieces = append(converted.UnusedPieces, strconv.Itoa(piece.Index))
	}
	for hole := range fitting.EmptyHoles() {
		converted.EmptyHoles = append(converted.EmptyHoles, NewCell(hole.First()))
	}
	return converted
}
