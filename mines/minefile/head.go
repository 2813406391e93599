package minefile

import (
	"bytes"
	"errors"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
)

// headLength is how much of a file is looked at to tell its format.
const headLength = 1024

// headLines returns the lines at the start of a file, and whether it is text.
func headLines(head []byte) (lines []string, isText bool) {
	reader := textio.NewReader(bytes.NewReader(head))
	for {
		line, err := reader.Line()
		if err != nil {
			return lines, !errors.Is(err, textio.ErrBinary)
		}
		lines = append(lines, tidy(line))
	}
}

// tidy returns a line without the blanks, quotes and separators around it.
func tidy(line []byte) string { return strings.Trim(textio.Fold(line), " \t\",;") }

// startsWithTatham reports whether the first line that begins with a digit is a
// game ID. The lines before it are empty or a title.
func startsWithTatham(lines []string) bool {
	for _, line := range lines {
		if startsWithDigit(line) {
			return LooksLikeTatham(line)
		}
		if line != "" && strings.Trim(line, "*. ,;\t") == "" {
			return false // a row of cells
		}
	}
	return false
}

func startsWithDigit(line string) bool { return line != "" && '0' <= line[0] && line[0] <= '9' }

// isJSON reports whether the lines begin a JSON object.
func isJSON(lines []string) bool {
	rest, isObject := strings.CutPrefix(strings.Join(lines, ""), "{")
	// Tidying has removed the quotation mark that begins a line.
	return isObject && strings.Contains(rest, `":`)
}
