package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These kernels are for AVX-512 only.

func loadBytes(name string, value func(i int) int) reg.VecVirtual {
	data, v := make([]byte, 64), ZMM()
	for i := range data {
		data[i] = byte(value(i))
	}
	VMOVDQU64(constant(name, data), v)
	return v
}

// unlessZero skips body for an empty word, as most are where regions are large.
func unlessZero(word Mem, body func()) {
	CMPQ(word, U8(0))
	JEQ(LabelRef("skipped"))
	body()
	Label("skipped")
}

// eachVector has emit fill the entries of one word's marks. Two vectors are filled
// whatever the count, so that the one branch is rarely taken.
func (l list) eachVector(marks Mem, emit func(part int, entries Mem)) {
	l.check()
	count := GP64()
	POPCNTQ(marks, count)
	for part := range block / lanes {
		if part == 2 {
			CMPQ(count, U8(2*lanes))
			JLE(LabelRef("filled"))
		}
		emit(part, l.next().Offset(4*lanes*part))
	}
	Label("filled")
}

// appendMarked packs the bytes of values whose bits are set in marks, widens
// them, and appends what convert makes of them.
func (l list) appendMarked(marks Mem, values reg.VecVirtual, convert func(reg.VecVirtual)) {
	mask, packed := K(), ZMM()
	KMOVQ(marks, mask)
	VPCOMPRESSB_Z(values, mask, packed)
	l.eachVector(marks, func(part int, entries Mem) {
		sixteen, wide := packed.AsX(), ZMM()
		if part > 0 {
			sixteen = XMM()
			VEXTRACTI32X4(U8(part), packed, sixteen)
		}
		VPMOVZXBD(sixteen, wide)
		convert(wide)
		VMOVDQU32(wide, entries)
	})
	l.advance(marks)
}

func splatDword(value uint32) reg.VecVirtual {
	scalar, v := GP32(), ZMM()
	MOVL(U32(value), scalar)
	VPBROADCASTD(scalar, v)
	return v
}

func places() {
	avx512.begin("places", "func(dst []int32, marks []uint64) int")
	dst, marks := newList("dst"), base("marks")
	inWord, wordStart, step := loadBytes("ascending", func(i int) int { return i }), splatDword(0), splatDword(block)
	loop(length("marks"), 1, func(i reg.GPVirtual) {
		unlessZero(wordOf(marks, i), func() {
			dst.appendMarked(wordOf(marks, i), inWord, func(v reg.VecVirtual) { VPADDD(wordStart, v, v) })
		})
		VPADDD(step, wordStart, wordStart)
	})
	endOrShort(dst.n)
}

// prefixCounter returns a function that counts, in byte x of a vector, the bits
// of a word up to and including x: those in x's own byte, plus those in the
// bytes before.
func prefixCounter() func(word Mem) reg.VecVirtual {
	ownByte := loadBytes("ownByte", func(i int) int { return i / 8 })
	throughOwnBit := loadBytes("throughOwnBit", func(i int) int { return 2<<(i%8) - 1 })
	earlierBytes := loadBytes("earlierBytes", func(i int) int { return -min(max(i/8-i%8, 0), 1) })
	lowByte := loadBytes("lowByte", func(i int) int { return i & 8 })
	return func(word Mem) reg.VecVirtual {
		within, before := ZMM(), ZMM()
		VPBROADCASTQ(word, before)
		VPSHUFB(ownByte, before, within)
		VPANDQ(throughOwnBit, within, within)
		VPOPCNTB(within, within)
		VPANDQ(earlierBytes, before, before)
		VPOPCNTQ(before, before)
		VPSHUFB(lowByte, before, before)
		VPADDB(before, within, within)
		return within
	}
}

func pick() {
	avx512.begin("pick", "func(dst []int32, marks, starts []uint64, labels []int32) int")
	dst, labels, marks, starts := newList("dst"), newList("labels"), base("marks"), base("starts")
	prefixCounts, thirtyTwo := prefixCounter(), splatDword(2*lanes)
	loop(length("marks"), 1, func(i reg.GPVirtual) {
		unlessZero(wordOf(marks, i), func() {
			labels.check()
			Comment("A word has at most 32 starts, so it picks from 33 labels.")
			low, high, last := ZMM(), ZMM(), ZMM()
			VMOVDQU32(labels.next(), low)
			VMOVDQU32(labels.next().Offset(4*lanes), high)
			VPBROADCASTD(labels.next().Offset(8*lanes), last)
			dst.appendMarked(wordOf(marks, i), prefixCounts(wordOf(starts, i)), func(index reg.VecVirtual) {
				isLast := K()
				VPTESTMD(thirtyTwo, index, isLast)
				VPERMI2D(high, low, index)
				VMOVDQA32(last, isLast, index)
			})
		})
		labels.advance(wordOf(starts, i))
	})
	endOrShort(dst.n)
}

func issue() {
	avx512.begin("issue", "func(list []int32, marks, chosen []uint64, last int) int")
	entries, marks, chosen, last := newList("list"), base("marks"), base("chosen"), GP64()
	Load(Param("last"), last)
	fromOne := ZMM()
	VMOVDQU32(constant("fromOne", dwords(lanes, func(lane int) uint32 { return uint32(lane + 1) })), fromOne)
	loop(length("marks"), 1, func(i reg.GPVirtual) {
		unlessZero(wordOf(chosen, i), func() {
			Comment("One bit for each entry: whether it is chosen.")
			isChosen := GP64()
			MOVQ(wordOf(chosen, i), isChosen)
			PEXTQ(wordOf(marks, i), isChosen, isChosen)
			entries.eachVector(wordOf(marks, i), func(_ int, part Mem) {
				bits, mask, numbers := GP64(), K(), ZMM()
				MOVWQZX(isChosen.As16(), bits)
				SHRQ(U8(lanes), isChosen)
				KMOVW(bits.As32(), mask)
				VPBROADCASTD(last.As32(), numbers)
				VPADDD(fromOne, numbers, numbers)
				VPEXPANDD(numbers, mask, numbers)
				VMOVDQU32(numbers, mask, part)
				POPCNTQ(bits, bits)
				ADDQ(bits, last)
			})
		})
		entries.advance(wordOf(marks, i))
	})
	endOrShort(last)
}
