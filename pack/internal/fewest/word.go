package fewest

import (
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

const wordBits = 64

// A wordSearch finishes a search once the empty cells and the pieces in hand
// number at most 64. Each gets a bit, an option is the word of its cells and its
// piece, and two options clash if their words share a bit.
type wordSearch struct {
	*Search
	cellBit, kindBit []uint64
	entered          []cover.Option // the options that lists[0] stands for
	required         uint64
	lists            [wordBits + 1][]uint64 // by depth
	tried            [wordBits]int          // by depth: an index into its list
}

// load takes over a node whose census has just been taken, if it can: no gap may
// be undecided, and each piece must be the last of its kind or never run out.
func (w *wordSearch) load(live []cover.Option) bool {
	c, p := &w.census, w.problem
	if c.undecided > 0 && c.spare > 0 {
		return false
	}
	taken := 0
	for cell, options := range c.byCell {
		if options > 0 {
			w.cellBit[cell] = 1 << taken
			taken++
		}
	}
	cells := taken
	w.required = 1<<cells - 1
	for kind, options := range c.byKind {
		w.kindBit[kind] = 0
		switch owed := w.owed(kind) > 0; {
		case options == 0 || !owed && w.left(kind) >= cells/p.Kinds[kind].Area:
			continue
		case w.left(kind) > 1:
			return false
		case owed:
			w.required |= 1 << taken
		}
		w.kindBit[kind] = 1 << taken
		taken++
	}
	if taken > wordBits {
		return false
	}
	words := w.lists[0][:0]
	for _, o := range live {
		word := w.kindBit[p.KindOf(o)]
		for _, cell := range p.CellsOf(o) {
			word |= w.cellBit[cell]
		}
		words = append(words, word)
	}
	w.entered, w.lists[0] = live, words
	return true
}

func (w *wordSearch) run() bool {
	return w.descend(0, w.required, rarest(w.lists[0], w.required))
}

// descend tries each option of a depth's list that has the bit of an item. Open
// holds the items that are still to be covered.
func (w *wordSearch) descend(depth int, open, item uint64) bool {
	live := w.lists[depth]
	below := slices.Grow(w.lists[depth+1][:0], len(live))[:len(live)]
	w.lists[depth+1] = below
	for i, word := range live {
		if word&item == 0 {
			continue
		}
		w.tried[depth] = i
		rest := open &^ word
		if rest == 0 {
			if !w.reportPath(depth) {
				return false
			}
			continue
		}
		w.work += int64(len(live))
		kept := sift(below, live, word)
		next := rarest(kept, rest)
		if next == 0 {
			continue
		}
		w.lists[depth+1] = kept
		if w.interrupted() || !w.descend(depth+1, rest, next) {
			return false
		}
	}
	return true
}

// sift copies the words that share no bit with taken.
func sift(to, from []uint64, taken uint64) []uint64 {
	count := 0
	for _, word := range from {
		to[count] = word
		count += isZero(word & taken)
	}
	return to[:count]
}

// rarest returns the bit of open that the fewest words have, or 0 if some bit of
// open is in none.
//
// It counts all 64 bits at once. The counters are binary numbers that stand
// upright, with their digits in the words ones, twos, fours and so on:
//
//	words   0110        ones   0100
//	        0011        twos   1011     the counts are 2, 1, 2, 2
//	        1001
//	        1000
func rarest(words []uint64, open uint64) uint64 {
	var ones, twos, fours, eights, sixteens, many uint64
	carry := func(four uint64) {
		eight := fours & four
		fours ^= four
		sixteen := eights & eight
		eights ^= eight
		many |= sixteens & sixteen
		sixteens ^= sixteen
	}
	for ; len(words) >= 4; words = words[4:] {
		var two, anotherTwo, four uint64
		ones, two = addThree(ones, words[0], words[1])
		ones, anotherTwo = addThree(ones, words[2], words[3])
		twos, four = addThree(twos, two, anotherTwo)
		carry(four)
	}
	for _, word := range words {
		two := ones & word
		ones ^= word
		four := twos & two
		twos ^= two
		carry(four)
	}
	if open&^(ones|twos|fours|eights|sixteens|many) != 0 {
		return 0
	}
	// From the highest digit down, keep the counters that have a 0 there, if any has.
	open = without(without(without(open, many), sixteens), eights)
	open = without(without(without(open, fours), twos), ones)
	return open & -open
}

// addThree adds three bits in each of the 64 places.
func addThree(a, b, c uint64) (sum, carry uint64) {
	odd := a ^ b
	return odd ^ c, a&b | odd&c
}

// without returns some bits less others, unless that leaves none.
func without(bits, others uint64) uint64 {
	if rest := bits &^ others; rest != 0 {
		return rest
	}
	return bits
}

// reportPath hands on the solution that the options tried down to a depth make.
func (w *wordSearch) reportPath(depth int) bool {
	if w.visit == nil {
		return w.report()
	}
	for d := range depth + 1 {
		w.partial.Push(w.optionAt(d))
	}
	more := w.report()
	for range depth + 1 {
		w.partial.Pop()
	}
	return more
}

// optionAt returns the option that is being tried at a depth. Several options
// may have the same word, but then they stay in every list together and in order.
func (w *wordSearch) optionAt(depth int) cover.Option {
	list, tried := w.lists[depth], w.tried[depth]
	at := -1
	for _, word := range list[:tried+1] {
		if word == list[tried] {
			at += 1 + slices.Index(w.lists[0][at+1:], word)
		}
	}
	return w.entered[at]
}
