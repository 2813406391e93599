package lattice

import (
	"encoding/binary"
	"image"
	"maps"
	"slices"

	"github.com/gridkit/gridkit/shape"
)

// A Figure is a piece as it lies: its cells, in the order of [Lattice.Compare]
// and moved so that their box starts at the origin.
type Figure struct {
	Cells []Cell
	// Colors has a number for each cell, 0 for no colour. It is nil if none has one.
	Colors []uint8
}

// NewFigure returns the figure of some different cells, given in any order, and
// of their colours, which may be nil.
func (l Lattice) NewFigure(cells []Cell, colors []uint8) Figure {
	figure := Figure{Cells: l.Sorted(cells)}
	if slices.ContainsFunc(colors, func(color uint8) bool { return color != 0 }) {
		figure.Colors = make([]uint8, len(cells))
		for i, c := range cells {
			at, _ := slices.BinarySearchFunc(figure.Cells, c, l.Compare)
			figure.Colors[at] = colors[i]
		}
	}
	corner := l.Bounds(cells).Min
	for i, c := range figure.Cells {
		figure.Cells[i] = c.Sub(corner)
	}
	return figure
}

// Moved returns a new figure: this one after a motion.
func (f Figure) Moved(m Motion) Figure {
	cells := make([]Cell, len(f.Cells))
	for i, c := range f.Cells {
		cells[i] = m.Apply(c)
	}
	return m.lattice.NewFigure(cells, f.Colors)
}

// Key returns a string that only equal figures share.
func (f Figure) Key() string {
	key := binary.AppendUvarint(make([]byte, 0, 4*len(f.Cells)+1), uint64(len(f.Cells)))
	for _, c := range f.Cells {
		for _, coordinate := range [...]int{c.Z, c.Y, c.X} {
			key = binary.AppendUvarint(key, uint64(coordinate))
		}
	}
	return string(append(key, f.Colors...))
}

// ShapeOf returns the shape of some squares.
func ShapeOf(cells []Cell) shape.Shape {
	points := make([]image.Point, len(cells))
	for i, c := range cells {
		points[i] = image.Pt(c.X, c.Y)
	}
	return shape.New(points...)
}

// Orientations returns the different figures that the motions make of f, in the
// order of their keys. So it does not matter which of them f is.
func (f Figure) Orientations(motions []Motion) []Figure {
	byKey := make(map[string]Figure)
	for _, motion := range motions {
		moved := f.Moved(motion)
		byKey[moved.Key()] = moved
	}
	return inKeyOrder(byKey)
}

func inKeyOrder(byKey map[string]Figure) []Figure {
	figures := make([]Figure, 0, len(byKey))
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		figures = append(figures, byKey[key])
	}
	return figures
}

// Polyforms returns every piece of so many cells, once however it is turned.
// With flip, a piece and its mirror image are one. Their number grows about
// fivefold with each cell.
func (l Lattice) Polyforms(area int, flip bool) []Figure {
	motions := l.Motions(true, flip)
	forms := []Figure{{Cells: []Cell{{}}}}
	for range area - 1 {
		larger := make(map[string]Figure)
		for _, form := range forms {
			for _, extra := range l.Rim(form.Cells) {
				grown := l.NewFigure(append(slices.Clip(form.Cells), extra), nil)
				canonical := grown.Orientations(motions)[0]
				larger[canonical.Key()] = canonical
			}
		}
		forms = inKeyOrder(larger)
	}
	return forms
}

// Rim returns the cells that touch some sorted cells from outside, sorted.
func (l Lattice) Rim(sorted []Cell) []Cell {
	var rim []Cell
	for _, c := range sorted {
		for _, step := range l.Steps(c) {
			_, inside := slices.BinarySearchFunc(sorted, c.Add(step), l.Compare)
			if !inside {
				rim = append(rim, c.Add(step))
			}
		}
	}
	slices.SortFunc(rim, l.Compare)
	return slices.Compact(rim)
}
