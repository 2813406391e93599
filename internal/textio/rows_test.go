package textio

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func readGrid(text string) (string, error) {
	var rows []string
	_, err := NewRows(NewReader(strings.NewReader(text)), Syntax{Cells: "*.", Title: true}).ReadGrid(func(row Row) error {
		rows = append(rows, string(row.Cells))
		return nil
	})
	return strings.Join(rows, "/"), err
}

func TestEveryWayOfTypingGivesTheSameGrid(t *testing.T) {
	for name, text := range map[string]string{
		"clean":           "*...\n..*.\n",
		"blanks around":   "\n \n  *...\t\n\t..*.  \n\n",
		"spaced":          "* . . .\n.  .  *  .\n",
		"commas":          "*,.,.,.\n., ., *, .\n",
		"semicolons":      "sep=;\n;;;\n*;.;.;.;;\n.;.;*;.;;\n;;;\n",
		"tabs":            "\t*\t.\t.\t.\n\t.\t.\t*\t.\n",
		"quoted":          "\"*\",\".\",\".\",\".\"\n\".\",\".\",\"*\",\".\"\n",
		"web page":        "\u00a0＊．.\u200b.\n..*.\u3000\n",
		"autocorrected":   "*…\n..*.\n",
		"title":           "My board no. 1\n*...\n..*.\n",
		"Korean title":    "지뢰 판\n*...\n..*.\n",
		"title as a word": "Easy\n\n*...\n..*.\n",
	} {
		if got, err := readGrid(text); err != nil || got != "*.../..*." {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	for text, want := range map[string]string{
		"":                "there is no grid",
		"\nhello\nyou\n":  "line 2, column 1: there is no grid: the input has no rows, only words: a cell is '*' or '.'",
		"*..\n..\n":       "line 2, column 3: the row has 2 cells, but the grid is 3 wide",
		"*..\n ....\n":    "line 2, column 5: the row has 4 cells",
		"*x.\n...\n":      "line 1, column 2: found 'x', but a cell is '*' or '.'",
		"xxx\n...\n":      "line 1, column 1: found 'x'",
		"*.\u200b한\n":     "line 1, column 4: found '한' (U+D55C)",
		"*,,.\n":          "line 1, column 3: found a blank",
		"*. .\n":          "line 1, column 3: found a blank",
		"*,.,o\n":         "line 1, column 5: found 'o'",
		"*.\n\n..\n":      "line 2: an empty line splits the grid",
		"Easy\n*...\n":    "line 1, column 1: this line is as wide as the grid",
		"*.\x1b\n":        "found an invisible character (U+001B)",
		"*..\nThe end.\n": "line 2, column 1: found 'T'",
	} {
		if _, err := readGrid(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func allRows(text string, syntax Syntax) (all []string) {
	rows := NewRows(NewReader(strings.NewReader(text)), syntax)
	for row, err := rows.Next(); err == nil; row, err = rows.Next() {
		var cells []rune
		for _, code := range row.Cells {
			cells = append(cells, rows.Rune(code))
		}
		all = append(all, string(cells))
	}
	return all
}

func TestBlanksAsCells(t *testing.T) {
	for _, c := range []struct {
		text   string
		syntax Syntax
		want   []string
	}{
		{" 1 1\n10 \n", Syntax{Blank: true}, []string{" 1 1", "10 "}},
		{",1,,1\n1,0,\n", Syntax{Blank: true}, []string{" 1 1", "10 "}},
		{"1\t1\n101\n", Syntax{Blank: true}, []string{"1\t1", "101"}},
		{"111\n1\t1\n", Syntax{Blank: true}, []string{"111", "1\t1"}},
		{"█,█\n", Syntax{Blank: true, Cells: "█,"}, []string{"█,█"}},
		{"1,１\u00a0\n", Syntax{Literal: true}, []string{"1,１\u00a0"}},
	} {
		if got := allRows(c.text, c.syntax); !slices.Equal(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

// FuzzRows checks that every cell that is not a blank stands where its row says.
func FuzzRows(f *testing.F) {
	f.Add("Title\n*,.\n＊ .\n", true)
	f.Add(" *…\u200b\n\"*\";\n", false)
	f.Fuzz(func(t *testing.T, text string, blank bool) {
		rows := NewRows(NewReader(strings.NewReader(text)), Syntax{Cells: "*.", Title: true, Blank: blank})
		for row, err := rows.Next(); err == nil; row, err = rows.Next() {
			characters := []rune(string(row.Text))
			for x, code := range row.Cells {
				if code == '*' && !strings.ContainsRune("*＊", characters[row.Place(x).Column-1]) {
					t.Fatalf("cell %d of %q is not at %v", x, row.Text, row.Place(x))
				}
			}
		}
	})
}

func TestNULAfterTheFirstReadIsBinary(t *testing.T) {
	for _, start := range []string{"", "1\n"} {
		text := start + strings.Repeat("1", 5000) + "\x00\n"
		rows := NewRows(NewReader(strings.NewReader(text)), Syntax{Cells: "1"})
		if _, err := rows.ReadGrid(func(Row) error { return nil }); !errors.Is(err, ErrBinary) {
			t.Errorf("after %q: got %v, want ErrBinary", start, err)
		}
	}
}
