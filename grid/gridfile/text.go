package gridfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
)

// maxWideCharacters is how many characters outside ASCII textio tells apart.
const maxWideCharacters = 127

// readText reads rows of any lengths and any characters. Empty lines are rows
// between other rows, and nothing around them.
func readText(r io.Reader, head []byte, opts Options) (*grid.Bits, error) {
	blankChosen := strings.Contains(opts.Of, " ") != opts.Invert
	rows := textio.NewRows(textio.NewReader(r), guessSyntax(head, opts.Of, blankChosen))
	chosen, err := chosenCodes(rows, opts)
	if err != nil {
		return nil, err
	}
	var builder grid.Builder
	for empty := 0; ; {
		row, err := rows.Next()
		if !blankChosen {
			row.Cells = bytes.TrimRight(row.Cells, " \t")
		}
		switch {
		case errors.Is(err, io.EOF) && builder.Size().Y == 0:
			return nil, textio.ErrNoGrid
		case errors.Is(err, io.EOF):
			return builder.Bits(), nil
		case errors.Is(err, textio.ErrBinary):
			return nil, fmt.Errorf("%w, and is not a PNG or PBM image either", err)
		case err != nil:
			return nil, err
		case opts.Of == "":
			return nil, ErrNoCharacters
		case len(row.Cells) == 0:
			empty++
			continue
		case builder.Size().Y == 0:
			empty = 0
		}
		for ; empty > 0 && err == nil; empty-- {
			err = builder.AppendRow(nil, chosen)
		}
		if err == nil {
			err = builder.AppendRow(row.Cells, chosen)
		}
		if err != nil {
			return nil, textio.Place{Line: row.Line}.Errorf("%w", err)
		}
	}
}

// chosenCodes returns the bytes that stand for the set's cells in a row.
func chosenCodes(rows *textio.Rows, opts Options) (grid.Charset, error) {
	var listed [256]bool
	for _, char := range opts.Of {
		code := rows.Code(char)
		if rows.Rune(code) != char {
			return grid.Charset{}, fmt.Errorf("at most %d of the characters to look for may be outside ASCII", maxWideCharacters)
		}
		listed[code] = true
	}
	var codes []byte
	for code, in := range listed {
		if opts.Invert {
			in = !in && code >= ' '
		}
		if in {
			codes = append(codes, byte(code))
		}
	}
	return grid.NewCharset(string(codes)), nil
}

// guessSyntax stands in for a legend: since any character may be a cell, only
// the look of the first lines can show a title or blanks between the cells.
func guessSyntax(head []byte, of string, blankChosen bool) textio.Syntax {
	var lines []string
	for line := range strings.Lines(textio.Fold(head)) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	titles := countTitles(lines)
	syntax := textio.Syntax{Cells: of, Title: titles > 0, Blank: blankChosen || !spacedOut(lines[titles:])}
	for char := '!'; char <= '~'; char++ {
		if !strings.ContainsRune(`,;"`, char) && (titles == 0 || !unicode.IsLetter(char)) {
			syntax.Cells += string(char)
		}
	}
	if syntax.Blank {
		syntax.Cells += " "
	}
	return syntax
}

// countTitles returns how many lines of words stand above a grid, which must be
// drawn mostly without letters and have another width.
func countTitles(lines []string) int {
	if len(lines) == 0 {
		return 0
	}
	last := lines[len(lines)-1]
	for i, line := range lines {
		if !mostlyLetters(line) {
			return i
		}
		if mostlyLetters(last) || utf8.RuneCountInString(line) == utf8.RuneCountInString(last) && !strings.Contains(line, " ") {
			break
		}
	}
	return 0
}

func mostlyLetters(line string) bool {
	lead := 0
	for _, char := range line {
		if unicode.IsLetter(char) {
			lead++
		} else if !strings.ContainsRune(" \t,;", char) {
			lead--
		}
	}
	return lead > 0
}

// spacedOut reports whether the lines are a matrix such as "0 1 1". With only
// one line, or one character as in "# # #", they are a drawing.
func spacedOut(lines []string) bool {
	var first rune
	varied, spaced := false, false
	for _, line := range lines {
		for i, char := range []rune(line) {
			switch {
			case (char == ' ') != (i%2 == 1):
				return false
			case char == ' ':
				spaced = true
			case first == 0:
				first = char
			default:
				varied = varied || char != first
			}
		}
	}
	return spaced && varied && len(lines) > 1
}
