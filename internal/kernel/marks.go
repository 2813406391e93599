package kernel

import "math/bits"

// These kernels turn the set bits of a row, its marks, into a list with one
// entry for each. A loop over the bits of a word ends where no processor can
// predict; the vector code packs a word's entries with one instruction instead.
// It stores whole vectors, so each list needs [Slack] spare entries.

// Slack is how many entries a kernel may touch past the end of a list.
const Slack = 2 * Block

const noSlack = "kernel: a list has too little slack"

// Places lists the place of each mark, and returns how many there are.
func Places(dst []int32, marks []uint64) int { return enough(places(dst, marks)) }

// enough takes a kernel's result, which is negative if it stopped short.
func enough(result int) int {
	if result < 0 {
		panic(noSlack)
	}
	return result
}

func placesGo(dst []int32, marks []uint64) (n int) {
	for i, word := range marks {
		for ; word != 0; word &= word - 1 {
			dst[n] = int32(i*Block + bits.TrailingZeros64(word))
			n++
		}
	}
	return n
}

// Pick lists labels[n] for each mark, where n counts the bits of starts up to
// and including the mark's place. No two starts are adjacent.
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

// Issue numbers the entries of the chosen marks from last+1 on, and leaves the
// others. It returns the last number issued.
//
//	marks   . # . # # . . #
//	chosen  . . . # . . . #
//	list      _   8 _     9     last: 7
func Issue(list []int32, marks, chosen []uint64, last int32) int32 {
	return int32(enough(issue(list, marks, chosen[:len(marks)], int(last))))
}

func issueGo(list []int32, marks, chosen []uint64, last int) int {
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
