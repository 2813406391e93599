package main

import (
	"math/bits"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These kernels serve AVX-512 processors too.

// edges looks up the places of a byte's bits, and stores all eight entries.
func edges() {
	avx2.begin("edges", "func(dst []int32, row []uint64) int")
	places := make([]byte, 256*8)
	for b := range 256 {
		entry := 8 * b
		for rest := uint(b); rest != 0; rest &= rest - 1 {
			places[entry] = byte(bits.TrailingZeros(rest))
			entry++
		}
	}
	dst, row, table, west := newList("dst"), base("row"), GP64(), GP64()
	LEAQ(constant("places", places), table)
	XORQ(west, west)
	place, eight, sixtyFour := splatDword(0), splatDword(8), splatDword(block)
	loop(length("row"), 1, func(i reg.GPVirtual) {
		cells, changes := GP64(), GP64()
		MOVQ(wordOf(row, i), cells)
		LEAQ(Mem{Base: west, Index: cells, Scale: 2}, changes)
		MOVQ(cells, west)
		SHRQ(U8(block-1), west)
		XORQ(cells, changes)
		JNZ(LabelRef("changed"))
		VPADDD(sixtyFour, place, place)
		JMP(LabelRef("done"))
		Label("changed")
		dst.check()
		for range block / 8 {
			low, entries := GP64(), YMM()
			MOVBQZX(changes.As8(), low)
			SHRQ(U8(8), changes)
			VPMOVZXBD(Mem{Base: table, Index: low, Scale: 8}, entries)
			VPADDD(place, entries, entries)
			VMOVDQU(entries, dst.next())
			VPADDD(eight, place, place)
			dst.advance(low)
		}
		Label("done")
	})
	endOrShort(dst.count("dst"))
}

func splatDword(value uint32) reg.VecVirtual {
	scalar, low, v := GP32(), XMM(), YMM()
	MOVL(U32(value), scalar)
	VMOVD(scalar, low)
	VPBROADCASTD(low, v)
	return v
}

// pickWord emits pickGo's inner loop, a batch of entries to a turn, and uses up
// marks. Once no mark is left, a step picks the word's last label again.
func pickWord(dst, labels list, marks, starts reg.Register, batch int) {
	out := GP64()
	MOVQ(dst.at, out)
	Label("picking")
	for k := range batch {
		index := GP64()
		BLSMSKQ(marks, index)
		ANDQ(starts, index)
		POPCNTQ(index, index)
		MOVL(Mem{Base: labels.at, Index: index, Scale: 4}, index.As32())
		MOVL(index.As32(), Mem{Base: out, Disp: 4 * k})
		BLSRQ(marks, marks)
	}
	LEAQ(Mem{Base: out, Disp: 4 * batch}, out)
	JNZ(LabelRef("picking"))
}

func pick() {
	avx2.begin("pick", "func(dst []int32, marks, starts []uint64, labels []int32) int")
	dst, labels, allMarks, allStarts := newList("dst"), newList("labels"), base("marks"), base("starts")
	loop(length("marks"), 1, func(i reg.GPVirtual) {
		marks, starts := GP64(), GP64()
		MOVQ(wordOf(allMarks, i), marks)
		MOVQ(wordOf(allStarts, i), starts)
		TESTQ(marks, marks)
		JZ(LabelRef("done"))
		dst.check()
		labels.check()
		pickWord(dst, labels, marks, starts, 4)
		dst.advance(wordOf(allMarks, i))
		Label("done")
		labels.advance(starts)
	})
	endOrShort(dst.count("dst"))
}

// numberWord emits number's inner loop. Once no chosen mark is left, a step
// writes just past the word's entries, which the next word will overwrite.
func numberWord(name string, dst list, marks reg.Register, chosenAt, last Op) {
	const batch = 4
	chosen, next := GP64(), GP64()
	MOVQ(chosenAt, chosen)
	TESTQ(chosen, chosen)
	JZ(LabelRef(name + "Done"))
	MOVQ(last, next)
	count := GP64()
	POPCNTQ(chosen, count)
	ADDQ(count, last)
	Label(name)
	for range batch {
		lowest, index := GP64(), GP64()
		INCQ(next)
		LEAQ(Mem{Base: chosen, Disp: -1}, lowest)
		ANDNQ(lowest, chosen, index) // the bits below the lowest chosen one
		ANDQ(marks, index)
		POPCNTQ(index, index)
		MOVL(next.As32(), Mem{Base: dst.at, Index: index, Scale: 4})
		ANDQ(lowest, chosen)
	}
	JNZ(LabelRef(name))
	Label(name + "Done")
}

// inherit finishes each word in one visit. So it first counts a band's early
// marks, to know where the late ones' numbers begin.
func inherit() {
	avx2.begin("inherit", "func(dst, above []int32, marks, early, late, startsAbove []uint64, stride, last int) int")
	dst, above := newList("dst"), newList("above")
	// There are too few registers to keep these in.
	lastEarly, lastLate, bandEnd := AllocLocal(8), AllocLocal(8), AllocLocal(8)
	i := GP64()
	XORQ(i, i)
	MOVQ(Load(Param("last"), GP64()), lastLate)
	JMP(LabelRef("nextBand"))

	Label("band")
	total, j, end := GP64(), GP64(), Load(Param("stride"), GP64())
	MOVQ(lastLate, total)
	MOVQ(total, lastEarly)
	ADDQ(i, end)
	MOVQ(end, bandEnd)
	MOVQ(i, j)
	allEarly := base("early")
	Label("count")
	count := GP64()
	MOVQ(wordOf(allEarly, j), count)
	POPCNTQ(count, count)
	ADDQ(count, total)
	INCQ(j)
	CMPQ(j, end)
	JLT(LabelRef("count"))
	MOVQ(total, lastLate)

	Label("word")
	dst.check()
	above.check()
	PREFETCHT0(dst.next().Offset(2048))
	marks, rest, starts := GP64(), GP64(), GP64()
	MOVQ(wordOf(base("marks"), i), marks)
	MOVQ(wordOf(base("startsAbove"), i), starts)
	MOVQ(marks, rest)
	CMPQ(marks, wordOf(base("early"), i))
	JEQ(LabelRef("picked"))
	pickWord(dst, above, rest, starts, 8)
	Label("picked")
	above.advance(starts)
	numberWord("numberEarly", dst, marks, wordOf(base("early"), i), lastEarly)
	numberWord("numberLate", dst, marks, wordOf(base("late"), i), lastLate)
	dst.advance(marks)
	INCQ(i)
	CMPQ(i, bandEnd)
	JLT(LabelRef("word"))

	Label("nextBand")
	CMPQ(i, length("marks"))
	JLT(LabelRef("band"))
	result := GP64()
	MOVQ(lastLate, result)
	endOrShort(result)
}
