package main

import (
	"math/bits"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// edges looks up the places of a byte's bits, and stores all eight entries. It
// serves AVX-512 processors too.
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
	place, eight, sixtyFour := avx2.splatDword(0), avx2.splatDword(8), avx2.splatDword(block)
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

func (t isa) splatDword(value uint32) reg.VecVirtual {
	scalar, low, v := GP32(), XMM(), t.vector()
	MOVL(U32(value), scalar)
	VMOVD(scalar, low)
	VPBROADCASTD(low, v)
	return v
}

// A lister emits the work on one word's entries: the inner loops of pickGo and number.
type lister interface {
	pick(dst, labels list, marks, starts reg.Register)
	number(name string, dst list, marks, chosen reg.GPVirtual, last Op)
}

func (t isa) newLister(batch int) lister {
	if t.hasMasks() {
		return newVectorLister()
	}
	return scalarLister{batch}
}

// A scalarLister picks a batch of entries to a turn.
type scalarLister struct{ batch int }

// Once no mark is left, a step picks the word's last label again.
func (l scalarLister) pick(dst, labels list, allMarks, starts reg.Register) {
	out, marks := GP64(), GP64()
	MOVQ(allMarks, marks)
	MOVQ(dst.at, out)
	Label("picking")
	for k := range l.batch {
		index := GP64()
		BLSMSKQ(marks, index)
		ANDQ(starts, index)
		POPCNTQ(index, index)
		MOVL(Mem{Base: labels.at, Index: index, Scale: 4}, index.As32())
		MOVL(index.As32(), Mem{Base: out, Disp: 4 * k})
		BLSRQ(marks, marks)
	}
	LEAQ(Mem{Base: out, Disp: 4 * l.batch}, out)
	JNZ(LabelRef("picking"))
}

// Once no chosen mark is left, a step writes just past the word's entries, which
// the next word will overwrite.
func (scalarLister) number(name string, dst list, marks, chosen reg.GPVirtual, last Op) {
	const batch = 4
	next := GP64()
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
}

func (t isa) pick() {
	t.begin("pick", "func(dst []int32, marks, starts []uint64, labels []int32) int")
	dst, labels, allMarks, allStarts := newList("dst"), newList("labels"), base("marks"), base("starts")
	words := t.newLister(4)
	loop(length("marks"), 1, func(i reg.GPVirtual) {
		marks, starts := GP64(), GP64()
		MOVQ(wordOf(allMarks, i), marks)
		MOVQ(wordOf(allStarts, i), starts)
		TESTQ(marks, marks)
		JZ(LabelRef("done"))
		dst.check()
		labels.check()
		words.pick(dst, labels, marks, starts)
		dst.advance(marks)
		Label("done")
		labels.advance(starts)
	})
	endOrShort(dst.count("dst"))
}

// inherit finishes each word in one visit. So it first counts a band's early
// marks, to know where the late ones' numbers begin.
func (t isa) inherit() {
	t.begin("inherit", "func(dst, above []int32, marks, early, late, startsAbove []uint64, stride, last int) int")
	dst, above := newList("dst"), newList("above")
	words := t.newLister(8)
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
	marks, starts := GP64(), GP64()
	MOVQ(wordOf(base("marks"), i), marks)
	MOVQ(wordOf(base("startsAbove"), i), starts)
	CMPQ(marks, wordOf(base("early"), i))
	JEQ(LabelRef("picked"))
	words.pick(dst, above, marks, starts)
	Label("picked")
	above.advance(starts)
	number := func(name string, last Mem) {
		chosen := GP64()
		MOVQ(wordOf(base(name), i), chosen)
		TESTQ(chosen, chosen)
		JZ(LabelRef(name + "Done"))
		words.number(name, dst, marks, chosen, last)
		Label(name + "Done")
	}
	number("early", lastEarly)
	number("late", lastLate)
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
