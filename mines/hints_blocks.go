package mines

import (
	"github.com/gridkit/gridkit/internal/kernel"
	"github.com/gridkit/gridkit/mines/internal/boardtext"
)

// streamBlocks is the fast path for well-formed rows, under the neighbourhoods that
// have kernels of their own. It makes their hints straight from the reader's
// buffer, many rows to a call. Only the rows at the two ends of the buffer pass
// through the window. With eight neighbours:
//
//	row 0   window    its hints need the row before the buffer
//	row 1   text
//	  …     text
//	row n   window    its hints need the row after the buffer
//
// It stops before any row that is unusual, and leaves that to the reader.
func (w *hintWindow) streamBlocks(boards *boardtext.Reader) error {
	overlap := w.slots - 1
	for w.reach != 0 {
		text, stride := boards.Unread(overlap)
		if text == nil {
			break
		}
		for y := range overlap {
			w.add(text[y*stride:][:w.width])
			if err := w.writeUpTo(w.height - w.below); err != nil {
				return err
			}
		}
		written, err := w.writeInnerRows(text, stride)
		if err != nil {
			return err
		}
		boards.Skip(written+overlap, stride)

		// The window starts afresh from the last rows, of which the upper half are done.
		w.height, w.next, w.nextSlot = 0, 0, 0
		for y := range overlap {
			w.add(text[(written+y)*stride:][:w.width])
		}
		w.next, w.nextSlot = w.below, w.below
	}
	return nil
}

// writeInnerRows writes the hints of the rows that have all their neighbours in
// text, for as long as those are well formed. It returns how many it wrote.
func (w *hintWindow) writeInnerRows(text []byte, stride int) (written int, err error) {
	overlap := w.slots - 1
	for inner := len(text)/stride - overlap; written < inner; {
		wanted := min(inner-written, w.out.rowsToFlush(w.width))
		rows := kernel.TextHints(w.out.room(wanted*stride), text[written*stride:][:(wanted+overlap)*stride], stride, w.reach)
		written += rows
		err = w.out.endLines(rows, w.width, stride)
		if err != nil || rows < wanted {
			break
		}
	}
	return written, err
}
