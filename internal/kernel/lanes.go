package kernel

import "encoding/binary"

// The pure-Go kernels treat a word as eight lanes of one byte.

const (
	everyByte = 0x0101010101010101
	lowSeven  = 0x7f * everyByte
)

// load returns the first eight bytes as lanes.
func load(bytes []byte) uint64 { return binary.LittleEndian.Uint64(bytes) }

// zeroBytes returns 1 in each lane that is zero, and 0 in the others. Adding
// 0x7f to a lane's low seven bits carries into its top bit unless all are zero.
func zeroBytes(lanes uint64) uint64 {
	return ^(lanes&lowSeven + lowSeven | lanes) >> 7 & everyByte
}

// gather turns eight lanes of 0 or 1 into eight bits. The multiplication adds
// eight shifted copies, which line the lanes up in the top byte:
//
//	.......h .......g  …  .......b .......a
//	hgfedcba ........  …  ........ ........
func gather(lanes uint64) uint64 { return lanes * 0x0102040810204080 >> 56 }

// Spread is the inverse of gather: lane i of the result is bit i of b.
func Spread(b byte) uint64 { return spreadTable[b] }

var spreadTable = func() (table [256]uint64) {
	for b := 1; b < len(table); b++ {
		table[b] = table[b>>1]<<8 | uint64(b&1)
	}
	return table
}()
