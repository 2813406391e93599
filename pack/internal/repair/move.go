package repair

import (
	"cmp"

	"github.com/gridkit/gridkit/pack/internal/tiling"
)

// A move is a form at a spot, and what it would do.
type move struct {
	form  int
	at    tiling.Spot
	gain  int64 // in weight
	loss  int   // in covered cells
	lifts bool
	snug  int64 // higher if it hugs the front; lowest if it lifts
}

// bestMove returns a move that covers a cell, by lot among the best. A greedy
// move lifts nothing.
func (s *Search) bestMove(cell tiling.Spot, greedy bool) (best move, ok bool) {
	ties := 0
	for form := range s.Forms {
		f := &s.Forms[form]
		if greedy && s.spare[f.Kind] != nobody {
			continue
		}
		s.work += len(f.Offsets) * (len(f.Offsets) + 2)
		for _, offset := range f.Offsets {
			if !s.Suits(f, cell-offset) {
				continue
			}
			m, fits := s.try(form, cell-offset, greedy)
			if !fits {
				continue
			}
			// The slope is only to steer holes, so it is taken from this cell's level.
			m.gain += s.height[cell] * int64(m.loss)
			if order := cmp.Or(cmp.Compare(m.gain, best.gain), cmp.Compare(m.snug, best.snug)); ties == 0 || order > 0 {
				best, ties = m, 1
			} else if order == 0 {
				ties++
				if s.random.IntN(ties) == 0 {
					best = m
				}
			}
		}
	}
	return best, ties > 0
}

// try weighs a move, and reports whether it is allowed.
func (s *Search) try(form int, at tiling.Spot, greedy bool) (move, bool) {
	f := &s.Forms[form]
	m := move{form: form, at: at, gain: s.bonus[f.Kind], loss: -len(f.Offsets)}
	spare := s.spare[f.Kind]
	s.trials++
	for _, offset := range f.Offsets {
		owner := s.owner[at+offset]
		if owner == wall || greedy && owner != nobody {
			return m, false
		}
		m.gain += s.weight[at+offset]
		m.snug += int64(len(s.order)) - int64(s.rank[at+offset])
		if owner != nobody && s.pieces[owner].met != s.trials && s.charge(&m, owner) == f.Kind {
			spare = nobody
		}
	}
	if spare != nobody {
		s.charge(&m, spare)
	}
	if m.lifts {
		m.snug = 0
	}
	return m, true
}

// charge adds the lifting of a piece to a move, and returns the piece's kind.
func (s *Search) charge(m *move, at tiling.Spot) int {
	const undoWeight = 1 << 40 // the last step is undone only if nothing else is possible
	p := &s.pieces[at]
	f := &s.Forms[p.form]
	p.met, m.lifts = s.trials, true
	m.gain -= p.weight + s.bonus[f.Kind]
	m.loss += len(f.Offsets)
	if s.strategy == Insist && p.step == s.steps-1 {
		m.gain -= undoWeight
	}
	return f.Kind
}

func (s *Search) apply(m move) {
	f := &s.Forms[m.form]
	for _, offset := range f.Offsets {
		if owner := s.owner[m.at+offset]; owner != nobody {
			s.lift(owner)
		}
	}
	if len(s.ofKind[f.Kind]) == s.Kinds[f.Kind].Max {
		s.lift(s.spare[f.Kind])
	}
	s.place(m.form, m.at, s.steps)
}
