package minefile_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
)

// oneLine joins rows with slashes.
func oneLine(rows fmt.Stringer) string { return strings.Join(strings.Fields(rows.String()), "/") }

// describe returns the boards in a file and their starts, up to any error.
func describe(r io.Reader) string {
	var words []string
	for board, err := range minefile.ReadBoards(r) {
		switch {
		case err != nil:
			words = append(words, err.Error())
		case board.Start != nil:
			words = append(words, oneLine(board)+board.Start.String())
		default:
			words = append(words, oneLine(board))
		}
	}
	return strings.Join(words, " ")
}

func utf16(text string) string {
	return "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
}

const (
	boardHeader = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\nauthor: a: b\nrows: 2\ncolumns: 3\nmines: 2\n\n"
	realAndView = boardHeader + "[real]\n*21\n12*\n\n[view]\n1UF\n12?\n"
)

var goodBoards = map[string]string{
	"*..\n..*\n":                       "*../..*",
	"2 3\r\n*..\r\n..*":                "*../..*",
	"3x2: my board\n*..\n..*\n":        "*../..*",
	"Board 3x2:\n*..\n..*\n":           "*../..*",
	utf16("*..\r\n..*\r\n"):            "*../..*",
	"1 1\n*\n1 2\n.*\n0 0\n":           "* .*",
	"\x03\x02\x00\x02\x02\x01\x00\x00": "*../..*",
	"\x02\x01\x00\x00":                 "..",
	"3x2:1,0,u84":                      "*../..*(1,0)",
	"3:0,0,u008":                       ".../.../..*(0,0)",
	"3n1a:u008":                        ".../.../..*",
	"12:30 today\n*..\n..*\n":          "*../..*",
	"*21\n12*\n":                       "*../..*",
	"000":                              "...",
	"Field #1:\n*\n\nField #2:\n1*\n":  "* .*",
	realAndView:                        "*../..*",
	`{"grid":["*..","..*"],"mines":2,"start":{"x":1,"y":0},"seed":"7"}` + "\n" + `{"grid":["1","*"],"start":null}`: "*../..*(1,0) ./*",
	"3x2:1, 0, u84":                 "*../..*(1,0)",
	"3x2n2:1,0,84\n":                "*../..*(1,0)",
	"3x2:u84\n\n2x1:1,0,u8\n":       "*../..* *.(1,0)",
	"Two IDs\n \"3x2:1,0,u84\",,\n": "*../..*(1,0)",
	utf16("3x2:1,0,u84\r\n"):        "*../..*(1,0)",
	"３x２：１，０，u８４":                   "*../..*(1,0)",

	"9x9:4,4,m00B7D48A3E0231C419200": "******..*/****.*.../..*...*.*/*.*...*../*.....***/*.....*../*.*.**.../..***..../..****...(4,4)",
}

var badBoards = map[string]string{
	"":                                   "there is no board",
	"*.\n.x\n":                           "line 2, column 2: found 'x'",
	"\x89PNG\r\n\x1a\n\x00\x00":          "this is not an MBF board",
	"\x03\x00":                           "shorter than the 4-byte header",
	"\x00\x02\x00\x00":                   "size is 0x2",
	"\x03\x02\x00\x07":                   "mines is 7",
	"\x03\x02\x00\x02\x00\x00":           "with a mine count of 2 it needs 8 bytes, but has 6",
	"\x03\x02\x00\x00\n":                 "should end after 4 bytes",
	"\x03\x02\x00\x01\x03\x00":           "at byte 4, mine 3,0 is off the 3x2 board",
	"\x03\x02\x00\x02\x01\x01\x01\x01":   "at byte 6, mine 1,1 is listed a second time",
	"9#12345":                            "holds a random seed",
	"Field #1:\n*\n\nField #2:\n1*\n1\n": "line 6, column 2: the row has 1 cell",
	"*10\n11":                            "line 2, column 3: the row has 2 cells",
	"{\"grid\":[\"*\"]}\n {\"grid\":[\"?\"]}": "line 2, column 12: found '?'",
	`{"grid":["*."],"mines":2}`:               `"mines" is 2, but the grid has 1`,
	`{"grid":["*."],"start":{"x":0,"y":0}}`:   "start 0,0 is a mine",
	boardHeader + "[real]\n*..\n":             "line 9, column 2: found '.'",
	boardHeader + "[real]\n*10\n110\n":        "the file gives 2 mines, but [real] has 1",
	"9x9n10#12345":                            "holds a random seed",
	"9x9:r10,u,1f2e":                          "holds a random seed",
	"3x2:1,0,u8":                              "the ID has 1 hexadecimal digit, but a 3x2 board takes 2",
	"3x2:1,0,u8g":                             "found 'g' among the mines",
	"3x2:1,u84":                               `the first click is "1"`,
	"3x2:0,0,u84":                             "start 0,0 is a mine",
	"3x2:3,0,u84":                             "start 3,0 is off the 3x2 board",
	"l6x1:u8000\n3x2:u84":                     `line 1: found "l6x1:u8000"`,
	"0x2:u":                                   "size is 0x2",
	"30000x30000:0,0,m00":                     "takes 225000000",
	"99999x99999:0,0,m00":                     "too large",
	"3x2:u84\n*..\n":                          `line 2: found "*.."`,
}

func TestReadBoards(t *testing.T) {
	for file, want := range goodBoards {
		if got := describe(iotest.OneByteReader(strings.NewReader(file))); got != want {
			t.Errorf("%q gives %q, want %q", file, got, want)
		}
	}
	for file, want := range badBoards {
		if got := describe(strings.NewReader(file)); !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", file, got, want)
		}
	}
}

