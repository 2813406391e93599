package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gridkit/gridkit/mines"
)

// Each sample is one game on the board "*.." (or in the corner of a larger one):
// the player Ann opens 1,0 and then, after 1.5 s, the mine at 0,0.

func sampleAVF() []byte {
	event := func(code, x, seconds, hundredths byte) []byte {
		return []byte{code, 0, seconds + 1, x, hundredths, 0, 0, 8}
	}
	return slices.Concat([]byte("\x34....\x06\x02\x00\x00\x01\x01\x01..\x7f.[3|W3H1M1|start|end|B1T2.50]\x0c\x03"),
		event(3, 24, 0, 0), event(5, 24, 0, 0), event(3, 8, 1, 40), event(5, 8, 1, 50), []byte{1, 0, 0, 0, 0, 0, 0, 0},
		[]byte("cs=0123456789abcdef\rSkin: 3.1\rAnn\rMinesweeper Arbiter 0.52.3. Copyright"))
}

func sampleRMV(version byte) []byte {
	event := func(code byte, x, milliseconds uint16) []byte {
		y := uint16(8)
		if version == 1 {
			x += 12
			y += 56
		}
		out := append(binary.BigEndian.AppendUint16([]byte{code, 0}, milliseconds), 0)
		return binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16(out, x), y)
	}
	header := "*rmv\x00\x01size\x00\x00\x00\x00plbo\x00\x00\x00\x04size\x00\x00"
	properties := "\x00\x00\x00\x03"
	if version == 2 {
		header = "*rmv\x00\x02\x01\x05size\x00\x00plbo\x00\x00\x00\x07\x00\x02size\x00\x00"
		properties += "\x01\x00\x10\x00\x00"
	}
	return slices.Concat([]byte(header+"\x00\x01\x03Anndate\x03\x01\x00\x01\x00\x00"+properties),
		event(3, 24, 0), []byte{rmvShowsZero + 1, 1, 0}, event(2, 8, 1400), event(3, 8, 1500), []byte{rmvLost, 0, 5, 0xdc})
}

func sampleEarlyMVF() []byte {
	return []byte("\x03\x01\x00\x01\x00\x00" + "\x00\x00" +
		"\x00\x00\x01\x00\x18\x00\x08." + "\x00\x00\x00\x00\x18\x00\x08." + "\x01\x32\x01\x00\x08\x00\x08." +
		"\x00\x01\x32" + fmt.Sprintf("%-100s", "Ann") + "0123456789")
}

func sampleMVF2007() []byte {
	out := []byte(mvfSignature + "\x092004-2007\x01.\x01....date...\x04\x01\x00\x05\xdc\x00\x03\x01\x00\x01\x01\x01\x03Ann\x00\x07\x00\x00\x04")
	for _, sample := range [][3]uint64{{1, 24, 0}, {0, 24, 0}, {1, 8, 1400}, {0, 8, 1500}} {
		bits := sample[0]<<2 | (8+32)<<3 | (sample[1]+32)<<14 | sample[2]<<25
		stored := make([]byte, 6)
		for i, to := range mvfBitOrder(7, true) {
			stored[to/8] |= byte(bits>>i&1) << (to % 8)
		}
		out = append(out, stored...)
	}
	return out
}

// sampleEVF has a clock that starts 0.1 s early.
func sampleEVF(version byte) []byte {
	const board = "\x01\x03\x00\x01\x10\x00\x00\x00\x01"
	if version == 4 {
		return []byte("\x04\x00\x00" + board + "timeXXstart...end.....\x00Ann\x00\x00\x00\x00\x02id\x80\x00\x01speed\x00" +
			"\x02\x00\x00\x18\x00\x08" + "\x03\x64\x00\x00\x00\x00" + "\x65\x00\x01\x00" + "\xc8\x00\x27\x10float64." +
			"\xff\x05\x78" + "\x0a\x00\xff\xf0\x00\x00" + "\x0a\x64\x00\x00\x00\x00" + "\x53\x00" + "\x00\x00\x00")
	}
	settings := strings.Repeat("\x00", int(version)/3)
	device := strings.Repeat("\x00", int(version)/2)
	return []byte(string([]byte{version, 0}) + settings + board + "\x00\x05\xdc\x00Ann\x00\x00\x00\x00\x00\x00" + device + "\x80" +
		"\x02\x00\x00\x00\x00\x18\x00\x08" + "\x03\x00\x00\x64\x00\x18\x00\x08" +
		"\x02\x00\x05\xdc\x00\x08\x00\x08" + "\x03\x00\x06\x40\x00\x08\x00\x08" + "\xff")
}

