package mines

import (
	"github.com/gridkit/gridkit/internal/kernel"
	"github.com/gridkit/gridkit/mines/internal/boardtext"
)

// leap is a faster way through the usual rows under eight neighbours. It makes
// their hints straight from the reader's buffer, many to a call. Only the rows at
// the two ends of the buffer pass through the window:
//
//	row 0   window    its hints need the row before the buffer
//	row 1   text
//	  …     text
//	row n   window    its hints need the row after the buffer
//
// It stops before any row that is unusual, and leaves that to the reader.
func (w *hintWindow) leap(boards *boardtext.Reader) error {
	for w.box {
		text, stride := boards.Unread()
		if text == nil {
			break
		}
		row := func(y int) []byte { return text[y*stride:][:w.width] }
		w.add(row(0))
		if err := w.writeUpTo(w.height - 1); err != nil {
			return err
		}
		w.add(row(1))
		if err := w.writeUpTo(w.height - 1); err != nil {
			return err
		}
		written, err := w.writeInnerRows(text, stride)
		if err != nil {
			return err
		}
		boards.Skip(written+2, stride)

		// The window starts afresh, with the first of these two rows done.
		w.height, w.next, w.nextSlot = 0, 0, 0
		w.add(row(written))
		w.add(row(written + 1))
		w.next, w.nextSlot = 1, 1
	}
	return nil
}

// writeInnerRows writes the hints from a text's second row on, for as long as the
// row below is well formed. It returns how many rows it wrote.
func (w *hintWindow) writeInnerRows(text []byte, stride int) (written int, err error) {
	for inner := len(text)/stride - 2; written < inner; {
		wanted := min(inner-written, w.out.rowsToFlush(w.width))
		rows := kernel.TextHints(w.out.room(wanted*stride), text[written*stride:][:(wanted+2)*stride], stride)
		written += rows
		err = w.out.endLines(rows, w.width, stride)
		if err != nil || rows < wanted {
			break
		}
	}
	return written, err
}
