package mines

import (
	"errors"
	"image"
	"io"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/kernel"
	"github.com/gridkit/gridkit/mines/internal/boardtext"
)

// A hintWindow holds the rows that one row's hints depend on, at a byte of 0 or
// 1 per cell. The rows take turns in a ring of slots. Margins and a blank row
// stand for what is off the board, so that no cell is a special case:
//
//	0 | 0 0 0 0 | 0    blank
//	0 | 1 0 0 1 | 0    rows 0, 3, 6 …
//	0 | 0 0 1 0 | 0    rows 1, 4, 7 …
//	0 | 0 1 0 0 | 0    rows 2, 5, 8 …
type hintWindow struct {
	offsets [2][]image.Point // for even and odd rows
	below   int              // how many rows down the offsets reach
	slots   int
	margin  int
	zero    byte // the character for a hint of 0
	out     *hintOutput

	reach kernel.Reach // 0 unless these offsets have kernels of their own

	// For the current board:
	cells         []byte // the slots, after the blank row
	width, stride int
	height        int // the rows read so far
	next          int // the row whose hints are due
	nextSlot      int
}

func newHintWindow(neighbors grid.Neighborhood, zero byte, out *hintOutput) *hintWindow {
	w := &hintWindow{offsets: [2][]image.Point{neighbors.Offsets(0), neighbors.Offsets(1)}, zero: zero, out: out}
	above, aside := 0, 0
	for _, offsets := range w.offsets {
		for _, d := range offsets {
			above = max(above, -d.Y)
			w.below = max(w.below, d.Y)
			aside = max(aside, d.X, -d.X)
		}
	}
	w.slots = above + 1 + w.below
	w.margin = wholeBlocks(aside)
	switch {
	case neighbors.Equal(grid.Eight()):
		w.reach = kernel.BoxReach
	case neighbors.Equal(grid.Knight()):
		w.reach = kernel.KnightReach
	}
	return w
}

// stream writes the hints of the reader's current board.
func (w *hintWindow) stream(boards *boardtext.Reader) error {
	if err := grid.CheckSize(boards.Width(), w.slots); err != nil {
		return boards.Place().Errorf("the neighbourhood spans too many rows of so wide a board: %w", err)
	}
	w.reset(boards.Width())
	for {
		if err := w.streamBlocks(boards); err != nil {
			return err
		}
		row, err := boards.Row()
		if errors.Is(err, io.EOF) {
			return w.writeUpTo(w.height)
		}
		if err != nil {
			return err
		}
		w.add(row)
		if err := w.writeUpTo(w.height - w.below); err != nil {
			return err
		}
	}
}

func (w *hintWindow) reset(width int) {
	w.width = width
	w.stride = w.margin + wholeBlocks(width) + w.margin
	w.height, w.next, w.nextSlot = 0, 0, 0
	// A tall neighbourhood's slots are added as rows come, since few may.
	const usualSlots = 5
	w.cells = slices.Grow(w.cells[:0], (1+min(w.slots, usualSlots))*w.stride)
	w.cells = append(w.cells, make([]byte, w.stride)...)
}

// start returns where a slot's cells begin. The slot may be one turn of the
// ring too low or too high.
func (w *hintWindow) start(slot int) int {
	if slot < 0 {
		slot += w.slots
	} else if slot >= w.slots {
		slot -= w.slots
	}
	return (1+slot)*w.stride + w.margin
}

// find returns where the cells begin of the row dy below the one that is due.
func (w *hintWindow) find(dy int) int {
	if y := w.next + dy; y < 0 || y >= w.height {
		return w.margin
	}
	return w.start(w.nextSlot + dy)
}

func (w *hintWindow) add(row []byte) {
	if w.height < w.slots && len(w.cells) == (1+w.height)*w.stride {
		w.cells = append(w.cells, make([]byte, w.stride)...)
	}
	kernel.Flag(w.cells[w.start(w.nextSlot+w.height-w.next):], row, boardtext.Mine)
	w.height++
}

// writeUpTo writes the hints of the rows above row end that are still due.
func (w *hintWindow) writeUpTo(end int) error {
	for ; w.next < end; w.next++ {
		w.count(w.out.room(wholeBlocks(w.width)))
		if err := w.out.endRow(w.width); err != nil {
			return err
		}
		w.nextSlot++
		if w.nextSlot == w.slots {
			w.nextSlot = 0
		}
	}
	return nil
}

// count fills dst with the hints of the row that is due.
func (w *hintWindow) count(dst []byte) {
	row := func(dy int) []byte { return w.cells[w.find(dy)-w.margin:] }
	switch w.reach {
	case kernel.BoxReach:
		kernel.BoxHints(dst, row(-1), row(0), row(1), w.zero)
	case kernel.KnightReach:
		kernel.KnightHints(dst, &[5][]byte{row(-2), row(-1), row(0), row(1), row(2)}, w.zero)
	default:
		stencil := kernel.Stencil{w.find(0)} // spare views are of the blank row
		for i, d := range w.offsets[w.next&1] {
			stencil[1+i] = w.find(d.Y) + d.X
		}
		kernel.Hints(dst, w.cells, &stencil, w.zero)
	}
}
