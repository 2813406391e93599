package puzzlefile

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/pack"
)

func TestReadGridTakesEveryForm(t *testing.T) {
	for _, text := range []string{
		"101\n001", "1 0 1\r\n0 0 1\r\n", "\ufeff1,0,1\n0,0,1\n\n", "The board\n\n1;0;1\n0;0;1\n", "1\t0\t1\n0\t0\t1\n", "１０１\n００１\n",
		"[[1,0,1],[0,0,1]]", "\n [ [ 1, 0, 1 ],\r\n [ 0, 0, 1 ] ]\n", `["101","001"]`, "[[1.0,0.00,1],[0,0,1.0]]",
		inUTF16("[[1,0,1],[0,0,1]]"), inUTF16("101\n001\n"),
	} {
		if ones, err := ReadGrid(strings.NewReader(text), gridtext.Layout{}); err != nil || strings.TrimSpace(ones.String()) != "#.#\n..#" {
			t.Errorf("%q: got %v, %v", text, ones, err)
		}
	}
}

func TestGridErrorsNameTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"":            "no grid",
		"10\n1\n":     "line 2, column 2: the row has 1 cell",
		"10\n12\n":    "line 2, column 2: found '2'",
		"[[]]":        "is empty",
		"[[1],[1,0]]": "line 1, column 9: the row has 2 cells",
		"[[1,10]]":    `line 1, column 5: found "10"`,
		"[[0.5]]":     `found "0.5"`,
		`["1x"]`:      "line 1, column 4: found 'x'",
		"[[1],":       "cut short",
	} {
		if _, err := ReadGrid(strings.NewReader(text), gridtext.Layout{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error = %v, want %q", text, err, want)
		}
	}
	for text, want := range map[string]string{
		"01\n":                               "give two files",
		`{"game_board":[[0]]}`:               `"table" is missing`,
		`{"game_board":[[0]],"table":null}`:  `"table" needs rows`,
		`{"game_board":[[0]],"table":[[2]]}`: "line 1, column 31: found '2'",
	} {
		if _, _, err := ReadFit(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error = %v, want %q", text, err, want)
		}
	}
}

func TestCorpusFit(t *testing.T) {
	for line := range bytes.Lines(corpus.Read(t, "classic/fit.jsonl")) {
		var c struct {
			Name   string
			Answer int
		}
		board, table, err := ReadFit(bytes.NewReader(line))
		if err != nil || json.Unmarshal(line, &c) != nil {
			t.Fatal(err, string(line))
		}
		if fitting, err := pack.Fit(board, table, pack.FitOptions{}); err != nil || fitting.Filled() != c.Answer {
			t.Errorf("%s: got %+v, %v; want %d", c.Name, fitting, err, c.Answer)
		}
	}
}

// FuzzGrids also holds the JSON scanner to what encoding/json reads.
func FuzzGrids(f *testing.F) {
	for _, seed := range []string{"10\n01\n", "[[1, 0],[0,1]]", `["10"]`, `{"game_board":[[0]],"table":[[1]]}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if board, table, err := ReadFit(strings.NewReader(text)); err == nil && (board == nil || table == nil) {
			t.Error("a grid is missing")
		}
		ones, err := ReadGrid(strings.NewReader(text), gridtext.Layout{})
		var rows [][]int
		if err != nil || json.Unmarshal([]byte(text), &rows) != nil {
			return
		}
		for y, row := range rows {
			for x, cell := range row {
				if got := ones.Row(y)[x/64] >> (x % 64) & 1; int(got) != cell {
					t.Fatalf("cell %d,%d is %d, want %d", x, y, got, cell)
				}
			}
		}
	})
}
