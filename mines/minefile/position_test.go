package minefile_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines/minefile"
)

var goodPositions = []string{
	"3x2x2\n1HF\n12?\n",
	"\ufeff\r\n3X2X2\r\n\r\n1HF\r\n12H\r\n\r\n",
	"Where next?\n3 x 2 x 2\n1HF\n12H",
	"3x2x2\n1HF\n12H\nGame created by an explorer, version 1.0\n",
	`{"grid":["1?F","12?"],"state":"playing","waves":[[{"x":0,"y":0}]],"mines":2}`,
	realAndView,
	boardHeader + "[view]\n1X#\n12@\n",
	boardHeader + "[view]\n1️⃣⬜🚩\n1️⃣2️⃣❓\n",
	"3x2x2;;\n1;H;F\n1;2;H\n",
	utf16("3x2x2\r\n1HF\r\n12H\r\n"),
}

var badPositions = map[string]string{
	"":                                       "there is no grid",
	"1?\n1*\n":                               "line 2, column 2: found '*'",
	`{"grid":["?"],"neighbors":[[1,0]]}`:     `"neighbors": `,
	"1?\n1\n":                                "line 2, column 2: the row has 1 cell",
	"1x1\n???\n":                             "line 1, column 2: found 'x'",
	"3x2x\n???\n":                            "line 1, column 2: found 'x'",
	"3x1x2\n1HF\n12H\n":                      "line 3, column 1: this row is one too many",
	",,1,?\n,,1,?\n":                         "line 1, column 1: this cell is empty",
	"{\"grid\":[\"?\"]}\n{\"grid\":[\"?\"]}": "several lines of JSON",
	boardHeader + "[view]\nUUU\n":            "line 8: the file gives 2 rows and 3 columns, but [view] is 3x1",
	boardHeader + "[real]\n*21\n12*\n":       "no [view] section",
	"2x3x2\n1HF\n12H\n":                      "line 1: the header gives a size of 2x3, but the rows are 3x2",
	"3x2x7\n1HF\n12H\n":                      "line 1: mines is 7",
	"99999x99999x1\nH\n":                     "too large",
	"1x1x99999999999999999999\nH":            "line 1, column 2: found 'x'",
	"\x03\x02\x00\x01\x00\x00\x00":           "binary",
}

func TestReadPosition(t *testing.T) {
	for _, file := range goodPositions {
		view, err := minefile.ReadPosition(strings.NewReader(file), minefile.PositionOptions{})
		if err != nil || oneLine(view) != "1?F/12?" || view.Spec().Mines != 2 {
			t.Errorf("%q gives %v, %v", file, view, err)
		}
	}
	for file, want := range badPositions {
		_, err := minefile.ReadPosition(strings.NewReader(file), minefile.PositionOptions{Mines: new(1)})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", file, err, want)
		}
	}
}

func TestPositionOptions(t *testing.T) {
	if _, err := minefile.ReadPosition(strings.NewReader("?1??"), minefile.PositionOptions{}); !errors.Is(err, minefile.ErrNoTotal) {
		t.Errorf("got %v with no total", err)
	}
	for _, file := range []string{"?1??", "4x1x1\n?1??"} {
		view, err := minefile.ReadPosition(strings.NewReader(file), minefile.PositionOptions{Mines: new(2), Neighbors: grid.Knight()})
		if err != nil || view.Spec().Mines != 2 || !view.Spec().Neighbors.Equal(grid.Knight()) {
			t.Errorf("%q gives %v, %v", file, view, err)
		}
	}
}

// The page saves a position with unusual neighbours in this way.
func TestPositionInJSONKeepsItsNeighborhood(t *testing.T) {
	for _, test := range []struct {
		keys        string
		given, want grid.Neighborhood
	}{
		{`"neighbors":"knight"`, grid.Neighborhood{}, grid.Knight()},
		{`"neighbors":4,"wrap":true`, grid.Neighborhood{}, grid.Four().Wrapped()},
		{`"neighbors":"knight","wrap":true`, grid.Four(), grid.Four().Wrapped()},
		{`"neighbors":"knight"`, grid.Neighborhood{}.Wrapped(), grid.Knight().Wrapped()},
		{`"neighbors":null`, grid.Neighborhood{}, grid.Eight()},
	} {
		file := `{"grid":["1??","???"],"mines":1,` + test.keys + "}"
		view, err := minefile.ReadPosition(strings.NewReader(file), minefile.PositionOptions{Neighbors: test.given})
		if err != nil || !view.Spec().Neighbors.Equal(test.want) {
			t.Errorf("%s with %v gives %+v, %v", file, test.given, view, err)
		}
	}
}

func TestParsePosition(t *testing.T) {
	if view, err := minefile.ParsePosition([]string{"1?F", "12?"}, 2, grid.Four()); err != nil || oneLine(view) != "1?F/12?" {
		t.Errorf("got %v, %v", view, err)
	}
	for _, rows := range [][]string{nil, {"", "?"}, {"?\n?"}, {"?\n?", ""}, {"title", "?"}, {"?", "??"}} {
		if _, err := minefile.ParsePosition(rows, 0, grid.Four()); err == nil {
			t.Errorf("%q is taken as a position", rows)
		}
	}
}

func FuzzReadPosition(f *testing.F) {
	for _, file := range goodPositions {
		f.Add([]byte(file))
	}
	for file := range badPositions {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		view, err := minefile.ReadPosition(bytes.NewReader(file), minefile.PositionOptions{Mines: new(1)})
		if err != nil {
			return
		}
		again, err := minefile.ParsePosition(strings.Fields(view.String()), 1, grid.Eight())
		if err != nil || again.String() != view.String() {
			t.Errorf("\n%v comes back as\n%v (%v)", view, again, err)
		}
	})
}
