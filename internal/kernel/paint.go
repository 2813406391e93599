package kernel

import "math/bits"

// Paint writes one row of a label image. A cell whose bit in cells is clear
// gets 0. Any other gets labels[n], where n counts the bits of starts up to and
// including its own:
//
//	cells   . # # . # . . # # #
//	starts  . # . . # . . # . .
//	n       0 1 1 1 2 2 2 3 3 3
//	dst     0 a a 0 b 0 0 c c c     labels: _ a b c
//
// No two starts are adjacent, and labels has [Slack] spare entries. The
// vector code loads the next 8 or 16 labels, and permutes them by n.
//
// Uncached is for an image much larger than the cache: its rows go straight to
// memory where they can, which saves reading each line before it is written.
func Paint(dst []int32, cells, starts []uint64, labels []int32, uncached bool) {
	whole := len(dst) / Block
	n := enough(paintBlocks(dst[:whole*Block], cells[:whole], starts[:whole], labels, uncached))
	if rest := dst[whole*Block:]; len(rest) > 0 {
		var block [Block]int32
		enough(paintBlocks(block[:], cells[whole:whole+1], starts[whole:whole+1], labels[n:], false))
		copy(rest, block[:])
	}
}

// paintGo is Paint for whole blocks, and returns the number of starts.
func paintGo(dst []int32, cells, starts []uint64, labels []int32) int {
	var palette [256]int32 // the background, and then one block's labels
	n := 0
	for i, inside := range cells {
		block, count := (*[Block]int32)(dst[i*Block:]), bits.OnesCount64(starts[i])
		if inside == 0 {
			*block = [Block]int32{}
		} else {
			copy(palette[1:], labels[n:n+count+1])
			paintBlock(block, inside, starts[i], &palette)
		}
		n += count
	}
	return n
}

// paintBlock works out the palette indexes of eight cells at a time, one in
// each lane. Multiplying by everyByte adds each lane to all those after it.
func paintBlock(block *[Block]int32, cells, starts uint64, palette *[256]int32) {
	before := uint64(1)
	for x := 0; x <= Block-8; x += 8 {
		counts := (spreadTable[byte(starts)] + before) * everyByte
		index := counts & (spreadTable[byte(cells)] * 0xff)
		out := (*[8]int32)(block[x:])
		out[0], out[1] = palette[byte(index)], palette[byte(index>>8)]
		out[2], out[3] = palette[byte(index>>16)], palette[byte(index>>24)]
		out[4], out[5] = palette[byte(index>>32)], palette[byte(index>>40)]
		out[6], out[7] = palette[byte(index>>48)], palette[byte(index>>56)]
		before, cells, starts = counts>>56, cells>>8, starts>>8
	}
}
