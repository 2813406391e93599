package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/solve"
)

// maxPositionFile is room for the largest position, in UTF-16 with separators.
const maxPositionFile = 8 * solve.MaxCells

// withBoards is withInput for an argument that may also be a Tatham game ID.
func (con *console) withBoards(arg string, read func(io.Reader) error) error {
	if strings.IndexAny(arg, "123456789") == 0 && strings.Contains(arg, "x") && strings.ContainsAny(arg, ":#") {
		if _, err := os.Stat(arg); err != nil {
			return inputError("<game ID>", read(strings.NewReader(arg)))
		}
	}
	return con.withInput(arg, read)
}

func (con *console) readBoard(arg string, neighbors grid.Neighborhood) (board *mines.Board, err error) {
	err = con.withBoards(arg, func(r io.Reader) (err error) {
		board, err = minefile.ReadBoard(r)
		return err
	})
	if err != nil {
		return nil, err
	}
	board.Neighbors = neighbors
	return board, nil
}

func (con *console) readPosition(path string, opts minefile.PositionOptions) (*mines.View, error) {
	return readInput(con, path, func(r io.Reader) (*mines.View, error) {
		text, err := textio.ReadAll(r, maxPositionFile)
		if err != nil {
			return nil, err
		}
		view, err := minefile.ReadPosition(bytes.NewReader(text), opts)
		switch {
		case errors.Is(err, minefile.ErrNoTotal):
			err = fmt.Errorf("%w: give --mines N", err)
		case err != nil && bytes.HasPrefix(text, []byte("{")):
			err = errors.New("this is JSON, not rows of cells: give --stream to read it")
		}
		return view, err
	})
}
