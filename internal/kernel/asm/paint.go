package main

import (
	"encoding/binary"
	"math/bits"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A painter emits the code for one vector of cells. It returns their labels, and
// the bits of their starts.
type painter func(cells, starts, labels Mem) (reg.VecVirtual, reg.GPVirtual)

func (t isa) paint() {
	t.begin("paint", "func(pixels []int32, cells, starts []uint64, labels []int32, width, stride, bandHeight int) int")
	cells, starts, labels := base("cells"), base("starts"), newList("labels")
	newPainter := paintEight
	if t.hasMasks() {
		newPainter = paintSixteen
	}
	paint := newPainter()
	row, bandLabels, rowsLeft, startsEnd := AllocLocal(8), AllocLocal(8), AllocLocal(8), AllocLocal(8)
	stride, limit := Load(Param("stride"), GP64()), length("starts")
	MOVQ(base("pixels"), row)
	LEAQ(wordOf(starts, limit), limit)
	MOVQ(limit, startsEnd)
	JMP(LabelRef("nextBand"))

	Label("band")
	MOVQ(labels.at, bandLabels)
	MOVQ(Load(Param("bandHeight"), GP64()), rowsLeft)
	Label("row")
	dst := GP64()
	MOVQ(row, dst)
	MOVQ(bandLabels, labels.at)
	loop(stride, 1, func(i reg.GPVirtual) {
		labels.check()
		for x := 0; x < block; x += t.bytes / 4 {
			if x%16 == 0 {
				// A processor waits less for a line that it asked for than for one that a store missed.
				prefetch(Mem{Base: dst, Disp: 4 * x})
			}
			painted, used := paint(wordOf(cells, i).Offset(x/8), wordOf(starts, i).Offset(x/8), labels.next())
			t.move(painted, Mem{Base: dst, Disp: 4 * x})
			labels.advance(used)
		}
		ADDQ(U32(4*block), dst)
	})
	rowBytes := Load(Param("width"), GP64())
	SHLQ(U8(2), rowBytes)
	ADDQ(rowBytes, row)
	LEAQ(wordOf(cells, stride), cells)
	DECQ(rowsLeft)
	JNZ(LabelRef("row"))
	LEAQ(wordOf(starts, stride), starts)

	Label("nextBand")
	CMPQ(starts, startsEnd)
	JLT(LabelRef("band"))
	endOrShort(labels.count("labels"))
}

// paintSixteen counts the starts up to each cell under a mask for each lane.
func paintSixteen() painter {
	through := ZMM()
	VMOVDQU64(constant("through", dwords(16, func(lane int) uint32 { return 2<<lane - 1 })), through)
	return func(cells, starts, labels Mem) (reg.VecVirtual, reg.GPVirtual) {
		index, inside, used := ZMM(), K(), GP64()
		VPBROADCASTW(starts, index)
		VPANDD(through, index, index)
		VPOPCNTD(index, index)
		KMOVW(cells, inside)
		VPERMD_Z(labels, index, inside, index)
		MOVWQZX(starts, used)
		return index, used
	}
}

// paintEight looks the counts up, since AVX2 cannot count bits in lanes.
func paintEight() painter {
	counts := make([]byte, 256*8)
	for i := range counts {
		starts, lane := i/8, i%8
		counts[i] = byte(bits.OnesCount(uint(starts & (2<<lane - 1))))
	}
	table, ownBit := GP64(), YMM()
	LEAQ(constant("prefixCounts", counts), table)
	VMOVDQU(constant("ownBit", dwords(8, func(lane int) uint32 { return 1 << lane })), ownBit)
	return func(cells, starts, labels Mem) (reg.VecVirtual, reg.GPVirtual) {
		index, inside, used := YMM(), YMM(), GP64()
		MOVBQZX(starts, used)
		VPMOVZXBD(Mem{Base: table, Index: used, Scale: 8}, index)
		VPERMD(labels, index, index)
		VPBROADCASTB(cells, inside)
		VPAND(ownBit, inside, inside)
		VPSIGND(inside, index, index) // zero where inside is
		return index, used
	}
}

func dwords(lanes int, value func(lane int) uint32) (data []byte) {
	for lane := range lanes {
		data = binary.LittleEndian.AppendUint32(data, value(lane))
	}
	return data
}
