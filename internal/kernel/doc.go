// Package kernel holds the engine's innermost loops, over slices of bytes or words.
//
// A kernel has three parts: an exported function that checks bounds and handles
// the row's ragged end, vector code for whole blocks, and a pure-Go twin of that
// code. The processor picks between them at start-up; the purego build tag
// leaves only the twins. No kernel reads or writes outside its slices.
//
// The assembly is written by the program in the asm folder.
package kernel

//go:generate go run -C asm . -out ../kernels_amd64.s -stubs ../kernels_amd64.go -pkg kernel

// An isa is an instruction set that the kernels are written for. A processor
// that runs one runs those before it.
type isa int

const (
	pureGo isa = iota
	avx2
	avx512
)

// best is the instruction set in use. Only tests change it.
var best = detect()

// Name returns the name of the instruction set in use.
func Name() string { return [...]string{"pure Go", "AVX2", "AVX-512"}[best] }
