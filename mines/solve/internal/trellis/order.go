package trellis

import (
	"cmp"
	"slices"
)

// The order of the steps decides a trellis's size: each rule that is begun and
// not finished multiplies the nodes of a layer by the needs it can have.

// BuildInBestOrder is like Build, but compares many orders first. That pays on
// frontiers that branch or fill an area.
func (b *Builder) BuildInBestOrder(t *Trellis, p *Problem) bool {
	const (
		starts = 12 // greedy orders to try
		cheap  = 64 // nodes for each step, below which the quick order will do
	)
	if !b.makeRules(p) {
		return b.Build(t, p)
	}
	b.orderGreedily(len(b.rules)-1, false)
	best := slices.Clone(b.order)
	least := b.estimate()
	if least > float64(cheap*len(best)) {
		consider := func() {
			if cost := b.estimate(); cost < least {
				least = cost
				copy(best, b.order)
			}
		}
		byRows := func(c int32) int { return int(c) }
		byColumns := func(c int32) int {
			at := p.Field.Point(c)
			return at.X*p.Field.Size.Y + at.Y
		}
		b.orderByRank(byRows)
		consider()
		b.orderByRank(byColumns)
		consider()
		// A greedy order costs the square of the rules at worst.
		for i := range min(starts, p.Budget/len(b.rules)/len(b.rules)) {
			b.orderGreedily((len(b.rules)-1)*i/(starts-1), true)
			consider()
		}
	}
	copy(b.order, best)
	return b.buildLayers(t, p)
}

// orderGreedily orders the groups by finishing one rule after another, from the given one.
func (b *Builder) orderGreedily(first int, beginFew bool) {
	b.resetRooms()
	b.clearOrder()
	b.open = b.open[:0]
	for i := range b.rules {
		id := first - i
		if id < 0 {
			id += len(b.rules)
		}
		for r := &b.rules[id]; r != nil && r.room > 0; r = b.nextRule(beginFew) {
			b.finish(r)
		}
	}
}

func (b *Builder) clearOrder() {
	for i := range b.groups {
		b.groups[i].placed = false
	}
	b.order = b.order[:0]
}

// finish puts the rule's remaining groups next in the order.
func (b *Builder) finish(r *rule) {
	for _, c := range r.cells[:r.size] {
		g := &b.groups[b.groupOf[c]]
		if g.placed {
			continue
		}
		g.placed = true
		b.order = append(b.order, b.groupOf[c])
		for _, id := range g.rules[:g.nrules] {
			other := &b.rules[id]
			if other.room == other.size {
				b.open = append(b.open, id)
			}
			other.room -= g.size
		}
	}
}

// nextRule returns the open rule with the fewest cells left, or nil. With
// beginFew, it prefers one that begins few other rules.
func (b *Builder) nextRule(beginFew bool) *rule {
	var best *rule
	least := 0
	open := b.open[:0]
	for _, id := range b.open {
		r := &b.rules[id]
		if r.room == 0 {
			continue
		}
		open = append(open, id)
		cost := int(r.room)
		if beginFew {
			cost += 8 * b.begins(r)
		}
		if best == nil || cost < least {
			best, least = r, cost
		}
	}
	b.open = open
	return best
}

// begins returns how many rules would be begun by finishing r.
func (b *Builder) begins(r *rule) int {
	begun := make([]int32, 0, 32)
	for _, c := range r.cells[:r.size] {
		g := &b.groups[b.groupOf[c]]
		for _, id := range g.rules[:g.nrules] {
			if other := &b.rules[id]; other.room == other.size && !slices.Contains(begun, id) {
				begun = append(begun, id)
			}
		}
	}
	return len(begun)
}

// orderByRank orders the groups by the rank of their first cells.
func (b *Builder) orderByRank(rank func(c int32) int) {
	slices.SortFunc(b.cells, func(x, y int32) int { return cmp.Compare(rank(x), rank(y)) })
	b.clearOrder()
	for _, c := range b.cells {
		if g := &b.groups[b.groupOf[c]]; !g.placed {
			g.placed = true
			b.order = append(b.order, b.groupOf[c])
		}
	}
}

// estimate returns an upper bound on the nodes that the order gives. It may be infinite.
func (b *Builder) estimate() float64 {
	b.resetRooms()
	total, layer := 0.0, 1.0
	for _, id := range b.order {
		g := &b.groups[id]
		for _, id := range g.rules[:g.nrules] {
			r := &b.rules[id]
			before := r.needs()
			r.room -= g.size
			layer = float64(layer / before * r.needs())
		}
		total += layer
	}
	return total
}

// needs returns how many values the rule's remaining need can have.
func (r *rule) needs() float64 {
	return float64(min(r.need, r.room) - max(0, r.need-(r.size-r.room)) + 1)
}
