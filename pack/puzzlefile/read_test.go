package puzzlefile

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/gridkit/gridkit/pack"
)

// summary spells out all that a file says of a puzzle.
func summary(p *pack.Puzzle) string {
	words := []string{strings.Join(strings.Fields(p.Board.String()), "/")}
	if !p.Flips(pack.Piece{}) {
		words = append(words, "one-sided")
	}
	for i, piece := range p.Pieces {
		words = append(words, fmt.Sprintf("%s=%v*%v", p.Name(i), piece.Shape, piece.Copies))
	}
	for _, placed := range p.Placed {
		var cells []image.Point
		for _, c := range placed.Cells {
			cells = append(cells, image.Pt(c.X, c.Y))
		}
		words = append(words, fmt.Sprint(placed.Piece, "@", cells))
	}
	return strings.Join(words, " ")
}

func read(t *testing.T, text string) *pack.Puzzle {
	t.Helper()
	p, err := Read(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return p
}

// The files in testdata/v1 hold every feature of the first release's formats.
// Every later version must read them alike, so they are never edited.
func TestFirstReleaseFormats(t *testing.T) {
	const want = "....../....../##..../...... one-sided L=#./#./##*1 1=##*any bar=###*0-2 O=##/##*1+ A=##/#.*2 B=#*2 " +
		"X=.#./###/.#.*0-1 O@[(4,0) (5,0) (4,1) (5,1)] bar@[(0,3) (1,3) (2,3)]"
	for _, name := range []string{"puzzle.txt", "puzzle.json"} {
		text, err := os.ReadFile(filepath.Join("testdata", "v1", name))
		if err != nil {
			t.Fatal(err)
		}
		p := read(t, string(text))
		if len(p.Placed) == 2 && p.Placed[0].Piece == "bar" { // text lists those drawn on the board last
			p.Placed[0], p.Placed[1] = p.Placed[1], p.Placed[0]
		}
		if got := summary(p); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
		checkRoundTrips(t, p)
	}
}

func checkRoundTrips(t *testing.T, p *pack.Puzzle) {
	t.Helper()
	var asJSON, asText bytes.Buffer
	if err := WriteJSON(&asJSON, p); err != nil {
		t.Fatal(err)
	}
	written := []string{asJSON.String()}
	if WriteText(&asText, p) == nil {
		written = append(written, asText.String())
	}
	for _, text := range written {
		if got := summary(read(t, text)); got != summary(p) {
			t.Errorf("%s reads back as\n%s from:\n%s", summary(p), got, text)
		}
	}
}

func TestWriteTextRefusesANameThatItCannotHold(t *testing.T) {
	p := read(t, `{"board":[".."],"pieces":[{"name":"two words","rows":["##"]}]}`)
	if err := WriteText(new(bytes.Buffer), p); err == nil || !strings.Contains(err.Error(), `"two words"`) {
		t.Errorf("error = %v", err)
	}
}

func inUTF16(text string) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		encoded = append(encoded, byte(unit), byte(unit>>8))
	}
	return string(encoded)
}

