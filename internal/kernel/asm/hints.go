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
		t.xor(byteOf(text, x), wanted, flags)
		Comment("With saturation, 1 minus a byte is 1 for zero and 0 for the rest.")
		VPSUBUSB(flags, one, flags)
		t.move(flags, byteOf(dst, x))
	})
	end()
}

// hintWriter returns a function that stores the characters for a vector of counts
// and the cells' own flags. A count looks up its character, and a mine raises the
// count to 15.
func (t isa) hintWriter() func(counts reg.VecVirtual, flags, dst Mem) {
	plain := t.table(constant("characters", []byte("\x00123456789******")))
	characters := t.splat(byteParam("zero"))
	t.and(t.table(constant("firstByte", []byte{0xff, 15: 0})), characters, characters)
	t.or(plain, characters, characters)
	mineIndex := t.table(constant("mineIndex", []byte{0, 15, 15: 0}))
	return func(counts reg.VecVirtual, flags, dst Mem) {
		mines := t.vector()
		VPSHUFB(flags, mineIndex, mines)
		t.or(mines, counts, counts)
		VPSHUFB(counts, characters, counts)
		prefetch(dst)
		t.move(counts, dst)
	}
}

func (t isa) hints() {
	t.begin("hints", "func(dst, flags []byte, at *[10]int, zero byte)")
	write, at, flags := t.hintWriter(), Mem{Base: Load(Param("at"), GP64())}, base("flags")
	var views [10]reg.GPVirtual
	for i := range views {
		views[i] = GP64()
		MOVQ(at.Offset(8*i), views[i])
		ADDQ(flags, views[i])
	}
	dst := base("dst")
	loop(length("dst"), t.bytes, func(x reg.GPVirtual) {
		counts := t.vector()
		t.move(byteOf(views[1], x), counts)
		for _, view := range views[2:] {
			VPADDB(byteOf(view, x), counts, counts)
		}
		write(counts, byteOf(views[0], x), byteOf(dst, x))
	})
	end()
}

func (t isa) boxHints() {
	t.begin("boxHints", "func(dst, above, row, below []byte, zero byte)")
	write, dst, above, row, below := t.hintWriter(), base("dst"), base("above"), base("row"), base("below")
	columns := func(x reg.Register, offset int) reg.VecVirtual {
		sums := t.vector()
		t.move(byteOf(above, x).Offset(block+offset), sums)
		VPADDB(byteOf(row, x).Offset(block+offset), sums, sums)
		VPADDB(byteOf(below, x).Offset(block+offset), sums, sums)
		return sums
	}
	origin := GP64()
	XORQ(origin, origin)
	west, here := columns(origin, -t.bytes), columns(origin, 0)
	loop(length("dst"), t.bytes, func(x reg.GPVirtual) {
		east, fromWest, fromEast := columns(x, t.bytes), t.vector(), t.vector()
		Comment("VPALIGNR shifts within 16-byte lanes, so first line up the lanes next door.")
		if t.hasMasks() {
			VALIGNQ(U8(6), west, here, fromWest)
			VALIGNQ(U8(2), here, east, fromEast)
		} else {
			VPERM2I128(U8(0x21), here, west, fromWest)
			VPERM2I128(U8(0x21), east, here, fromEast)
		}
		VPALIGNR(U8(15), fromWest, here, fromWest)
		VPALIGNR(U8(1), here, fromEast, fromEast)
		VPADDB(fromWest, fromEast, fromEast)
		VPADDB(here, fromEast, fromEast)
		write(fromEast, byteOf(row, x).Offset(block), byteOf(dst, x))
		t.move(here, west)
		t.move(east, here)
	})
	end()
}
