//go:build !purego

package fewest

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT

// packings has, for each choice among four words, the places of their halves: the
// permutation that moves the chosen words to the front.
//
//nolint:unused // the assembly reads it
var packings = func() (all [16][8]uint32) {
	for choice := range all {
		next := all[choice][:0]
		for word := range uint32(4) {
			if choice>>word&1 != 0 {
				next = append(next, 2*word, 2*word+1)
			}
		}
	}
	return all
}()

func sift(to, from *wordList, size int, taken uint64) int {
	if hasAVX2 {
		return siftAVX2(to, from, size, taken)
	}
	return siftGo(to, from, size, taken)
}

func count(c *counters, list []uint64, size int) {
	if hasAVX2 {
		countAVX2(c, &list[:size+padding][0], size)
	} else {
		countGo(c, list, size)
	}
}

func find(list *wordList, from, size int, bit uint64) int {
	if hasAVX2 {
		return findAVX2(list, from, size, bit)
	}
	return findGo(list, from, size, bit)
}

//go:noescape
func siftAVX2(to, from *wordList, size int, taken uint64) int

//go:noescape
func countAVX2(c *counters, list *uint64, size int)

//go:noescape
func findAVX2(list *wordList, from, size int, bit uint64) int