func TestTextAsPeopleTypeIt(t *testing.T) {
	const clean = "board\n..#\n...\n\npiece T x2\n.#.\n###\n"
	want := summary(read(t, clean))
	for name, text := range map[string]string{
		"CRLF":         strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":           strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":       inUTF16(clean),
		"tight":        "Board:\n..#\n...\nPIECE T 2\n.#\n###",
		"loose":        "\n\nboard 3x2 \n\n  ..#  \n  ...\n\n\n piece T ×2\n\n   #\n  ###\n\n",
		"title":        "My first puzzle\n\n" + clean,
		"comments":     "# a puzzle\nboard // small\n..#\n// the last row\n...\n\n# the only piece\npiece T x2\n.T.\nTTT\n",
		"spaced":       "board\n. . #\n. . .\npiece T x2\n. # .\n# # #\n",
		"spreadsheet":  "board;;\n.;.;#\n.;.;.\n;;\npiece;T;x2\n;#;\n#;#;#\n",
		"wider sheet":  "board,,,,\n.,.,#,,\n.,.,.,,\n,,,,\npiece T x2,,,,\n.,#,.,,\n#,#,#,,\n",
		"full-width":   "board\n．．＃\n．．．\n\npiece\u00a0T\u00a0x2\n．＃．\n＃＃＃\n",
		"side by side": "board\n..#\n...\n\npieces x2\n T\nTTT\n",
	} {
		if got := summary(read(t, text)); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestErrorsNameTheFault(t *testing.T) {
	const board, domino = "board 4x2\n", `"pieces":[{"rows":["##"]}]`
	piece := func(fields string) string { return `{"board":[".."],"pieces":[{` + fields + `}]}` }
	for text, want := range map[string]string{
		" \n":                              "the input is empty",
		"\x00\x01\x02":                     "binary",
		"pieces dominoes":                  "no board",
		board:                              "no pieces",
		"board\npieces dominoes":           "line 1, column 1: the board is empty",
		"board 0x4":                        "the board is empty: its size is 0x4",
		"board 2000x2000":                  "limit is 1048576 cells",
		"board 3x3\n..\n..":                `says "3x3", but the drawing is 2x2`,
		"board\n...\n..\n":                 "line 3, column 3: the row has 2 cells",
		"board\n.?.":                       "line 2, column 2: found '?'",
		"board\n.Q.\npieces dominoes":      "line 2, column 2: found 'Q'",
		"board\n..\n\n..":                  "line 4, column 1: this row belongs to no drawing",
		"....\n....":                       "line 1, column 1: this row belongs to no drawing",
		"baord 4x2":                        `did you mean "board"`,
		board + board:                      "line 2, column 1: a puzzle has one board",
		board + "piecce A\n##":             `line 2, column 1: unknown heading "piecce"`,
		board + "pieces dominoes\nflp no":  `line 3, column 1: unknown heading "flp"`,
		board + "piece A\n":                `line 2, column 1: piece "A" is empty`,
		board + "piece A\n#.\n.#":          `line 2, column 1: piece "A" is disconnected`,
		board + "piece A\n#o":              "line 3, column 2: found 'o'",
		board + "piece A x-1\n##":          "-1 is negative",
		board + "piece big one\n##":        `"one": a count is`,
		board + "piece A\n#\npiece A\n##":  `line 4, column 1: duplicate name: two pieces are called "A"`,
		board + "pieces\nAA B A":           `line 3, column 6: piece "A" is disconnected`,
		board + "pieces pentaminoes":       `did you mean "pentominoes"`,
		board + "pieces":                   "there are no pieces",
		board + "flip maybe":               `takes yes or no, not "maybe"`,
		board + "place I 0,0 1":            `"place" takes`,
		"board\nIII.\npieces dominoes any": `placed piece "I" at 0,0 does not have that piece's shape`,

		board + "pieces\n" + strings.Repeat("# ", 1<<17+1):                  "limit of 131072 cells",
		`{"placed":[` + strings.Repeat("{},", 1<<17) + "{}]}":               "limit of 131072 objects",
		board + strings.Repeat("piece\n#\n", 1025):                          "limit of 1024 pieces",
		"board\n" + strings.Repeat(".", 2000) + strings.Repeat("\n.", 2000): "limit is 1048576 cells",

		board + "place I 0,0 1,0" + strings.Repeat(" ", longestHeading) + "2,0": "line 2, column 1: this heading passes the limit",

		`{"board":[{"x":0},[1,0]]}`:            "a number for each coordinate",
		`{"board":[[0,null]]}`:                 "a number for each coordinate",
		`{"board":["."],"labels":[{"y":0}]}`:   `labels[0] needs "x" and "y"`,
		`{"board":[".."],`:                     "cut short",
		"// a note\n{}":                        "line 2, column 1: JSON starts here",
		`[1]`:                                  "needs an object",
		`{` + domino + `}`:                     "the board is empty",
		`{"board":[""],` + domino + `}`:        "the board is empty",
		`{"board":["..","."],` + domino + `}`:  "board[1] has 1 cell",
		`{"board":[".x"],` + domino + `}`:      "board[0], column 2: found 'x'",
		`{"board":[".."],"flips":true}`:        `did you mean "flip"`,
		`{"board":[".."],"pieces":[]}`:         "no pieces",
		piece(`"rows":[".."]`):                 `piece "0" is empty`,
		piece(`"rows":["#/#"]`):                "rows[0], column 2: found '/'",
		piece(`"rows":["#"],"count":-1`):       "-1 is negative",
		piece(`"rows":["#"],"count":1.5`):      `"count" is 1.5`,
		piece(`"rows":["#"],"count":[1]`):      `"count" is [1]`,
		piece(`"rows":["#"],"count":{}`):       `"count" is {}`,
		piece(`"rows":["#"],"count":[2,1]`):    "from 2 down to 1",
		piece(`"set":"dominoes","rows":["#"]`): `takes no "name" or "rows"`,
		piece(`"set":"dominoes","count":-1`):   "-1 is negative",
	} {
		if _, err := Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: error = %v, want %q", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, name := range []string{"v1/puzzle.txt", "v1/puzzle.json", "v2/cube.txt", "v2/cube.json", "v2/hex.txt", "v2/triangle.txt", "v2/rules.json"} {
		text, err := os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Add("board\n.,#\npiece x2\n# #\n")
	f.Add(twoProblems)
	f.Fuzz(func(t *testing.T, text string) {
		file, err := Open(strings.NewReader(text), 0)
		if err != nil {
			return
		}
		cells := file.Puzzle.BoardCells()
		if len(cells) < 1000 && file.Puzzle.Lattice.Bounds(cells).Min == (pack.Cell{}) {
			checkFileRoundTrips(t, file)
		}
	})
}
