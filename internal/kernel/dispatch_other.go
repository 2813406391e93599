//go:build !amd64 || purego

package kernel

func detect() isa { return pureGo }

func matchBlocks(dst []uint64, text []byte, set *ByteSet) { matchGo(dst, text, set) }

func spanBlocks(text []byte, set *ByteSet) int { return spanGo(text, set) }

func flagBlocks(dst, text []byte, b byte) { flagGo(dst, text, b) }

func hintBlocks(dst, flags []byte, at *Stencil, zero byte) { hintsGo(dst, flags, at, zero) }

func boxBlocks(dst, above, row, below []byte, zero byte) { boxHintsGo(dst, above, row, below, zero) }

func knightBlocks(dst []byte, rows *[5][]byte, zero byte) { knightHintsGo(dst, rows, zero) }

func textHintBlocks(dst, text []byte, stride int, reach Reach) int {
	return textHintsGo(dst, text, stride, reach)
}

func paintBands(canvas *Canvas, labels []int32) int { return paintGo(canvas, labels) }

func exposeBlocks(dst, cells, cover []uint64, stride int, ignored uint64) {
	exposeGo(dst, cells, cover, stride, ignored)
}

func countBlocks(words []uint64) int { return countGo(words) }

func edges(dst []int32, row []uint64) int { return edgesGo(dst, row) }

func pick(dst []int32, marks, starts []uint64, labels []int32) int {
	return pickGo(dst, marks, starts, labels)
}

func inherit(dst, above []int32, bands *Bands, last int) int {
	return inheritGo(dst, above, bands, last)
}

func measure(regions []Sums, edges, labels []int32, y int32) int {
	return measureGo(regions, edges, labels, y)
}
