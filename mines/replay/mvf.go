package replay

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/gridkit/gridkit/mines"
)

// MVF is Minesweeper Clone's format. It has no specification, and three layouts:
// that of the versions up to 0.96, that of 0.97, and that of 2006 and 2007. All
// of them sample the mouse's state, so a gesture is a difference between samples.
const mvfSignature = "\x11Minesweeper Clone"

func isMVF(head []byte) bool {
	return bytes.HasPrefix(head, []byte(mvfSignature)) || isEarlyMVF(head)
}

// isEarlyMVF looks for a standard board, with more after it.
func isEarlyMVF(head []byte) bool {
	return slices.ContainsFunc(classicLevels(), func(level mines.Spec) bool {
		header := []byte{byte(level.Size.X), byte(level.Size.Y), 0, byte(level.Mines)}
		return bytes.HasPrefix(head, header) && len(head) > len(header)+2*level.Mines+earlyMVFSample
	})
}

// An mvfSample is the state of the mouse at one time.
type mvfSample struct {
	mouseEvent
	left, right, middle bool
}

// addChanges adds the gestures that lead from one sample to the next.
func (r *recording) addChanges(before, now mvfSample) {
	for _, change := range []struct {
		happened bool
		gesture  gesture
	}{
		{true, pointerMoves},
		{now.left && !before.left, leftDown},
		{now.right && !before.right, rightDown},
		{now.middle && !before.middle, middleDown},
		{before.left && !now.left, leftUp},
		{before.right && !now.right, rightUp},
		{before.middle && !now.middle, middleUp},
	} {
		if change.happened {
			now.gesture = change.gesture
			r.add(now.mouseEvent)
		}
	}
}

func readMVF(data []byte) (*recording, error) {
	c := &cursor{data: data, part: "the header"}
	r := &recording{cellSize: standardCell}
	r.Program = "Minesweeper Clone"
	switch {
	case bytes.HasPrefix(data, []byte(mvfSignature[:2])):
		c.counted() // the program
		years := c.counted()
		c.counted() // its author
		r.Program += " " + strings.TrimPrefix(c.counted(), "version ")
		c.take(3)
		readLaterMVF(c, r, strings.HasSuffix(years, "6") || strings.HasSuffix(years, "7"))
	case bytes.HasPrefix(data, []byte{0, 0}): // 0.97, patched to leave out its name
		c.take(7)
		readLaterMVF(c, r, false)
	default:
		readEarlyMVF(c, r)
	}
	return r, c.err
}

// mvfHundredths reads 16 bits of seconds and a byte of hundredths.
func mvfHundredths(c *cursor) time.Duration {
	seconds := time.Duration(c.uint(2)) * time.Second
	return seconds + 10*c.milliseconds(1)
}

func readLaterMVF(c *cursor, r *recording, since2006 bool) {
	const knownMode, cheatMode = 3, 4
	c.take(8) // the date and the level
	r.Mode = map[int]Mode{knownMode: Known, cheatMode: Assisted}[c.uint(1)]
	r.claimsAt = c.place()
	if since2006 {
		r.duration = c.milliseconds(3)
	} else {
		r.duration = mvfHundredths(c)
		r.threeBV = c.uint(2)
		solved := c.uint(2)
		if solved == r.threeBV {
			r.state = mines.Won
		}
		c.take(6) // the counts of clicks
	}
	r.QuestionMarks = c.uint(1) != 0
	size := c.pair()
	r.Board = c.mineList(size, c.uint(2), fromOne)

	c.part = "the player's name"
	r.Player = c.counted()
	c.part = "the events"
	order := mvfBitOrder(c.uint(2), since2006)
	count := c.uint(3)
	var before mvfSample
	for range count {
		at := c.place()
		bits := unshuffle(c.take(len(order)/8), order)
		if c.err != nil {
			return
		}
		now := decodeMVFSample(bits, since2006)
		now.place = at
		r.addChanges(before, now)
		before = now
	}
}

