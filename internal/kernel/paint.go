package kernel

import "math/bits"

// A Canvas is some rows of a label image, and the bits that they are painted from.
type Canvas struct {
	Pixels []int32  // Width to a row
	Cells  []uint64 // Stride to a row
	Starts []uint64 // Stride to a band

	Width, Stride int
	BandHeight    int // the rows that share their starts and labels
}

// Paint fills a canvas. A pixel whose bit in Cells is clear gets 0. Any other
// gets labels[n], where n counts the bits of Starts up to and including its own:
//
//	cells   . # # . # . . # # #
//	starts  . # . . # . . # . .
//	n       0 1 1 1 2 2 2 3 3 3
//	pixels  0 a a 0 b 0 0 c c c     labels: _ a b c
//
// No two starts in a row are adjacent, and labels has [Slack] spare entries. The
// vector code loads the next 8 or 16 labels, and permutes them by n.
func Paint(canvas Canvas, labels []int32) {
	rows := len(canvas.Cells) / canvas.Stride
	canvas.Pixels = canvas.Pixels[:rows*canvas.Width]
	canvas.Starts = canvas.Starts[:(rows+canvas.BandHeight-1)/canvas.BandHeight*canvas.Stride]

	// Whole blocks may spill from a row into the next, which is painted later.
	// Only the last rows have nowhere to spill.
	spill := canvas.Stride*Block - canvas.Width
	bands := max(0, rows-(spill+canvas.Width-1)/canvas.Width) / canvas.BandHeight
	quick := canvas
	quick.Starts = canvas.Starts[:bands*canvas.Stride]
	labels = labels[enough(paintBands(&quick, labels)):]

	for y := bands * canvas.BandHeight; y < rows; y++ {
		starts := canvas.Starts[y/canvas.BandHeight*canvas.Stride:][:canvas.Stride]
		used := paintRow(canvas.Pixels[y*canvas.Width:][:canvas.Width], canvas.Cells[y*canvas.Stride:], starts, labels)
		if (y+1)%canvas.BandHeight == 0 {
			labels = labels[used:]
		}
	}
}

// paintRow paints one row with no spill, and returns the number of its starts.
func paintRow(pixels []int32, cells, starts []uint64, labels []int32) int {
	whole := len(starts) - 1
	row := Canvas{Pixels: pixels, Cells: cells, Starts: starts[:whole], Stride: whole, BandHeight: 1}
	used := enough(paintBands(&row, labels))
	var block [Block]int32
	row = Canvas{Pixels: block[:], Cells: cells[whole:], Starts: starts[whole:], Stride: 1, BandHeight: 1}
	used += enough(paintBands(&row, labels[used:]))
	copy(pixels[whole*Block:], block[:])
	return used
}

// paintGo paints the bands in Starts by whole blocks, and returns the number of starts.
func paintGo(canvas *Canvas, labels []int32) int {
	var palette [256]int32 // the background, and then one block's labels
	var quads quadPalette
	y, n := 0, 0
	for first := 0; first < len(canvas.Starts); first += canvas.Stride {
		starts, bandStart := canvas.Starts[first:][:canvas.Stride], n
		for range canvas.BandHeight {
			n = bandStart
			pixels, cells := canvas.Pixels[y*canvas.Width:], canvas.Cells[y*canvas.Stride:][:len(starts)]
			for i, inside := range cells {
				count := bits.OnesCount64(starts[i])
				block, own := (*[Block]int32)(pixels[i*Block:]), labels[n:n+count+1]
				n += count
				if inside == 0 {
					*block = [Block]int32{}
				} else if label, ok := onlyLabel(own, inside, starts[i]); ok {
					quads.paint(block, inside, label)
				} else {
					copy(palette[1:], own)
					paintBlock(block, inside, starts[i], &palette)
				}
			}
			y++
		}
	}
	return n
}

// onlyLabel returns the label of a block's cells, if they all have the same. The
// first of labels is that of any cells before the first start.
func onlyLabel(labels []int32, cells, starts uint64) (label int32, ok bool) {
	if cells&(starts-1)&^starts == 0 {
		labels = labels[1:]
	}
	for _, other := range labels[1:] {
		if other != labels[0] {
			return 0, false
		}
	}
	return labels[0], true
}

// A quadPalette holds the pixels of each pattern of four cells, in one label.
type quadPalette [16][4]int32

// paint is a faster paintBlock for the blocks within one region.
func (q *quadPalette) paint(block *[Block]int32, cells uint64, label int32) {
	if q[1][0] != label {
		pairs := [4][2]int32{{0, 0}, {label, 0}, {0, label}, {label, label}}
		for pattern := range q {
			*(*[2]int32)(q[pattern][:]) = pairs[pattern%4]
			*(*[2]int32)(q[pattern][2:]) = pairs[pattern/4]
		}
	}
	for x := 0; x <= Block-8; x += 8 {
		*(*[4]int32)(block[x:]) = q[cells%16]
		*(*[4]int32)(block[x+4:]) = q[cells/16%16]
		cells >>= 8
	}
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
		before = counts >> 56
		cells >>= 8
		starts >>= 8
	}
}
