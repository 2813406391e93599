// Package repair packs by local search. It can prove nothing, but it needs no
// list of placements and never backtracks, so it suits very large boards, and
// it always has a packing to show.
//
// Each step takes an empty cell and puts a piece over it, lifting whatever is in
// the way. It picks the move that adds the most weight: that of the cells it
// covers, less that of the pieces it lifts. Here b takes the
// empty cell from a, and the hole moves to where a later step can fill it:
//
//	? a a .    b b b .    b b b d
//	c c a .    c c . .    c c d d
package repair

import (
	"context"
	"math/rand/v2"

	"github.com/gridkit/gridkit/pack/internal/tiling"
)

// A Strategy is a way to pick cells and to accept moves.
type Strategy int

const (
	// Insist is for covering all, or nearly all. It works on the first empty cell
	// until that stays covered, and makes it heavier each time. Cells also weigh
	// less towards the last corner, so that holes drift there and meet.
	Insist Strategy = iota
	// Settle is for when many cells must stay empty. After one greedy pass it
	// picks cells at random, and seldom takes a move that covers fewer, as
	// annealing does at a fixed temperature.
	Settle
)

// The weights, relative to each other.
const (
	cellWeight    = 16
	insistWeight  = 4  // added to a cell each time that it is fought over
	slopeWeight   = 4  // for each step away from the last corner
	lagWeight     = 4  // for each copy that a kind is behind its quota
	awkwardWeight = 32 // for the most awkward kind, while it is owed
)

// A Search can be paused and resumed.
type Search struct {
	board
	strategy Strategy
	random   *rand.Rand
	steps    int
	trials   int
	passed   int // the rank that the greedy pass has reached
	work     int // of this step
	credit   int // work left; negative after a step that took more than a turn

	height []int64       // by spot: the part of its weight that is slope
	quota  []int         // by kind: its copies in a likely solution
	bonus  []int64       // by kind, in this step: the worth of one more copy
	spare  []tiling.Spot // by kind, in this step: the copy to lift if none is left

	best        []placement
	bestCovered int
	sinceSaved  int // work
}

// New returns a search from the empty board. It expects the more awkward kinds
// to come first.
func New(t *tiling.Task, strategy Strategy, seed uint64) *Search {
	s := &Search{
		board:    newBoard(t),
		strategy: strategy,
		random:   rand.New(rand.NewPCG(seed, uint64(strategy))),
		height:   make([]int64, len(t.Open)),
		quota:    quotas(t),
		bonus:    make([]int64, len(t.Kinds)),
		spare:    make([]tiling.Spot, len(t.Kinds)),
	}
	if strategy == Insist {
		s.tilt()
	}
	return s
}

// tilt makes each cell heavier than its neighbours that come later in the order.
func (s *Search) tilt() {
	for rank := len(s.order) - 1; rank >= 0; rank-- {
		spot := s.order[rank]
		for _, step := range s.Steps(spot) {
			if s.Open[spot+step] && int(s.rank[spot+step]) > rank {
				s.height[spot] = s.height[spot+step] + slopeWeight
			}
		}
		if s.wanted(spot) {
			s.weight[spot] += s.height[spot]
		}
	}
}

// quotas shares the board out among the kinds. Keeping to them all along leaves
// a mix of pieces for the last corner, and not just the awkward ones.
func quotas(t *tiling.Task) []int {
	var optional int64
	for _, k := range t.Kinds {
		optional += int64(k.Max-k.Min) * int64(k.Area)
	}
	room := min(int64(len(t.Cells))-t.Owed(), optional)
	quota := make([]int, len(t.Kinds))
	for kind, k := range t.Kinds {
		quota[kind] = k.Min
		if !k.Free() && optional > 0 {
			quota[kind] += int((int64(k.Max-k.Min)*room + optional/2) / optional)
		}
	}
	return quota
}

// Greedy returns pieces laid in one pass, until no more fit or ctx ends. No
// kind may have a minimum.
func Greedy(ctx context.Context, t *tiling.Task) []tiling.Tile {
	s := New(t, Settle, 0)
	for len(t.Forms) > 0 && s.emptyFrom(s.passed) < len(s.order) && ctx.Err() == nil {
		s.step()
	}
	s.best = s.appendPlacements(nil)
	return s.Tiles()
}

// Run searches for about so much work, in units of a few nanoseconds, or until
// it has covered target cells with every minimum met.
func (s *Search) Run(work, target int) {
	for s.credit += work; s.credit > 0 && s.bestCovered < target; {
		s.work = 0
		s.step()
		s.credit -= s.work
		s.sinceSaved = min(s.sinceSaved+s.work, len(s.order))
		// A record is passed over when copying it would cost more than finding it.
		if s.owed == 0 && s.missing == 0 && s.covered > s.bestCovered && (s.covered >= target || s.sinceSaved >= s.placed) {
			s.best = s.appendPlacements(s.best[:0])
			s.bestCovered, s.sinceSaved = s.covered, 0
		}
	}
}

// Covered returns the number of cells under the best packing so far.
func (s *Search) Covered() int { return s.bestCovered }

// Tiles returns the best packing so far that meets every minimum.
func (s *Search) Tiles() []tiling.Tile {
	tiles := make([]tiling.Tile, len(s.best))
	for i, p := range s.best {
		tiles[i] = s.Tile(&s.Forms[p.form], p.at)
	}
	return tiles
}

func (s *Search) step() {
	s.steps++
	cell, greedy := s.pickCell()
	s.weighKinds()
	m, ok := s.bestMove(cell, greedy)
	switch {
	case !ok && !greedy: // nothing can ever cover it
		s.strike(cell)
	case !ok:
	case s.strategy == Insist:
		if m.lifts {
			s.weight[cell] += insistWeight
		}
		s.apply(m)
	case s.accepts(m.loss):
		s.apply(m)
	}
}

// pickCell returns an empty cell, and whether the greedy pass is still on.
func (s *Search) pickCell() (cell tiling.Spot, greedy bool) {
	cells := len(s.order)
	rank := s.emptyFrom(s.passed)
	if s.strategy == Settle {
		greedy = rank < cells
		s.passed = min(rank+1, cells)
		if !greedy {
			rank = s.emptyFrom(s.random.IntN(cells))
		}
		if rank == cells {
			rank = s.emptyFrom(0)
		}
	}
	if rank == cells { // all is covered, but a piece is still owed
		rank = s.random.IntN(cells)
		if owner := s.owner[s.order[rank]]; owner != nobody {
			s.lift(owner)
		}
	}
	return s.order[rank], greedy
}

// accepts takes a move that loses cells with odds that fall with each cell.
func (s *Search) accepts(loss int) bool {
	const oddsPerCell = 6
	for range loss {
		if s.random.IntN(oddsPerCell) != 0 {
			return false
		}
	}
	return true
}

// weighKinds sets each kind's bonus and spare for this step.
func (s *Search) weighKinds() {
	const recent = 4 // a copy from among the latest lies near the front
	s.work += 2 * len(s.Kinds)
	for kind, same := range s.ofKind {
		due := lagWeight * int64(s.quota[kind]) * int64(s.covered) / int64(len(s.Cells))
		s.bonus[kind] = max(due-lagWeight*int64(len(same)), 0)
		s.spare[kind] = nobody
		if len(same) < s.Kinds[kind].Min {
			s.bonus[kind] += int64(awkwardWeight * (len(s.Kinds) - kind) / len(s.Kinds))
		}
		if len(same) > 0 && len(same) == s.Kinds[kind].Max {
			s.spare[kind] = same[len(same)-1-s.random.IntN(min(len(same), recent))]
		}
	}
}
