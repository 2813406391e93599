package scene

import (
	"fmt"
	"image"
	"image/color"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
)

// squares shows the board cell by cell, with its solid rim if it was drawn with one.
func (v *packingView) squares() *draw.Scene {
	box := v.box
	if board := v.puzzle.Board; board != nil {
		box = lattice.Box{Max: pack.Cell{X: board.Size().X - 1, Y: board.Size().Y - 1}}
	}
	cell := func(at image.Point) draw.Cell {
		c := box.Min.Add(pack.Cell{X: at.X, Y: at.Y})
		look := v.look(c)
		if owner := v.owner(c); owner > 0 {
			look.Text = shortName(v.placements[owner-1].Piece)
		}
		return look
	}
	return &draw.Scene{Size: image.Pt(box.Size().X, box.Size().Y), Cell: cell}
}

// shortName cuts a name to what a cell can show.
func shortName(name string) string {
	const longest = 3
	if letters := []rune(name); len(letters) > longest {
		return string(letters[:longest])
	}
	return name
}

// layers shows the layers side by side, the bottom one first, and wraps them to
// fit a terminal. Each stands below its z.
func (v *packingView) layers() *draw.Scene {
	const widest, gap = 40, 2 // cells, which take two columns in colour
	size := v.box.Size()
	heading := func(z int) string { return fmt.Sprint("z=", z) }
	pitch := image.Pt(max(size.X, len(heading(v.box.Min.Z)), len(heading(v.box.Max.Z)))+gap, size.Y+2)
	across := min(size.Z, max(1, (widest+gap)/pitch.X))
	cell := func(at image.Point) draw.Cell {
		z := v.box.Min.Z + at.Y/pitch.Y*across + at.X/pitch.X
		x, row := at.X%pitch.X, at.Y%pitch.Y
		switch {
		case z > v.box.Max.Z:
		case row == 0 && x < len(heading(z)):
			return draw.Cell{Text: heading(z)[x : x+1]}
		case x < size.X && 0 < row && row <= size.Y:
			return v.look(pack.Cell{X: v.box.Min.X + x, Y: v.box.Max.Y + 1 - row, Z: z})
		}
		return draw.Cell{}
	}
	return &draw.Scene{Size: image.Pt(across*pitch.X-gap, (size.Z+across-1)/across*pitch.Y-1), Cell: cell}
}

// halfColumns returns the least and the greatest 2x+y+z of the board, which is how
// far across the page a hexagon or a triangle lies.
func (v *packingView) halfColumns() (first, last int) {
	across := pack.Cell{X: 2, Y: 1, Z: 1}
	first, last = v.cells[0].Dot(across), v.cells[0].Dot(across)
	for _, c := range v.cells {
		first, last = min(first, c.Dot(across)), max(last, c.Dot(across))
	}
	return first, last
}

// hexagons gives each cell two columns, and staggers the rows by one.
func (v *packingView) hexagons() *draw.Scene {
	first, last := v.halfColumns()
	cell := func(at image.Point) draw.Cell {
		y := v.box.Min.Y + at.Y
		halves := first + at.X - y
		c := pack.Cell{X: halves >> 1, Y: y}
		switch {
		case v.owner(c) == offBoard:
			return draw.Cell{}
		case halves&1 == 1:
			return draw.Cell{Fill: v.look(c).Fill}
		}
		return narrow(v.look(c))
	}
	return &draw.Scene{Size: image.Pt(last-first+2, v.box.Size().Y), Cell: cell, Tight: true}
}

// triangles gives each cell a column for its letter, and one between for the
// slanting side:
//
//	  /A\B/B\
//	/A\A/C\C/C\
func (v *packingView) triangles() *draw.Scene {
	first, last := v.halfColumns()
	cell := func(at image.Point) draw.Cell {
		y := v.box.Max.Y - at.Y
		triangle := func(column int) pack.Cell {
			halves := first + column - y
			return pack.Cell{X: halves >> 1, Y: y, Z: halves & 1}
		}
		look := func(c pack.Cell) draw.Cell {
			if v.owner(c) == offBoard {
				return draw.Cell{}
			}
			return v.look(c)
		}
		right := triangle(at.X / 2)
		if at.X%2 == 1 {
			return narrow(look(right))
		}
		return slant(look(triangle(at.X/2-1)).Fill, look(right).Fill, right.Z == 0)
	}
	return &draw.Scene{Size: image.Pt(2*(last-first)+3, v.box.Size().Y), Cell: cell, Tight: true}
}

// narrow drops a label, for which one column has no room.
func narrow(look draw.Cell) draw.Cell {
	if look.Group == 0 {
		look.Text = ""
	}
	return look
}

// slant returns the side between two triangles. A zero colour is none.
func slant(left, right color.RGBA, rises bool) draw.Cell {
	plain, leftHalf, rightHalf := `\`, "◣", "◥"
	if rises {
		plain, leftHalf, rightHalf = "/", "◤", "◢"
	}
	switch {
	case right.A != 0:
		return draw.Cell{Plain: plain, Text: rightHalf, Ink: right, Fill: left}
	case left.A != 0:
		return draw.Cell{Plain: plain, Text: leftHalf, Ink: left}
	}
	return draw.Cell{}
}
