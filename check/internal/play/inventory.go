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

func (l *roomGraph) emptySet() set { return make(set, (l.bits+7)/8) }

// An inventory is what the player has done so far, and the items that it leaves them.
type inventory struct {
	*roomGraph
	done set   // the keys taken, then the doors paid for
	held []int // by item
}

func (l *roomGraph) newInventory() *inventory {
	return &inventory{roomGraph: l, done: l.emptySet(), held: make([]int, l.items)}
}

// load resets the inventory to that of a player who has done these things.
func (inv *inventory) load(done set) {
	copy(inv.done, done)
	clear(inv.held)
	for key := range done.below(len(inv.game.Keys)) {
		for _, item := range inv.game.Keys[key].Items {
			inv.held[item]++
		}
	}
	for door, bit := range inv.spentBit {
		if bit >= 0 && done.has(bit) {
			inv.held[inv.game.Doors[door].Item]--
		}
	}
}

// isOpen reports whether the player can pass a door at no cost.
func (inv *inventory) isOpen(door int) bool {
	if bit := inv.spentBit[door]; bit >= 0 {
		return inv.done.has(bit)
	}
	return inv.held[inv.game.Doors[door].Item] >= inv.game.Doors[door].Count
}

// isFree reports whether the player can enter a room at no cost.
func (inv *inventory) isFree(r *room) bool {
	for _, door := range r.doors {
		if !inv.isOpen(door) {
			return false
		}
	}
	return true
}

// canEnter reports whether the player can enter a room, if need be by spending keys.
func (inv *inventory) canEnter(r *room) bool {
	for i, door := range r.doors {
		if inv.isOpen(door) {
			continue
		}
		item, price := inv.game.Doors[door].Item, 0
		for _, other := range r.doors[:i+1] {
			if inv.game.Doors[other].Item == item && !inv.isOpen(other) {
				price++
			}
		}
		if inv.spentBit[door] < 0 || inv.held[item] < price {
			return false
		}
	}
	return true
}

// enter pays for a room's doors, and takes its keys.
func (inv *inventory) enter(r *room) {
	for _, door := range r.doors {
		if bit := inv.spentBit[door]; bit >= 0 && !inv.done.has(bit) {
			inv.done.add(bit)
			inv.held[inv.game.Doors[door].Item]--
		}
	}
	for _, key := range r.keys {
		if inv.done.has(key) {
			continue
		}
		inv.done.add(key)
		for _, item := range inv.game.Keys[key].Items {
			inv.held[item]++
		}
	}
}
