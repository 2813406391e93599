package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These kernels serve AVX-512 processors too.

// A neighborhood is the text around a vector of cells.
type neighborhood struct {
	lines  []reg.Register
	x      reg.Register
	offset int
}

func (n neighborhood) at(dx, dy int) Mem {
	reach := len(n.lines) / 2
	return byteOf(n.lines[reach+dy], n.x).Offset(n.offset + reach + dx)
}

// A counter emits the code that counts the mines around one vector after another.
type counter func(neighborhood) reg.VecVirtual

// newBoxCounter looks a column's mines up by how far its sum falls short of three
// '.'. With the bias, a column of line ends sets the top bit, for which VPSHUFB gives 0.
func newBoxCounter(start neighborhood) counter {
	const bias = 0x20
	full := avx2.splat(U32(3*'.' + bias))
	mines := avx2.table(constant("minesInColumn", []byte{4: 1, 8: 2, 12: 3, 15: 0}))
	columns := func(n neighborhood, dx int) reg.VecVirtual {
		sum := YMM()
		VPSUBB(n.at(dx, -1), full, sum)
		VPSUBB(n.at(dx, 0), sum, sum)
		VPSUBB(n.at(dx, 1), sum, sum)
		VPSHUFB(sum, mines, sum)
		return sum
	}
	Comment("The first two columns go to the end of the vector before.")
	previous := columns(start, -1)
	VPBROADCASTW(previous.AsX(), previous)
	return func(n neighborhood) reg.VecVirtual {
		east, before, middle, counts := columns(n, 1), YMM(), YMM(), YMM()
		VPERM2I128(U8(0x21), east, previous, before)
		VPALIGNR(U8(15), before, east, middle)
		VPALIGNR(U8(14), before, east, counts)
		VPADDB(middle, counts, counts)
		VPADDB(east, counts, counts)
		VMOVDQU(east, previous)
		return counts
	}
}

// newKnightCounter compares each jump with '*', which gives -1 for a mine.
func newKnightCounter(neighborhood) counter {
	mine, lineEnd := avx2.splat(U32('*')), avx2.splat(U32('\n'))
	return func(n neighborhood) reg.VecVirtual {
		pair := func(dx, dy int) reg.VecVirtual {
			upper, lower := YMM(), YMM()
			VPCMPEQB(n.at(dx, -dy), mine, upper)
			VPCMPEQB(n.at(dx, dy), mine, lower)
			VPADDB(lower, upper, upper)
			return upper
		}
		counts := YMM()
		VPXOR(mine, mine, counts)
		for _, side := range []int{-1, 1} {
			near, isEnd := pair(2*side, 1), YMM()
			VPCMPEQB(n.at(side, 0), lineEnd, isEnd)
			VPANDN(near, isEnd, near)
			VPSUBB(near, counts, counts)
			VPSUBB(pair(side, 2), counts, counts)
		}
		return counts
	}
}

// textHints writes a block before it knows whether the block passes the check.
func textHints(name string, reach int, newCounter func(start neighborhood) counter) {
	avx2.begin(name, "func(dst, text []byte, stride int) int")
	dst, stride := base("dst"), Load(Param("stride"), GP64())
	n := neighborhood{lines: []reg.Register{base("text")}, x: GP64()}
	XORQ(n.x, n.x)
	for y := range 2 * reach {
		next := GP64()
		LEAQ(byteOf(n.lines[y], stride), next)
		n.lines = append(n.lines, next)
	}
	count := newCounter(n)
	empty, toZero, emptyBit := avx2.splat(U32('.')), avx2.splat(U32('0'-'.')), avx2.splat(U32('*'^'.'))
	done := loop(length("dst"), block, func(x reg.GPVirtual) {
		n.x = x
		prefetch(n.at(0, reach))
		prefetch(byteOf(dst, x))
		var faults []reg.VecVirtual
		for n.offset = 0; n.offset < block; n.offset += avx2.bytes {
			text, changes, allowed, isEmpty := YMM(), YMM(), YMM(), YMM()
			VMOVDQU(n.at(0, 0), text)
			VPXOR(n.at(0, reach), text, changes)
			Comment("The empty bit may change where the cell bit, three higher, is set.")
			VPSRLW(U8(3), text, allowed)
			VPAND(emptyBit, allowed, allowed)
			VPANDN(changes, allowed, changes)
			faults = append(faults, changes)

			hints := count(n)
			VPADDB(toZero, hints, hints)
			VPCMPEQB(text, empty, isEmpty)
			VPAND(isEmpty, hints, hints)
			VPADDB(text, hints, hints)
			VMOVDQU(hints, byteOf(dst, x).Offset(n.offset))
		}
		VPOR(faults[0], faults[1], faults[1])
		VPTEST(faults[1], faults[1])
		JNZ(LabelRef("return"))
	})
	Label("return")
	Store(done, ReturnIndex(0))
	end()
}
