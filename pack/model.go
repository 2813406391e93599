package pack

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/refute"
	"github.com/gridkit/gridkit/pack/internal/tiling"
)

// A model is a puzzle as the searches see it: the placed pieces are part of the
// board, and pieces that can lie in the same ways are one kind.
type model struct {
	puzzle  *Puzzle
	cells   []Cell // still to be covered, in the lattice's order
	rules   tiling.Rules
	colors  palette
	kinds   []tiling.Kind
	kindOf  map[string]int // by the key of its figures
	members [][]member     // by kind
	given   []Placement
	// keepMisfits keeps the task as symmetric as the puzzle. The search for misfits
	// may find one and miss its mirror image.
	keepMisfits bool
}

// A member is one of the pieces of a kind, and the copies left of it.
type member struct {
	name     string
	min, max int
}

func newModel(p *Puzzle) (*model, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	m := &model{puzzle: p, colors: newPalette(p), cells: p.BoardCells()}
	m.setRules()
	used, taken := make(map[string]int), make(map[Cell]bool)
	for _, placed := range p.Placed {
		for _, c := range placed.Cells {
			taken[c] = true
		}
		used[placed.Piece]++
		m.given = append(m.given, Placement{Piece: placed.Piece, Cells: p.Lattice.Sorted(placed.Cells), Given: true})
	}
	if len(taken) > 0 {
		m.cells = slices.DeleteFunc(m.cells, func(c Cell) bool { return taken[c] })
	}
	for i, kind := range m.addKinds() {
		name, copies := p.Name(i), p.Pieces[i].Copies
		most, limited := copies.Max()
		if limited {
			most -= used[name]
		}
		m.addMember(kind, member{name, max(copies.Min()-used[name], 0), most})
	}
	return m, nil
}

func (m *model) setRules() {
	p := m.puzzle
	m.rules = tiling.Rules{
		Lattice:  p.Lattice,
		Optional: make(map[Cell]bool),
		MaxGaps:  *cmp.Or(p.MaxEmpty, new(cover.Unlimited)),
		Colors:   make(map[Cell]uint8),
		Accepts:  m.colors.accepts(p),
	}
	for _, c := range p.Optional {
		m.rules.Optional[c] = true
	}
	for c, name := range p.Colors {
		m.rules.Colors[c] = m.colors.number(name)
	}
}

func (m *model) addMember(kind int, piece member) {
	sum := func(a, b, ceiling int) int { return int(min(int64(a)+int64(b), int64(ceiling))) }
	k := &m.kinds[kind]
	k.Name = cmp.Or(k.Name, strconv.Quote(piece.name))
	k.Min = sum(k.Min, piece.min, cover.Unlimited-1)
	k.Max = sum(k.Max, piece.max, cover.Unlimited)
	m.members[kind] = append(m.members[kind], piece)
}

// task returns the puzzle's task, or else the reason why it has no solution.
func (m *model) task(ctx context.Context, kinds []tiling.Kind, gaps bool) (t *tiling.Task, reason string, err error) {
	rules := m.rules
	rules.AllOptional = gaps
	if reason := refute.ByArea(kinds, len(m.cells), rules.SlackOn(m.cells)); reason != "" {
		return nil, reason, nil
	}
	t, err = tiling.New(ctx, m.cells, kinds, rules)
	if err != nil {
		return nil, "", err
	}
	reason, err = refute.Task(ctx, t)
	if reason != "" || err != nil {
		return nil, reason, err
	}
	misfits, reason, err := refute.Misfits(ctx, t)
	if reason != "" || err != nil {
		return nil, reason, err
	}
	if misfits == nil {
		return t, "", nil
	}
	pruned, reason, err := m.taskWithout(ctx, kinds, misfits)
	if pruned != nil && m.keepMisfits {
		return t, "", nil
	}
	return pruned, reason, err
}

// taskWithout is [model.task] when some kinds are known to be in no solution.
func (m *model) taskWithout(ctx context.Context, kinds []tiling.Kind, misfits []refute.Misfit) (*tiling.Task, string, error) {
	kinds = slices.Clone(kinds)
	for _, misfit := range misfits {
		if kinds[misfit.Kind].Min > 0 {
			return nil, misfit.Reason, nil
		}
		kinds[misfit.Kind].Max = 0
	}
	t, reason, err := m.task(ctx, kinds, false)
	if reason != "" {
		reason = misfits[0].Reason + "; and without it, " + reason
	}
	return t, reason, err
}

// placements names the tiles of a task, and returns them in order after the given
// pieces. Each member of a kind gets its minimum before any gets more.
func (m *model) placements(t *tiling.Task, tiles []tiling.Tile) []Placement {
	// There may be a million, so it sorts plain numbers: a first spot, and then an index.
	keys := make([]uint64, len(tiles))
	for i := range tiles {
		keys[i] = uint64(t.Spot(tiles[i].Cells[0]))<<32 | uint64(i)
	}
	slices.Sort(keys)
	all := append(make([]Placement, 0, len(m.given)+len(tiles)), m.given...)
	used := make([]int, len(m.kinds))
	for _, key := range keys {
		tile := &tiles[uint32(key)]
		name := nameOfCopy(m.members[tile.Kind], used[tile.Kind])
		all = append(all, Placement{Piece: name, Cells: tile.Cells, Colors: m.colors.namesOf(tile.Colors)})
		used[tile.Kind]++
	}
	return all
}

func nameOfCopy(members []member, n int) string {
	for _, piece := range members {
		if n < piece.min {
			return piece.name
		}
		n -= piece.min
	}
	for _, piece := range members[:len(members)-1] {
		if n < piece.max-piece.min {
			return piece.name
		}
		n -= piece.max - piece.min
	}
	return members[len(members)-1].name
}
