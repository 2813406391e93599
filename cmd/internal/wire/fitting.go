package wire

import (
	"image"
	"slices"
	"strconv"

	"github.com/gridkit/gridkit/pack"
)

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
