package kernel

import "math/bits"

// These kernels turn the set bits of some words, the marks, into a list with one
// entry for each. A loop over the bits of a word ends where no processor can
// predict. So the fast code makes entries several at a time, needed or not, and
// each list must have [Slack] spare entries.

// Slack is how many entries a kernel may touch past the end of a list.
const Slack = 2 * Block

// enough takes a kernel's result, which is negative if it stopped short.
func enough(result int) int {
	if result < 0 {
		panic("kernel: a list has too little slack")
	}
	return result
}

// Edges lists where each run of a row starts and where it has ended, and returns
// the length of that list.
//
//	row   . # # . . # .
//	dst     1   3   5 6
func Edges(dst []int32, row []uint64) int {
	n := enough(edges(dst, row))
	if n%2 == 1 { // the last run fills the last word
		dst[n] = int32(len(row) * Block)
		n++
	}
	return n
}

func edgesGo(dst []int32, row []uint64) (n int) {
	var west uint64
	for i, cells := range row {
		for changes := cells ^ (cells<<1 | west); changes != 0; changes &= changes - 1 {
			dst[n] = int32(i*Block + bits.TrailingZeros64(changes))
			n++
		}
		west = cells >> (Block - 1)
	}
	return n
}

// Pick lists labels[n] for each mark, where n counts the bits of starts up to
// and including the mark's place. No two starts in a word are adjacent. It returns
// the length of the list.
//
//	starts  . # . . # . . # . .
//	marks   # . . # . . . # . #
//	dst     _     a       c   c     labels: _ a b c
func Pick(dst []int32, marks, starts []uint64, labels []int32) int {
	return enough(pick(dst, marks, starts[:len(marks)], labels))
}

func pickGo(dst []int32, marks, starts []uint64, labels []int32) (n int) {
	before := 0
	for i, word := range marks {
		here := starts[i]
		for ; word != 0; word &= word - 1 {
			dst[n] = labels[before+bits.OnesCount64(here&ThroughLowest(word))]
			n++
		}
		before += bits.OnesCount64(here)
	}
	return n
}

// ThroughLowest returns the bits up to and including the lowest one of word.
func ThroughLowest(word uint64) uint64 { return word ^ (word - 1) }

// Bands holds the marks of some bands, each of Stride words, end to end.
type Bands struct {
	Marks       []uint64 // one for each span
	Early, Late []uint64 // the marks of the spans that get a new label
	StartsAbove []uint64 // where the spans of the band above start
	Stride      int
}

// Inherit lists a label for each mark. Most are picked from above, as by [Pick].
// The others get new numbers after last: in each band the early marks, and then
// the late ones. It returns the last number used.
//
//	starts above  # . . . . # . . . .
//	marks         . # . # . . # . # .
//	early         . . . . . . . . # .
//	late          . . . # . . . . . .
//	dst             a   9     b   8     above: _ a b     last: 7
//
// Above may run on into dst, so that each band inherits from the one before.
func Inherit(dst, above []int32, bands *Bands, last int32) int32 {
	n := len(bands.Marks)
	if bands.Stride < 1 || n%bands.Stride != 0 || min(len(bands.Early), len(bands.Late), len(bands.StartsAbove)) < n {
		panic("kernel: the bands are not whole")
	}
	return int32(enough(inherit(dst, above, bands, int(last))))
}

func inheritGo(dst, above []int32, bands *Bands, last int) int {
	for first := 0; first < len(bands.Marks); first += bands.Stride {
		end := first + bands.Stride
		marks, startsAbove := bands.Marks[first:end], bands.StartsAbove[first:end]
		n := pickGo(dst, marks, startsAbove, above)
		last = number(dst, marks, bands.Early[first:end], last)
		last = number(dst, marks, bands.Late[first:end], last)
		dst = dst[n:]
		above = above[countGo(startsAbove):]
	}
	return last
}

// number gives the entries of the chosen marks the numbers after last, and
// returns the last number used.
func number(list []int32, marks, chosen []uint64, last int) int {
	before := -1
	for i, here := range marks {
		for word := chosen[i]; word != 0; word &= word - 1 {
			last++
			list[before+bits.OnesCount64(here&ThroughLowest(word))] = int32(last)
		}
		before += bits.OnesCount64(here)
	}
	return last
}
