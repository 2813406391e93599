package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func byteParam(name string) reg.Register {
	value := GP32()
	Load(Param(name), value)
	return value
}

func (t isa) flag() {
	t.begin("flag", "func(dst, text []byte, b byte)")
	dst, text := base("dst"), base("text")
	wanted, one := t.splat(byteParam("b")), t.splat(U32(1))
	loop(length("text"), t.bytes, func(x reg.GPVirtual) {
		flags := t.vector()
		t.xor(Mem{Base: text, Index: x, Scale: 1}, wanted, flags)
		Comment("With saturation, 1 minus a byte is 1 for zero and 0 for the rest.")
		VPSUBUSB(flags, one, flags)
		t.move(flags, Mem{Base: dst, Index: x, Scale: 1})
	})
	end()
}

func (t isa) hints() {
	t.begin("hints", "func(dst, flags []byte, at *[10]int, zero byte)")
	Comment("A count looks up its character. A mine raises the count to 15.")
	characters := XMM()
	VMOVDQU(constant("characters", []byte("0123456789******")), characters)
	VPINSRB(U8(0), byteParam("zero"), characters, characters)
	scratch := AllocLocal(16)
	VMOVDQU(characters, scratch)
	table, mineIndex := t.table(scratch), t.table(constant("mineIndex", []byte{0, 15, 15: 0}))

	at, flags := Mem{Base: Load(Param("at"), GP64())}, base("flags")
	var views [10]reg.GPVirtual
	for i := range views {
		views[i] = GP64()
		MOVQ(at.Offset(8*i), views[i])
		ADDQ(flags, views[i])
	}
	dst := base("dst")
	loop(length("dst"), t.bytes, func(x reg.GPVirtual) {
		view := func(i int) Mem { return Mem{Base: views[i], Index: x, Scale: 1} }
		counts, mines := t.vector(), t.vector()
		t.move(view(1), counts)
		for i := 2; i < len(views); i++ {
			VPADDB(view(i), counts, counts)
		}
		VPSHUFB(view(0), mineIndex, mines)
		VPMAXUB(mines, counts, counts)
		VPSHUFB(counts, table, counts)
		t.move(counts, Mem{Base: dst, Index: x, Scale: 1})
	})
	end()
}
