package grid

import "image"

// A Builder makes a [Bits] from rows of text of any lengths, when the size is
// not known until the last. It holds about one bit per cell, and as much again
// during [Builder.Bits]. The zero value is ready to use.
type Builder struct {
	width, height int
	blocks        []block
	free          []uint64 // the unused end of the latest allocation
}

// A block is consecutive rows of one stride. Growing by blocks copies nothing
// and leaves no garbage.
type block struct {
	stride, rows int
	words        []uint64
}

// maxBlockWords bounds the memory that a Builder holds in reserve.
const maxBlockWords = 1 << 16

// AppendRow adds a row that holds the cells of text that are in the set. It
// fails, and adds nothing, if the grid would pass the limits of [CheckSize].
func (b *Builder) AppendRow(text []byte, set Charset) error {
	width := max(b.width, len(text))
	if err := CheckSize(width, b.height+1); err != nil {
		return err
	}
	b.width = width
	b.height++
	set.match(b.newRow(b.strideFor(wordsFor(len(text)))), text)
	return nil
}

// strideFor lets a row join the latest block unless that would waste much, so
// that memory follows the text's length and not the area that it spans.
func (b *Builder) strideFor(words int) int {
	if len(b.blocks) > 0 {
		if stride := b.blocks[len(b.blocks)-1].stride; words <= stride && stride <= 2*words+8 {
			return stride
		}
	}
	return words
}

func (b *Builder) newRow(stride int) []uint64 {
	full := len(b.free) < stride
	if full {
		b.free = make([]uint64, max(stride, min(stride*(b.height+16), maxBlockWords)))
	}
	if full || len(b.blocks) == 0 || b.blocks[len(b.blocks)-1].stride != stride {
		b.blocks = append(b.blocks, block{stride: stride, words: b.free})
	}
	b.blocks[len(b.blocks)-1].rows++
	row := b.free[:stride]
	b.free = b.free[stride:]
	return row
}

// Size returns the length of the longest row so far, and the number of rows.
func (b *Builder) Size() image.Point { return image.Pt(b.width, b.height) }

// Bits moves the rows into one set, and leaves the Builder empty, so that their
// memory can be freed. Cells past the end of a short row are not in the set.
func (b *Builder) Bits() *Bits {
	set := newBits(b.width, b.height)
	y := 0
	for _, block := range b.blocks {
		for i := range block.rows {
			copy(set.Row(y), block.words[i*block.stride:][:block.stride])
			y++
		}
	}
	*b = Builder{}
	return set
}
