package mines

import (
	"bytes"
	"io"
	"slices"
	"strconv"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/kernel"
	"github.com/gridkit/gridkit/textpos"
)

const (
	// undecidedBytes is how much of the first board AutoHints holds back. It counts
	// bytes of output, so that the choice does not depend on how the input is laid out.
	undecidedBytes = 1 << 20
	// flushBytes is few enough to stay in the processor's cache until written.
	// Writing exact multiples of it lets a file system fill whole, large pages.
	flushBytes = 128 << 10
)

// A hintOutput collects rows of hints, and frames them as the format asks.
type hintOutput struct {
	w      io.Writer
	format HintFormat
	buffer []byte
	boards int
	tooBig bool // AutoHints became BareHints
}

func newHintOutput(w io.Writer, format HintFormat) *hintOutput {
	o := &hintOutput{w: w, format: format}
	if memory, ok := w.(*bytes.Buffer); ok {
		o.buffer = memory.AvailableBuffer() // hints are made in place, while there is room
	}
	return o
}

// beginBoard writes what stands above the board that begins at this place.
func (o *hintOutput) beginBoard(at textpos.Place) error {
	if o.tooBig {
		return at.Errorf("%w", help.Errorf("a second board begins after the first megabyte, too late to choose the format: give %v or %v",
			help.Set("format", "uva"), help.Set("format", "bare")))
	}
	if o.boards > 0 {
		o.settleOnUVa()
		o.buffer = append(o.buffer, '\n')
	}
	o.boards++
	if o.format == UVaHints {
		o.buffer = appendFieldLine(o.buffer, o.boards)
	}
	return nil
}

func appendFieldLine(dst []byte, number int) []byte {
	dst = append(dst, "Field #"...)
	dst = strconv.AppendInt(dst, int64(number), 10)
	return append(dst, ":\n"...)
}

// settleOnUVa names the board that was held back, if the format is still open.
func (o *hintOutput) settleOnUVa() {
	if o.format == AutoHints && o.boards > 0 {
		o.format = UVaHints
		o.buffer = slices.Insert(o.buffer, 0, appendFieldLine(nil, 1)...)
	}
}

// room returns this many bytes for the next rows to be made in.
func (o *hintOutput) room(size int) []byte {
	if cap(o.buffer)-len(o.buffer) <= size {
		more := len(o.buffer)
		// A large board gets its whole buffer at once: doubling would touch far more memory.
		if more+size > 16<<10 {
			more = flushBytes
			if o.format == AutoHints {
				more = undecidedBytes
			}
		}
		o.buffer = slices.Grow(o.buffer, more+size+1)
	}
	return o.buffer[len(o.buffer):][:size]
}

func wholeBlocks(cells int) int { return (cells + kernel.Block - 1) &^ (kernel.Block - 1) }

// endRow keeps the first width bytes of the row that was just filled.
func (o *hintOutput) endRow(width int) error {
	o.buffer = append(o.buffer[:len(o.buffer)+width], '\n')
	return o.flushIfFull()
}

// rowsToFlush returns how many more rows of this width fill the buffer.
func (o *hintOutput) rowsToFlush(width int) int {
	return 1 + (flushBytes-len(o.buffer)%flushBytes)/(width+1)
}

// endLines keeps the rows that were just filled, which are stride bytes apart
// and end in LF or CR LF.
func (o *hintOutput) endLines(rows, width, stride int) error {
	lines := o.buffer[len(o.buffer):][:rows*stride]
	if stride == width+1 {
		o.buffer = o.buffer[:len(o.buffer)+len(lines)]
		return o.flushIfFull()
	}
	for line := range slices.Chunk(lines, stride) {
		o.buffer = append(o.buffer, line[:width]...)
		o.buffer = append(o.buffer, '\n')
	}
	return o.flushIfFull()
}

func (o *hintOutput) flushIfFull() error {
	if o.format == AutoHints && len(o.buffer) > undecidedBytes {
		o.format = BareHints
		o.tooBig = true
	}
	if o.format == AutoHints || len(o.buffer) < flushBytes {
		return nil
	}
	return o.flush(len(o.buffer) / flushBytes * flushBytes)
}

// finish writes what is left. Terminated says that the input ended in "0 0".
func (o *hintOutput) finish(terminated bool) error {
	if terminated {
		o.settleOnUVa()
	}
	return o.flush(len(o.buffer))
}

// flush writes the first n bytes, and keeps the rest.
func (o *hintOutput) flush(n int) error {
	memory, ok := o.w.(*bytes.Buffer)
	if !ok {
		_, err := o.w.Write(o.buffer[:n])
		o.buffer = append(o.buffer[:0], o.buffer[n:]...)
		return err
	}
	_, err := memory.Write(o.buffer)
	o.buffer = memory.AvailableBuffer()
	return err
}
