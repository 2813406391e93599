package replay

import (
	"bytes"
	"image"
	"time"

	"github.com/gridkit/gridkit/mines"
)

// RMV is Viennasweeper's format, in versions 1 and 2. It is specified at
// https://github.com/ralokt/rmv_spec.
const rmvSignature = "*rmv"

// The codes of events, beyond the gestures from 1 to 7.
const (
	rmvTimestamp  = 0
	rmvFirstLook  = 9 // up to rmvLastLook, a cell changes its look
	rmvLastLook   = 14
	rmvLost       = 15
	rmvWon        = 16
	rmvAbandoned  = 17
	rmvShowsZero  = 18 // and so on, up to a cell that shows 8
	rmvExplodes   = 27
	rmvSmallShift = 28 // a move of the pointer, relative to the last event
)

func isRMV(head []byte) bool { return bytes.HasPrefix(head, []byte(rmvSignature)) }

// An rmvHeader gives the sizes of a file's parts, in bytes.
type rmvHeader struct {
	version                                            int
	result, program, earlyFlags, properties, extension int
	checksum                                           int
}

func readRMVHeader(c *cursor) rmvHeader {
	if string(c.take(len(rmvSignature))) != rmvSignature {
		c.fail(place{}, "the file does not begin with %q", rmvSignature)
	}
	at := c.place()
	h := rmvHeader{version: c.uint(2)}
	if h.version != 1 && h.version != 2 {
		c.fail(at, "the version is %d, but only 1 and 2 are known", h.version)
	}
	if h.version == 2 {
		c.take(2) // the program's number and version
	}
	c.take(4) // the file's size
	if h.version == 1 {
		h.result = c.uint(2)
	}
	h.program = c.uint(2)
	c.take(4) // the sizes of the player's fields and the board, which count themselves
	h.earlyFlags = c.uint(2)
	h.properties = c.uint(2)
	if h.version == 2 {
		h.extension = c.uint(2)
	}
	c.take(4) // the size of the events, which mark their own end
	h.checksum = c.uint(2)
	return h
}

func readRMV(data []byte) (*recording, error) {
	c := &cursor{data: data, part: "the header"}
	r := &recording{cellSize: standardCell}
	h := readRMVHeader(c)
	c.take(h.result)
	r.Program = withoutCopyright(string(c.take(h.program)))
	for i := range c.uint(2) {
		// The first two fields are a name and a nickname.
		field := c.counted()
		if i < 2 && r.Player == "" {
			r.Player = field
		}
	}
	c.take(4) // when the board was dealt
	size := c.pair()
	r.Board = c.mineList(size, c.uint(2), fromZero)

	c.part = "the settings"
	var flags []image.Point
	if h.earlyFlags > 0 {
		for range c.uint(2) {
			flags = append(flags, c.pair())
		}
	}
	readRMVProperties(c, r, h)
	c.take(h.extension)
	for _, cell := range flags {
		r.add(mouseEvent{gesture: earlyFlag, pixel: cell.Mul(r.cellSize)})
	}
	readRMVEvents(c, r, h.version)
	c.part = "the checksum"
	c.take(h.checksum)
	return r, c.err
}

func readRMVProperties(c *cursor, r *recording, h rmvHeader) {
	const marks, mode, threeBVLow, threeBVHigh, cellSize = 0, 2, 4, 5, 6
	at := c.place()
	properties := c.take(h.properties)
	if len(properties) <= mode || h.version == 2 && len(properties) <= cellSize {
		c.fail(at, "%d properties are too few", len(properties))
		return
	}
	r.QuestionMarks = properties[marks] != 0
	r.setMode(c, at, int(properties[mode]))
	if h.version == 2 {
		r.threeBV = int(properties[threeBVHigh])<<8 | int(properties[threeBVLow])
		r.cellSize = int(properties[cellSize])
	}
	if r.cellSize == 0 {
		c.fail(at, "a cell is 0 pixels wide")
	}
}

func readRMVEvents(c *cursor, r *recording, version int) {
	c.part = "the events"
	var corner image.Point
	if version == 1 {
		corner = image.Pt(12, 56) // it counts from the window's corner
	}
	for c.err == nil {
		at := c.place()
		code := c.uint(1)
		switch {
		case code == rmvTimestamp && version == 1:
			c.take(4)
		case int(pointerMoves) <= code && code <= int(middleUp):
			event := mouseEvent{gesture: gesture(code), time: c.milliseconds(3), place: at}
			c.take(1) // which buttons are down
			event.pixel = c.pixel().Sub(corner)
			r.add(event)
		case code == rmvSmallShift && version == 2:
			r.Duration += time.Duration(c.take(2)[0]) * time.Millisecond
		case rmvFirstLook <= code && code <= rmvLastLook, code == rmvExplodes:
			c.pair()
		case rmvShowsZero <= code && code < rmvExplodes:
			cell := c.pair()
			if c.err == nil {
				c.err = r.checkNumber(at, cell, code-rmvShowsZero)
			}
		case rmvLost <= code && code <= rmvAbandoned:
			r.state = []mines.State{mines.Lost, mines.Won, mines.Playing}[code-rmvLost]
			r.claimsAt = at
			r.Duration = max(r.Duration, c.milliseconds(3))
			return
		default:
			c.fail(at, "%d is not a kind of event", code)
		}
	}
}
