package minefile

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/textpos"
)

// boardCells are those of a board that may show its hints.
const boardCells = "*.0123456789"

// isNumbered reports whether the lines are boards that show their hints, such as
// "*10". One line of digits alone is more likely a faulty size line.
func isNumbered(lines []string) bool {
	rows, numbered := 0, 0
	for _, line := range lines {
		if line == "" || strings.HasPrefix(line, "Fi") || line == "F" { // "Field #1:", which the head may cut short
			continue
		}
		if strings.Trim(line, "*0123456789") != "" {
			return false
		}
		rows++
		if strings.Trim(line, "*") != "" {
			numbered++
		}
	}
	return numbered > 1 || numbered == 1 && (rows > 1 || strings.Trim(strings.Join(lines, ""), "123456789") != "")
}

// readNumberedBoards reads boards that show their hints. An empty line or a
// "Field #2:" line stands between two.
func readNumberedBoards(r io.Reader, visit visitor) error {
	lines := numberedReader{Reader: textio.NewReader(r)}
	for {
		start := textpos.Place{Line: lines.Number() + 1, Column: 1}
		rows, endErr := lines.nextRows()
		if ignoreEOF(endErr) != nil {
			return endErr
		}
		if len(rows) > 0 {
			if lines.firstBlank.Line > 0 && !lines.blanksArePadding {
				return lines.firstBlank.Errorf("this blank may be a cell, as in Exercism's format: write 0 for each blank that is one, and remove the others")
			}
			board, err := parseBoard(rows, boardCells)
			if err != nil {
				return placeWithin(err, start)
			}
			if err := visit(board); err != nil {
				return err
			}
		}
		if errors.Is(endErr, io.EOF) {
			return nil
		}
	}
}

// A numberedReader drops the blanks around rows. But in a rectangle with no 0, they
// may be the zeros of hints in Exercism's format, and the board would shrink.
type numberedReader struct {
	*textio.Reader
	width            int // of the first line that is not empty
	firstBlank       textpos.Place
	blanksArePadding bool
}

// nextRows returns the lines up to the next that stands between boards. It returns
// the last rows together with io.EOF.
func (r *numberedReader) nextRows() (rows []string, err error) {
	for {
		line, err := r.Line()
		r.width = cmp.Or(r.width, len(line))
		if len(line) > 0 && len(line) != r.width || bytes.ContainsAny(line, "0#") {
			r.blanksArePadding = true
		}
		if x := bytes.IndexByte(line, ' '); x >= 0 && r.firstBlank.Line == 0 {
			r.firstBlank = textpos.Place{Line: r.Number(), Column: x + 1}
		}
		row := tidy(line)
		if err != nil || row == "" || strings.HasPrefix(row, "Field #") {
			return rows, err
		}
		rows = append(rows, row)
	}
}
