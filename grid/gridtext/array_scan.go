package gridtext

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/textpos"
)

// An arrayScanner finds the rows in source code, whatever its language. A row is
// a string, or a pair of brackets that holds nothing but cells. All else must be
// brackets around rows, or code that is known to hold no cell:
//
//	int map[2][3] = {  {1, 1, 0},  /* top */  {0, 1, 0}  };
//	───declaration──   ───row───   ─comment─  ───row───
type arrayScanner struct {
	reader *Reader
	text   []byte
	at     int  // the offset of the next byte to look at
	isJSON bool // so an outer array of strings holds rows, however short

	open       []bracket
	variable   string // the name that was last assigned to
	declared   string // the same, at the first row
	owner      owner  // of the first row
	laterLines int    // those passed by skipLaterCode
	rows       int
	width      int // the row length that the declaration gives, or 0
	firstIndex int // of the first row, where each is assigned on its own

	row     rowBuffer
	offsets []int // of the row's cells

	placed int // an offset at or before the next row, and its place
	place  textpos.Place
}

// An owner is what holds a row. All rows of a grid have the same.
type owner struct {
	bracket  int    // the offset after the bracket around the row, or 0 for none
	variable string // what a row outside any bracket is assigned to
}

// A bracket is one that has been opened and not yet closed.
type bracket struct {
	offset int
	filled bool // a row has ended inside it
	isFlat bool // it holds cells, and a line end or a semicolon ends each row
}

var errShortened = errors.New("the array was shortened when it was printed: print all of it")

// maxDepth is deeper than any grid is nested.
const maxDepth = 16

var (
	// declaration matches up to the "=" of an assignment, and captures what is assigned to.
	declaration = textio.LazyRegexp(`^([\pL_$][^\n"'=({]*?)\s*(?:\[(\d+)\])?\s*:?=`)
	// typeName matches a type or a function before a bracket: "new int[2][3]", "[][]int", "vec!".
	typeName = textio.LazyRegexp(`^(?:\[[\d.]*\])*[\pL_$&](?:[\w.:*& ]|<[\w<>:, ]*>)*(?:(?:\[[\d,]*\])+ *[\w ]*\s*\{|!?[\[{(])`)
	// alteration matches code that changes a grid: "* 2", ".T", "[::-1]" or "g[1][1] = 0".
	// It captures any variable.
	alteration = textio.LazyRegexp(`^(\w*)(?: *\* *\d|\.(?:T|transpose|reshape|reverse)\b|\[[\d-]*:|(?:\[\d+\])+ *=[^=])`)
	identifier = textio.LazyRegexp(`\w+`)
	// zeroAtEnd matches the 0 that ends a list of strings in C.
	zeroAtEnd = textio.LazyRegexp(`^0\s*\}`)
	// use matches a call that is given a variable, such as print(grid).
	use = textio.LazyRegexp(`^[\w.]+\([\pL_]\w*\)`)
	// remark matches what may follow rows in their brackets: an option, a terminator or a method.
	remark = textio.LazyRegexp(`^(?:(?:dtype|device) *= *[\w.:'"<|]+|NULL\b|nullptr\b|\.\w+\(\))`)
)

func newArrayScanner(r *Reader, text []byte, start int) *arrayScanner {
	return &arrayScanner{reader: r, text: text, at: start, place: textpos.Place{Line: 1, Column: 1}}
}

// next returns the next row, or io.EOF.
func (a *arrayScanner) next() (Row, error) {
	for {
		a.skipFiller()
		if a.at == len(a.text) {
			return Row{}, a.finish()
		}
		start := a.at
		if a.altersGrid() {
			return Row{}, a.errorf(start, "this code changes the array, but no code is run: write out the rows that result")
		}
		isRow, err := a.step()
		if err != nil && a.skipLaterCode(start) {
			continue
		}
		if err != nil {
			return Row{}, err
		}
		if isRow {
			return a.finishRow(start)
		}
	}
}

// isAfterGrid reports whether the brackets around the rows have closed.
func (a *arrayScanner) isAfterGrid() bool { return a.owner.bracket > 0 && !a.ownerIsOpen() }

