package replay

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"strings"
	"time"
	"unicode"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
)

// Write writes a replay as [EVF] or [RAWVF]. Neither holds any neighbourhood but
// the usual one. The file has each click, and none of the pointer's way between.
func Write(w io.Writer, r *Replay, format Format) error {
	if format != EVF && format != RAWVF {
		return textio.Unknown("format", string(format), []string{string(EVF), string(RAWVF)})
	}
	recording, err := record(r, format)
	if err != nil {
		return fmt.Errorf("this game cannot be written as %v: %w", format, err)
	}
	if format == EVF {
		_, err = w.Write(recording.evf())
	} else {
		_, err = w.Write(recording.rawvf())
	}
	return err
}

// record returns the gestures that make a replay's clicks, with true claims.
func record(r *Replay, format Format) (*recording, error) {
	game, err := newPlayback(r)
	if err != nil {
		return nil, err
	}
	if err := checkWritable(r, format); err != nil {
		return nil, err
	}
	stats, err := r.Board.Stats(context.Background())
	if err != nil {
		return nil, err
	}
	out := &recording{Replay: *r, cellSize: standardCell, threeBV: stats.ThreeBV, duration: r.Duration}
	out.Duration = 0
	var pixel image.Point
	for _, event := range r.Events {
		// EVF has no question marks, so there this click would set a flag.
		skip := format == EVF && game.clearsMark(event.Move)
		if _, err := game.click(event.Move); err != nil {
			return nil, err
		}
		if skip {
			continue
		}
		pixel = event.At.Mul(standardCell).Add(image.Pt(standardCell/2, standardCell/2))
		for _, gesture := range gesturesFor(event.Action) {
			out.add(mouseEvent{gesture: gesture, time: event.Time, pixel: pixel})
		}
	}
	out.state = game.State()
	if r.Duration > out.Duration {
		// The clock of an unfinished game has run on since its last click.
		out.gestures = append(out.gestures, mouseEvent{gesture: pointerMoves, time: r.Duration, pixel: pixel})
	}
	return out, nil
}

func checkWritable(r *Replay, format Format) error {
	const longestEVF = (1<<24 - 1) * time.Millisecond
	switch {
	case !r.Board.Spec().Neighbors.Equal(grid.Eight()):
		return errors.New("the format holds only flat boards on which a cell has 8 neighbours")
	case len(r.Events) == 0:
		return errors.New("it has no clicks")
	case format == EVF && r.Duration > longestEVF:
		return errors.New("it is longer than 4 hours and 39 minutes")
	}
	return checkSides(r.Board.Size(), maxSide-1)
}

func gesturesFor(action mines.Action) []gesture {
	switch action {
	case mines.ActionFlag:
		return []gesture{rightDown, rightUp}
	case mines.ActionChord:
		return []gesture{leftDown, rightDown, leftUp, rightUp}
	}
	return []gesture{leftDown, leftUp}
}

// oneLine keeps a name from ending its field, in either format.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

func (r *recording) program() string { return oneLine(cmp.Or(r.Program, "gridkit")) }

func (r *recording) rawvf() []byte {
	var out bytes.Buffer
	setting := func(name string, value any) { fmt.Fprintf(&out, "%s: %v\n", name, value) }
	spec := r.Board.Spec()
	setting("RawVF_Version", "Rev6")
	setting("Program", r.program())
	setting("Player", oneLine(r.Player))
	setting("Width", spec.Size.X)
	setting("Height", spec.Size.Y)
	setting("Mines", spec.Mines)
	setting("Marks", map[bool]string{true: "On", false: "Off"}[r.QuestionMarks])
	setting("Mode", map[Mode]string{Fair: "Classic", Known: "UPK", Assisted: "Cheat"}[r.Mode])
	setting("Time", fmt.Sprintf("%.3f", r.duration.Seconds()))
	setting("BBBV", r.threeBV)
	if r.state != mines.Playing {
		setting("Status", r.state)
	}
	fmt.Fprintf(&out, "Board:\n%sEvents:\n", strings.ReplaceAll(r.Board.String(), ".", "0"))
	for _, event := range r.gestures {
		cell := r.cellAt(event.pixel)
		fmt.Fprintf(&out, "%.3f %s %d %d (%d %d)\n",
			event.time.Seconds(), rawvfGestures[event.gesture], cell.X+1, cell.Y+1, event.pixel.X, event.pixel.Y)
	}
	return out.Bytes()
}

// evf returns version 3, which more players open than the latest. It never
// claims that the game was official, which only a ranking's own programs can.
func (r *recording) evf() []byte {
	const version = 3
	var summary byte
	if r.state == mines.Won {
		summary |= evfWon
	}
	if r.Clicks().Right == 0 {
		summary |= evfNoFlags
	}
	spec := r.Board.Spec()
	out := []byte{version, summary, 0, byte(spec.Size.Y), byte(spec.Size.X)}
	out = binary.BigEndian.AppendUint16(out, uint16(spec.Mines))
	out = append(out, standardCell)
	out = binary.BigEndian.AppendUint16(out, uint16(r.Mode)) // EVF numbers the modes as we do
	out = binary.BigEndian.AppendUint16(out, uint16(r.threeBV))
	out = appendMilliseconds(out, r.duration)
	// A contest, a second name, two dates, a country and a device follow the player.
	for _, text := range []string{r.program(), oneLine(r.Player), "", "", "0", "0", "XX", ""} {
		out = append(out, text+"\x00"...)
	}

	bitmap := make([]byte, (spec.Size.X*spec.Size.Y+7)/8)
	for mine := range r.Board.Mines.All() {
		i := mine.Y*spec.Size.X + mine.X
		bitmap[i/8] |= 0x80 >> (i % 8)
	}
	out = append(out, bitmap...)

	for _, event := range r.gestures {
		out = append(out, byte(event.gesture))
		out = appendMilliseconds(out, event.time)
		out = binary.BigEndian.AppendUint16(out, uint16(event.pixel.X))
		out = binary.BigEndian.AppendUint16(out, uint16(event.pixel.Y))
	}
	return append(out, evfNoChecksum)
}

// appendMilliseconds appends a time in 24 bits.
func appendMilliseconds(out []byte, t time.Duration) []byte {
	ms := t.Milliseconds()
	return append(out, byte(ms>>16), byte(ms>>8), byte(ms))
}
