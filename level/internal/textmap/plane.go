package textmap

import "github.com/gridkit/gridkit/grid"

// A plane gathers the cells of one kind.
type plane struct {
	cells grid.Charset
	rows  grid.Builder
}

// add adds row y. Rows come in order; those left out are empty and cost nothing.
func (p *plane) add(y int, row []byte) error {
	for p.rows.Size().Y < y {
		if err := p.rows.AppendRow(nil, p.cells); err != nil {
			return err
		}
	}
	return p.rows.AppendRow(row, p.cells)
}

// takeIfAny returns the cells in a grid as large as whole, or nil if there are none.
func (p *plane) takeIfAny(whole *grid.Bits) *grid.Bits {
	cells := p.rows.Bits()
	switch {
	case cells.Count() == 0:
		return nil
	case cells.Size() == whole.Size():
		return cells
	}
	padded := whole.Blank()
	for y := range cells.Size().Y {
		copy(padded.Row(y), cells.Row(y))
	}
	return padded
}

// takeShared removes from walls the cells that are floor too, and returns them,
// or nil if there are none.
func takeShared(walls, floor *grid.Bits) (shared *grid.Bits) {
	for y := range walls.Size().Y {
		row := walls.Row(y)
		for i, cells := range floor.Row(y) {
			cells &= row[i]
			if cells == 0 {
				continue
			}
			if shared == nil {
				shared = walls.Blank()
			}
			shared.Row(y)[i] = cells
			row[i] &^= cells
		}
	}
	return shared
}
