package proof

import (
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// A board is a field, with the questions that arguments ask of it.
type board struct{ *field.Field }

// cellsIn returns all the cells in a state.
func (b board) cellsIn(state field.State) []field.Cell {
	var cells []field.Cell
	for c, s := range b.State {
		if s == state {
			cells = append(cells, field.Cell(c))
		}
	}
	return cells
}

// seen returns the cells in a state that a number sees.
func (b board) seen(number field.Cell, state field.State) []field.Cell {
	return slices.DeleteFunc(slices.Clone(b.Sees(number)), func(c field.Cell) bool { return b.State[c] != state })
}

// appendWatchers appends the numbers that see c, unless dst has them.
func (b board) appendWatchers(dst []field.Cell, c field.Cell) []field.Cell {
	for _, watcher := range b.SeenBy(c) {
		if b.State[watcher] == field.Open && !slices.Contains(dst, watcher) {
			dst = append(dst, watcher)
		}
	}
	return dst
}

// appendLinked appends the numbers that see one of a number's unknown cells,
// itself too, unless dst has them.
func (b board) appendLinked(dst []field.Cell, number field.Cell) []field.Cell {
	for _, c := range b.Sees(number) {
		if b.State[c] == field.Unknown {
			dst = b.appendWatchers(dst, c)
		}
	}
	return dst
}
