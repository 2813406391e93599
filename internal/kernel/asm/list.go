package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// slack is kernel.Slack.
const slack = 2 * block

// lanes is how many entries of a list fit in a vector.
const lanes = 16

// A list is a slice of int32 and a position in it.
type list struct {
	start, limit reg.Register
	n            reg.GPVirtual
}

func newList(param string) list {
	l := list{start: base(param), limit: length(param), n: GP64()}
	SUBQ(U32(slack), l.limit)
	XORQ(l.n, l.n)
	return l
}

func (l list) next() Mem { return Mem{Base: l.start, Index: l.n, Scale: 4} }

// check gives up unless the slack lies ahead.
func (l list) check() {
	CMPQ(l.n, l.limit)
	JGT(LabelRef("short"))
}

// advance moves on by the number of bits in word.
func (l list) advance(word Op) {
	count := GP64()
	POPCNTQ(word, count)
	ADDQ(count, l.n)
}

// endOrShort returns result, or -1 if a list's check failed.
func endOrShort(result reg.Register) {
	Label("return")
	Store(result, ReturnIndex(0))
	end()
	Label("short")
	MOVQ(I32(-1), result)
	JMP(LabelRef("return"))
}
