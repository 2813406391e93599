package gridtext

import (
	"errors"
	"image"
	"io"
	"math"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/kernel"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/textpos"
)

// ErrNoGrid reports a text with no rows.
var ErrNoGrid = errors.New("there is no grid: the input has no rows")

// Stop is what a visitor returns to end a grid early. It is not returned as an error.
var Stop = errors.New("the grid ends here") //nolint:staticcheck,errname,revive // a signal, like fs.SkipAll

// ReadRectangle passes each row to visit, and returns the grid's size. The rows
// must be equally wide, and hold only [Syntax.Cells]. Empty lines may stand
// around the grid, but not inside it.
func (r *Reader) ReadRectangle(visit func(Row) error) (size image.Point, err error) {
	var codes []byte
	for _, char := range r.syntax.Cells {
		codes = append(codes, r.Code(char))
	}
	known := kernel.NewByteSet(string(codes))
	emptyLine := 0 // the first below a row
	for {
		row, err := r.Next()
		switch {
		case errors.Is(err, io.EOF) && size.Y == 0:
			return size, ErrNoGrid
		case errors.Is(err, io.EOF):
			return size, r.form.size.Check(size)
		case err != nil:
			return size, err
		case row.Empty():
			if size.Y > 0 && emptyLine == 0 {
				emptyLine = row.Line
			}
			continue
		case emptyLine > 0:
			return size, textpos.Place{Line: emptyLine}.Errorf("an empty line splits the grid in two: remove it, or what follows it")
		case size.Y == 0:
			size.X = len(row.Cells)
		}
		if x := kernel.Span(row.Cells, known); x < len(row.Cells) {
			return size, r.Stray(row, x)
		}
		if err := row.CheckWidth(size.X); err != nil {
			return size, err
		}
		size.Y++
		err = visit(row)
		if errors.Is(err, Stop) {
			return size, nil
		}
		if err != nil {
			return size, err
		}
	}
}

// Stray returns the error for cell x of row, which the syntax does not allow.
func (r *Reader) Stray(row Row, x int) error {
	var names []string
	for _, char := range r.syntax.Cells {
		names = append(names, textio.Describe(char))
	}
	allowed := textio.List(names, "or")
	if row.separated && row.Cells[x] == ' ' {
		return doubt(row.Place(x), "this cell is empty, but a cell is %s: fill it in, or give %v for columns left of the grid",
			allowed, help.Option(skipColumnsOption))
	}
	return row.Place(x).Errorf("found %s, but a cell is %s", textio.Describe(r.Rune(row.Cells[x])), allowed)
}

// ReadRagged passes each row to visit, whatever its width and its cells. Empty
// lines between rows are passed as rows with no cells, and those around the grid
// are dropped. A line of blanks is an empty line, unless keepBlankLines is set.
// It returns [ErrNoGrid] if there are no rows.
func (r *Reader) ReadRagged(keepBlankLines bool, visit func(Row) error) error {
	outline := outline{reader: r}
	for lastLine := 0; ; {
		row, err := r.Next()
		switch {
		case errors.Is(err, io.EOF):
			return outline.finish()
		case err != nil:
			return err
		case r.array != nil:
		case len(row.Cells) == 0, !keepBlankLines && !row.separated && row.Empty():
			continue
		}
		emptyLines := 0
		if lastLine > 0 && r.array == nil {
			emptyLines = row.Line - lastLine - 1
		}
		if emptyLines > 0 && r.form.separator != 0 && r.syntax.Layout.Separator == "" && outline.drawn.Y > 0 && !row.Empty() {
			return doubt(textpos.Place{Line: lastLine + 1}, "an empty line splits the table in two: remove it, or give %v to read it as a row of blank cells",
				help.Set(separatorOption, separatorNames[r.form.separator]))
		}
		for i := range emptyLines {
			if err := visit(Row{Line: lastLine + 1 + i}); err != nil {
				return err
			}
		}
		lastLine = row.Line
		outline.add(row, emptyLines)
		if err := visit(row); err != nil {
			return err
		}
		if outline.isRectangle() {
			count, err := r.visitBlocks(outline.lastWidth, visit)
			if err != nil {
				return err
			}
			lastLine += count
			outline.addRows(count)
		}
	}
}

// visitBlocks passes on the clean rows of one width that come next, and counts them.
func (r *Reader) visitBlocks(width int, visit func(Row) error) (count int, err error) {
	for {
		block := r.NextBlock(width, math.MaxInt)
		if block.Rows == 0 {
			return count, nil
		}
		for y := range block.Rows {
			cells := block.Row(y)
			if err := visit(Row{Cells: cells, Text: cells, Line: block.Line + y}); err != nil {
				return count, err
			}
		}
		count += block.Rows
	}
}
