package pack

import (
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/lattice"
)

// findSymmetries sets the plan's group: the turns and flips that map the board,
// the placed pieces and the set of pieces each onto itself.
func (p *plan) findSymmetries() {
	board := p.newMarkedBoard()
	pieces := pieceImages{model: p.model, mirrored: make(map[int]int)}
	var seen []*cover.Symmetry
	for _, motion := range p.puzzle.Lattice.Motions(true, !p.puzzle.KeepMirrors) {
		move := board.keptBy(motion)
		if move == nil {
			continue
		}
		kinds, variants := pieces.after(motion)
		if !p.keepsCounts(kinds) {
			continue
		}
		symmetry := p.Symmetry(move, kinds, variants)
		// On a board that is one cell thick, several motions do the same.
		if !slices.ContainsFunc(seen, symmetry.Equal) {
			seen = append(seen, symmetry)
		}
	}
	p.group = seen[1:] // the first is the identity
}

// keepsCounts reports whether each kind becomes one with the same count.
func (m *model) keepsCounts(after []int) bool {
	for kind, image := range after {
		if image < 0 || m.kinds[image].Kind != m.kinds[kind].Kind {
			return false
		}
	}
	return true
}

// A markedBoard has all that a symmetry must keep about each cell.
type markedBoard struct {
	lattice lattice.Lattice
	cells   []Cell
	marks   map[Cell]mark
	given   []Placement
}

type mark struct {
	given    int32 // the placed piece on the cell, from 1
	color    uint8
	optional bool
}

func (p *plan) newMarkedBoard() markedBoard {
	b := markedBoard{p.puzzle.Lattice, slices.Clip(p.cells), make(map[Cell]mark, len(p.cells)), p.given}
	for _, c := range p.cells {
		b.marks[c] = mark{color: p.rules.Colors[c], optional: p.task.MayStayEmpty(p.task.Spot(c))}
	}
	for i, given := range p.given {
		b.cells = append(b.cells, given.Cells...)
		for _, c := range given.Cells {
			b.marks[c] = mark{given: int32(i + 1), color: p.rules.Colors[c]}
		}
	}
	return b
}

// keptBy returns how a motion moves the board's cells onto each other, or nil if
// it does not.
func (b markedBoard) keptBy(motion lattice.Motion) func(Cell) Cell {
	moved := make([]Cell, len(b.cells))
	for i, c := range b.cells {
		moved[i] = motion.Apply(c)
	}
	shift := b.lattice.Bounds(b.cells).Min.Sub(b.lattice.Bounds(moved).Min)
	move := func(c Cell) Cell { return motion.Apply(c).Add(shift) }
	for _, c := range b.cells {
		want := b.marks[c]
		if want.given > 0 { // all of a placed piece must land on one, as its first cell does
			own := b.given[want.given-1].Cells
			want.given = b.marks[move(own[0])].given
			if want.given == 0 || len(b.given[want.given-1].Cells) != len(own) {
				return nil
			}
		}
		if got, onBoard := b.marks[move(c)]; !onBoard || got != want {
			return nil
		}
	}
	return move
}

// pieceImages works out what motions make of a model's kinds.
type pieceImages struct {
	*model
	mirrored map[int]int // for kinds that turn, to which all mirrors are alike
}

// after returns the kind that each becomes, or -1 if the puzzle has none such,
// and what becomes of the coloured kinds' figures.
func (p pieceImages) after(motion lattice.Motion) (kinds []int, variants [][]int) {
	kinds, variants = make([]int, len(p.kinds)), make([][]int, len(p.kinds))
	for kind, k := range p.kinds {
		kinds[kind] = p.kindAfter(kind, motion)
		if k.Figures[0].Colors == nil || kinds[kind] < 0 || k.Max == 0 {
			continue
		}
		indexOf := make(map[string]int)
		for i, figure := range p.kinds[kinds[kind]].Figures {
			indexOf[figure.Key()] = i
		}
		for _, figure := range k.Figures {
			variants[kind] = append(variants[kind], indexOf[figure.Moved(motion).Key()])
		}
	}
	return kinds, variants
}

func (p pieceImages) kindAfter(kind int, motion lattice.Motion) int {
	k := p.kinds[kind]
	if k.Max == 0 || k.Turns && !motion.Mirrors {
		return kind
	}
	if twin, known := p.mirrored[kind]; known {
		return twin
	}
	moved := make([]lattice.Figure, len(k.Figures))
	for i, figure := range k.Figures {
		moved[i] = figure.Moved(motion)
	}
	image, found := p.kindOf[keyOfFigures(moved)]
	if !found {
		image = -1
	}
	if k.Turns {
		p.mirrored[kind] = image
	}
	return image
}
