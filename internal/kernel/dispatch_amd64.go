//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

func detect() isa {
	switch x := &cpu.X86; {
	case !x.HasAVX2 || !x.HasBMI1 || !x.HasPOPCNT:
		return pureGo
	case x.HasBMI2 && x.HasAVX512F && x.HasAVX512BW &&
		x.HasAVX512VBMI && x.HasAVX512VBMI2 && x.HasAVX512BITALG && x.HasAVX512VPOPCNTDQ:
		return avx512
	}
	return avx2
}

// These are switches, not function values, so that the compiler can see that no
// argument escapes.

func matchBlocks(dst []uint64, text []byte, set *ByteSet) {
	switch best {
	case avx512:
		matchAVX512(dst, text, &set.bitmap)
	case avx2:
		matchAVX2(dst, text, &set.nibbles)
	default:
		matchGo(dst, text, set)
	}
}

func spanBlocks(text []byte, set *ByteSet) int {
	switch best {
	case avx512:
		return spanAVX512(text, &set.bitmap)
	case avx2:
		return spanAVX2(text, &set.nibbles)
	}
	return spanGo(text, set)
}

func flagBlocks(dst, text []byte, b byte) {
	switch best {
	case avx512:
		flagAVX512(dst, text, b)
	case avx2:
		flagAVX2(dst, text, b)
	default:
		flagGo(dst, text, b)
	}
}

func hintBlocks(dst, flags []byte, at *Stencil, zero byte) {
	switch best {
	case avx512:
		hintsAVX512(dst, flags, (*[10]int)(at), zero)
	case avx2:
		hintsAVX2(dst, flags, (*[10]int)(at), zero)
	default:
		hintsGo(dst, flags, at, zero)
	}
}

func boxBlocks(dst, above, row, below []byte, zero byte) {
	switch best {
	case avx512:
		boxHintsAVX512(dst, above, row, below, zero)
	case avx2:
		boxHintsAVX2(dst, above, row, below, zero)
	default:
		boxHintsGo(dst, above, row, below, zero)
	}
}

func knightBlocks(dst []byte, rows *[5][]byte, zero byte) {
	switch best {
	case avx512:
		knightHintsAVX512(dst, rows, zero)
	case avx2:
		knightHintsAVX2(dst, rows, zero)
	default:
		knightHintsGo(dst, rows, zero)
	}
}

func textHintBlocks(dst, text []byte, stride int, reach Reach) int {
	switch {
	case best == pureGo:
		return textHintsGo(dst, text, stride, reach)
	case reach == KnightReach:
		return knightTextAVX2(dst, text, stride)
	}
	return boxTextAVX2(dst, text, stride)
}

func paintBands(c *Canvas, labels []int32) int {
	switch best {
	case avx512:
		return paintAVX512(c.Pixels, c.Cells, c.Starts, labels, c.Width, c.Stride, c.BandHeight)
	case avx2:
		return paintAVX2(c.Pixels, c.Cells, c.Starts, labels, c.Width, c.Stride, c.BandHeight)
	}
	return paintGo(c, labels)
}

func exposeBlocks(dst, cells, cover []uint64, stride int, ignored uint64) {
	switch best {
	case avx512:
		exposeAVX512(dst, cells, cover, stride, ignored)
	case avx2:
		exposeAVX2(dst, cells, cover, stride, ignored)
	default:
		exposeGo(dst, cells, cover, stride, ignored)
	}
}

// AVX2 cannot count bits in lanes.
func countBlocks(words []uint64) int {
	if best == avx512 {
		return countAVX512(words)
	}
	return countGo(words)
}

func edges(dst []int32, row []uint64) int {
	if best >= avx2 {
		return edgesAVX2(dst, row)
	}
	return edgesGo(dst, row)
}

func pick(dst []int32, marks, starts []uint64, labels []int32) int {
	switch best {
	case avx512:
		return pickAVX512(dst, marks, starts, labels)
	case avx2:
		return pickAVX2(dst, marks, starts, labels)
	}
	return pickGo(dst, marks, starts, labels)
}

func inherit(dst, above []int32, b *Bands, last int) int {
	switch best {
	case avx512:
		return inheritAVX512(dst, above, b.Marks, b.Early, b.Late, b.StartsAbove, b.Stride, last)
	case avx2:
		return inheritAVX2(dst, above, b.Marks, b.Early, b.Late, b.StartsAbove, b.Stride, last)
	}
	return inheritGo(dst, above, b, last)
}

func measure(regions []Sums, edges, labels []int32, y int32) int {
	if best >= avx2 && len(regions) > 0 {
		return measureAVX2(&regions[0].DoubleX, len(regions), edges, labels, y)
	}
	return measureGo(regions, edges, labels, y)
}
