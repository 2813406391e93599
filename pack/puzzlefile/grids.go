package puzzlefile

import (
	"bytes"
	"errors"
	"io"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/internal/textio"
)

// maxGridsBytes has room for two grids of 10,000×10,000 as JSON.
const maxGridsBytes = 512 << 20

// fitSyntax is that of a grid of 0 and 1.
func fitSyntax(layout gridtext.Layout) gridtext.Syntax {
	return gridtext.Syntax{Cells: "01", Margin: true, Layout: layout}
}

// ReadFit reads {"game_board":[[…]],"table":[[…]]}, and returns the cells of
// each that are 1. It ignores other keys.
func ReadFit(r io.Reader) (board, table *grid.Bits, err error) {
	text, err := textio.ReadText(r, maxGridsBytes)
	if err != nil {
		return nil, nil, err
	}
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return nil, nil, errors.New(`expected {"game_board":[[…]],"table":[[…]]}; or give two files, the board and the table`)
	}
	board, err = readOnes(gridtext.NewJSONReader(text, "game_board", fitSyntax(gridtext.Layout{})))
	if err != nil {
		return nil, nil, err
	}
	table, err = readOnes(gridtext.NewJSONReader(text, "table", fitSyntax(gridtext.Layout{})))
	if err != nil {
		return nil, nil, err
	}
	return board, table, nil
}

// ReadGrid reads a grid of 0 and 1 in any form that package gridtext knows, and
// returns the cells that are 1.
func ReadGrid(r io.Reader, layout gridtext.Layout) (*grid.Bits, error) {
	return readOnes(gridtext.NewReader(r, fitSyntax(layout)))
}

// readOnes takes the results of making a reader.
func readOnes(rows *gridtext.Reader, err error) (*grid.Bits, error) {
	if err != nil {
		return nil, err
	}
	var builder grid.Builder
	one := grid.NewCharset("1")
	_, err = rows.ReadRectangle(func(row gridtext.Row) error { return builder.AppendRow(row.Cells, one) })
	if err != nil {
		return nil, err
	}
	return builder.Bits(), nil
}
