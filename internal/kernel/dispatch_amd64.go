//go:build !purego

package kernel

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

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

func paintBlocks(dst []int32, cells, starts []uint64, labels []int32, uncached bool) int {
	// Stores that bypass the cache must be aligned.
	uncached = uncached && uintptr(unsafe.Pointer(unsafe.SliceData(dst)))%64 == 0
	switch {
	case best == avx512 && uncached:
		return paintUncachedAVX512(dst, cells, starts, labels)
	case best == avx512:
		return paintAVX512(dst, cells, starts, labels)
	case best == avx2 && uncached:
		return paintUncachedAVX2(dst, cells, starts, labels)
	case best == avx2:
		return paintAVX2(dst, cells, starts, labels)
	}
	return paintGo(dst, cells, starts, labels)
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

// AVX2 can neither count bits in lanes nor pack lanes by a mask.

func countBlocks(words []uint64) int {
	if best == avx512 {
		return countAVX512(words)
	}
	return countGo(words)
}

func places(dst []int32, marks []uint64) int {
	if best == avx512 {
		return placesAVX512(dst, marks)
	}
	return placesGo(dst, marks)
}

func pick(dst []int32, marks, starts []uint64, labels []int32) int {
	if best == avx512 {
		return pickAVX512(dst, marks, starts, labels)
	}
	return pickGo(dst, marks, starts, labels)
}

func issue(list []int32, marks, chosen []uint64, last int) int {
	if best == avx512 {
		return issueAVX512(list, marks, chosen, last)
	}
	return issueGo(list, marks, chosen, last)
}
