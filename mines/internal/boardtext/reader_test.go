package boardtext

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid/gridtext"
)

// describe returns the boards in text, each as its rows and a "|", or the error.
func describe(r *Reader, err error) string {
	if err != nil {
		return err.Error()
	}
	var boards strings.Builder
	for {
		err := r.Next()
		if errors.Is(err, io.EOF) {
			return boards.String()
		}
		if err != nil {
			return err.Error()
		}
		mines, err := r.Mines()
		if err != nil {
			return err.Error()
		}
		boards.WriteString(strings.ReplaceAll(mines.String(), "\n", "/") + "|")
	}
}

func TestBoardsAsPeopleSaveThem(t *testing.T) {
	const want = "#../..#/|"
	for _, text := range []string{
		"*..\n..*\n",
		"2 3\n*..\n..*",
		"\ufeff2 3\r\n*..\r\n..*\r\n",
		"2 3\r*..\r..*\r",
		"\n\n  2   3 \n\n *.. \n\n ..*\n\n\n",
		"My first board\n2 3\n*..\n..*\n",
		"2;3;\n*;.;.\n.;.;*\n;;\n",
		"* . .\n. . *\n",
		"2 3 *.. ..* 0 0\n",
		"2 3\n*.. ..*\n",
		"3x2\n*..\n..*\n",
		"\t*\t.\t.\n\t.\t.\t*\n",
		`[["*",".","."],[".",".","*"]]`,
		"２　３\n＊．．\n．．＊\n",
		"2 3\n*..\n..*\n0 0\nnothing is read here",
		"*..\n..*\n\n0 0\n",
	} {
		if got := describe(NewReader(strings.NewReader(text), gridtext.Layout{}, false)); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestSeriesAndFaults(t *testing.T) {
	for text, want := range map[string]string{
		"1 1\n*\n\n1 2\n.*\n0 0\n":  "#/|.#/|",
		"...\n...\n.\n.\n...\n":     "line 3, column 2: the row has 1 cell, but the grid is 3 wide",
		"...\n...\n.\r.\n...\n":     "line 3, column 2: the row has 1 cell, but the grid is 3 wide",
		"..\r\n..\r\n*.\r\n...\n":   "line 4, column 3: the row has 3 cells, but the grid is 2 wide",
		"..\n..\n..\n.x\n..\n":      "line 4, column 2: found 'x', but a cell is '*' or '.'",
		"1 1 * 1 2 .* 0 0":          "#/|.#/|",
		"2 2 *. .x":                 "line 1, column 9: found 'x', but a cell is '*' or '.'",
		"0 0\n":                     "",
		"\n":                        ErrNoBoard.Error(),
		"*..\n.x.\n":                "line 2, column 2: found 'x', but a cell is '*' or '.'",
		"*..\n..\n":                 "line 2, column 3: the row has 2 cells, but the grid is 3 wide",
		"*.\n\n..\n":                "line 2: an empty line splits the board in two: remove it, or put a ROWS COLUMNS line above each board",
		"3 2\n*..\n...\n":           "line 2, column 3: the row has 3 cells, but the header on line 1 gives 2 columns (a header is ROWS COLUMNS, rows first)",
		"3 1\n*\n.\n":               "line 1: the header gives 3 rows, but the board has 2",
		"2 1\n*\n0 0\n":             "line 1: the header gives 2 rows, but the board has 1",
		"1 1\n*\n.\n":               "line 3, column 1: this row is one too many: the header on line 1 gives 1 row",
		"1 1\n*\nend\n":             `line 3, column 1: found "end" after the board: expected the next ROWS COLUMNS line, or nothing`,
		"0 5\n":                     `line 1: the header gives 0 rows and 5 columns: each is at least 1, or "0 0" ends the input`,
		"2 -1\n":                    `line 1: the header gives 2 rows and -1 columns: each is at least 1, or "0 0" ends the input`,
		"9 9 10\n":                  `line 1: found "9 9 10", but a board begins with two numbers, ROWS COLUMNS, or with a row of '*' and '.'`,
		"1 99999999999999999999\n*": "line 1: a board of 1 rows and 99999999999999999999 columns is too large: a row has at most 16777216 cells",
		"100000 100000\n*\n":        "line 1: size 100000x100000 is too large: a grid has at most 1073741824 cells",
	} {
		if got := describe(NewReader(strings.NewReader(text), gridtext.Layout{}, false)); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestExercismBoards(t *testing.T) {
	for text, want := range map[string]string{
		"":             "|",
		"\n":           "/|",
		"   \n * \n":   ".../.#./|",
		"\n* \n  \n\n": "#./../|",
		"1 1\n":        "line 1, column 1: found '1', but a cell is '*' or a blank",
	} {
		if got := describe(NewReader(strings.NewReader(text), gridtext.Layout{}, true)); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
