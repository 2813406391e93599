// Package textmap turns the rows of a map drawn in characters into a level. It
// is what the plain, .cub and .ber readers share. Rows go straight into bit
// planes, so the text is never held.
package textmap

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"io"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/level"
)

// maxRows bounds a narrow map, whose rows each take a word in every plane.
const maxRows = 1 << 23

// A Builder gathers one map, row by row.
type Builder struct {
	Legend Legend
	Rows   *gridtext.Reader
	Faults level.Faults // what the builder and its caller have found wrong so far

	maxCells int
	meanings [256]meaning // by a cell's code
	usual    grid.Charset // the cells that need nothing but a bit in a plane

	// A collectible is in both walls and floor until the map is finished, which
	// saves gathering a third plane.
	walls, floor, unknown plane

	source      *source
	markers     []level.Marker
	firstOfRole []level.Place
}

type kind uint8

const (
	stray kind = iota
	void
	wall
	floor
	collectible
	role
)

type meaning struct {
	kind kind
	role uint8 // an index of Legend.Roles
}

// Open returns a builder for a format that is read character for character. The
// options add to its legend.
func Open(r io.Reader, legend Legend, opts level.Options) (*Builder, error) {
	legend, err := legend.extend(opts)
	if err != nil {
		return nil, err
	}
	rows, err := gridtext.NewReader(r, gridtext.Syntax{Cells: legend.Chars(), Blank: true, Literal: true})
	if err != nil {
		return nil, err
	}
	return NewBuilder(legend, rows, opts.MaxCells), nil
}

// NewBuilder returns a builder for cells that come from rows.
func NewBuilder(legend Legend, rows *gridtext.Reader, maxCells int) *Builder {
	b := &Builder{
		Legend: legend, Rows: rows, maxCells: cmp.Or(maxCells, grid.MaxCells),
		source:      &source{unusual: map[image.Point]rune{}},
		firstOfRole: make([]level.Place, len(legend.Roles)),
	}
	define := func(chars string, m meaning) {
		for _, r := range chars {
			b.meanings[rows.Code(r)] = m
		}
	}
	define(" ", meaning{kind: void})
	define(legend.Wall, meaning{kind: wall})
	define(legend.Floor, meaning{kind: floor})
	define(legend.Collectible, meaning{kind: collectible})
	for i, r := range legend.Roles {
		define(r.Chars, meaning{kind: role, role: uint8(i)})
	}
	b.walls.cells = b.codesOf(wall, collectible)
	b.floor.cells = b.codesOf(floor, collectible, role)
	b.unknown.cells = b.codesOf(stray)

	usual := append([]byte(legend.Collectible), rows.Code(first(legend.Wall)), rows.Code(first(legend.Floor)))
	if b.meanings[' '].kind == void && !legend.NoBlanks {
		usual = append(usual, ' ')
	}
	b.usual = grid.NewCharset(string(usual))
	return b
}

func (b *Builder) codesOf(kinds ...kind) grid.Charset {
	codes := make([]byte, 0, len(b.meanings))
	for code, m := range &b.meanings {
		if slices.Contains(kinds, m.kind) {
			codes = append(codes, byte(code))
		}
	}
	return grid.NewCharset(string(codes))
}

// Size returns the size of the map so far.
func (b *Builder) Size() image.Point { return b.walls.rows.Size() }

// Width returns how many cells a row has, without the void at its end.
func (b *Builder) Width(row gridtext.Row) int {
	if b.meanings[' '].kind != void {
		return len(row.Cells)
	}
	return len(bytes.TrimRight(row.Cells, " "))
}

// AddRow adds the map's next row.
func (b *Builder) AddRow(row gridtext.Row) error {
	y := b.Size().Y
	cells := row.Cells[:b.Width(row)]
	if err := b.checkSize(max(b.Size().X, len(cells)), y+1); err != nil {
		return level.Place{Line: row.Line}.Errorf("%w", err)
	}
	b.source.addRow(y, row)
	err := cmp.Or(b.walls.add(y, cells), b.floor.add(y, cells))
	if from := b.usual.IndexStray(row.Cells); from >= 0 {
		for x := from; x < len(row.Cells); x++ {
			if !b.usual.Has(row.Cells[x]) {
				b.addUnusual(row, image.Pt(x, y))
			}
		}
		if slices.ContainsFunc(cells[min(from, len(cells)):], b.unknown.cells.Has) {
			err = cmp.Or(err, b.unknown.add(y, cells))
		}
	}
	return err
}

// AddVoidRows adds a row of void for each line from first up to end.
func (b *Builder) AddVoidRows(first, end int) error {
	if err := b.checkSize(b.Size().X, b.Size().Y+end-first); err != nil {
		return level.Place{Line: end}.Errorf("%w", err)
	}
	for line := first; line < end; line++ {
		if err := b.AddRow(gridtext.Row{Line: line}); err != nil {
			return err
		}
	}
	return nil
}

