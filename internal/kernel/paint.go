package kernel

// PaintSlack is how many entries [Paint] may load after the last run's label.
const PaintSlack = 64

// Paint writes one row of a label image. A cell whose bit in cells is clear
// gets 0. Any other gets labels[n], where n counts the bits of starts up to and
// including its own:
//
//	cells   . # # . # . . # # #
//	starts  . # . . # . . # . .
//	n       0 1 1 1 2 2 2 3 3 3
//	dst     0 a a 0 b 0 0 c c c     labels: _ a b c
//
// No two starts are adjacent, and labels has [PaintSlack] spare entries.
func Paint(dst []int32, cells, starts []uint64, labels []int32) {
	n := 0
	for x := range dst {
		n += int(starts[x/64] >> (x % 64) & 1)
		dst[x] = labels[n] & -int32(cells[x/64]>>(x%64)&1)
	}
}