// altersGrid reports whether the next code changes the grid, directly or through its variable.
func (a *arrayScanner) altersGrid() bool {
	if !a.isAfterGrid() && a.peek() != '.' { // a method may also follow a lone row
		return false
	}
	found := a.match(alteration)
	return found != nil && (len(found[1]) == 0 || slices.Contains(identifier().FindAllString(a.declared, -1), string(found[1])))
}

// skipLaterCode passes a line that is not understood, if it is code below a grid
// whose brackets have closed, and reports whether it did.
func (a *arrayScanner) skipLaterCode(start int) bool {
	const mostLines = 30
	lineStart := bytes.LastIndexByte(a.text[:start], '\n') + 1
	line, _, _ := bytes.Cut(a.text[lineStart:], []byte("\n"))
	isCode := hasWord(string(line)) || len(bytes.Trim(line, closers+blanks+";")) == 0
	if !isCode || !a.isAfterGrid() || a.laterLines == mostLines {
		return false
	}
	a.laterLines++
	a.at = lineStart + len(line)
	a.open = nil
	return true
}

// step passes one piece of code, and reports whether it was a row.
func (a *arrayScanner) step() (isRow bool, err error) {
	char := a.peek()
	switch {
	case strings.ContainsRune(closers, char):
		return false, a.close()
	case a.isInFlatList():
		return true, a.readCells(true)
	case strings.ContainsRune(quotes, char):
		a.startRow()
		return true, a.appendString()
	case strings.ContainsRune(openers, char) && a.match(typeName) == nil:
		return a.enter()
	}
	return false, a.skipCode()
}

// enter passes an opening bracket, and the row in it if it holds one.
func (a *arrayScanner) enter() (isRow bool, err error) {
	if len(a.open) == maxDepth {
		return false, a.errorf(a.at, "the brackets are nested too deeply for a grid")
	}
	isOutermost := !a.isInList()
	a.open = append(a.open, bracket{offset: a.at})
	a.at++
	switch a.contents(isOutermost) {
	case holdsRows:
		return false, nil
	case holdsLines:
		a.open[len(a.open)-1].isFlat = true
		return false, nil
	}
	if err := a.readCells(false); err != nil {
		return false, err
	}
	return true, a.close()
}

func (a *arrayScanner) isInFlatList() bool { return len(a.open) > 0 && a.open[len(a.open)-1].isFlat }

// isInList reports whether a bracket is open, other than that of a call.
func (a *arrayScanner) isInList() bool {
	return slices.ContainsFunc(a.open, func(b bracket) bool {
		isCall := a.text[b.offset] == '(' && b.offset > 0 && isAlphanumeric(rune(a.text[b.offset-1]))
		return !isCall || b.filled
	})
}

func (a *arrayScanner) close() error {
	if a.at == len(a.text) {
		return a.finish()
	}
	last := len(a.open) - 1
	kind := strings.IndexByte(closers, a.text[a.at])
	if last < 0 || kind < 0 || a.text[a.open[last].offset] != openers[kind] {
		return a.errorf(a.at, "found %s, which closes no bracket", textio.Describe(a.peek()))
	}
	a.open = a.open[:last]
	a.at++
	return nil
}

// skipCode passes a declaration, the name of a type or a line of other words.
func (a *arrayScanner) skipCode() error {
	if found := a.match(remark); found != nil && (len(a.open) > 0 || a.peek() == '.') && a.rows > 0 {
		a.at += len(found[0])
		return nil
	}
	if a.match(zeroAtEnd) != nil && a.rows > 0 {
		a.at++
		return nil
	}
	if found := a.match(use); found != nil && len(a.open) == 0 {
		a.at += len(found[0])
		return nil
	}
	if found := a.match(declaration); found != nil && !a.ownerIsOpen() {
		return a.declare(found)
	}
	if found := a.match(typeName); found != nil {
		a.at += len(found[0]) - 1 // up to its bracket
		return nil
	}
	line, _, _ := bytes.Cut(a.ahead(), []byte("\n"))
	if len(a.open) == 0 && isLetter(a.peek()) && hasWord(string(line)) {
		a.skipPast("\n")
		return nil
	}
	word := a.ahead()[:max(1, a.wordLength())]
	if string(word) == "..." {
		return a.errorf(a.at, "%w", errShortened)
	}
	return doubt(textio.PlaceAt(a.text, a.at), "found %.*q, but this is an array, and a row stands in brackets or quotes: if they are cells, give %v",
		longestQuote, word, help.Set(separatorOption, None))
}

