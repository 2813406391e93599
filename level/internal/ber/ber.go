// Package ber reads so_long maps: a walled rectangle with one player, one exit
// and some collectibles.
package ber

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/textmap"
)

var legend = textmap.Legend{
	Wall: "1", Floor: "0", Collectible: "C", NoBlanks: true,
	Roles: []textmap.Role{
		{Class: "exit", Chars: "E", Rule: "exit-count"},
		{Class: "player", Chars: "P", Rule: "spawn-count"},
	},
}

// Sniff reports whether the rows that begin with a wall hold at least two of
// P, E and C. One alone may be a typo in a plain map.
func Sniff(head []byte) bool {
	seen := map[byte]bool{}
	for line := range bytes.Lines(head) {
		for _, letter := range []byte("PEC") {
			if line[0] == '1' && bytes.IndexByte(line, letter) >= 0 {
				seen[letter] = true
			}
		}
	}
	return len(seen) >= 2
}

// Read reads a .ber file.
func Read(r io.Reader, opts level.Options) ([]*level.Level, error) {
	builder, err := textmap.Open(r, legend, opts)
	if err != nil {
		return nil, err
	}
	faults := &builder.Faults
	widths, err := readRows(builder)
	if err != nil {
		return nil, err
	}
	lv := builder.Level(level.Ber, level.Fault{
		Message: "the file is empty",
		Help:    help.Textf("draw a rectangle of 0 inside a border of 1, with one P, one E and at least one C"),
	})
	if lv.Walls == nil {
		return []*level.Level{lv}, nil
	}
	if len(faults.List) > 0 {
		excuseInnerBlanks(lv)
	}
	checkRectangle(lv, widths, faults)
	if lv.Collectibles == nil {
		faults.Add(level.Fault{Rule: "no-collectible", Message: "the map has no collectible", Help: help.Textf("put at least one C on the floor"), Place: lv.Place})
	}
	lv.Faults = faults.List
	return []*level.Level{lv}, nil
}

// readRows returns each row's width. It reports empty lines and leaves them
// out, so that the other rules see the map as it will be once they are deleted.
func readRows(builder *textmap.Builder) (widths []int32, err error) {
	lastRow := 0
	for linesRead := 0; ; linesRead++ {
		row, err := builder.Rows.Next()
		empty := linesRead - lastRow
		switch {
		case errors.Is(err, io.EOF):
			if empty > 0 && len(widths) > 0 {
				builder.EmptyLines(lastRow+1, empty, "below the map", "end the file after the last row, with at most one line end")
			}
			return widths, nil
		case err != nil:
			return nil, err
		case row.Empty():
			continue
		case empty > 0 && len(widths) == 0:
			builder.EmptyLines(1, empty, "above the map", "begin the file with the first row")
		case empty > 0:
			builder.EmptyLines(lastRow+1, empty, "inside the map", "put each row directly below the one before")
		}
		if err := builder.AddRow(row); err != nil {
			return nil, err
		}
		lastRow = row.Line
		widths = append(widths, int32(builder.Width(row)))
	}
}

// excuseInnerBlanks makes unknown the blanks that do not open the map. They are
// reported as stray characters, and would otherwise be leaks as well.
func excuseInnerBlanks(lv *level.Level) {
	void := lv.Void()
	onEdge := grid.Exposed(void, void.Blank().Not(), grid.Four())
	void.Remove(grid.FloodFrom(void, onEdge, grid.Four()))
	if void.Count() == 0 {
		return
	}
	if lv.Unknown != nil {
		void.Add(lv.Unknown)
	}
	lv.Unknown = void
}

// checkRectangle blames the rows that differ from the commonest width.
func checkRectangle(lv *level.Level, widths []int32, faults *level.Faults) {
	rowsOf := map[int32]int{}
	usual := widths[0]
	for _, width := range widths {
		rowsOf[width]++
		if rowsOf[width] > rowsOf[usual] {
			usual = width
		}
	}
	for y, width := range widths {
		if width == usual {
			continue
		}
		faults.AddLazily("not-rectangular", func() level.Fault {
			cell := image.Pt(int(min(width, usual)), y)
			difference := int(max(width, usual)) - cell.X
			verb := "add"
			if width > usual {
				verb = "remove"
			}
			return level.Fault{
				Message: fmt.Sprintf("this row has %s, but the map is %d wide", textio.Count(int(width), "cell"), usual),
				Help:    help.Textf("%s %s: a .ber map is a rectangle", verb, textio.Count(difference, "cell")),
				Place:   lv.Locate(cell), Cell: &cell, Span: difference,
			}
		})
	}
}
