package textio

import "bytes"

// A Row is one line of a grid, at one byte per cell. An ASCII cell is its own
// byte; see [Rows.Code] for the others. The next row overwrites it.
type Row struct {
	Cells []byte
	Text  []byte // the line as it stands in the file
	Line  int

	// Checked says that every cell is known to be in [Syntax.Cells], which is so
	// for most rows of a clean file.
	Checked bool

	// Columns holds each cell's column. It is nil in the usual case, where cell x
	// stands in column Indent+x+1.
	Columns []int32
	Indent  int
}

// Place returns where cell x stands, or would stand past the row's end.
func (r Row) Place(x int) Place {
	last := len(r.Columns) - 1
	if last < 0 {
		return Place{Line: r.Line, Column: r.Indent + x + 1}
	}
	return Place{Line: r.Line, Column: int(r.Columns[min(x, last)]) + max(0, x-last)}
}

// Empty reports whether the row holds nothing but blanks.
func (r Row) Empty() bool { return len(bytes.TrimLeft(r.Cells, " \t")) == 0 }

// trim removes the blanks around the cells.
func (r *Row) trim() {
	right := bytes.TrimRight(r.Cells, " \t")
	r.Cells = bytes.TrimLeft(right, " \t")
	left := len(right) - len(r.Cells)
	if r.Columns == nil {
		r.Indent += left
	} else {
		r.Columns = r.Columns[left:len(right)]
	}
}
