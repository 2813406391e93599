package replay

import (
	"image"
	"time"

	"github.com/gridkit/gridkit/mines"
)

// EVF is Metasweeper's format, in versions 0 to 4. It is specified at
// https://github.com/eee555/ms-toollib.
const (
	evfLatest = 4

	// Bits of the summary byte.
	evfWon        = 1 << 7
	evfNoFlags    = 1 << 4
	evfTranscoded = 1 << 3

	// What ends the events, up to version 3.
	evfChecksumFollows = 0
	evfNoChecksum      = 255
	evfChecksumSize    = 32

	evfSmallestCell = 5
)

func isEVF(head []byte) bool {
	c := &cursor{data: head}
	h := readEVFHeader(c)
	return c.err == nil && h.summary&0b111 == 0 && h.spec.Validate() == nil
}

// An evfHeader is the part that has no signature but is much alike in all versions.
type evfHeader struct {
	version, summary int
	spec             mines.Spec
	cellSize         int
}

func readEVFHeader(c *cursor) evfHeader {
	h := evfHeader{version: c.uint(1)}
	if h.version > evfLatest {
		c.fail(place{}, "the version is %d, but only 0 to %d are known", h.version, evfLatest)
	}
	h.summary = c.uint(1)
	if h.version >= 3 {
		// The settings. Their bit for question marks is no use: the specification
		// and its own library read it in opposite ways, and Metasweeper has none.
		c.take(1)
	}
	h.spec.Size.Y = c.uint(1)
	h.spec.Size.X = c.uint(1)
	h.spec.Mines = c.uint(2)
	at := c.place()
	h.cellSize = c.uint(1)
	if h.cellSize < evfSmallestCell {
		c.fail(at, "a cell is %d pixels wide, but must be at least %d", h.cellSize, evfSmallestCell)
	}
	return h
}

func readEVF(data []byte) (*recording, error) {
	c := &cursor{data: data, part: "the header"}
	h := readEVFHeader(c)
	r := &recording{cellSize: h.cellSize, clockEarly: true}
	if h.summary&evfWon != 0 {
		r.state = mines.Won
	}
	at := c.place()
	r.setMode(c, at, c.uint(2))
	r.claimsAt = c.place()
	r.threeBV = c.uint(2)
	if h.version == evfLatest {
		readEVF4Names(c, r, h)
		r.Board = readEVFBoard(c, h.spec)
		readEVF4Events(c, r)
	} else {
		readEVF3Names(c, r, h)
		r.Board = readEVFBoard(c, h.spec)
		readEVF3Events(c, r)
	}
	return r, c.err
}

func skipTexts(c *cursor, count int) {
	for range count {
		c.text()
	}
}

func readEVF3Names(c *cursor, r *recording, h evfHeader) {
	c.take(3) // the time, which the events give too
	r.Program = c.text()
	r.Player = c.text()
	skipTexts(c, 5) // a contest, a second name, two dates and a country
	if h.version >= 2 {
		skipTexts(c, 1) // the device
	}
}

func readEVF4Names(c *cursor, r *recording, h evfHeader) {
	c.take(4 + 2 + 8 + 8) // the time, a country and two dates
	r.Program = c.text()
	if h.summary&evfTranscoded != 0 {
		skipTexts(c, 2) // the converter, and the encoding that it found
	}
	r.Player = c.text()
	skipTexts(c, 2)   // a contest and a second name
	c.take(c.uint(2)) // the device
}

// readEVFBoard reads one bit for each cell, in reading order and high bit first.
func readEVFBoard(c *cursor, spec mines.Spec) *mines.Board {
	c.part = "the board"
	at := c.place()
	board, err := emptyBoard(spec.Size, spec.Mines)
	if err != nil {
		c.fail(at, "%w", err)
		return nil
	}
	cells := spec.Size.X * spec.Size.Y
	bitmap := c.take((cells + 7) / 8)
	for i := range cells {
		board.Mines.Set(image.Pt(i%spec.Size.X, i/spec.Size.X), bitmap[i/8]&(0x80>>(i%8)) != 0)
	}
	if count := board.Mines.Count(); count != spec.Mines {
		c.fail(at, "the board has %d mines, but the header says %d", count, spec.Mines)
	}
	return board
}

func isEVFGesture(code int) bool { return int(pointerMoves) <= code && code <= int(middleToggle) }

func readEVF3Events(c *cursor, r *recording) {
	c.part = "the events"
	for c.err == nil {
		at := c.place()
		code := c.uint(1)
		switch {
		case code == evfNoChecksum:
			return
		case code == evfChecksumFollows:
			c.part = "the checksum"
			c.take(evfChecksumSize)
			return
		case isEVFGesture(code):
			r.add(mouseEvent{gesture: gesture(code), time: c.milliseconds(3), pixel: c.pixel(), place: at})
		default:
			c.fail(at, "%d is not a kind of event", code)
		}
	}
}

// readEVF4Events reads events whose times and pixels are relative to the one before.
func readEVF4Events(c *cursor, r *recording) {
	const (
		end                      = 0
		firstState, lastState    = 81, 99
		firstLook, lastLook      = 100, 199
		numberMetric, textMetric = 200, 201
		pause                    = 255
	)
	c.part = "the events"
	skipTexts(c, c.uint(2)) // the names of metrics
	var clock time.Duration
	var pixel image.Point
	for c.err == nil {
		at := c.place()
		code := c.uint(1)
		if code == end {
			break
		}
		if code == pause {
			clock += c.milliseconds(2)
			continue
		}
		clock += c.milliseconds(1)
		switch {
		case isEVFGesture(code):
			pixel = pixel.Add(c.pixel())
			r.add(mouseEvent{gesture: gesture(code), time: clock, pixel: pixel, place: at})
		case firstState <= code && code <= lastState:
		case firstLook <= code && code <= lastLook:
			c.pair()
		case code == numberMetric:
			c.take(2 + 8)
		case code == textMetric:
			c.take(2)
			c.text()
		default:
			c.fail(at, "%d is not a kind of event", code)
		}
	}
	c.part = "the checksum"
	c.take(c.uint(2))
}
