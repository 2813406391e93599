package main

import (
	"encoding/binary"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// block is the cells that one turn of a loop handles.
const block = 64

// An isa is an instruction set to write kernels for.
type isa struct {
	name   string
	bytes  int // in a vector
	vector func() reg.VecVirtual
	move   func(from, to Op)

	and, andNot, or, xor func(a, b, result Op)
}

var (
	avx2   = isa{"AVX2", 32, YMM, VMOVDQU, VPAND, VPANDN, VPOR, VPXOR}
	avx512 = isa{
		"AVX512", 64, ZMM, func(from, to Op) { VMOVDQU64(from, to) },
		unmasked(VPANDQ), unmasked(VPANDNQ), unmasked(VPORQ), unmasked(VPXORQ),
	}
)

func unmasked(op func(...Op)) func(a, b, result Op) {
	return func(a, b, result Op) { op(a, b, result) }
}

// hasMasks reports whether comparisons give mask registers.
func (t isa) hasMasks() bool { return t.name == avx512.name }

// begin starts a function that is the vector twin of nameGo.
func (t isa) begin(name, signature string) {
	TEXT(name+t.name, NOSPLIT, signature)
	Pragma("noescape")
	Doc(name + t.name + " is the twin of " + name + "Go.")
}

// end returns, and spares later SSE code the cost of dirty upper halves.
func end() {
	VZEROUPPER()
	RET()
}

func base(slice string) reg.Register   { return Load(Param(slice).Base(), GP64()) }
func length(slice string) reg.Register { return Load(Param(slice).Len(), GP64()) }

func byteOf(row, x reg.Register) Mem { return Mem{Base: row, Index: x, Scale: 1} }
func wordOf(row, i reg.Register) Mem { return Mem{Base: row, Index: i, Scale: 8} }

// loop runs body with i from 0 to just below limit.
func loop(limit reg.Register, step int, body func(i reg.GPVirtual)) reg.GPVirtual {
	i := GP64()
	XORQ(i, i)
	JMP(LabelRef("test"))
	Label("loop")
	body(i)
	ADDQ(U32(step), i)
	Label("test")
	CMPQ(i, limit)
	JLT(LabelRef("loop"))
	return i
}

// prefetch asks for the memory a page further on, so that it arrives while other
// kernels work on this row. It is only a hint: it reads nothing and cannot fault.
func prefetch(here Mem) { PREFETCHT0(here.Offset(4096)) }

// constants holds the data that has been declared, by name.
var constants = map[string]Mem{}

// constant declares read-only data, a multiple of eight bytes long.
func constant(name string, data []byte) Mem {
	if _, ok := constants[name]; !ok {
		constants[name] = GLOBL(name, RODATA|NOPTR)
		for i := 0; i < len(data); i += 8 {
			DATA(i, U64(binary.LittleEndian.Uint64(data[i:])))
		}
	}
	return constants[name]
}

// table repeats 16 bytes across a vector, for VPSHUFB to look up.
func (t isa) table(source Mem) reg.VecVirtual {
	v := t.vector()
	if t.hasMasks() {
		VBROADCASTI32X4(source, v)
	} else {
		VBROADCASTI128(source, v)
	}
	return v
}

// splat repeats a register's low byte, or a constant, across a vector.
func (t isa) splat(value Op) reg.VecVirtual {
	scalar, low, v := GP32(), XMM(), t.vector()
	MOVL(value, scalar)
	VMOVD(scalar, low)
	VPBROADCASTB(low, v)
	return v
}
