package play

import (
	"iter"
	"math/bits"
	"slices"
)

// A set holds small numbers, eight to a byte, so that it converts to a map's key.
type set []byte

func (s set) has(i int) bool { return s[i/8]&(1<<(i%8)) != 0 }
func (s set) add(i int)      { s[i/8] |= 1 << (i % 8) }
func (s set) remove(i int)   { s[i/8] &^= 1 << (i % 8) }

func (s set) with(i int) set {
	more := slices.Clone(s)
	more.add(i)
	return more
}

// below yields the members that are less than end.
func (s set) below(end int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, b := range s {
			for ; b != 0; b &= b - 1 {
				member := i*8 + bits.TrailingZeros8(b)
				if member >= end || !yield(member) {
					return
				}
			}
		}
	}
}

func (l *layout) emptySet() set { return make(set, (l.bits+7)/8) }

// A purse is what the player has done so far, and the items that it leaves them.
type purse struct {
	*layout
	done set   // the keys taken, then the doors paid for
	held []int // by item
}

func (l *layout) newPurse() *purse {
	return &purse{layout: l, done: l.emptySet(), held: make([]int, l.items)}
}

// load makes the purse that of a player who has done these things.
func (p *purse) load(done set) {
	copy(p.done, done)
	clear(p.held)
	for key := range done.below(len(p.game.Keys)) {
		for _, item := range p.game.Keys[key].Items {
			p.held[item]++
		}
	}
	for door, bit := range p.spentBit {
		if bit >= 0 && done.has(bit) {
			p.held[p.game.Doors[door].Item]--
		}
	}
}

// isOpen reports whether the player can pass a door at no cost.
func (p *purse) isOpen(door int) bool {
	if bit := p.spentBit[door]; bit >= 0 {
		return p.done.has(bit)
	}
	return p.held[p.game.Doors[door].Item] >= p.game.Doors[door].Count
}

// isFree reports whether the player can enter a room at no cost.
func (p *purse) isFree(r *room) bool {
	for _, door := range r.doors {
		if !p.isOpen(door) {
			return false
		}
	}
	return true
}

// canEnter reports whether the player can enter a room, if need be by spending keys.
func (p *purse) canEnter(r *room) bool {
	for i, door := range r.doors {
		if p.isOpen(door) {
			continue
		}
		item, price := p.game.Doors[door].Item, 0
		for _, other := range r.doors[:i+1] {
			if p.game.Doors[other].Item == item && !p.isOpen(other) {
				price++
			}
		}
		if p.spentBit[door] < 0 || p.held[item] < price {
			return false
		}
	}
	return true
}

// enter pays for a room's doors, and takes its keys.
func (p *purse) enter(r *room) {
	for _, door := range r.doors {
		if bit := p.spentBit[door]; bit >= 0 && !p.done.has(bit) {
			p.done.add(bit)
			p.held[p.game.Doors[door].Item]--
		}
	}
	for _, key := range r.keys {
		if p.done.has(key) {
			continue
		}
		p.done.add(key)
		for _, item := range p.game.Keys[key].Items {
			p.held[item]++
		}
	}
}
