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
