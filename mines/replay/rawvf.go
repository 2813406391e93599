package replay

import (
	"bytes"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
)

// RAWVF is text. It has settings, a board, and events, one to a line:
//
//	Width: 3
//	Height: 2
//	Mines: 1
//	Board:
//	0*0
//	000
//	Events:
//	0.00 lc 1 1 (8 8)    a time, a gesture, a column and a row from 1, a pixel
//	0.00 lr 1 1 (8 8)
//	number1 1 1          what a cell then showed
//	won

// rawvfGestures has each gesture's name at its index.
var rawvfGestures = []string{
	pointerMoves: "mv", leftDown: "lc", leftUp: "lr", rightDown: "rc", rightUp: "rr",
	middleDown: "mc", middleUp: "mr", shiftLeftDown: "sc",
}

// rawvfOutcomes are the words for how a game ended.
var rawvfOutcomes = map[string]mines.State{"won": mines.Won, "lost": mines.Lost, "blast": mines.Lost, "boom": mines.Lost}

var rawvfSignature = textio.LazyRegexp(`(?im)^\s*(RawVF_Version\s*:|Width\s*:(?s:.*)^\s*Board\s*:)`)

func isRAWVF(head []byte) bool {
	const longestHeader = 4 << 10
	text := decodeText(head[:min(len(head), longestHeader)])
	return bytes.ContainsRune(text, ':') && rawvfSignature().Match(text)
}