func samples(format Format) [][]byte {
	return map[Format][][]byte{
		AVF:   {sampleAVF()},
		RMV:   {sampleRMV(1), sampleRMV(2)},
		MVF:   {sampleEarlyMVF(), sampleMVF2007()},
		EVF:   {sampleEVF(0), sampleEVF(1), sampleEVF(2), sampleEVF(3), sampleEVF(4)},
		RAWVF: {[]byte("Player: Ann\nWidth: 3\nHeight: 1\nBoard:\n*00\n-0.1 lc 2 1\n0 lr 2 1\nnumber1 2 1\n1.4 lc (8 8)\n1.5 lr 1 1 (8 8)\nblast")},
	}[format]
}

func TestEveryVersionOfEveryFormat(t *testing.T) {
	for _, reader := range readers {
		for i, sample := range samples(reader.format) {
			r, err := Read("game."+string(reader.format), bytes.NewReader(sample))
			if err != nil {
				t.Errorf("sample %d: %v", i, err)
				continue
			}
			got := fmt.Sprint(r.Format, " ", r.Player, " ", r.Board, r.Duration)
			for _, event := range r.Events {
				got += fmt.Sprintf(", %v at %v", event.Move, event.Time)
			}
			if want := reader.format.String() + " Ann *..\n 1.5s, open 1,0 at 0s, open 0,0 at 1.5s"; got != want {
				t.Errorf("sample %d: got %q, want %q", i, got, want)
			}
		}
	}
}

// Three right clicks, by way of a question mark, leave a cell free to open.
func TestTheClockStartsAtTheFirstCellOpened(t *testing.T) {
	flag := mines.Move{Action: mines.ActionFlag, At: image.Pt(1, 0)}
	open := mines.Move{Action: mines.ActionOpen, At: image.Pt(1, 0)}
	board, err := emptyBoard(image.Pt(3, 1), 0)
	if err != nil {
		t.Fatal(err)
	}
	r := &recording{Replay: Replay{Board: board, QuestionMarks: true, Duration: 9}}
	r.Events = []Event{{1, flag}, {2, open}, {3, flag}, {4, flag}, {5, open}}
	r.startClockAtFirstOpen()
	if r.Events[4].Time != 0 || r.Duration != 4 {
		t.Errorf("got %v in %v", r.Events, r.Duration)
	}
}

// fuzzReader checks that a reader never panics, places each fault, and returns
// only games that can be played and written.
func fuzzReader(f *testing.F, format Format) {
	for _, sample := range samples(format) {
		f.Add(sample)
	}
	// Real files make better seeds, if they are small.
	const largestSeed = 14 << 10
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("GRIDKIT_CORPUS"), "mines", "replays", "*", "*."+string(format)))
	for _, path := range paths {
		if data, err := os.ReadFile(path); err == nil && len(data) < largestSeed {
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Read("game."+string(format), bytes.NewReader(data))
		if err != nil {
			if fault, placed := errors.AsType[*Error](err); !placed || fault.Format == "" || fault.Offset < 0 {
				t.Fatalf("the fault has no place: %v", err)
			}
			return
		}
		moves, err := r.Moves()
		if err != nil || !utf8.ValidString(r.Player) || r.Duration < 0 {
			t.Fatalf("got %+v (%v)", r, err)
		}
		var text bytes.Buffer
		if Write(&text, r, RAWVF) != nil {
			return // the board is too wide
		}
		again, err := Read("", &text)
		if err != nil {
			t.Fatal(err)
		}
		movesAgain, err := again.Moves()
		if err != nil || !slices.Equal(moves, movesAgain) {
			t.Fatalf("the moves %v came back as %v (%v)", moves, movesAgain, err)
		}
	})
}

func FuzzAVF(f *testing.F)   { fuzzReader(f, AVF) }
func FuzzRMV(f *testing.F)   { fuzzReader(f, RMV) }
func FuzzMVF(f *testing.F)   { fuzzReader(f, MVF) }
func FuzzEVF(f *testing.F)   { fuzzReader(f, EVF) }
func FuzzRAWVF(f *testing.F) { fuzzReader(f, RAWVF) }
