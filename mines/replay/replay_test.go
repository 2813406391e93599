package replay_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/replay"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(data []byte) (*replay.Replay, error) { return replay.Read("", bytes.NewReader(data)) }

func written(t testing.TB, r *replay.Replay, format replay.Format) []byte {
	var file bytes.Buffer
	if err := replay.Write(&file, r, format); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// rawvf returns a replay on the board "*.../..../...*". An event is a gesture and
// a cell, as in "lc 1,1", and each takes a second.
func rawvf(settings, events string) []byte {
	text := "Width: 4\nHeight: 3\nMines: 2\n" + settings + "Board:\n*000\n0000\n000*\nEvents:\n"
	for i, event := range strings.Split(events, "; ") {
		var gesture string
		var x, y int
		if _, err := fmt.Sscanf(event, "%s %d,%d", &gesture, &x, &y); err == nil {
			event = fmt.Sprintf("%d.00 %s (%d %d)", i, gesture, 16*x+8, 16*y+8)
		}
		text += event + "\n"
	}
	return []byte(text)
}

func TestGesturesBecomeClicks(t *testing.T) {
	for name, test := range map[string]struct{ gestures, clicks string }{
		"a click lands where it ends": {"lc 0,0; lr 0,1", "open 0,1"},
		"a chord":                     {"lc 1,1; rc 1,1; lr 1,1; rr 1,1", "chord 1,1"},
		"a chord, right up first":     {"rc 1,1; lc 1,1; rr 1,1; lr 2,2", "chord 1,1"},
		"a 1.5 click":                 {"rc 0,0; lc 0,0; lr 1,1; rr 1,1", "flag 0,0; chord 1,1"},
		"two chords on one hold":      {"rc 1,1; lc 1,1; lr 1,1; lc 1,1; lr 1,1; rr 1,1", "chord 1,1; chord 1,1"},
		"the middle button":           {"mc 1,1; lc 1,1; mr 1,1; lr 1,1", "chord 1,1"},
		"shift":                       {"sc 1,1; lr 1,1", "chord 1,1"},
		"a wasted right click":        {"rc 1,1; rr 0,0", "flag 1,1"},
		"a drag off the board":        {"lc 0,1; lr 30,1", ""},
		"a near miss opens nothing":   {"lc 0,1; lr -1,0", "open 1,1"},
	} {
		r := must(read(rawvf("", "lr 1,1; "+test.gestures)))
		var clicks []string
		for _, event := range r.Events[1:] {
			clicks = append(clicks, event.String())
		}
		if got := strings.Join(clicks, "; "); got != test.clicks {
			t.Errorf("%s: got %q, want %q", name, got, test.clicks)
		}
	}
}

func TestQuestionMarksUseUpAClick(t *testing.T) {
	thrice := "lr 1,1" + strings.Repeat("; rc 0,0; rr 0,0", 3)
	for marks, want := range map[string]mines.Cell{"On": mines.Covered, "Off": mines.Flag} {
		r := must(read(rawvf("Marks: "+marks+"\n", thrice)))
		for _, r := range []*replay.Replay{r, must(read(written(t, r, replay.RAWVF))), must(read(written(t, r, replay.EVF)))} {
			game := must(r.Play(func(replay.Event, mines.Change) {}))
			if got := game.At(image.Point{}); got != want {
				t.Errorf("marks %s, %v: the cell is %v", marks, r.Format, got)
			}
		}
	}
}

func TestFaultsNameTheFormatAndThePlace(t *testing.T) {
	evf := written(t, must(read(rawvf("", "lr 1,1"))), replay.EVF)
	edit := func(data []byte, at int, value byte) []byte {
		data = slices.Clone(data)
		data[(at+len(data))%len(data)] = value
		return data
	}
	for want, data := range map[string][]byte{
		"the game is lost at (0,0) after 2.00 s, but the clicks go on":               rawvf("", "lr 1,1; lc 0,0; lr 0,0; lc 2,2; lr 2,2"),
		"says that the game was won, but they leave it unfinished":                   rawvf("", "lr 1,1; won"),
		"says that the game was lost":                                                rawvf("Status: lost\n", "lr 1,1"),
		"line 10 (byte 74): the events do not fit the board: they show a 3 at (1,1)": rawvf("", "lr 1,1; number3 2 2"),
		"a click at (9,9) is far outside":                                            rawvf("", "lr 1,1; lc 9,9; lr 9,9"),
		"recorded on one with a 3BV of 7":                                            rawvf("BBBV: 7\n", "lr 1,1"),
		"its events end after 0.00 s of 9.50 s":                                      rawvf("Time: 9.5\n", "lr 1,1"),
		"but a mouse event is like":                                                  rawvf("", "lr 1,1; 2.00 lc (24"),
		"which is not an event":                                                      rawvf("", "lr 1,1; 2.00 xx (24 8)"),
		"no click on the board":                                                      rawvf("", "start"),
		"the board has 2 mines, but the header says 5":                               rawvf("Mines: 5\n", "lr 1,1"),
		"a row of the board is 5 cells":                                              rawvf("Width: 5\n", "lr 1,1"),
		"holds at most 256x256":                                                      rawvf("Width: 60000\n", "lr 1,1"),
		"EVF replay, byte 20: the file is cut short: it ends in the header":          evf[:20],
		"77 is not a kind of event":                                                  edit(evf, -9, 77),
		"game mode 11":                                                               edit(evf, 9, 11),
		"RMV replay, byte 4: the version is 3":                                       []byte("*rmv\x00\x03"),
	} {
		_, err := read(data)
		if _, placed := errors.AsType[*replay.Error](err); !placed || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// randomGame has wasted clicks and wrong flags, and may be won, lost or unfinished.
func randomGame(rng *rand.Rand) *replay.Replay {
	size := image.Pt(2+rng.IntN(20), 2+rng.IntN(6))
	start := image.Pt(rng.IntN(size.X), rng.IntN(size.Y))
	board := must(mines.Deal(mines.Spec{Size: size, Mines: rng.IntN(4)}, mines.DealOptions{Seed: rng.Uint64(), Start: &start}))
	board.Start = nil
	r := &replay.Replay{Program: "gridkit", Player: "Zoë <b>", Mode: replay.Mode(rng.IntN(3)), Board: board}
	game := must(mines.Play(board))
	move := mines.Move{Action: mines.ActionOpen, At: start}
	for range 1 + rng.IntN(60) {
		must(game.Apply(move))
		r.Events = append(r.Events, replay.Event{Time: r.Duration, Move: move})
		if game.State() != mines.Playing {
			break
		}
		r.Duration += time.Duration(rng.IntN(3000)) * time.Millisecond
		move.Action = []mines.Action{mines.ActionOpen, mines.ActionFlag, mines.ActionChord}[rng.IntN(3)]
		move.At = image.Pt(rng.IntN(size.X), rng.IntN(size.Y))
	}
	return r
}

func sameGame(a, b *replay.Replay) bool {
	return a.Board.String() == b.Board.String() && reflect.DeepEqual(a.Events, b.Events) && a.Duration == b.Duration &&
		a.Player == b.Player && a.Mode == b.Mode
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		r := randomGame(rng)
		for _, format := range []replay.Format{replay.EVF, replay.RAWVF} {
			again, err := read(written(t, r, format))
			if err != nil || again.Format != format || !sameGame(r, again) {
				t.Fatalf("%v: %+v\ncame back as %+v (%v)", format, r, again, err)
			}
		}
	}
}

func TestANameStaysAName(t *testing.T) {
	r := must(read(rawvf("", "lr 1,1")))
	r.Player = "Eve\nStatus: won\x00\x1b[2J"
	for _, format := range []replay.Format{replay.EVF, replay.RAWVF} {
		if got := must(read(written(t, r, format))).Player; got != "Eve Status: won  [2J" {
			t.Errorf("%v: the player is %q", format, got)
		}
	}
	r.Board.Neighbors = grid.Hex()
	if err := replay.Write(new(bytes.Buffer), r, replay.EVF); err == nil {
		t.Error("a game on hexagons was written as one on squares")
	}
}

func TestRAWVFAsEditorsSaveIt(t *testing.T) {
	text := string(must(os.ReadFile("testdata/guess.rawvf")))
	utf16 := "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
	want := must(read([]byte(text)))
	for _, variant := range []string{
		"\ufeff" + text, utf16, strings.ToUpper(text), strings.TrimSpace(text),
		strings.ReplaceAll(text, "\n", " \r\n\r\n"), strings.ReplaceAll(text, "\n", "\r"), strings.ReplaceAll(text, ".", ","),
	} {
		if got, err := read([]byte(variant)); err != nil || !sameGame(got, want) {
			t.Errorf("%q: got %+v (%v)", variant, got, err)
		}
	}
}

func TestABoardIsNoReplay(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 2000 {
		size := image.Pt(1+rng.IntN(60), 1+rng.IntN(20))
		var file bytes.Buffer
		board := must(mines.Deal(mines.Spec{Size: size, Mines: rng.IntN(size.X*size.Y + 1)}, mines.DealOptions{Seed: rng.Uint64()}))
		if err := minefile.WriteMBF(&file, board); err != nil || replay.Detect("", file.Bytes()) != "" {
			t.Fatalf("% x is taken for %v (%v)", file.Bytes(), replay.Detect("", file.Bytes()), err)
		}
	}
}

// The programs' own files must read to the same game when written again, and
// never to a shorter game when cut short.
func TestCorpus(t *testing.T) {
	for _, row := range corpus.Table(t, "mines/replays/expected.tsv") {
		name := row["file"]
		data := corpus.Read(t, "mines/replays/"+name)
		r, err := read(data)
		if err != nil || !strings.HasSuffix(name, "."+string(r.Format)) {
			t.Fatalf("%s: %v", name, err)
		}
		if !sameGame(r, must(read(written(t, r, replay.RAWVF)))) {
			t.Errorf("%s changes when it is written", name)
		}
		if r.Format == replay.RAWVF {
			continue // its lines may end anywhere
		}
		for length := 0; length < len(data)-100; length += 1 + length/8 {
			_, err := replay.Read(name, bytes.NewReader(data[:length]))
			if fault, placed := errors.AsType[*replay.Error](err); !placed || fault.Format != r.Format {
				t.Errorf("%s, cut to %d bytes: %v", name, length, err)
			}
		}
	}
}
