// Asm writes the vector kernels of package kernel. It is a module of its own,
// so that gridkit does not depend on avo. Run it from the project's root:
//
//	go generate ./internal/kernel
//
// Each kernel is explained beside its pure-Go twin. Operands are in Go's order,
// with the destination last.
package main

import . "github.com/mmcloughlin/avo/build"

func main() {
	ConstraintExpr("!purego")
	for _, target := range []isa{avx2, avx512} {
		target.match()
		target.span()
		target.flag()
		target.hints()
		target.boxHints()
		target.knightHints()
		target.pick()
		target.inherit()
		target.paint()
		target.expose()
	}
	textHints("boxText", 1, newBoxCounter)
	textHints("knightText", 2, newKnightCounter)
	count()
	edges()
	measure()
	Generate()
}
