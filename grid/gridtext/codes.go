package gridtext

import (
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/internal/textio"
)

// otherCode stands for every character past the 127 that get a code.
const otherCode = 0xff

// Code returns the byte that stands for a character in [Row.Cells], and issues
// one if it has none yet. Characters outside ASCII get codes from 0x80 up: first
// those of [Syntax.Cells], and then the others as they are met.
func (r *Reader) Code(char rune) byte {
	if char < utf8.RuneSelf {
		return byte(char)
	}
	code, known := r.codes[char]
	if known {
		return code
	}
	code = byte(utf8.RuneSelf + len(r.runes))
	if code != otherCode {
		r.codes[char] = code
		r.runes = append(r.runes, char)
	}
	return code
}

// Rune returns the character that a byte of [Row.Cells] stands for.
func (r *Reader) Rune(code byte) rune {
	if code < utf8.RuneSelf {
		return rune(code)
	}
	i := int(code) - utf8.RuneSelf
	if i >= len(r.runes) {
		return '?'
	}
	return r.runes[i]
}

// appendCodes appends what a character stands for: its code, or else the ASCII
// that it looks like, which may be no cell or several.
func (r *Reader) appendCodes(cells []byte, char rune) []byte {
	ascii, looksAlike := textio.LookAlike(char)
	isOwnCell := ascii != "" && strings.ContainsRune(r.syntax.Cells, char)
	if !looksAlike || isOwnCell || r.syntax.Literal {
		return append(cells, r.Code(char))
	}
	return append(cells, ascii...)
}

// encode returns a line as a row with a cell for each character.
func (r *Reader) encode(line []byte, number int) Row {
	row := Row{Cells: line, Text: line, Line: number}
	if textio.IsASCII(line) {
		return row
	}
	r.encoded.reset()
	column := int32(0)
	for _, char := range string(line) {
		column++
		r.encoded.cells = r.appendCodes(r.encoded.cells, char)
		for len(r.encoded.places) < len(r.encoded.cells) {
			r.encoded.places = append(r.encoded.places, cellPlace{column: column})
		}
	}
	row.Cells = r.encoded.cells
	row.Spacing = spacingOf(r.encoded.places)
	return row
}

// A rowBuffer is storage that one row after another uses.
type rowBuffer struct {
	cells  []byte
	places []cellPlace
}

func (b *rowBuffer) reset() {
	b.cells = b.cells[:0]
	b.places = b.places[:0]
}

func (b *rowBuffer) add(cell byte, place cellPlace) {
	b.cells = append(b.cells, cell)
	b.places = append(b.places, place)
}
