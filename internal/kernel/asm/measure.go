package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// measure works out four runs' terms side by side, and then adds each to its
// region in two halves of 16 bytes: the sums, and the area with the box.
func measure() {
	const runs = 4
	avx2.begin("measure", "func(regions *int64, count int, edges, labels []int32, y int32) int")
	regions, count, edges, labels, limit := Load(Param("regions"), GP64()), Load(Param("count"), GP64()), base("edges"), base("labels"), length("labels")
	ANDQ(I8(-runs), limit)
	y, minusOne, row := YMM(), YMM(), XMM()
	VMOVD(Load(Param("y"), GP32()), row)
	VPBROADCASTD(row, y)
	VPCMPEQD(y, y, minusOne)
	done := loop(limit, runs, func(i reg.GPVirtual) {
		var indexes [runs]reg.GPVirtual
		for k := range indexes {
			indexes[k] = GP64()
			MOVL(Mem{Base: labels, Index: i, Scale: 4, Disp: 4 * k}, indexes[k].As32())
			DECQ(indexes[k])
			CMPQ(indexes[k], count)
			JCC(LabelRef("return"))
			LEAQ(Mem{Base: indexes[k], Index: indexes[k], Scale: 4}, indexes[k])
		}
		Comment("Each run has a lane of 64 bits, and its left edge is the low half.")
		pairs, right, length, sumX, sumY := YMM(), YMM(), YMM(), YMM(), YMM()
		VMOVDQU(wordOf(edges, i), pairs)
		VPSRLQ(U8(32), pairs, right)
		VPSUBD(pairs, right, length)
		VPADDD(pairs, right, sumX)
		VPADDD(minusOne, sumX, sumX)
		VPMULUDQ(length, sumX, sumX)
		VPMULUDQ(length, y, sumY)
		VPBLENDD(U8(0b10101010), y, length, length)
		for parity, unpack := range []func(...Op){VPUNPCKLQDQ, VPUNPCKHQDQ} {
			sums, box := YMM(), YMM()
			unpack(sumY, sumX, sums)
			unpack(pairs, length, box)
			addRun(wordOf(regions, indexes[parity]), sums.AsX(), box.AsX())
			VEXTRACTI128(U8(1), sums, sums.AsX())
			VEXTRACTI128(U8(1), box, box.AsX())
			addRun(wordOf(regions, indexes[2+parity]), sums.AsX(), box.AsX())
		}
	})
	Label("return")
	Store(done, ReturnIndex(0))
	end()
}

// addRun takes a box as length, y, left and right.
func addRun(region Mem, sums, box reg.Register) {
	total, old, area, left := XMM(), XMM(), XMM(), XMM()
	VPADDQ(region, sums, total)
	VMOVDQU(total, region)
	VMOVDQU(region.Offset(16), old)
	VPADDD(old, box, area)
	VPMINSD(old, box, left)
	VPMAXSD(old, box, old)
	VPBLENDD(U8(0b0001), area, old, old)
	VPBLENDD(U8(0b0100), left, old, old)
	VMOVDQU(old, region.Offset(16))
}
