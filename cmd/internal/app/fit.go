package app

import (
	"errors"
	"io"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/puzzlefile"
)

// A FitFile is a file for [Fit]. Its name stands before any error in it.
type FitFile struct {
	Name   string
	Reader io.Reader
}

// A FitRequest asks which pieces of a table fill which holes of a board.
type FitRequest struct {
	// Files is one JSON object that holds both grids, or the board and the table.
	Files  []FitFile
	Layout gridtext.Layout
	Flip   bool
}

// A FitResult is a fitting, with the grids that it is of.
type FitResult struct {
	Board, Table *grid.Bits // the cells that are 1
	Fitting      *pack.Fitting
}

// Fit reads a board and a table, and matches pieces to the holes that they fill.
func Fit(request FitRequest) (*FitResult, error) {
	board, table, err := request.grids()
	if err != nil {
		return nil, err
	}
	fitting, err := pack.Fit(board, table, pack.FitOptions{Flip: request.Flip})
	if err != nil {
		return nil, err
	}
	return &FitResult{Board: board, Table: table, Fitting: fitting}, nil
}

func (r FitRequest) grids() (board, table *grid.Bits, err error) {
	switch len(r.Files) {
	case 1:
		board, table, err = puzzlefile.ReadFit(r.Files[0].Reader)
		return board, table, textio.InFile(r.Files[0].Name, err)
	case 2:
		board, err = puzzlefile.ReadGrid(r.Files[0].Reader, r.Layout)
		if err != nil {
			return nil, nil, textio.InFile(r.Files[0].Name, err)
		}
		table, err = puzzlefile.ReadGrid(r.Files[1].Reader, r.Layout)
		return board, table, textio.InFile(r.Files[1].Name, err)
	}
	return nil, nil, errors.New("give one JSON file, or two grids: the board and the table")
}
