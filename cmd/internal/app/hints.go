package app

import (
	"io"
	"strings"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
)

// Hints streams the hints of the boards in a file of any format to w. It returns
// the neighbourhood that they count, since a saved game brings its own.
func Hints(w io.Writer, input MinesInput, format mines.HintFormat) (grid.Neighborhood, error) {
	opts := mines.HintOptions{Neighbors: input.Neighbors, Format: format, Layout: input.Layout}
	if format == mines.ExercismHints { // only text has blanks for empty cells
		return opts.Neighbors, mines.WriteHints(w, input.Reader, opts)
	}
	file, text, err := input.game()
	if err != nil {
		return opts.Neighbors, err
	}
	if file == nil {
		text, err = minefile.AsText(text)
		if err != nil {
			return opts.Neighbors, err
		}
		return opts.Neighbors, mines.WriteHints(w, text, opts)
	}
	board, err := input.boardOf(file)
	if err != nil {
		return opts.Neighbors, err
	}
	opts.Neighbors = board.Neighbors
	return opts.Neighbors, mines.WriteHints(w, strings.NewReader(board.String()), opts)
}
