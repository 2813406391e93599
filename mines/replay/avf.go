package replay

import (
	"bytes"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
)

// AVF is Minesweeper Arbiter's format. It has no specification. In order:
//
//	the version, as 52 for 0.52, and four bytes of no known use
//	the level: 3, 4 or 5, or 6 and then width-1, height-1 and a 16-bit mine count
//	a row and a column for each mine, from 1
//	filler, whose last byte but one is 17 if question marks are on
//	a summary, such as [0|start|end|B28T4.07]: the 3BV, and the time plus a second
//	filler, and then events of 8 bytes, up to one whose seconds are 0
//	filler, "cs=" and a checksum
//	lines ended by CR: settings, the player and the program
const (
	avfLevelAt     = 5
	avfCustomLevel = 6
	avfEventSize   = 8
	avfChecksum    = 17
	avfLastRilian  = 44 // the last version with that fault
)

var avfSummary = textio.LazyRegexp(`\[[0-3]\|[^\]]*?B(\d{1,5})T(\d{1,5})[.,](\d\d)\]`)

// classicLevels are beginner, intermediate and expert as Arbiter and Clone have them.
func classicLevels() []mines.Spec {
	return []mines.Spec{{Size: image.Pt(8, 8), Mines: 10}, mines.Intermediate(), mines.Expert()}
}

func isAVF(head []byte) bool {
	const firstVersion, lastVersion = 30, 60
	if len(head) <= avfLevelAt || head[avfLevelAt] < 3 || head[avfLevelAt] > avfCustomLevel {
		return false
	}
	return firstVersion <= head[0] && head[0] <= lastVersion || avfSummary().Match(head)
}

func readAVF(data []byte) (*recording, error) {
	c := &cursor{data: data, part: "the header"}
	r := &recording{cellSize: standardCell, clockEarly: true}
	r.rilianClicks = c.take(avfLevelAt)[0] <= avfLastRilian
	spec := readAVFLevel(c)
	r.Board = c.mineList(spec.Size, spec.Mines, func(rowColumn image.Point) image.Point {
		return image.Pt(rowColumn.Y-1, rowColumn.X-1)
	})
	readAVFSummary(c, r)
	readAVFEvents(c, r)
	readAVFNames(c, r)
	return r, c.err
}

func readAVFLevel(c *cursor) mines.Spec {
	at := c.place()
	level := c.uint(1)
	switch {
	case level == avfCustomLevel:
		size := c.pair().Add(image.Pt(1, 1))
		return mines.Spec{Size: size, Mines: c.uint(2)}
	case 3 <= level && level < avfCustomLevel:
		return classicLevels()[level-3]
	}
	c.fail(at, "the level is %d, but must be from 3 to %d", level, avfCustomLevel)
	return mines.Spec{}
}

func readAVFSummary(c *cursor, r *recording) {
	const marksOn = 17
	c.part = "the summary"
	rest := c.rest()
	match := avfSummary().FindSubmatchIndex(rest)
	if match == nil {
		c.fail(c.place(), "no summary of the game follows the mines: the file is cut short or damaged")
	}
	if c.err != nil {
		return
	}
	number := func(group int) int {
		value, _ := strconv.Atoi(string(rest[match[2*group]:match[2*group+1]])) // the pattern allows only digits
		return value
	}
	r.claimsAt = place{offset: c.offset + match[0]}
	r.QuestionMarks = c.data[r.claimsAt.offset-2] == marksOn
	r.threeBV = number(1)
	r.duration = avfTime(number(2), number(3))
	c.offset += match[1]
}

func avfTime(secondsPlusOne, hundredths int) time.Duration {
	return time.Duration(secondsPlusOne-1)*time.Second + time.Duration(hundredths)*10*time.Millisecond
}

// avfGestures has each gesture at its codes.
var avfGestures = [256]gesture{
	1: pointerMoves, 3: leftDown, 5: leftUp, 21: leftUp, 11: shiftLeftDown,
	9: rightDown, 17: rightUp, 145: rightUp, 33: middleDown, 65: middleUp, 193: middleUp,
}

// avfEvent decodes an event, whose numbers are interleaved byte by byte. Its
// gesture is 0 if the code is unknown, and its time is negative at the end.
func avfEvent(b []byte) mouseEvent {
	word := func(high, low int) int { return int(b[high])<<8 | int(b[low]) }
	event := mouseEvent{
		gesture: avfGestures[b[0]],
		time:    avfTime(word(6, 2), int(b[4])),
		pixel:   image.Pt(int(int16(word(1, 3))), int(int16(word(5, 7)))),
	}
	if word(6, 2) == 0 {
		event.time = -1
	}
	return event
}

// startsAVFEvents reports whether b begins with two events in the first second.
func startsAVFEvents(b []byte) bool {
	if len(b) < 2*avfEventSize {
		return false
	}
	first := avfEvent(b)
	second := avfEvent(b[avfEventSize:])
	return first.gesture != 0 && 0 <= first.time && first.time < time.Second && second.gesture != 0 && second.time >= first.time
}

func readAVFEvents(c *cursor, r *recording) {
	c.part = "the events"
	for c.err == nil && !startsAVFEvents(c.rest()) {
		c.take(1)
	}
	for {
		at := c.place()
		record := c.take(avfEventSize)
		event := avfEvent(record)
		if event.time < 0 {
			return
		}
		if event.gesture == 0 {
			c.fail(at, "%d is not a kind of event", record[0])
		}
		event.place = at
		r.add(event)
	}
}

func readAVFNames(c *cursor, r *recording) {
	c.part = "the checksum and names after the events"
	_, trailer, found := bytes.Cut(c.rest(), []byte("cs="))
	if !found || len(trailer) < avfChecksum {
		c.cutShort()
		return
	}
	lines := strings.Split(string(trailer[avfChecksum:]), "\r")
	lines = slices.DeleteFunc(lines, func(line string) bool {
		return strings.HasPrefix(line, "RealTime:") || strings.HasPrefix(line, "Skin:")
	})
	if len(lines) < 2 {
		c.cutShort()
		return
	}
	r.Player = lines[0]
	r.Program = withoutCopyright(lines[1])
}

// withoutCopyright returns the name and version at the start of a program's banner.
func withoutCopyright(banner string) string {
	name, _, _ := strings.Cut(banner, "Copyright")
	name, _, _ = strings.Cut(name, "(")
	return strings.TrimRight(name, ". ")
}
