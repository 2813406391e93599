package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These kernels serve AVX-512 processors too.

// A neighborhood is the text around a vector of cells.
type neighborhood struct {
	lines         []reg.Register
	x             reg.Register
	mine, lineEnd reg.VecVirtual
}

func (n neighborhood) at(dx, dy int) Mem {
	reach := len(n.lines) / 2
	return byteOf(n.lines[reach+dy], n.x).Offset(reach + dx)
}

// mines returns minus the number of mines in one column of some lines.
func (n neighborhood) mines(dx int, dys ...int) reg.VecVirtual {
	sum := YMM()
	VPCMPEQB(n.at(dx, dys[0]), n.mine, sum)
	for _, dy := range dys[1:] {
		found := YMM()
		VPCMPEQB(n.at(dx, dy), n.mine, found)
		VPADDB(found, sum, sum)
	}
	return sum
}

func boxText() {
	textHints("boxText", 1, func(n neighborhood) []reg.VecVirtual {
		return []reg.VecVirtual{n.mines(-1, -1, 0, 1), n.mines(0, -1, 1), n.mines(1, -1, 0, 1)}
	})
}

func knightText() {
	textHints("knightText", 2, func(n neighborhood) (columns []reg.VecVirtual) {
		for _, side := range []int{-1, 1} {
			near, isEnd := n.mines(2*side, -1, 1), YMM()
			VPCMPEQB(n.at(side, 0), n.lineEnd, isEnd)
			VPANDN(near, isEnd, near)
			columns = append(columns, near, n.mines(side, -2, 2))
		}
		return columns
	})
}

// textHints writes a kernel whose counts are minus the sum of some columns.
func textHints(name string, reach int, columns func(neighborhood) []reg.VecVirtual) {
	avx2.begin(name, "func(dst, text []byte, stride int) int")
	dst, stride := base("dst"), Load(Param("stride"), GP64())
	n := neighborhood{lines: []reg.Register{base("text")}, mine: avx2.splat(U32('*')), lineEnd: avx2.splat(U32('\n'))}
	for y := range 2 * reach {
		next := GP64()
		LEAQ(byteOf(n.lines[y], stride), next)
		n.lines = append(n.lines, next)
	}
	empty, toZero, emptyBit := avx2.splat(U32('.')), avx2.splat(U32('0'-'.')), avx2.splat(U32('*'^'.'))
	done := loop(length("dst"), avx2.bytes, func(x reg.GPVirtual) {
		n.x = x
		prefetch(n.at(0, reach))
		prefetch(byteOf(dst, x))
		text, changes, allowed := YMM(), YMM(), YMM()
		VMOVDQU(n.at(0, 0), text)
		VPXOR(n.at(0, reach), text, changes)
		Comment("The empty bit may change where the cell bit, three higher, is set.")
		VPSRLW(U8(3), text, allowed)
		VPAND(emptyBit, allowed, allowed)
		VPTEST(changes, allowed)
		JCC(LabelRef("return"))

		hints, isEmpty := YMM(), YMM()
		VMOVDQU(toZero, hints)
		for _, column := range columns(n) {
			VPSUBB(column, hints, hints)
		}
		VPCMPEQB(text, empty, isEmpty)
		VPAND(isEmpty, hints, hints)
		VPADDB(text, hints, hints)
		VMOVDQU(hints, byteOf(dst, x))
	})
	Label("return")
	Store(done, ReturnIndex(0))
	end()
}
