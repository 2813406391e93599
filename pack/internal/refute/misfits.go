package refute

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack/internal/backtrack"
	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
)

// A Misfit is a kind that is in no solution: wherever it lies, it leaves a cell
// that must be covered and cannot be. A search would find that out again in each
// of its branches.
//
//	# # #     # # # #
//	# h #     # n n #     h is a hole, and n a notch that is too tight for
//	# # #     # # . #     any piece, though it is open to the outside.
type Misfit struct {
	Kind   int
	Reason string
}

// An inspector looks for misfits, with a budget of work. When that runs out, all
// pieces pass.
type inspector struct {
	*tiling.Task
	work     int
	fillable map[string]bool // by kind and the key of its holes
}

// Misfits returns the kinds that no solution can use. If there are none, but the
// holes of the compulsory pieces cannot all be filled at once, reason says so. It
// fails only if ctx ends.
func Misfits(ctx context.Context, t *tiling.Task) (misfits []Misfit, reason string, err error) {
	const fixedWork, workPerCell = 1 << 20, 64
	if t.Required == 0 {
		return nil, "", nil
	}
	in := &inspector{Task: t, work: fixedWork + workPerCell*len(t.Cells), fillable: make(map[string]bool)}
	var shutIn []hollow
	for kind, k := range t.Kinds {
		forms := t.FormsOf(kind)
		if len(forms) == 0 || in.work < 0 {
			continue
		}
		switch holes := in.holes(&forms[0]); {
		case holes != nil && !in.anywhere(ctx, forms, in.holeTest(ctx)):
			misfits = append(misfits, Misfit{kind, fmt.Sprintf("piece %s has a hole of %s that no choice of the other pieces fills", k.Name, textio.Count(len(holes), "cell"))})
		case !in.anywhere(ctx, forms, in.notchTest):
			misfits = append(misfits, Misfit{kind, fmt.Sprintf("wherever piece %s lies, it leaves a cell beside it that no other piece can reach", k.Name)})
		case holes != nil && k.Min > 0:
			shutIn = append(shutIn, hollow{kind, holes})
		}
	}
	if misfits == nil && !in.fillsTogether(ctx, shutIn) {
		reason = fmt.Sprintf("the other pieces are too few to fill the holes in piece %s and its like", t.Kinds[shutIn[0].kind].Name)
	}
	return misfits, reason, ctx.Err()
}

// A test prepares for a form, and then says whether it may lie at a spot.
type test func(*tiling.Form) func(tiling.Spot) bool

// anywhere reports whether some form passes a test at some spot.
func (in *inspector) anywhere(ctx context.Context, forms []tiling.Form, prepare test) bool {
	passed := false
	for i := 0; i < len(forms) && !passed; i++ {
		passes := prepare(&forms[i])
		err := in.EachFit(ctx, &forms[i], func(at tiling.Spot) bool {
			passed = passes(at)
			return !passed
		})
		passed = passed || err != nil
	}
	return passed
}

// notchTest passes where each cell that the form puts out of reach is a wall or
// may stay empty.
func (in *inspector) notchTest(form *tiling.Form) func(tiling.Spot) bool {
	own := make(map[lattice.Cell]bool, len(form.Cells))
	for _, c := range form.Cells {
		own[c] = true
	}
	in.work -= 16 * len(form.Cells)
	var notches []tiling.Spot
	for _, c := range in.Lattice.Rim(form.Cells) {
		if !in.reachable(c, own, form.Kind) {
			notches = append(notches, in.Offset(c.Sub(form.Cells[0])))
		}
	}
	return func(at tiling.Spot) bool {
		return !slices.ContainsFunc(notches, func(notch tiling.Spot) bool { return in.Open[at+notch] && !in.MayStayEmpty(at+notch) })
	}
}

// reachable reports whether, on an endless board, another piece can cover a cell
// beside one of a kind that lies on the taken cells.
func (in *inspector) reachable(target lattice.Cell, taken map[lattice.Cell]bool, kind int) bool {
	for i := range slices.Backward(in.Forms) { // the small and smooth ones first
		other := &in.Forms[i]
		if other.Kind == kind && in.Kinds[kind].Max == 1 {
			continue
		}
		for _, anchor := range other.Cells {
			shift := target.Sub(anchor)
			if in.Lattice == lattice.Triangle && shift.Z != 0 {
				continue
			}
			clashes := slices.ContainsFunc(other.Cells, func(c lattice.Cell) bool {
				in.work--
				return taken[c.Add(shift)]
			})
			if !clashes || in.work < 0 {
				return true
			}
		}
	}
	return false
}