// EmptyLines records a run of empty lines where the format forbids them.
func (b *Builder) EmptyLines(first, count int, where, advice string) {
	b.Faults.AddLazily("empty-line", func() level.Fault {
		message := "there is an empty line " + where
		if count > 1 {
			message = fmt.Sprintf("there are %d empty lines %s", count, where)
		}
		return level.Fault{Message: message, Help: help.Textf("%s", advice), Place: level.Place{Line: first, Column: 1}}
	})
}

func (b *Builder) checkSize(width, height int) error {
	switch limit := min(b.maxCells, grid.MaxCells); {
	case width > grid.MaxWidth:
		return fmt.Errorf("%w: this row has %d cells, and the limit is %d", level.ErrTooLarge, width, grid.MaxWidth)
	case height > maxRows:
		return fmt.Errorf("%w: the limit is %d rows", level.ErrTooLarge, maxRows)
	case height > limit/max(width, 1):
		return fmt.Errorf("%w: it is %dx%d so far, and the limit is %d cells", level.ErrTooLarge, width, height, limit)
	}
	return nil
}

// addUnusual notes a cell about which its plane does not tell everything.
func (b *Builder) addUnusual(row gridtext.Row, cell image.Point) {
	code := row.Cells[cell.X]
	switch m := b.meanings[code]; {
	case m.kind == floor && len(b.markers) < maxUnusual:
		b.mark(row, cell, "")
	case m.kind == role:
		b.addRole(row, cell, int(m.role))
	case m.kind == stray || m.kind == void:
		b.reportStray(row, cell)
	}
	if len(b.source.unusual) < maxUnusual {
		b.source.unusual[cell] = b.Rows.Rune(code)
	}
}

func (b *Builder) mark(row gridtext.Row, cell image.Point, class string) {
	b.markers = append(b.markers, level.Marker{
		Name: string(b.Rows.Rune(row.Cells[cell.X])), Class: class,
		Cells: grid.CellRect(cell), Place: placeOf(row, cell.X),
	})
}

func (b *Builder) addRole(row gridtext.Row, cell image.Point, index int) {
	role := b.Legend.Roles[index]
	earlier := b.firstOfRole[index]
	if earlier.Line == 0 {
		b.firstOfRole[index] = placeOf(row, cell.X)
		b.mark(row, cell, role.Class)
		return
	}
	b.Faults.AddLazily(role.Rule, func() level.Fault {
		b.mark(row, cell, role.Class)
		return level.Fault{
			Message: fmt.Sprintf("the map has more than one %s: the first is at %d:%d", role.Class, earlier.Line, earlier.Column),
			Help:    help.Textf("keep one, and turn the rest into %c", first(b.Legend.Floor)),
			Place:   placeOf(row, cell.X), Cell: new(cell),
		}
	})
}

// reportStray reports a run of one stray character once, at its first cell.
func (b *Builder) reportStray(row gridtext.Row, cell image.Point) {
	code := row.Cells[cell.X]
	if cell.X > 0 && row.Cells[cell.X-1] == code {
		return
	}
	b.Faults.AddLazily("bad-character", func() level.Fault {
		fault := b.Legend.stray(b.Rows.Rune(code))
		rest := row.Cells[cell.X:]
		run := slices.IndexFunc(rest, func(next byte) bool { return next != code })
		if run < 0 {
			run = len(rest)
		}
		fault.Place = placeOf(row, cell.X)
		fault.Cell = new(cell)
		fault.Span = run
		return fault
	})
}

// Level returns the finished level, with all the faults so far. If there is no
// map, noMap says so.
func (b *Builder) Level(format level.Format, noMap level.Fault) *level.Level {
	if b.Size().X == 0 {
		top := level.Place{Line: 1, Column: 1}
		noMap.Place = cmp.Or(noMap.Place, top)
		noMap.Rule = "no-map"
		b.Faults.Add(noMap)
		return &level.Level{Format: format, Place: top, Faults: b.Faults.List}
	}
	start := level.Place{Line: b.source.stretches[0].line, Column: 1}
	for i, role := range b.Legend.Roles {
		if b.firstOfRole[i].Line == 0 {
			b.Faults.Add(level.Fault{
				Rule:    role.Rule,
				Message: "the map has no " + role.Class,
				Help:    help.Textf("put one %s on the floor", listChars(role.Chars, "or")),
				Place:   start,
			})
		}
	}
	lv := &level.Level{
		Format: format, Place: start, Walls: b.walls.rows.Bits(), Floor: b.floor.rows.Bits(),
		Markers: b.markers, Faults: b.Faults.List, Locate: b.source.locate, WallGlyph: first(b.Legend.Wall),
	}
	lv.Unknown = b.unknown.takeIfAny(lv.Walls)
	if b.Legend.Collectible != "" {
		if collectibles := lv.Walls.Intersect(lv.Floor); collectibles.Count() > 0 {
			lv.Collectibles = collectibles
			lv.Walls.Remove(collectibles)
		}
	}
	lv.Glyph = b.source.glyphs(lv, b.Legend)
	return lv
}