func TestReadBoardWantsExactlyOne(t *testing.T) {
	for file, want := range map[string]string{"0 0\n": "no board", "1 1\n*\n1 1\n.\n": "several boards"} {
		if _, err := minefile.ReadBoard(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", file, err, want)
		}
	}
}

func TestParseBoard(t *testing.T) {
	if board, err := minefile.ParseBoard([]string{"*..", "..*"}); err != nil || oneLine(board) != "*../..*" {
		t.Errorf("got %v, %v", board, err)
	}
	for _, rows := range [][]string{nil, {"0 0"}, {"1 1", "*"}, {"title", "", "*"}, {"*\n*"}, {"*\n*", ""}, {"*", ""}, {"*", ".."}} {
		if _, err := minefile.ParseBoard(rows); err == nil {
			t.Errorf("%q is taken as a board", rows)
		}
	}
}

// An MBF header can look like text: like "*." when the board is 42x46, or like
// a byte order mark when it is 255x254.
var awkwardSpecs = []mines.Spec{
	{Size: image.Pt(1, 1)},
	{Size: image.Pt(3, 3), Mines: 8},
	{Size: image.Pt(65, 3), Mines: 50},
	{Size: image.Pt(42, 46), Mines: 0x101},
	{Size: image.Pt(255, 254), Mines: 0x2e00},
	{Size: image.Pt(255, 255), Mines: 255*255 - 1},
}

var writers = map[string]func(io.Writer, *mines.Board) error{
	"text": minefile.WriteBoard, "MBF": minefile.WriteMBF, "Tatham": minefile.WriteTatham,
}

// checkRoundTrips reads back, directly and as text, each format that can hold a board.
func checkRoundTrips(t *testing.T, board *mines.Board) (formats int) {
	t.Helper()
	for name, write := range writers {
		var file bytes.Buffer
		if write(&file, board) != nil {
			continue
		}
		formats++
		text, err := minefile.AsText(bytes.NewReader(file.Bytes()))
		if err != nil {
			t.Fatalf("%s of %v: %v", name, board.Size(), err)
		}
		for _, r := range []io.Reader{&file, text} {
			if got, err := minefile.ReadBoard(r); err != nil || !got.Mines.Equal(board.Mines) {
				t.Fatalf("%s of %v comes back changed: %v", name, board.Size(), err)
			}
		}
	}
	return formats
}

func TestRoundTrips(t *testing.T) {
	for _, spec := range awkwardSpecs {
		board, err := mines.Deal(spec, mines.DealOptions{})
		formats := len(writers)
		if spec.Size.X*spec.Size.Y < 9 {
			formats-- // Tatham's Mines refuses so small a board
		}
		if err != nil || checkRoundTrips(t, board) != formats {
			t.Errorf("%v was not written in every format (%v)", spec.Size, err)
		}
	}
}

func TestTextThatBeginsLikeMBF(t *testing.T) {
	row := strings.Repeat(".", 300)
	if got := describe(strings.NewReader(utf16(strings.Repeat(row+"\n", 300)))); got != strings.Repeat("/"+row, 300)[1:] {
		t.Errorf("got %.80s", got)
	}
}

func TestWritersRefuse(t *testing.T) {
	full, err := mines.Deal(mines.Spec{Size: image.Pt(256, 1), Mines: 256}, mines.DealOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"MBF": "at most 255x255", "Tatham": "needs a safe first click"} {
		if err := writers[name](io.Discard, full); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", name, err, want)
		}
	}
}

func TestPublishedMBFBoards(t *testing.T) {
	for line := range bytes.Lines(corpus.Read(t, "mines/boards/expected.jsonl")) {
		var want struct {
			File              string
			ThreeBV           int `json:"3bv"`
			Openings, Islands int
			Grid              []string
		}
		if err := json.Unmarshal(line, &want); err != nil {
			t.Fatal(err)
		}
		board, err := minefile.ReadBoard(bytes.NewReader(corpus.Read(t, "mines/boards/"+want.File)))
		if err != nil || oneLine(board) != strings.Join(want.Grid, "/") {
			t.Fatalf("%s: %v\n%v", want.File, err, board)
		}
		got, err := board.Stats(t.Context())
		if err != nil || got.ThreeBV != want.ThreeBV || got.Openings != want.Openings || got.Islands != want.Islands {
			t.Errorf("%s: got %+v, %v", want.File, got, err)
		}
	}
}

func TestRealTathamIDs(t *testing.T) {
	var cases []struct {
		ID     string
		Click  [2]int `json:"first_click_xy"`
		Layout []string
		BBBV   int
	}
	if err := json.Unmarshal(corpus.Read(t, "mines/tatham_ids.json"), &cases); err != nil || len(cases) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, want := range cases {
		board, err := minefile.ParseTatham(want.ID)
		if err != nil || oneLine(board) != strings.Join(want.Layout, "/") || *board.Start != image.Pt(want.Click[0], want.Click[1]) {
			t.Fatalf("%s: %v\n%v", want.ID, err, board)
		}
		if stats, err := board.Stats(t.Context()); err != nil || stats.ThreeBV != want.BBBV {
			t.Errorf("%s: got %+v, %v", want.ID, stats, err)
		}
		var written strings.Builder
		if err := minefile.WriteTatham(&written, board); err != nil || written.String() != want.ID+"\n" {
			t.Errorf("%s is written as %s (%v)", want.ID, written.String(), err)
		}
	}
}

func FuzzReadBoards(f *testing.F) {
	for _, files := range []map[string]string{goodBoards, badBoards} {
		for file := range files {
			f.Add([]byte(file))
		}
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		for board, err := range minefile.ReadBoards(bytes.NewReader(file)) {
			if err == nil && checkRoundTrips(t, board) == 0 {
				t.Errorf("a board was read that is not valid: %v", board.Validate())
			}
		}
	})
}
