package trial

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
)

const (
	wall  = '1'
	floor = '0'
)

// A draft is a map file that a recipe can still change.
//
// A new draft is a room whose pillars stand only where x and y are both even.
// The odd rows and columns are then open aisles, and items go on their
// crossings (+). Each crossing can be reached even with one other blocked.
//
//	111111111
//	1*0+0+0+1    * is the nook: a crossing that is left empty,
//	101000101      so that a recipe can wall it in
//	1+0+0+0+1
//	100010001
//	1+0+0+0+1
//	111111111
type draft struct {
	header, footer []string // the lines above and below the map
	rows           [][]byte
	unterminated   bool // the file has no final newline

	random    *rand.Rand
	crossings []image.Point // those still empty, in random order
	player    image.Point
}

var nook = image.Pt(1, 1)

// drawRoom replaces the map by an empty room with this many aisles each way.
func (d *draft) drawRoom(across, down int) {
	width, height := 2*across+1, 2*down+1
	d.rows = make([][]byte, height)
	d.crossings = nil
	for y := range height {
		d.rows[y] = bytes.Repeat([]byte{floor}, width)
		for x := range width {
			cell := image.Pt(x, y)
			switch {
			case x == 0 || y == 0 || x == width-1 || y == height-1:
				d.set(cell, wall)
			case x%2 == 0 && y%2 == 0 && d.random.IntN(3) == 0:
				d.set(cell, wall)
			case x%2 == 1 && y%2 == 1 && cell != nook:
				d.crossings = append(d.crossings, cell)
			}
		}
	}
	d.random.Shuffle(len(d.crossings), func(i, j int) { d.crossings[i], d.crossings[j] = d.crossings[j], d.crossings[i] })
}

// drawUsualRoom draws a room that fits on any screen and is never square,
// since people disagree on whether a square is a rectangle.
func (d *draft) drawUsualRoom() { d.drawRoom(6+d.random.IntN(3), 3+d.random.IntN(3)) }

// drawRows replaces the map by these rows.
func (d *draft) drawRows(rows ...string) {
	d.rows, d.crossings = nil, nil
	for _, row := range rows {
		d.rows = append(d.rows, []byte(row))
	}
}

func (d *draft) width() int                      { return len(d.rows[0]) }
func (d *draft) height() int                     { return len(d.rows) }
func (d *draft) at(cell image.Point) byte        { return d.rows[cell.Y][cell.X] }
func (d *draft) set(cell image.Point, char byte) { d.rows[cell.Y][cell.X] = char }
func (d *draft) aisleColumn() int                { return 1 + 2*d.random.IntN(d.width()/2) }
func (d *draft) aisleRow() int                   { return 1 + 2*d.random.IntN(d.height()/2) }

// place puts a character on an empty crossing, and returns that cell.
func (d *draft) place(char byte) image.Point {
	cell := d.crossings[0]
	d.crossings = d.crossings[1:]
	d.set(cell, char)
	return cell
}

// remove turns every such character into floor.
func (d *draft) remove(char byte) {
	for y, row := range d.rows {
		d.rows[y] = bytes.ReplaceAll(row, []byte{char}, []byte{floor})
	}
}

// wallIn puts a character in the nook and walls it in. The cell that touches
// the nook's corner becomes diagonal.
func (d *draft) wallIn(char, diagonal byte) {
	d.set(nook, char)
	d.set(nook.Add(image.Pt(1, 0)), wall)
	d.set(nook.Add(image.Pt(0, 1)), wall)
	d.set(nook.Add(image.Pt(1, 1)), diagonal)
}

func (d *draft) insertEmptyRow() { d.rows = slices.Insert(d.rows, d.height()/2, nil) }

// String returns the file's text.
func (d *draft) String() string {
	lines := slices.Clone(d.header)
	for _, row := range d.rows {
		lines = append(lines, string(row))
	}
	text := strings.Join(append(lines, d.footer...), "\n")
	if d.unterminated {
		return text
	}
	return text + "\n"
}
