// Package draw shows a grid as terminal text, SVG or PNG. A [Scene] says what
// to show, and knows nothing of the job that it came from.
package draw

import (
	"image"
	"image/color"
)

// A Scene is a grid of cells, with routes and marks on top.
type Scene struct {
	Title string
	Size  image.Point
	// Cell returns the look of the cell at p, from 0,0 at the top left. A
	// picture of a huge grid asks for only a sample of the cells.
	Cell func(p image.Point) Cell
	// Figure, if not nil, is what pictures show in place of the cells.
	Figure *Figure

	Tight      bool        // in a terminal, cells have no blank between them
	Staggered  bool        // odd rows are shifted right by half a cell
	Rulers     bool        // pictures number the rows and columns
	TextRulers bool        // and so does terminal text
	Origin     image.Point // what the rulers call the top left cell

	Routes []Route
	Marks  []Mark
	Legend []Key
}

// A Cell is the look of one cell.
type Cell struct {
	Fill  color.RGBA // zero leaves the background
	Text  string     // a few characters, drawn where they fit
	Ink   color.RGBA // of the text; zero picks one that shows on Fill
	Plain string     // stands for the cell where there is no colour; default Text
	Group int        // pictures outline each group other than 0
}

// A Route is a line through the centres of cells, ending in an arrow. Only
// pictures draw it: in a terminal, its cells' Text has to tell.
type Route struct {
	Cells []image.Point
	Color color.RGBA
}

// A Mark is a symbol on a cell. It keeps a legible size however small the
// cells are. Only pictures draw it.
type Mark struct {
	At     image.Point
	Symbol Symbol
	Color  color.RGBA
	Label  string
}

// A Key is one entry of a legend.
type Key struct {
	Label  string
	Symbol Symbol
	Color  color.RGBA
}

// A Symbol is a mark's shape, which carries its meaning without colour.
type Symbol int

// The symbols. Swatch and Line stand in a legend for a fill and a route.
const (
	Swatch Symbol = iota
	Line
	Dot
	Ring
	Cross
	Diamond
	Triangle
)
