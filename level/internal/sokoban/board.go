package sokoban

import (
	"bytes"
	"image"
	"unicode/utf8"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/level"
)

const (
	// maxEncoded is how long a file's run-length lines may be, in all.
	maxEncoded = 1 << 22
	// maxExpanded is how many cells a file's run-length lines may stand for.
	maxExpanded = 1 << 26
)

// A board is the lines of one level.
type board struct {
	lines  []line
	rows   []row
	size   image.Point
	faults level.Faults
}

// A row is a line, or a part of one that is run-length encoded.
type row struct {
	line  *line
	cells []byte
	start int // the index of its first cell in the expanded line
}

// A budget holds a file's limits, and what its boards have used of them.
type budget struct {
	levelCells int // the limit for one level

	encoded  int
	expanded extent
	cells    int64
}

// countRuns accounts for the board's run-length lines without expanding them.
// A malformed one is a fault, and leaves the board with no rows.
func (b *board) countRuns(limits *budget) error {
	for i := range b.lines {
		l := &b.lines[i]
		l.text = withoutRemark(l.text)
		if !isEncoded(l.text) {
			continue
		}
		at := level.Place{Line: l.number}
		limits.encoded += len(l.text)
		if limits.encoded > maxEncoded {
			return at.Errorf("the file has too much run-length text: the limit is %d characters", maxEncoded)
		}
		var fault *runError
		l.runs, fault = parseRuns(l.text)
		switch {
		case fault == nil:
		case fault.tooDeep:
			return at.Errorf("the groups are nested too deeply: the limit is %d", maxGroupDepth)
		default:
			b.faults.Add(level.Fault{
				Rule:    "run-length",
				Message: fault.message, Help: help.Textf("write a count before a character or a bracketed group, as in 3#2(-$)"),
				Place: l.place(fault.offset), Line: l.text,
			})
		}
		limits.expanded = limits.expanded.plus(extentOf(l.runs), 1)
		if limits.expanded.length > limits.maxExpanded() || limits.expanded.rowEnds > maxLines {
			return at.Errorf("%w: the limit for all of a file's runs is %d cells and %d rows", level.ErrTooLarge, limits.maxExpanded(), maxLines)
		}
	}
	return nil
}

// maxExpanded follows a lowered limit on a level's size.
func (b *budget) maxExpanded() int64 { return min(maxExpanded, 16*int64(b.levelCells)) }

// layOut cuts the lines into rows, and checks the size that they make.
func (b *board) layOut(limits *budget) error {
	b.rows = make([]row, 0, len(b.lines))
	for i := range b.lines {
		l := &b.lines[i]
		start := 0
		for cells := range bytes.SplitSeq(l.cells(), []byte{rowEnd}) {
			b.rows = append(b.rows, row{line: l, cells: cells, start: start})
			b.size.X = max(b.size.X, len(bytes.TrimRight(cells, " ")))
			start += len(cells) + 1
		}
		if last := b.rows[len(b.rows)-1]; last.start > 0 && len(bytes.TrimSpace(last.cells)) == 0 {
			b.rows = b.rows[:len(b.rows)-1] // a line may end in "|"
		}
	}
	b.size.Y = len(b.rows)
	at := level.Place{Line: b.lines[0].number}
	if b.size.X > grid.MaxWidth || b.size.Y > limits.levelCells/max(b.size.X, 1) {
		return at.Errorf("%w: it is %dx%d, and the limit is %d cells, %d in a row", level.ErrTooLarge, b.size.X, b.size.Y, limits.levelCells, grid.MaxWidth)
	}
	limits.cells += int64(b.size.X) * int64(b.size.Y)
	if limits.cells > limits.maxCells() {
		return at.Errorf("%w: the limit for all of a file's levels together is %d cells", level.ErrTooLarge, limits.maxCells())
	}
	return nil
}

func (b *budget) maxCells() int64 { return min(grid.MaxCells, 16*int64(b.levelCells)) }

// cells returns the line at one byte to a cell.
func (l *line) cells() []byte {
	if l.runs != nil {
		return expand(make([]byte, 0, extentOf(l.runs).length), l.runs)
	}
	cells := make([]byte, 0, len(l.text))
	for _, char := range l.text {
		cells = append(cells, cellOf(char))
	}
	return cells
}

func (l *line) place(offset int) level.Place {
	return level.Place{Line: l.number, Column: 1 + utf8.RuneCountInString(l.text[:offset])}
}

// locate gives a cell of a run the place of the character that is repeated.
func (b *board) locate(cell image.Point) level.Place {
	if cell.Y < 0 || cell.Y >= len(b.rows) || cell.X < 0 {
		return level.Place{}
	}
	r := b.rows[cell.Y]
	if r.line.runs == nil {
		return level.Place{Line: r.line.number, Column: cell.X + 1}
	}
	return r.line.place(origin(r.line.runs, int64(r.start+min(cell.X, len(r.cells)))))
}

func (b *board) glyph(cell image.Point) rune {
	if cell.Y < 0 || cell.Y >= len(b.rows) || cell.X < 0 || cell.X >= len(b.rows[cell.Y].cells) {
		return ' '
	}
	return rune(b.rows[cell.Y].cells[cell.X])
}

// written returns the character at a place, which may be one outside ASCII.
func (l *line) written(place level.Place) rune {
	column := 0
	for _, char := range l.text {
		column++
		if column == place.Column {
			return char
		}
	}
	return strayCell
}
