package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// slack is kernel.Slack.
const slack = 2 * block

// A list is a position in a slice of int32, and the last one that leaves the slack.
type list struct{ at, limit reg.Register }

func newList(param string) list {
	l := list{at: base(param), limit: length(param)}
	LEAQ(Mem{Base: l.at, Index: l.limit, Scale: 4, Disp: -4 * slack}, l.limit)
	return l
}

func (l list) next() Mem { return Mem{Base: l.at} }

// check gives up unless the slack lies ahead.
func (l list) check() {
	CMPQ(l.at, l.limit)
	JGT(LabelRef("short"))
}

// advance moves on by the number of bits in word.
func (l list) advance(word Op) {
	count := GP64()
	MOVQ(word, count) // some processors wait for POPCNT's destination
	POPCNTQ(count, count)
	LEAQ(Mem{Base: l.at, Index: count, Scale: 4}, l.at)
}

// count turns the position into the number of entries passed.
func (l list) count(param string) reg.Register {
	SUBQ(base(param), l.at)
	SHRQ(U8(2), l.at)
	return l.at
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
