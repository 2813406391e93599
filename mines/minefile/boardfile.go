package minefile

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/textpos"
)

// A .board file of ms-toollib has comments, "key: value" lines, and one or both of
// two sections: the mines with their hints, and what the player sees.
//
//	# MINESWEEPER-BOARD v0.1
//	rows: 1
//	columns: 3
//	mines: 1
//	[real]
//	1*1
//	[view]
//	1FU
type boardFile struct {
	numbers  map[string]int
	sections map[string]*section
}

// A section's rows stand on consecutive lines.
type section struct {
	rows []string
	line int // of its heading
}

// viewCells are a view's characters. U and ? are covered. The others show only in
// a lost game, which is read as it stood before the last move: X is the mine that
// was opened, @ another mine, and # a wrong flag.
const viewCells = "012345678UF?X@#"

func isBoardFile(lines []string) bool {
	first := slices.IndexFunc(lines, func(line string) bool { return line != "" })
	return first >= 0 && strings.Contains(lines[first], "MINESWEEPER-BOARD")
}

func parseBoardFile(r io.Reader) (*boardFile, error) {
	file := &boardFile{numbers: map[string]int{}, sections: map[string]*section{}}
	var current *section
	lines := textio.NewReader(r)
	for {
		line, err := lines.Line()
		if err != nil {
			return file, ignoreEOF(err)
		}
		at := textpos.Place{Line: lines.Number()}
		text := tidy(line)
		key, value, isField := strings.Cut(text, ":")
		key = strings.TrimSpace(key)
		switch {
		case text == "[real]", text == "[view]":
			if file.sections[text] != nil {
				return nil, at.Errorf("this is a second %s section", text)
			}
			current = &section{line: at.Line}
			file.sections[text] = current
		case text == "" && current != nil && len(current.rows) == 0:
			current.line++
		case text == "":
			current = nil
		case current != nil && !strings.HasPrefix(text, "# "):
			current.rows = append(current.rows, text)
		case key == "rows", key == "columns", key == "mines":
			file.numbers[key], err = strconv.Atoi(strings.TrimSpace(value))
			if err != nil {
				return nil, at.Errorf("%q needs a whole number", key)
			}
		case !isField && !strings.HasPrefix(text, "#"):
			return nil, at.Errorf(`found %.40q, but expected "key: value", [real] or [view]`, text)
		}
	}
}

// read passes the rows of a section to visit, in ASCII.
func (f *boardFile) read(heading, cells string, visit func(gridtext.Row) error) (image.Point, error) {
	for _, key := range []string{"rows", "columns", "mines"} {
		if _, given := f.numbers[key]; !given {
			return image.Point{}, fmt.Errorf("the .board file has no %q line", key)
		}
	}
	found := f.sections[heading]
	if found == nil {
		return image.Point{}, fmt.Errorf("the .board file has no %s section", heading)
	}
	mine := "@"
	if heading == "[real]" {
		mine = "*"
	}
	const keycap = "\u20e3" // turns a digit into an emoji
	fromEmoji := strings.NewReplacer(keycap, "", "⬜", "U", "🚩", "F", "❓", "?", "💥", "X", "💣", mine, "❌", "#")
	for y, row := range found.rows {
		found.rows[y] = fromEmoji.Replace(row)
	}
	size, err := parseRows(found.rows, cells, visit)
	if err != nil {
		return size, placeWithin(err, textpos.Place{Line: found.line + 1, Column: 1})
	}
	if size != image.Pt(f.numbers["columns"], f.numbers["rows"]) {
		return size, textpos.Place{Line: found.line}.Errorf("the file gives %s and %s, but %s is %dx%d",
			textio.Count(f.numbers["rows"], "row"), textio.Count(f.numbers["columns"], "column"), heading, size.X, size.Y)
	}
	return size, nil
}

// readRealBoard reads the mines of a .board file.
func readRealBoard(r io.Reader, visit visitor) error {
	file, err := parseBoardFile(r)
	if err != nil {
		return err
	}
	board, err := readMines(func(visitRow func(gridtext.Row) error) (image.Point, error) {
		return file.read("[real]", "*012345678", visitRow)
	})
	if err != nil {
		return err
	}
	if count := board.Mines.Count(); count != file.numbers["mines"] {
		return fmt.Errorf("the file gives %s, but [real] has %d", textio.Count(file.numbers["mines"], "mine"), count)
	}
	return visit(board)
}

// readViewBoard returns the position of a .board file.
func readViewBoard(r io.Reader, opts PositionOptions) (*mines.View, error) {
	file, err := parseBoardFile(r)
	if err != nil {
		return nil, err
	}
	var position positionBuilder
	if _, err := file.read("[view]", viewCells, position.addRow); err != nil {
		return nil, err
	}
	position.cells = bytes.ReplaceAll(position.cells, []byte("#"), []byte("F"))
	return position.view(cmp.Or(opts.Mines, new(file.numbers["mines"])), opts.Neighbors)
}
