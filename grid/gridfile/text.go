package gridfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/textpos"
)

// maxWideCharacters is how many characters outside ASCII a reader tells apart.
const maxWideCharacters = 127

// readText reads rows of any lengths and any characters, and shows each to inspect.
func readText(r io.Reader, opts Options, inspect func(*gridtext.Reader, gridtext.Row)) (*grid.Bits, error) {
	rows, err := gridtext.NewReader(r, gridtext.Syntax{Cells: opts.Of, Open: true, Blank: true, Layout: opts.Layout})
	if err != nil {
		return nil, err
	}
	chosen, err := chosenCodes(rows, opts)
	if err != nil {
		return nil, err
	}
	blankIsChosen := chosen.Has(' ')
	var builder grid.Builder
	err = rows.ReadRagged(blankIsChosen, func(row gridtext.Row) error {
		if opts.Of == "" {
			return ErrNoCharacters
		}
		if !blankIsChosen && !row.Separated() {
			row.Cells = bytes.TrimRight(row.Cells, " \t")
		}
		inspect(rows, row)
		if err := builder.AppendRow(row.Cells, chosen); err != nil {
			return textpos.Place{Line: row.Line}.Errorf("%w", err)
		}
		return nil
	})
	if errors.Is(err, textio.ErrBinary) {
		return nil, fmt.Errorf("this is not a PNG or PBM image, and %w", err)
	}
	if err != nil {
		return nil, err
	}
	return builder.Bits(), nil
}

// chosenCodes returns the bytes that stand for the set's cells in a row.
func chosenCodes(rows *gridtext.Reader, opts Options) (grid.Charset, error) {
	var listed [256]bool
	for _, char := range opts.Of {
		code := rows.Code(char)
		if rows.Rune(code) != char {
			return grid.Charset{}, fmt.Errorf("at most %d of the characters to look for may be outside ASCII", maxWideCharacters)
		}
		listed[code] = true
	}
	var codes []byte
	for code, isListed := range listed {
		isOther := !isListed && (code > ' ' || code == ' ' && !opts.isMap)
		if opts.Invert && isOther || !opts.Invert && isListed {
			codes = append(codes, byte(code))
		}
	}
	return grid.NewCharset(string(codes)), nil
}