// declare passes the left side of an assignment, and a right side that is a number.
func (a *arrayScanner) declare(found [][]byte) error {
	name := string(found[1])
	index, err := strconv.Atoi(string(found[2]))
	isRowOfName := err == nil && !strings.ContainsAny(name, " []*")
	start := a.at
	a.at += len(found[0])
	a.skipFiller()
	if a.at < len(a.text) && isDigit(a.text[a.at]) {
		a.at += a.wordLength()
		return nil
	}
	if a.rows == 0 {
		a.firstIndex = index
		a.declared = name
		a.width = 0
		if strings.HasSuffix(name, "]") { // as in "int map[2][3]"
			a.width = index
		}
	}
	if due := a.firstIndex + a.rows; isRowOfName && index != due {
		return a.errorf(start, "this is row %d, but row %d is due: put the rows in order", index, due)
	}
	a.variable = name
	return nil
}

// finishRow returns the row that began at start, if it belongs to the same grid
// as those before it.
func (a *arrayScanner) finishRow(start int) (Row, error) {
	// Brackets that hold this row alone, as in list("101"), say nothing of where it belongs.
	for len(a.open) > 0 && !a.open[len(a.open)-1].filled && strings.ContainsRune(closers, a.peek()) {
		if err := a.close(); err != nil {
			return Row{}, err
		}
	}
	holder := owner{variable: a.variable}
	if len(a.open) > 0 {
		holder = owner{bracket: a.open[len(a.open)-1].offset + 1}
		a.open[len(a.open)-1].filled = true
	}
	if a.rows > 0 && holder != a.owner {
		return Row{}, a.errorf(start, "%w", ErrSecondGrid)
	}
	if a.width > 0 && len(a.offsets) > a.width {
		return Row{}, a.errorf(start, "this row has %d cells, but the array is declared %d wide: write each row on a line of its own", len(a.offsets), a.width)
	}
	a.owner = holder
	a.rows++

	if len(a.offsets) == 0 {
		return Row{Line: a.advance(start).Line, separated: true}, nil
	}
	first := a.advance(a.offsets[0])
	return Row{Cells: a.row.cells, Line: first.Line, Spacing: a.spacing(first), separated: true}, nil
}

// spacing places the cells of the row, given the place of its first.
func (a *arrayScanner) spacing(first textpos.Place) Spacing {
	start, end := a.offsets[0], a.offsets[len(a.offsets)-1]
	isOneLineOfASCII := textio.IsASCII(a.text[start:end]) && bytes.IndexByte(a.text[start:end], '\n') < 0
	a.row.places = a.row.places[:0]
	for _, offset := range a.offsets {
		place := textpos.Place{Line: first.Line, Column: first.Column + offset - start}
		if !isOneLineOfASCII {
			place = a.advance(offset)
		}
		a.row.places = append(a.row.places, cellPlace{below: int32(place.Line - first.Line), column: int32(place.Column)})
	}
	return spacingOf(a.row.places)
}

func (a *arrayScanner) ownerIsOpen() bool {
	return slices.ContainsFunc(a.open, func(b bracket) bool { return b.filled })
}

// advance returns the place of an offset. Offsets come in order, so that placing
// every cell takes one pass.
func (a *arrayScanner) advance(offset int) textpos.Place {
	a.place = textio.Advance(a.place, a.text[a.placed:offset])
	a.placed = offset
	return a.place
}

// finish returns io.EOF, or the error for a bracket that is still open.
func (a *arrayScanner) finish() error {
	if len(a.open) > 0 {
		return a.errorf(a.open[len(a.open)-1].offset, "the array is cut short: this bracket is never closed")
	}
	return io.EOF
}

func (a *arrayScanner) errorf(offset int, format string, args ...any) error {
	return textio.PlaceAt(a.text, offset).Errorf(format, args...)
}