// decodeText returns a file as UTF-8 in which every line ends in LF.
func decodeText(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // damage shows in the lines
	if !bytes.ContainsRune(text, '\n') {
		return bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	return text
}

// A lineReader goes through the lines of a text that are not blank.
type lineReader struct {
	text  string
	next  int   // the offset of the next line
	place place // of the line last read
}

func (l *lineReader) read() (line string, ok bool) {
	for line == "" {
		l.place.offset = l.next
		if l.next == len(l.text) {
			return "", false
		}
		l.place.line++
		line, _, _ = strings.Cut(l.text[l.next:], "\n")
		l.next = min(l.next+len(line)+1, len(l.text))
		line = strings.TrimSpace(line)
	}
	return line, true
}

func readRAWVF(data []byte) (*recording, error) {
	lines := &lineReader{text: string(decodeText(data))}
	r := &recording{cellSize: standardCell}
	spec, err := readRAWVFSettings(lines, r)
	if err != nil {
		return nil, err
	}
	r.claimsAt = lines.place
	r.Board, err = readRAWVFBoard(lines, spec)
	if err != nil {
		return nil, err
	}
	for {
		line, ok := lines.read()
		if !ok {
			r.end = lines.place
			return r, nil
		}
		if err := r.readRAWVFEvent(lines.place, strings.ToLower(line)); err != nil {
			return nil, err
		}
	}
}

// readRAWVFSettings reads up to the board. The mine count is -1 if none is given.
func readRAWVFSettings(lines *lineReader, r *recording) (mines.Spec, error) {
	spec := mines.Spec{Mines: -1}
	numbers := map[string]*int{
		"width": &spec.Size.X, "height": &spec.Size.Y, "mines": &spec.Mines,
		"squaresize": &r.cellSize, "bbbv": &r.threeBV, "3bv": &r.threeBV,
	}
	for {
		line, ok := lines.read()
		if !ok {
			return spec, lines.place.errorf(`the file is cut short: it has no "Board:" line`)
		}
		name, value, _ := strings.Cut(line, ":")
		key := strings.ToLower(strings.TrimSpace(name))
		value = strings.TrimSpace(value)
		if key == "board" {
			return spec, nil
		}
		if numbers[key] == nil || value == "" {
			r.setRAWVFText(key, value)
			continue
		}
		number, err := strconv.ParseUint(value, 10, 16)
		if err != nil || number == 0 && key == "squaresize" {
			return spec, lines.place.errorf("%s is %.20q, which is not a number that it can be", name, value)
		}
		*numbers[key] = int(number)
	}
}

// setRAWVFText takes a setting that is no number. Programs add their own freely.
func (r *recording) setRAWVFText(key, value string) {
	word := strings.ToLower(value)
	switch key {
	case "player":
		r.Player = value
	case "program":
		r.Program = value + r.Program
	case "version":
		r.Program += " " + value
	case "marks":
		r.QuestionMarks = word == "on"
	case "mode":
		r.Mode = map[string]Mode{"upk": Known, "cheat": Assisted}[word]
	case "status":
		r.state = rawvfOutcomes[word]
	case "time":
		r.duration, _ = parseSeconds(value)
	}
}

func readRAWVFBoard(lines *lineReader, spec mines.Spec) (*mines.Board, error) {
	start := lines.place
	if spec.Size.X == 0 || spec.Size.Y == 0 {
		return nil, start.errorf(`the board needs a "Width:" and a "Height:" line above it`)
	}
	board, err := emptyBoard(spec.Size, max(0, spec.Mines))
	if err != nil {
		return nil, start.errorf("%w", err)
	}
	for y := range spec.Size.Y {
		row, ok := lines.read()
		if !ok {
			return nil, lines.place.errorf("the file is cut short: it ends after %d of the board's %d rows", y, spec.Size.Y)
		}
		if len(row) != spec.Size.X || strings.Trim(row, "*.012345678") != "" {
			return nil, lines.place.errorf("found %.40q, but a row of the board is %d cells, each 0 or *", row, spec.Size.X)
		}
		for x := range row {
			board.Mines.Set(image.Pt(x, y), row[x] == '*')
		}
	}
	if count := board.Mines.Count(); spec.Mines >= 0 && count != spec.Mines {
		return nil, start.errorf("the board has %d mines, but the header says %d", count, spec.Mines)
	}
	return board, nil
}

// parseSeconds reads a time such as 1.05 or 1,05.
func parseSeconds(text string) (time.Duration, bool) {
	const longest = 1000 * time.Hour
	duration, err := time.ParseDuration(strings.Replace(text, ",", ".", 1) + "s")
	return duration.Round(time.Millisecond), err == nil && duration < longest && strings.Trim(text, "-0123456789.,") == ""
}

func (r *recording) readRAWVFEvent(at place, line string) error {
	words := strings.Fields(line)
	clock, timed := parseSeconds(words[0])
	if timed {
		words = words[1:]
	}
	if len(words) == 0 {
		return at.errorf("found %.40q, but no event: the file is cut short, or the board has too many rows", line)
	}
	name := words[0]
	index := slices.Index(rawvfGestures, name)
	switch {
	case index > 0 && timed:
		pixel, ok := r.parsePixel(words[1:])
		if !ok {
			return at.errorf(`found %.40q, but a mouse event is like "1.05 lc 2 1 (24 8)"`, line)
		}
		r.add(mouseEvent{gesture: gesture(index), time: clock, pixel: pixel, place: at})
	case index > 0:
		return at.errorf("found %.40q, but a mouse event begins with its time", line)
	case rawvfOutcomes[name] != "":
		r.state = rawvfOutcomes[name]
		r.claimsAt = at
	case len(name) == len("number0") && strings.HasPrefix(name, "number"):
		cell, ok := parsePoint(words[1:])
		if !ok {
			return at.errorf(`found %.40q, but an opened cell is like "number1 2 1"`, line)
		}
		return r.checkNumber(at, fromOne(cell), int(name[len(name)-1])-'0')
	case timed && !slices.Contains([]string{"start", "nonstandard", "sx", "sy", "mt", "solved"}, name), name[0] < 'a' || name[0] > 'z':
		return at.errorf("found %.40q, which is not an event", line)
	}
	return nil // the other events only say how the board looked
}

// parsePixel reads "2 1 (24 8)", of which either half may be left out.
func (r *recording) parsePixel(words []string) (image.Point, bool) {
	cell, pixel, hasPixel := strings.Cut(strings.Join(words, " "), "(")
	if hasPixel {
		inside, _, closed := strings.Cut(pixel, ")")
		point, ok := parsePoint(strings.Fields(inside))
		return point, ok && closed
	}
	point, ok := parsePoint(strings.Fields(cell))
	return fromOne(point).Mul(r.cellSize), ok
}

func parsePoint(words []string) (image.Point, bool) {
	if len(words) != 2 {
		return image.Point{}, false
	}
	x, errX := strconv.ParseInt(words[0], 10, 32)
	y, errY := strconv.ParseInt(words[1], 10, 32)
	return image.Pt(int(x), int(y)), errX == nil && errY == nil
}
