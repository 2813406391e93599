package textmap

import (
	"image"
	"sort"

	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/level"
)

// maxUnusual is how many cells' characters and markers are remembered.
const maxUnusual = 1 << 16

// source remembers where a map's cells stand in its file and how they are
// drawn, by keeping only what departs from the usual.
type source struct {
	stretches []stretch
	unusual   map[image.Point]rune // cells that their plane does not tell
}

// A stretch is a run of rows on consecutive lines, with their cells in the same
// columns.
type stretch struct {
	y, line int
	spacing gridtext.Spacing
}

func (s *source) addRow(y int, row gridtext.Row) {
	if len(s.stretches) > 0 {
		last := s.stretches[len(s.stretches)-1]
		if row.Line-y == last.line-last.y && row.Spacing.Equal(last.spacing) {
			return
		}
	}
	s.stretches = append(s.stretches, stretch{y, row.Line, row.Spacing.Clone()})
}

func (s *source) locate(cell image.Point) level.Place {
	i := sort.Search(len(s.stretches), func(i int) bool { return s.stretches[i].y > cell.Y }) - 1
	if i < 0 || cell.X < 0 {
		return level.Place{}
	}
	at := s.stretches[i]
	return placeOf(gridtext.Row{Line: at.line + cell.Y - at.y, Spacing: at.spacing}, cell.X)
}

func placeOf(row gridtext.Row, x int) level.Place {
	place := row.Place(x)
	return level.Place{Line: place.Line, Column: place.Column}
}

// glyphs returns the function that redraws the cells of lv.
func (s *source) glyphs(lv *level.Level, legend Legend) func(image.Point) rune {
	wall, floor := first(legend.Wall), first(legend.Floor)
	return func(cell image.Point) rune {
		if r, ok := s.unusual[cell]; ok {
			return r
		}
		switch {
		case lv.Walls.At(cell):
			return wall
		case lv.Collectibles != nil && lv.Collectibles.At(cell):
			return first(legend.Collectible)
		case lv.Floor.At(cell):
			return floor
		case lv.Unknown != nil && lv.Unknown.At(cell):
			return '?'
		}
		return ' '
	}
}
