package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// matcher loads a byte set, and returns a function that tests a block of text
// against it. The set is a 16×16 table of bits. A byte's low nibble looks up a
// column, and its high nibble picks the bit:
//
//	byte     1 hhh llll
//	         │  │   └── column = nibbles[top bit][llll]
//	         │  └────── bit    = 1 << hhh
//	         └───────── VPSHUFB gives 0 where this is set, so each half of the
//	                    table answers only for its own bytes
func (t isa) matcher() func(text Mem) reg.GPVirtual {
	nibbles := Mem{Base: Load(Param("nibbles"), GP64())}
	lowHalf, highHalf := t.table(nibbles), t.table(nibbles.Offset(16))
	powers := t.table(constant("powers", []byte{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128}))
	topBit, lowNibble := t.splat(U32(0x80)), t.splat(U32(0x0f))

	test := func(text Mem) reg.GPVirtual {
		bytes, column, other, bit := t.vector(), t.vector(), t.vector(), t.vector()
		t.move(text, bytes)
		VPSHUFB(bytes, lowHalf, column)
		t.xor(bytes, topBit, other)
		VPSHUFB(other, highHalf, other)
		t.xor(other, column, column)
		VPSRLW(U8(4), bytes, bit)
		t.and(lowNibble, bit, bit)
		VPSHUFB(bit, powers, bit)

		members := GP64()
		if t.hasMasks() {
			mask := K()
			VPTESTMB(bit, column, mask)
			KMOVQ(mask, members)
		} else {
			VPAND(bit, column, column)
			VPCMPEQB(bit, column, column)
			VPMOVMSKB(column, members.As32())
		}
		return members
	}
	if t.bytes == block {
		return test
	}
	return func(text Mem) reg.GPVirtual {
		low, high := test(text), test(text.Offset(t.bytes))
		SHLQ(U8(32), high)
		ORQ(high, low)
		return low
	}
}

func (t isa) match() {
	t.begin("match", "func(dst []uint64, text []byte, nibbles *[2][16]byte)")
	dst, text, members := base("dst"), base("text"), t.matcher()
	loop(length("dst"), 1, func(i reg.GPVirtual) {
		MOVQ(members(Mem{Base: text}), Mem{Base: dst, Index: i, Scale: 8})
		ADDQ(U8(block), text)
	})
	end()
}

func (t isa) span() {
	t.begin("span", "func(text []byte, nibbles *[2][16]byte) int")
	text, members := base("text"), t.matcher()
	n := loop(length("text"), block, func(x reg.GPVirtual) {
		word := members(Mem{Base: text, Index: x, Scale: 1})
		Comment("Adding 1 clears a word of members, or else sets the first stray's bit.")
		INCQ(word)
		JZ(LabelRef("next"))
		TZCNTQ(word, word)
		ADDQ(word, x)
		JMP(LabelRef("done"))
		Label("next")
	})
	Store(n, ReturnIndex(0))
	end()
}
