package proof

import (
	"slices"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// Groups of up to largestListed numbers are tried one by one, so the first
// that works is the smallest. A larger one is cut down from a window of nearby
// numbers, until none can be spared.
const (
	smallestGroup = 3
	largestListed = 5
	mostListed    = 1000 // groups tried for one cell and size
)

func nextSize(size int) int {
	if size < largestListed {
		return size + 1
	}
	return 2 * size
}

// proveByGroups proves the cells that need no mine total. It goes back to small
// groups whenever a larger one has made progress.
func (p *prover) proveByGroups() {
	targets, largest := p.groupTargets()
	for size := smallestGroup; len(targets) > 0 && !p.spent(); {
		before := len(p.steps)
		for _, c := range targets {
			if p.isPending(c) && p.tryGroups(c, size) {
				p.proveEasy()
			}
		}
		targets = slices.DeleteFunc(targets, func(c field.Cell) bool { return !p.isPending(c) })
		switch {
		case len(p.steps) > before:
			size = smallestGroup
		case size >= largest:
			return
		default:
			size = nextSize(size)
		}
	}
}

// groupTargets returns the pending cells that the numbers alone may prove, and
// the most numbers that a proof can take.
func (p *prover) groupTargets() (targets []field.Cell, largest int) {
	for _, part := range p.splitter.Parts(p.Field) {
		var cells []field.Cell
		for _, number := range part {
			cells = append(cells, slices.DeleteFunc(p.seen(number, field.Unknown), func(c field.Cell) bool { return !p.isPending(c) })...)
		}
		if len(cells) > 0 && p.build(part, nil, nil) && len(p.trellis.Ends) > 0 {
			cells = cells[:0]
			p.trellis.Sure(func(sure []field.Cell, _ field.State) { cells = append(cells, sure...) })
		}
		if len(cells) > 0 {
			targets = append(targets, cells...)
			largest = max(largest, len(part))
		}
	}
	slices.Sort(targets)
	return slices.Compact(targets), largest
}

// tryGroups proves a cell by the smallest group that it finds, up to a size.
func (p *prover) tryGroups(target field.Cell, limit int) bool {
	watchers := p.appendWatchers(nil, target)
	for size := smallestGroup; size <= limit && !p.spent(); size = nextSize(size) {
		var group []field.Cell
		if size <= largestListed {
			search := groupSearch{prover: p, target: target, size: size, triesLeft: mostListed}
			group = search.extend(nil, slices.Clip(watchers), 0)
		} else {
			window := p.splitter.Around(p.Field, watchers[0], size)
			if p.test(p.denial(target, window)) == refuted {
				group = window
			}
		}
		if group != nil {
			group, _ = p.shrink(p.denial(target, group))
			return p.record(p.groupStep(target, group))
		}
	}
	return false
}

// A groupSearch lists the linked groups of one size that see a cell.
type groupSearch struct {
	*prover
	target    field.Cell
	size      int
	triesLeft int
}

// extend completes a group to one that proves the target, or returns nil. It
// takes only numbers from offered[from:], so that each group is met once.
func (s *groupSearch) extend(group, offered []field.Cell, from int) []field.Cell {
	if len(group) == s.size {
		s.triesLeft--
		if s.test(s.denial(s.target, group)) == refuted {
			return group
		}
		return nil
	}
	for i := from; i < len(offered) && s.triesLeft > 0 && s.hasSpareBudget(); i++ {
		if found := s.extend(append(group, offered[i]), s.appendLinked(offered, offered[i]), i+1); found != nil {
			return found
		}
	}
	return nil
}

// groupStep words a group's proof as a balance if it is one, and else by
// supposing the opposite.
func (p *prover) groupStep(target field.Cell, group []field.Cell) Step {
	slices.Sort(group)
	if step, ok := p.balance(group); ok && slices.Contains(slices.Concat(step.Safe, step.Mines), target) {
		return step
	}
	var near []field.Cell
	for _, number := range group {
		near = append(near, p.seen(number, field.Unknown)...)
	}
	twins := p.twins(target, group, near)
	step := Step{Kind: mines.Group, Numbers: group, Uses: p.stepsAround(group), Text: p.suppositionText(p.denial(target, group), twins)}
	step.conclude(p.sure[target], twins...)
	return step
}

// twins returns the pending candidates that the numbers cannot tell from the
// target, which is one of them. What proves one twin proves all.
func (p *prover) twins(target field.Cell, numbers, candidates []field.Cell) []field.Cell {
	p.setMembers(numbers)
	watchers := func(c field.Cell) []field.Cell {
		found := slices.DeleteFunc(slices.Clone(p.SeenBy(c)), func(w field.Cell) bool { return !p.members.Has(w) })
		slices.Sort(found)
		return found
	}
	own := watchers(target)
	twins := slices.DeleteFunc(slices.Clone(candidates), func(c field.Cell) bool {
		return p.sure[c] != p.sure[target] || !slices.Equal(watchers(c), own)
	})
	slices.Sort(twins)
	return slices.Compact(twins)
}
