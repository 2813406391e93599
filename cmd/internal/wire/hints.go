package wire

import (
	"bufio"
	"bytes"
)

// A HintsWriter turns bare hints, as they stream, into a line of JSON for each
// board: {"grid":["*1","11"]}. No character of a hint needs an escape.
type HintsWriter struct {
	Out *bufio.Writer
	// OneBoard says that there is exactly one board, which may be empty.
	// Otherwise an empty line stands between boards.
	OneBoard bool

	rows  int // of the current board
	inRow bool
}

func (h *HintsWriter) Write(text []byte) (int, error) {
	for line := range bytes.Lines(text) {
		cells, complete := bytes.CutSuffix(line, []byte("\n"))
		if len(cells) == 0 && !h.inRow && !h.OneBoard {
			h.End()
			continue
		}
		if !h.inRow {
			h.beginRow()
		}
		if _, err := h.Out.Write(cells); err != nil {
			return 0, err
		}
		h.inRow = !complete
		if complete {
			h.Out.WriteByte('"')
		}
	}
	return len(text), nil
}

func (h *HintsWriter) beginRow() {
	h.rows++
	if h.rows == 1 {
		h.Out.WriteString(`{"grid":["`)
	} else {
		h.Out.WriteString(`,"`)
	}
}

// End closes the current board.
func (h *HintsWriter) End() {
	if h.rows > 0 {
		h.Out.WriteString("]}\n")
	} else if h.OneBoard {
		h.Out.WriteString(`{"grid":[]}` + "\n")
	}
	h.rows = 0
}