// holes returns the cells that a form shuts in, sorted. It returns nil if a piece
// in parts could lie both in and around them.
func (in *inspector) holes(form *tiling.Form) []lattice.Cell {
	box := lattice.Box{Min: lattice.Cell{X: -1, Y: -1, Z: -1}, Max: form.Size}
	if in.Lattice != lattice.Cube {
		box.Min.Z, box.Max.Z = 0, form.Size.Z-1
	}
	if in.Straddles() || min(form.Size.X, form.Size.Y) < 2 {
		return nil
	}
	around := slices.DeleteFunc(box.Cells(), func(c lattice.Cell) bool {
		_, inside := slices.BinarySearchFunc(form.Cells, c, in.Lattice.Compare)
		return inside
	})
	in.work -= 16 * len(around)
	regions := in.Lattice.Regions(around) // the first is the outside
	return in.Lattice.Sorted(slices.Concat(regions[1:]...))
}

// holeTest passes where the open cells in the form's holes can be packed.
func (in *inspector) holeTest(ctx context.Context) test {
	return func(form *tiling.Form) func(tiling.Spot) bool {
		holes := in.holes(form)
		plain := in.Exact() && len(in.Colors) == 0
		var open []lattice.Cell
		failsWhenOpen := false // spares a large board a key for each spot
		return func(at tiling.Spot) bool {
			shift := in.Cell(at).Sub(form.Cells[0])
			open = open[:0]
			for _, c := range holes {
				if in.Open[in.Spot(c.Add(shift))] {
					open = append(open, c.Add(shift))
				}
			}
			allOpen := plain && len(open) == len(holes)
			if allOpen && failsWhenOpen {
				return false
			}
			key := fmt.Sprint(form.Kind, " ", in.Key(open))
			if _, known := in.fillable[key]; !known {
				in.fillable[key] = in.fills(ctx, open, in.Rules, map[int]int{form.Kind: 1})
			}
			failsWhenOpen = failsWhenOpen || allOpen && !in.fillable[key]
			return in.fillable[key]
		}
	}
}

// fills reports whether some cells might be packed with the pieces that are left
// when so many of each kind are spent.
func (in *inspector) fills(ctx context.Context, cells []lattice.Cell, rules tiling.Rules, spent map[int]int) bool {
	const searchWork = 1 << 18
	if len(cells) == 0 || in.work < 0 {
		return true
	}
	kinds := tiling.WithoutMinimums(in.Kinds)
	for kind := range kinds {
		if kinds[kind].Max != cover.Unlimited {
			kinds[kind].Max -= spent[kind]
		}
	}
	t, err := tiling.New(ctx, cells, kinds, rules)
	if err != nil {
		return true
	}
	in.work -= len(cells) * (len(in.Forms) + 64)
	if reason, _ := Task(ctx, t); reason != "" { // with no reason if ctx ends
		return false
	}
	return backtrack.NewOnBoard(t, t.Slack).Run(searchWork) != cover.Exhausted
}

// A hollow is a compulsory kind and the holes of one of its forms.
type hollow struct {
	kind  int
	holes []lattice.Cell
}

// fillsTogether reports whether the holes of all copies of some kinds might be
// filled at once. It lays them side by side as one board. That is sound only if
// a hole is the same wherever and however its piece lies, and no piece's hole is
// inside another's.
func (in *inspector) fillsTogether(ctx context.Context, hollows []hollow) bool {
	const mostCells = 1 << 12
	size := in.Bounds.Size()
	if hollows == nil || !in.Exact() || !in.Uniform() {
		return true
	}
	if len(in.Cells) < size.X*size.Y*size.Z && in.hasIslands() {
		return true
	}
	var board []lattice.Cell
	spent, left := make(map[int]int), 0
	for _, h := range hollows {
		k := in.Kinds[h.kind]
		if slices.ContainsFunc(hollows, func(other hollow) bool { return len(other.holes) > k.Area }) {
			continue
		}
		for ; spent[h.kind] < k.Min && len(board) < mostCells; spent[h.kind]++ {
			for _, c := range h.holes {
				board = append(board, c.Add(lattice.Cell{X: left}))
			}
			left += in.Lattice.Bounds(h.holes).Max.X + 2
		}
	}
	// With flipping, a hole may be its mirror image, which one-sided pieces notice.
	mirrored := *in.Task
	mirrored.Kinds = slices.Clone(in.Kinds)
	for kind, k := range in.Kinds {
		mirrored.Kinds[kind].Figures = k.Figures[0].Orientations(in.Lattice.Motions(true, true))
	}
	relaxed := inspector{Task: &mirrored, work: in.work}
	return relaxed.fills(ctx, in.Lattice.Sorted(board), tiling.Rules{Lattice: in.Lattice}, spent)
}

// hasIslands reports whether the board has walls that a piece could surround.
func (in *inspector) hasIslands() bool {
	figure := in.Lattice.NewFigure(in.Cells, nil)
	return in.holes(&tiling.Form{Figure: figure, Size: in.Bounds.Size()}) != nil
}
