package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// lanes is how many entries of a list fit in an AVX-512 vector.
const lanes = 16

// A vectorLister makes all of a word's entries with no loop. Its fields are constants.
type vectorLister struct {
	ownByte, throughOwnBit, earlierBytes, lowByte reg.VecVirtual
	thirtyTwo, fromOne                            reg.VecVirtual
}

func newVectorLister() vectorLister {
	fromOne := ZMM()
	VMOVDQU32(constant("fromOne", dwords(lanes, func(lane int) uint32 { return uint32(lane + 1) })), fromOne)
	return vectorLister{
		ownByte:       loadBytes("ownByte", func(i int) int { return i / 8 }),
		throughOwnBit: loadBytes("throughOwnBit", func(i int) int { return 2<<(i%8) - 1 }),
		earlierBytes:  loadBytes("earlierBytes", func(i int) int { return -min(max(i/8-i%8, 0), 1) }),
		lowByte:       loadBytes("lowByte", func(i int) int { return i & 8 }),
		thirtyTwo:     avx512.splatDword(2 * lanes),
		fromOne:       fromOne,
	}
}

func loadBytes(name string, value func(i int) int) reg.VecVirtual {
	data, v := make([]byte, 64), ZMM()
	for i := range data {
		data[i] = byte(value(i))
	}
	VMOVDQU64(constant(name, data), v)
	return v
}

// prefixCounts counts, in byte x of a vector, the bits of a word up to and
// including x: those in x's own byte, plus those in the bytes before.
func (l vectorLister) prefixCounts(word reg.Register) reg.VecVirtual {
	within, before := ZMM(), ZMM()
	VPBROADCASTQ(word, before)
	VPSHUFB(l.ownByte, before, within)
	VPANDQ(l.throughOwnBit, within, within)
	VPOPCNTB(within, within)
	VPANDQ(l.earlierBytes, before, before)
	VPOPCNTQ(before, before)
	VPSHUFB(l.lowByte, before, before)
	VPADDB(before, within, within)
	return within
}

// eachVector has emit fill the entries of one word's marks. Two vectors are filled
// whatever the count, so that the one branch is rarely taken.
func eachVector(name string, dst list, marks reg.Register, emit func(part int, entries Mem)) {
	for part := range block / lanes {
		if part == 2 {
			count := GP64()
			POPCNTQ(marks, count)
			CMPQ(count, U8(2*lanes))
			JLE(LabelRef(name + "Filled"))
		}
		emit(part, dst.next().Offset(4*lanes*part))
	}
	Label(name + "Filled")
}

// A word has at most 32 starts, so it picks from 33 labels. The marks' counts of
// starts are packed together, and index them.
func (l vectorLister) pick(dst, labels list, marks, starts reg.Register) {
	low, high, last := ZMM(), ZMM(), ZMM()
	VMOVDQU32(labels.next(), low)
	VMOVDQU32(labels.next().Offset(4*lanes), high)
	VPBROADCASTD(labels.next().Offset(8*lanes), last)
	isMark, packed := K(), l.prefixCounts(starts)
	KMOVQ(marks, isMark)
	VPCOMPRESSB_Z(packed, isMark, packed)
	eachVector("pick", dst, marks, func(part int, entries Mem) {
		sixteen, index, isLast := packed.AsX(), ZMM(), K()
		if part > 0 {
			sixteen = XMM()
			VEXTRACTI32X4(U8(part), packed, sixteen)
		}
		VPMOVZXBD(sixteen, index)
		VPTESTMD(l.thirtyTwo, index, isLast)
		VPERMI2D(high, low, index)
		VMOVDQA32(last, isLast, index)
		VMOVDQU32(index, entries)
	})
}

// The next numbers are spread out to the lanes of the chosen entries.
func (l vectorLister) number(name string, dst list, marks, chosen reg.GPVirtual, last Op) {
	used := GP64()
	MOVQ(last, used)
	PEXTQ(marks, chosen, chosen) // now a bit for each entry
	eachVector(name, dst, marks, func(_ int, entries Mem) {
		sixteen, isChosen, numbers := GP64(), K(), ZMM()
		MOVWQZX(chosen.As16(), sixteen)
		SHRQ(U8(lanes), chosen)
		KMOVW(sixteen.As32(), isChosen)
		VPBROADCASTD(used.As32(), numbers)
		VPADDD(l.fromOne, numbers, numbers)
		VPEXPANDD(numbers, isChosen, numbers)
		VMOVDQU32(numbers, isChosen, entries)
		POPCNTQ(sixteen, sixteen)
		ADDQ(sixteen, used)
	})
	MOVQ(used, last)
}
