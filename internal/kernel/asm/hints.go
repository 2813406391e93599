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

// columns slides along the sum of some rows of flags, so that shifted views cost
// a shuffle in place of a load that straddles two cache lines.
type columns struct {
	isa
	rows             []reg.Register // each begins one block before its cells
	west, here, east reg.VecVirtual
}

func (t isa) newColumns(rows ...reg.Register) *columns {
	c, origin := &columns{isa: t, rows: rows}, GP64()
	XORQ(origin, origin)
	c.west, c.here = c.sum(origin, -t.bytes), c.sum(origin, 0)
	return c
}

func (c *columns) sum(x reg.Register, offset int) reg.VecVirtual {
	sums := c.vector()
	c.move(byteOf(c.rows[0], x).Offset(block+offset), sums)
	for _, row := range c.rows[1:] {
		VPADDB(byteOf(row, x).Offset(block+offset), sums, sums)
	}
	return sums
}

// aside adds, for each cell, the columns this far to its west and to its east.
func (c *columns) aside(x reg.Register, distance int) reg.VecVirtual {
	c.east = c.sum(x, c.bytes)
	fromWest, fromEast := c.vector(), c.vector()
	Comment("VPALIGNR shifts within 16-byte lanes, so first line up the lanes next door.")
	if c.hasMasks() {
		VALIGNQ(U8(6), c.west, c.here, fromWest)
		VALIGNQ(U8(2), c.here, c.east, fromEast)
	} else {
		VPERM2I128(U8(0x21), c.here, c.west, fromWest)
		VPERM2I128(U8(0x21), c.east, c.here, fromEast)
	}
	VPALIGNR(U8(16-distance), fromWest, c.here, fromWest)
	VPALIGNR(U8(distance), c.here, fromEast, fromEast)
	VPADDB(fromWest, fromEast, fromEast)
	return fromEast
}

func (c *columns) slide() {
	c.move(c.here, c.west)
	c.move(c.east, c.here)
}

func (t isa) boxHints() {
	t.begin("boxHints", "func(dst, above, row, below []byte, zero byte)")
	write, dst, row := t.hintWriter(), base("dst"), base("row")
	three := t.newColumns(base("above"), row, base("below"))
	loop(length("dst"), t.bytes, func(x reg.GPVirtual) {
		counts := three.aside(x, 1)
		VPADDB(three.here, counts, counts)
		write(counts, byteOf(row, x).Offset(block), byteOf(dst, x))
		three.slide()
	})
	end()
}

func (t isa) knightHints() {
	t.begin("knightHints", "func(dst []byte, rows *[5][]byte, zero byte)")
	write, dst, all := t.hintWriter(), base("dst"), Dereference(Param("rows"))
	row := func(i int) reg.Register { return Load(all.Index(i).Base(), GP64()) }
	far, near, middle := t.newColumns(row(0), row(4)), t.newColumns(row(1), row(3)), row(2)
	loop(length("dst"), t.bytes, func(x reg.GPVirtual) {
		counts := far.aside(x, 1)
		VPADDB(near.aside(x, 2), counts, counts)
		write(counts, byteOf(middle, x).Offset(block), byteOf(dst, x))
		far.slide()
		near.slide()
	})
	end()
}
