package fewest

import (
	"context"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// Reduce deletes from the tables the options that leave some required cell or
// piece with none, again and again, for about so much work:
//
//	A:12 A:23 A:34 B:12 B:34     A:23 clashes with both options for cell 1
//
// In a burr those are most of the places that a stick could slide to, and a search
// would try them anew in each branch. It must come before any search of the tables.
func (t *Tables) Reduce(ctx context.Context, work int64) {
	for before := len(t.options) + 1; len(t.options) < before && work > 0; {
		before = len(t.options)
		demands := t.demands()
		dropped := make([]bool, t.problem.Len())
		t.options = slices.DeleteFunc(t.options, func(o cover.Option) bool {
			if work < 0 || ctx.Err() != nil {
				return false
			}
			dropped[o] = slices.ContainsFunc(demands, func(d demand) bool {
				if t.covers(o, d.item) {
					return false
				}
				return !slices.ContainsFunc(d.options, func(other cover.Option) bool {
					work -= int64(t.words)
					return !dropped[other] && !t.clash(o, other)
				})
			})
			return dropped[o]
		})
	}
}

// A demand is a required cell or piece, and its options.
type demand struct {
	item
	options []cover.Option
}

// demands returns those with the fewest options, which are the likeliest to fail.
func (t *Tables) demands() []demand {
	const mostDemands = 256
	p := t.problem
	byKind := make([][]cover.Option, len(p.Kinds))
	for _, o := range t.options {
		byKind[p.KindOf(o)] = append(byKind[p.KindOf(o)], o)
	}
	var demands []demand
	for cell, options := range p.ByCell(t.options) {
		if !t.isOptional(cell) {
			demands = append(demands, demand{item{index: cell}, options})
		}
	}
	for kind, options := range byKind {
		if p.Kinds[kind].Min > 0 {
			demands = append(demands, demand{item{isKind: true, index: kind}, options})
		}
	}
	slices.SortStableFunc(demands, func(a, b demand) int { return len(a.options) - len(b.options) })
	return demands[:min(len(demands), mostDemands)]
}

// clash reports whether two options cannot both be in a solution.
func (t *Tables) clash(a, b cover.Option) bool {
	for word, cells := range t.mask(a) {
		if cells&t.mask(b)[word] != 0 {
			return true
		}
	}
	return t.kinds[a] == t.kinds[b] && t.problem.Kinds[t.kinds[a]].Max == 1
}
