package grid

import (
	"image"
	"iter"
	"math/bits"
)

// A frontier is the cells that a flood or a search has reached but not yet
// left. Cells of one word share an entry, so that even a frontier of every cell
// takes only a few bits for each.
type frontier struct {
	waiting *Bits
	words   []int32 // the words of waiting that are not zero
	wave    []patch
}

// A patch is some cells of one word of a Bits.
type patch struct {
	word  int
	cells uint64
}

func newFrontier(like *Bits) *frontier { return &frontier{waiting: like.Blank()} }

func (f *frontier) empty() bool { return len(f.words) == 0 }

// add puts cells, which are not zero, in the next wave.
func (f *frontier) add(word int, cells uint64) {
	if f.waiting.words[word] == 0 {
		f.words = append(f.words, int32(word))
	}
	f.waiting.words[word] |= cells
}

// nextWave yields the cells added so far. Those added meanwhile wait for the
// next call.
func (f *frontier) nextWave() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		f.wave = f.wave[:0]
		for _, word := range f.words {
			f.wave = append(f.wave, patch{int(word), f.waiting.words[word]})
			f.waiting.words[word] = 0
		}
		f.words = f.words[:0]
		for _, patch := range f.wave {
			y := int(uint32(patch.word) / uint32(f.waiting.stride)) // a faster division
			x := (patch.word - y*f.waiting.stride) * wordBits
			for cells := patch.cells; cells != 0; cells &= cells - 1 {
				if !yield(image.Pt(x+bits.TrailingZeros64(cells), y)) {
					return
				}
			}
		}
	}
}
