package puzzlefile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
)

// maxGridsBytes has room for two grids of 10,000×10,000 as JSON.
const maxGridsBytes = 512 << 20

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
	file := struct {
		Board jsonGrid `json:"game_board"`
		Table jsonGrid `json:"table"`
	}{jsonGrid{field: "game_board"}, jsonGrid{field: "table"}}
	if err := textio.DecodeJSON(text, &file); err != nil {
		return nil, nil, err
	}
	for _, g := range []jsonGrid{file.Board, file.Table} {
		if g.ones == nil {
			return nil, nil, fmt.Errorf("%q is missing: it needs rows of 0 and 1, such as [[1,0],[0,0]]", g.field)
		}
	}
	return file.Board.ones, file.Table.ones, nil
}

// ReadGrid reads a grid of 0 and 1, and returns the cells that are 1. It is a
// JSON array of rows, or text with or without separators.
func ReadGrid(r io.Reader) (*grid.Bits, error) {
	const padding = "\x00\xef\xbb\xbf\xfe\xff \t\r\n" // byte order marks, and blanks in any encoding
	buffered := bufio.NewReader(r)
	start, _ := buffered.Peek(buffered.Size()) // an error comes again when reading
	for len(start) > 0 && bytes.IndexByte([]byte(padding), start[0]) >= 0 {
		start = start[1:]
	}
	if len(start) == 0 || start[0] != '[' && start[0] != '{' {
		return readTextGrid(buffered)
	}
	text, err := textio.ReadText(buffered, maxGridsBytes)
	if err != nil {
		return nil, err
	}
	g := jsonGrid{field: "grid"}
	err = textio.DecodeJSON(text, &g)
	return g.ones, err
}

func readTextGrid(r io.Reader) (*grid.Bits, error) {
	var rows grid.Builder
	one := grid.NewCharset("1")
	_, err := textio.NewRows(textio.NewReader(r), textio.Syntax{Cells: "01", Title: true}).ReadGrid(func(row textio.Row) error {
		return rows.AppendRow(row.Cells, one)
	})
	if err != nil {
		return nil, err
	}
	return rows.Bits(), nil
}

// A jsonGrid decodes an array of rows straight to bits: as [][]int, each cell
// would take 64 times the memory. A row is an array, or a string of digits.
type jsonGrid struct {
	field string
	ones  *grid.Bits
}

// UnmarshalJSON may count on its input being valid JSON.
func (g *jsonGrid) UnmarshalJSON(text []byte) error {
	const between = " \t\r\n,"
	if text[0] != '[' {
		return fmt.Errorf("%s needs rows of 0 and 1, such as [[1,0],[0,0]]", g.field)
	}
	var rows grid.Builder
	var row []byte
	one := grid.NewCharset("1")
	for text = bytes.TrimLeft(text[1:], between); text[0] != ']'; text = bytes.TrimLeft(text, between) {
		y := rows.Size().Y
		var err error
		if row, text, err = cutRow(row[:0], text); err != nil {
			return fmt.Errorf("%s[%d]%w", g.field, y, err)
		}
		if y > 0 && len(row) != rows.Size().X {
			return fmt.Errorf("%s[%d] has %s, but the grid is %d wide", g.field, y, textio.Count(len(row), "cell"), rows.Size().X)
		}
		if err := rows.AppendRow(row, one); err != nil {
			return fmt.Errorf("%s: %w", g.field, err)
		}
	}
	if size := rows.Size(); size.X == 0 {
		return fmt.Errorf("%s is empty: it needs at least one cell", g.field)
	}
	g.ones = rows.Bits()
	return nil
}

// cutRow appends the digits of the row that starts the text, and returns what
// follows it. Its error continues a path such as "table[3]".
func cutRow(row, text []byte) (digits, rest []byte, err error) {
	if text[0] != '[' && text[0] != '"' {
		return nil, nil, fmt.Errorf(" is %s, but a row is an array of 0 and 1", firstValue(text))
	}
	quoted := text[0] == '"'
	for i := 1; ; i++ {
		switch b := text[i]; {
		case b == '0' || b == '1':
			start := i
			if !quoted && text[i+1] == '.' { // 1.0, as numeric tools write it
				i = len(text) - len(bytes.TrimLeft(text[i+2:], "0")) - 1
			}
			if next := text[i+1]; !quoted && next > ',' && next != ']' {
				return nil, nil, fmt.Errorf("[%d] is %s, but a cell is 0 or 1", len(row), firstValue(text[start:]))
			}
			row = append(row, b)
		case b == '"' && quoted, b == ']' && !quoted:
			return row, text[i+1:], nil
		case b == ',' || b <= ' ':
		case quoted:
			r, _ := textio.NextRune(text[i:])
			return nil, nil, fmt.Errorf("[%d] is %s, but a cell is 0 or 1", len(row), textio.Describe(r))
		default:
			return nil, nil, fmt.Errorf("[%d] is %s, but a cell is 0 or 1", len(row), firstValue(text[i:]))
		}
	}
}

// firstValue returns the start of the JSON value that starts the text.
func firstValue(text []byte) string {
	var value json.RawMessage
	_ = json.NewDecoder(bytes.NewReader(text)).Decode(&value) // the text is valid
	return fmt.Sprintf("%.20s", value)
}
