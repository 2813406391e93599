package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func count() {
	avx512.begin("count", "func(words []uint64) int")
	words, sums := base("words"), ZMM()
	VPXORQ(sums, sums, sums)
	loop(length("words"), 8, func(i reg.GPVirtual) {
		counts := ZMM()
		VPOPCNTQ(wordOf(words, i), counts)
		VPADDQ(counts, sums, sums)
	})
	Comment("Add up the lanes by rotating them by 4, 2 and 1.")
	for _, turn := range []U8{4, 2, 1} {
		turned := ZMM()
		VALIGNQ(turn, sums, sums, turned)
		VPADDQ(turned, sums, sums)
	}
	total := GP64()
	VMOVQ(sums.AsX(), total)
	Store(total, ReturnIndex(0))
	end()
}

func (t isa) expose() {
	t.begin("expose", "func(dst, cells, cover []uint64, stride int, ignored uint64)")
	dst, cells, above, stride := base("dst"), base("cells"), base("cover"), Load(Param("stride"), GP64())
	row, below := GP64(), GP64()
	LEAQ(wordOf(above, stride), row)
	LEAQ(wordOf(row, stride), below)
	ignoredWord := GP64()
	Load(Param("ignored"), ignoredWord)
	ignored := t.splat(ignoredWord.As32())
	loop(length("dst"), t.bytes/8, func(i reg.GPVirtual) {
		// Loading a word further on gives each lane its neighbour.
		flankAt := func(word int) (flank, vertical reg.VecVirtual) {
			flank, vertical = t.vector(), t.vector()
			t.move(wordOf(above, i).Offset(8*word), vertical)
			t.and(wordOf(below, i).Offset(8*word), vertical, vertical)
			t.or(ignored, vertical, flank)
			t.and(wordOf(row, i).Offset(8*word), flank, flank)
			return flank, vertical
		}
		west, _ := flankAt(0)
		flank, enclosed := flankAt(1)
		east, _ := flankAt(2)
		shifted := t.vector()
		VPSRLQ(U8(63), west, west)
		VPSLLQ(U8(1), flank, shifted)
		t.or(shifted, west, west)
		VPSLLQ(U8(63), east, east)
		VPSRLQ(U8(1), flank, shifted)
		t.or(shifted, east, east)
		t.and(west, enclosed, enclosed)
		t.and(east, enclosed, enclosed)
		t.andNot(wordOf(cells, i), enclosed, enclosed)
		t.move(enclosed, wordOf(dst, i))
	})
	end()
}
