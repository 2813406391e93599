package app

import (
	"io"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

// Hints streams the hints of the boards in a file of any format to w. It returns
// the neighbourhood that they count, since a saved game brings its own.
func Hints(w io.Writer, input MinesInput, format mines.HintFormat) (grid.Neighborhood, error) {
	opts := mines.HintOptions{Neighbors: input.Neighbors, Format: format, Layout: input.Layout}
	text := input.Reader
	if format != mines.ExercismHints { // only text has blanks for empty cells
		var err error
		text, opts.Neighbors, err = input.BoardText()
		if err != nil {
			return opts.Neighbors, err
		}
	}
	return opts.Neighbors, mines.WriteHints(w, text, opts)
}
