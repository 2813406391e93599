package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A matcher tests a block of text against a byte set, and returns a bit for each
// byte.
type matcher func(text Mem) reg.GPVirtual

func (t isa) matcher() matcher {
	table := Mem{Base: Load(Param("table"), GP64())}
	powers := t.table(constant("powers", []byte{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128}))
	if t.hasMasks() {
		return bitmapMatcher(table, powers)
	}
	return nibbleMatcher(table, powers)
}

// bitmapMatcher takes the set as 256 bits. A byte's top five bits look up eight
// of them, and its low three pick one. VPERMB reads six bits of an index, so
// both tables repeat.
func bitmapMatcher(table Mem, powers reg.VecVirtual) matcher {
	bitmap := ZMM()
	VBROADCASTI64X4(table, bitmap)
	return func(text Mem) reg.GPVirtual {
		bytes, eight, bit, mask, members := ZMM(), ZMM(), ZMM(), K(), GP64()
		VMOVDQU64(text, bytes)
		VPSRLW(U8(3), bytes, eight)
		VPERMB(bitmap, eight, eight)
		VPERMB(powers, bytes, bit)
		VPTESTMB(bit, eight, mask)
		KMOVQ(mask, members)
		return members
	}
}

// nibbleMatcher makes do with VPSHUFB, which looks up only 16 bytes:
//
//	byte     1 hhh llll
//	         │  │   └── column = table[16*top bit + llll]
//	         │  └────── bit    = 1 << hhh
//	         └───────── VPSHUFB gives 0 where this is set, so each half of the
//	                    table answers only for its own bytes
func nibbleMatcher(table Mem, powers reg.VecVirtual) matcher {
	lowHalf, highHalf := avx2.table(table), avx2.table(table.Offset(16))
	topBit, lowNibble := avx2.splat(U32(0x80)), avx2.splat(U32(0x0f))
	half := func(text Mem) reg.GPVirtual {
		bytes, column, other, bit, members := YMM(), YMM(), YMM(), YMM(), GP64()
		VMOVDQU(text, bytes)
		VPSHUFB(bytes, lowHalf, column)
		VPXOR(bytes, topBit, other)
		VPSHUFB(other, highHalf, other)
		VPOR(other, column, column)
		VPSRLW(U8(4), bytes, bit)
		VPAND(lowNibble, bit, bit)
		VPSHUFB(bit, powers, bit)
		VPAND(bit, column, column)
		VPCMPEQB(bit, column, column)
		VPMOVMSKB(column, members.As32())
		return members
	}
	return func(text Mem) reg.GPVirtual {
		low, high := half(text), half(text.Offset(avx2.bytes))
		SHLQ(U8(32), high)
		ORQ(high, low)
		return low
	}
}

func (t isa) match() {
	t.begin("match", "func(dst []uint64, text []byte, table *[32]byte)")
	dst, text, members := base("dst"), base("text"), t.matcher()
	loop(length("dst"), 1, func(i reg.GPVirtual) {
		prefetch(Mem{Base: text})
		MOVQ(members(Mem{Base: text}), wordOf(dst, i))
		ADDQ(U8(block), text)
	})
	end()
}

func (t isa) span() {
	t.begin("span", "func(text []byte, table *[32]byte) int")
	text, members := base("text"), t.matcher()
	var word reg.GPVirtual
	n := loop(length("text"), block, func(x reg.GPVirtual) {
		prefetch(byteOf(text, x))
		word = members(byteOf(text, x))
		Comment("Adding 1 clears a word of members, or else sets the first stray's bit.")
		INCQ(word)
		JNZ(LabelRef("stray"))
	})
	Label("return")
	Store(n, ReturnIndex(0))
	end()
	Label("stray")
	TZCNTQ(word, word)
	ADDQ(word, n)
	JMP(LabelRef("return"))
}