// mvfBitOrder returns where each bit of a sample is stored. The file's key gives
// a string of decimal digits, one for each stored bit. The bits under a 0 come
// first, then those under a 1, and so on: "2010" gives the order 1, 3, 2, 0.
func mvfBitOrder(key int, since2006 bool) []int {
	a := math.Sqrt(float64(key))
	b := math.Sqrt(float64(key) + 1000)
	c := math.Sqrt(a + 1000)
	d := math.Sqrt(b + 1000)
	sources := []float64{math.Cos(c + 1000), math.Sin(math.Sqrt(b)), math.Cos(c), math.Sin(math.Sqrt(a) + 1000), math.Cos(d)}
	if since2006 {
		sources = append(sources, math.Sin(d))
	}
	var digits []byte
	for _, source := range sources {
		digits = fmt.Appendf(digits, "%08.0f", math.Abs(source)*1e8)
	}
	order := make([]int, 8*len(sources))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(digits[i], digits[j]) })
	return order
}

func unshuffle(stored []byte, order []int) uint64 {
	var bits uint64
	for i, from := range order {
		bits |= uint64(stored[from/8]>>(from%8)&1) << i
	}
	return bits
}

func decodeMVFSample(bits uint64, since2006 bool) mvfSample {
	next := func(width int) int {
		field := bits & (1<<width - 1)
		bits >>= width
		return int(field)
	}
	var sample mvfSample
	sample.right = next(1) == 1
	sample.middle = next(1) == 1
	sample.left = next(1) == 1
	if since2006 {
		const margin = 32
		sample.pixel.Y = next(11) - margin
		sample.pixel.X = next(11) - margin
		sample.time = time.Duration(next(22)) * time.Millisecond
		return sample
	}
	sample.pixel.Y = next(9)
	sample.pixel.X = next(9)
	sample.time = time.Duration(next(7)) * 10 * time.Millisecond
	sample.time += time.Duration(next(10)) * time.Second
	return sample
}

// An early MVF has no header and no count of its samples. After them come the
// time, from version 0.76 on the player's name, and a checksum.
const (
	earlyMVFSample = 8
	earlyMVFTime   = 3
	earlyMVFName   = 100
)

// earlyMVFTrailer returns the sizes of the name and the checksum, which is 10
// digits, or from version 0.8 on 20 between two other bytes.
func earlyMVFTrailer(data []byte) (name, checksum int) {
	const short, long = 10, 22
	isDigit := func(fromEnd int) bool {
		return len(data) >= fromEnd && '0' <= data[len(data)-fromEnd] && data[len(data)-fromEnd] <= '9'
	}
	switch {
	case !isDigit(1) && !isDigit(long):
		return earlyMVFName, long
	case bytes.HasSuffix(data[:max(0, len(data)-short)], []byte("   ")): // a name is padded with blanks
		return earlyMVFName, short
	}
	return 0, short
}

func readEarlyMVF(c *cursor, r *recording) {
	size := c.pair()
	r.Board = c.mineList(size, c.uint(2), fromZero)
	c.part = "the events"
	r.QuestionMarks = c.take(2)[0] != 0

	name, checksum := earlyMVFTrailer(c.data)
	trailer := cursor{data: c.data, offset: len(c.data) - earlyMVFTime - name - checksum}
	if trailer.offset < c.offset {
		c.cutShort()
	}
	if c.err != nil {
		return
	}
	r.claimsAt = trailer.place()
	r.duration = mvfHundredths(&trailer)
	r.Player = string(trailer.take(name))
	if strings.ContainsFunc(strings.Trim(r.Player, "\x00"), isControl) {
		c.cutShort() // these are samples, and no name
	}

	var before mvfSample
	for c.offset+earlyMVFSample <= r.claimsAt.offset && c.err == nil {
		now := readEarlyMVFSample(c)
		if now.time < before.time || now.time > r.duration {
			break // filler follows the last sample
		}
		r.addChanges(before, now)
		before = now
	}
	// The release that ended the game has no sample.
	r.addChanges(before, mvfSample{mouseEvent: before.mouseEvent})
}

func readEarlyMVFSample(c *cursor) mvfSample {
	var sample mvfSample
	sample.place = c.place()
	sample.time = time.Duration(c.uint(1)) * time.Second
	sample.time += 10 * c.milliseconds(1)
	buttons := c.uint(1)
	sample.left = buttons&1 != 0
	sample.middle = buttons&2 != 0
	sample.right = buttons&4 != 0
	sample.pixel = c.pixel()
	c.take(1)
	return sample
}
