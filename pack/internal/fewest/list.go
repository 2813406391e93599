package fewest

import "slices"

// longestList is the most words in a list.
const longestList = 1 << 12

// padding is how many zeros follow the last word of a list, so that vector code
// can take whole blocks.
const padding = 8

type wordList [longestList + padding]uint64

// counters are 64 bit-sliced numbers, one for each bit of a word. Each field holds
// one binary digit of them all, so a few ANDs and XORs add a word to all 64:
//
//	words   0110
//	        0011        ones   0100
//	        1001        twos   1011
//	        1000               2122   words have each bit
//
// A counter that has passed 15 has its bit in many.
type counters struct{ ones, twos, fours, eights, many uint64 }

// any returns the bits whose count is not 0.
func (c *counters) any() uint64 { return c.ones | c.twos | c.fours | c.eights | c.many }

// at returns the count of a bit that is not in many.
func (c *counters) at(bit int) int {
	return int(c.ones>>bit&1 | c.twos>>bit&1<<1 | c.fours>>bit&1<<2 | c.eights>>bit&1<<3)
}

// least returns the first with the lowest count of some bits that are not in many.
// From the highest digit down, it keeps those that have a 0 there, if any has.
func (c *counters) least(bits uint64) uint64 {
	bits = without(without(bits, c.eights), c.fours)
	bits = without(without(bits, c.twos), c.ones)
	return bits & -bits
}

// rarest returns the bit of open that the fewest of a list's words have, or 0 if
// some bit of open is in none.
func rarest(list *wordList, size int, open uint64) uint64 {
	var c counters
	count(&c, list[:], size)
	switch {
	case open&^c.any() != 0:
		return 0
	case open&^c.many == 0:
		return rarestOfMany(list[:size], open)
	}
	return c.least(open &^ c.many)
}

// rarestOfMany is [rarest] for counts of any size, which only the few nodes near
// the root have. Its counters are the same, with more digits.
func rarestOfMany(words []uint64, open uint64) uint64 {
	var digits [16]uint64
	for _, carry := range words {
		for i := range 3 { // so often needed that a test would cost more
			digits[i], carry = digits[i]^carry, digits[i]&carry
		}
		for i := 3; carry != 0; i++ {
			digits[i], carry = digits[i]^carry, digits[i]&carry
		}
	}
	for _, digit := range slices.Backward(digits[:]) {
		open = without(open, digit)
	}
	return open & -open
}

// without returns some bits less others, unless that leaves none.
func without(bits, others uint64) uint64 {
	if rest := bits &^ others; rest != 0 {
		return rest
	}
	return bits
}

// siftGo copies those of the first size words that share no bit with taken, pads
// them, and returns their number. It copies every word and moves on only past
// those that it keeps, since a branch could not be predicted. Inlined, it would
// run short of registers.
//
//go:noinline
func siftGo(to, from *wordList, size int, taken uint64) int {
	kept := 0
	for _, word := range from[:size] {
		to[kept] = word
		kept += isZero(word & taken)
	}
	clear(to[kept:][:padding])
	return kept
}

// countGo counts how many of the first size words of a padded list have each bit.
// It adds two words at a time to the ones, and carries on from there.
func countGo(c *counters, list []uint64, size int) {
	var ones, twos, fours, eights, many uint64
	for i := 0; i < size; i += 2 {
		first, second := list[i], list[i+1]
		odd := first ^ second
		carry := first&second | odd&ones
		ones ^= odd
		twos, carry = twos^carry, twos&carry
		fours, carry = fours^carry, fours&carry
		eights, carry = eights^carry, eights&carry
		many |= carry
	}
	*c = counters{ones, twos, fours, eights, many}
}

// findGo returns the index of the first word from some index on that has a bit.
// If none of the first size has, it returns size or more.
func findGo(list *wordList, from, size int, bit uint64) int {
	for from < size && list[from]&bit == 0 {
		from++
	}
	return from
}
