package gridtext

import (
	"strings"
	"testing"

	"github.com/gridkit/gridkit/help"
)

var (
	anyCells = Syntax{Cells: "1", Open: true, Blank: true}
	binary   = Syntax{Cells: "01", Margin: true}
)

// read returns a text's rows with slashes between, or the error as a command line words it.
func read(text string, syntax Syntax) string {
	var rows []string
	reader, err := NewReader(strings.NewReader(text), syntax)
	visit := func(row Row) error {
		var cells []rune
		for _, code := range row.Cells {
			cells = append(cells, reader.Rune(code))
		}
		rows = append(rows, strings.TrimRight(string(cells), blanks))
		return nil
	}
	switch {
	case err != nil:
	case syntax.Blank:
		err = reader.ReadRagged(false, visit)
	default:
		_, err = reader.ReadRectangle(visit)
	}
	if err != nil {
		return help.Word(err, func(s help.Setting) string { return "--" + s.Name + " " + s.Value })
	}
	return strings.Join(rows, "/")
}

// forms are the grid 1101/0100.
var forms = []string{
	"1101\n0100\n",
	"\ufeff\r\n \r\n1101\r\n0100\r\n\r\n",
	"1101\r\r\n0100\r\r\n",
	"１１０１\n０\u200b１００\u3000\n",
	"1 1 0 1\n0 1 0 0",
	"  1  1  0  1\n  0  1  0  0\n",
	"1 1 0 1\n0  1 0 0\n",
	"1,1,0,1\n0, 1, 0, 0\n",
	"1,1,0,1,\n0,1,0,0,\n",
	"1\t1\t0\t1\n0\t1\t0\t0\n",
	"\"1\";\"1\";\"0\";\"1\"\n\"0\";\"1\";\"0\";\"0\"\n",
	"\"1\", \"1\", \"0\", \"1\"\n'0', '1', '0', '0'\n",
	"1.0,1.0,0.0,1.0\n0.0,1.0,0.0,0.0\n",
	"1,0;1,0;0,0;1,0\n0,0;1,0;0,0;0,0\n",
	"1.000e+00 1.000e+00 0.000e+00 1.000e+00\n0.000e+00 1.000e+00 0.000e+00 0.000e+00\n",
	"1E+00,1E+00,0E+00,1E+00\n0E+00,1E+00,0E+00,0E+00\n",
	"True True False True\nFalse True False False\n",
	"TRUE,TRUE,FALSE,TRUE\nFALSE,TRUE,FALSE,FALSE\n",

	"The cellar, no. 1\n1101\n0100\n",
	"cellar\n1101\n0100\n",
	"Level1\n1101\n0100\n",
	"Easy\n\n1101\n0100\n",
	"[Level 1]\n1101\n0100\n",
	"Bob's map (easy)\n1101\n0100\n",
	"지뢰 판\n1101\n0100\n",
	"\xc1\xf6\xb5\xb5 1\n1101\n0100\n",
	"Map;;;\n;;;\n1;1;0;1\n0;1;0;0\n",
	"\"My map\"\n\"1\",\"1\",\"0\",\"1\"\n\"0\",\"1\",\"0\",\"0\"\n",
	"# Exported: 2021-10-11\n# Source: survey\n1,1,0,1\n0,1,0,0\n",
	"sep=;\n1;1;0;1\n0;1;0;0\n",

	"2 4\n1101\n0100\n",
	"4 2\n1 1 0 1\n0 1 0 0\n",
	"2,4,,\n1,1,0,1\n0,1,0,0\n",
	"4x2\n1101\n0100\n",
	"2\n1101\n0100\n",
	"2\n4\n1101\n0100\n",
	"2 4 7\n1101\n0100\n",
	"My map\n2 4\n\n1101\n0100\n",

	"c0,c1,c2,c3\n1,1,0,1\n0,1,0,0\n",
	"one,two,three,four\n1,1,0,1\n0,1,0,0\n",
	"Column 1,Column 2,Column 3,Column 4\n1,1,0,1\n0,1,0,0\n",
	"V1 V2 V3 V4\n1 1 0 1\n0 1 0 0\n",
	"id,c1,c2,c3,c4\n0,1,1,0,1\n1,0,1,0,0\n",
	"char *map[] = {\"1101\", \"0100\", 0};",
	"A,B,C,D\n1,1,0,1\n0,1,0,0\n",
	"0,1,2,3\n1,1,0,1\n0,1,0,0\n",
	",0,1,2,3\n0,1,1,0,1\n1,0,1,0,0\n",
	",Col 1,Col 2,Col 3,Col 4\n0,1,1,0,1\n1,0,1,0,0\n",
	"\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",1,1,0,1\n\"2\",0,1,0,0\n",
	"   0  1  2  3\n0  1  1  0  1\n1  0  1  0  0\n",

	"```\n1101\n0100\n```\n",
	"Here it is:\n```text\n1 1 0 1\n0 1 0 0\n```\nWhat is wrong?\n",
	"grid = \"\"\"\n1101\n0100\n\"\"\".split()\n",
	"[[1,1,0,1],[0,1,0,0]]",
	"My map\n[[1, 1, 0, 1],\n [0, 1, 0, 0]]\n",
	"[\n [\n  1,\n  1,\n  0,\n  1\n ],\n [\n  0,\n  1,\n  0,\n  0\n ]\n]\n",
	"[[1 1 0 1]\n [0 1\n  0 0]]\n",
	"array([[1., 1., 0., 1.],\n       [0., 1., 0., 0.]], dtype=float32)\n",
	"import numpy as np\ng = np.array([[1,1,0,1],  # top\n  [0,1,0,0]])  # 2\nprint(g)\n",
	"grid = [[1,1,0,1],[0,1,0,0]]\nseen[0][0] = 1\n* it is small\n",
	"int map[2][4] = {\n1,1,0,1,\n0,1,0,0\n};",
	"[[ True  True False  True]\n [False  True False False]]",
	"[1, 1, 0, 1]\n[0, 1, 0, 0]\n",
	"['1', '1', '0', '1']\n['0', '1', '0', '0']\n",
	"((1,1,0,1),\n (0,1,0,0))",
	"{{1,1,0,1},\n{0,1,0,0}}\n",
	"#define H 2\nint map[H][4] = { /* top */\n {1,1,0,1}, // [0]\n {0,1,0,0},\n};\n",
	"int map[8] = {\n1,1,0,1,\n0,1,0,0\n};",
	"int map[2][4] =\n{\n{1,1,0,1},\n{0,1,0,0}\n};",
	"char *map[] = {\"1101\", \"0100\", NULL};",
	"char map[2][4] = {{'1','1','0','1'},{'0','1','0','0'}};",
	"map[0] = \"1101\";\nmap[1] = \"0100\";\nmap[2] = NULL;\n",
	"int[][] g = new int[][]{{1,1,0,1},{0,1,0,0}};",
	"var g = new int[2,4] {{1,1,0,1},{0,1,0,0}};",
	"vector<vector<int>> g{{1,1,0,1},{0,1,0,0}};",
	"g := [2][4]int{\n\t{1, 1, 0, 1},\n\t{0, 1, 0, 0},\n}",
	"[][]int{{1,1,0,1},{0,1,0,0}}",
	"let g: Vec<Vec<u8>> = vec![vec![1,1,0,1], vec![0,1,0,0]];",
	"let g: [[u8; 4]; 2] = [[1,1,0,1],[0,1,0,0]];",
	"val g = arrayOf(intArrayOf(1,1,0,1), intArrayOf(0,1,0,0))",
	"listOf(\n  listOf(1,1,0,1),\n  listOf(0,1,0,0)\n)",
	"A = [1 1 0 1; 0 1 0 0];",
	"Input: grid = [[\"1\",\"1\",\"0\",\"1\"],[\"0\",\"1\",\"0\",\"0\"]], k = 1\nOutput: 2\n",
	"```js\nconst grid = [\n  '1101',\n  '0100',\n];\n```\n",
	"g = [list(\"1101\"), list(\"0100\")]",
	"\"1101\\n\"\n\"0100\\n\"\n",
	"“1101”,\n“0100”\n",
	"[[1,\u00a01,\u00a00,\u00a01],\u00a0[0,1,0,0]]",
	`{"seed":"12","grid":["1101","0100"],"start":[1,2]}`,
	"지뢰 판\n{\"grid\": [[1,1,0,1],[0,1,0,0]]}",
	"{\n  \"grid\": [[1,1,0,1],[0,1,0,0]]\n}\n",
}

func TestEveryFormGivesTheSameGrid(t *testing.T) {
	for _, text := range forms {
		for _, syntax := range []Syntax{anyCells, binary} {
			if got := read(text, syntax); got != "1101/0100" {
				t.Errorf("%q with cells %q gives %s", text, syntax.Cells, got)
			}
		}
	}
}

func TestRowsAreNeverDropped(t *testing.T) {
	for text, want := range map[string]string{
		"11 11\n10101\n11111":         "11 11/10101/11111",
		"111 111\n101 101\n111 111":   "111 111/101 101/111 111",
		"11\n1011\n1111":              "11/1011/1111",
		" 111\n1101\n\n111":           " 111/1101//111",
		"1\n0\n1":                     "1/0/1",
		"1 0\n0 1":                    "10/01",
		"1 1\n1 1":                    "11/11",
		"1,1\n1,0,1":                  "11/101",
		"  1 1 1\n1 1 0 1\n1 1   1 1": " 111/1101/11 11",
		"# # #\n# # #":                "# # #/# # #",
		" 1\n1 1\n 1":                 " 1/1 1/ 1",
		"#####\n# # #\n#S#E#":         "#####/# # #/#S#E#",
		",,\n,,1\n1,,":                "/  1/1",
		"#.,,.#\n#,..,#":              "#.,,.#/#,..,#",
		"111\n1\t1\n1#1":              "111/1\t1/1#1",
		"##[]##\n#[]..#":              "##[]##/#[]..#",
		"abcde\n#...#":                "abcde/#...#",
		"#.key\n#...#":                "#.key/#...#",
		"WW..W\n#...#":                "WW..W/#...#",
		"Sabqponm\nabcryxxl":          "Sabqponm/abcryxxl",
		"My map\nAAB\nABB":            "AAB/ABB",
		"AB BA\nABABA":                "AB BA/ABABA",
		"a,b,c\nb,c,a":                "abc/bca",
		"S,0,E\n0,1,0":                "S0E/010",
		"~~~\n~#~\n~~~":               "~~~/~#~/~~~",
		"█░█\n░░█":                    "█░█/░░█",
		`["1","0"]`:                   "1/0",
		`[" 1","","1 1"]`:             " 1//1 1",
		"[[],[1]]":                    "/1",
		"[[#,.],[.,#]]":               "#./.#",
		"[[1,,1],['',1]]":             "1 1/ 1",
		`["\u2588\\\""]`:              `█\"`,
	} {
		if got := read(text, anyCells); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestDoubtsNameTheSettingThatSettlesThem(t *testing.T) {
	skip := func(lines int) Layout { return Layout{SkipLines: &lines} }
	for _, c := range []struct {
		text, setting string
		layout        Layout
		want          string
	}{
		{"Easy\n#..#", "--skip-lines 1", skip(1), "#..#"},
		{"Easy\n#..#", "--skip-lines 0", skip(0), "Easy/#..#"},
		{"WW..WXX\n#####\n#...#", "--skip-lines 0", skip(0), "WW..WXX/#####/#...#"},
		{"XOXOXOX\n#####", "--skip-lines 0", skip(0), "XOXOXOX/#####"},
		{"abcdefg\n#####", "--skip-lines 0", skip(0), "abcdefg/#####"},
		{"2024-03-05\n##\n#.", "--skip-lines 1", skip(1), "##/#."},
		{"10 10\n1111\n1001", "--skip-lines 1", skip(1), "1111/1001"},
		{"10 10\n11111\n10001", "--skip-lines 1", skip(1), "11111/10001"},
		{"10 3\n1 1 0\n0 1 0\n0 1 1", "--skip-lines 1", skip(1), "110/010/011"},
		{"3 3\n111\n101", "--skip-lines 1", skip(1), "111/101"},
		{"0,1,2\n1,1,0", "--skip-lines 0", skip(0), "012/110"},
		{"0,1,1\n1,1,0\n2,0,0\n3,0,1", "--skip-columns 1", Layout{SkipColumns: new(1)}, "11/10/00/01"},
		{"1,0\n\n0,1", "--separator comma", Layout{Separator: Comma}, "10//01"},
		{"101\n0,1,0\n111", "--separator none", Layout{Separator: None}, "101/0,1,0/111"},
		{"- [1,0]\n- [0,1]", "--separator none", Layout{Separator: None}, "- [1,0]/- [0,1]"},
		{"0: 10\n1: 01\n2: 11", "--skip-columns", Layout{SkipColumns: new(3)}, "10/01/11"},
		{"1\n2 4\n1011\n0101", "--skip-lines 2", skip(2), "1011/0101"},
		{"1 3\n101\n1 2\n11", "--skip-lines 0", skip(0), "1 3/101/1 2/11"},
		{"about 1 0 1\n1 0 1\n0 1 1", "--separator none", Layout{Separator: None, SkipLines: new(0)}, "about 1 0 1/1 0 1/0 1 1"},
		{"1 1 1", "--separator blank", Layout{Separator: Blank}, "111"},
		{"o   x\n x    o", "--separator none", Layout{Separator: None}, "o   x/ x    o"},
		{"3,4\n10,2", "--separator none", Layout{Separator: None, SkipLines: new(0)}, "3,4/10,2"},
		{"255 0\n0 255", "--separator none", Layout{Separator: None}, "255 0/0 255"},
		{"1 1 0\n01 0\n0 1 1", "--separator none", Layout{Separator: None}, "1 1 0/01 0/0 1 1"},
		{"|1|0|\n|0|1|", "--separator none", Layout{Separator: None}, "|1|0|/|0|1|"},
		{"[1,0]\n01", "--separator none", Layout{Separator: None}, "[1,0]/01"},
		{"1111\n1001\n\n100", "--separator none", Layout{Separator: None}, "1111/1001//100"},
		{"1111\n1001\n3 2", "--separator none", Layout{Separator: None}, "1111/1001/3 2"},
		{"##\n#.\nThe end", "--separator none", Layout{Separator: None}, "##/#./The end"},
		{"1 1 0\n0 1 0\n0 0", "--separator blank", Layout{Separator: Blank}, "110/010/00"},
	} {
		if got := read(c.text, anyCells); !strings.HasPrefix(got, "line ") || !strings.Contains(got, c.setting) {
			t.Errorf("%q gives %s, want a doubt that names %s", c.text, got, c.setting)
		}
		settled := anyCells
		settled.Layout = c.layout
		if got := read(c.text, settled); got != c.want {
			t.Errorf("%q with %s gives %s, want %s", c.text, c.setting, got, c.want)
		}
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "there is no grid",
		"100\n10\n":                      "line 2, column 3: the row has 2 cells, but the grid is 3 wide",
		"1x0\n000\n":                     "line 1, column 2: found 'x', but a cell is '0' or '1'",
		"10\u200b한\n":                    "line 1, column 4: found '한' (U+D55C)",
		"1,,0\n":                         "line 1, column 3: this cell is empty",
		",1,0\n1,0,0":                    "line 1, column 1: this cell is empty",
		"1,0,\"7\"\n":                    "line 1, column 6: found '7'",
		"about 1,0,1\n1,0,1\n":           `line 1, column 1: found "about 1"`,
		"1 one 1\n1 0 1\n1 1 1":          "line 1, column ",
		"1,0.5\n":                        `line 1, column 3: found "0.5"`,
		"10\n\n00\n":                     "line 2: an empty line splits the grid",
		"100\nThe end.\n":                "line 2, column 1: found 'T'",
		"```\n10\n```\n01":               "line 4: this line comes after the grid's code block",
		"[[1,0],\n [0,2]]":               "line 2, column 5: found '2'",
		"[[1,10]]":                       `line 1, column 5: found "10"`,
		"[[1,-1]]":                       `line 1, column 5: found "-1"`,
		"[[1,0],[0,1]":                   "line 1, column 1: the array is cut short",
		"[[1,0),[0,1]]":                  "line 1, column 6: found ')'",
		"[[1,0],[0,1]]\n1 0":             `line 2, column 1: found "1"`,
		"[[],[1]]":                       "line 1: this row of the array is empty",
		"[[1,0],1]":                      `line 1, column 8: found "1"`,
		"[[1 0 ... 1]]":                  "the array was shortened",
		"[[1 0]\n ...\n [0 1]]":          "line 2, column 2: the array was shortened",
		"a = [[1],[0]]\nb = [[1],[0]]":   "line 2, column 6: more follows the grid",
		"[[[1],[0]],[[1],[0]]]":          "more follows the grid",
		"m[0] = \"1\"\nm[2] = \"0\"":     "line 2, column 1: this is row 2, but row 1 is due",
		"[\"10,\n\"01\"]":                "line 1, column 2: this string is never closed",
		"int m[2][2] = {1,0,0,1};":       "line 1, column 16: this row has 4 cells, but the array is declared 2 wide",
		"grid = [[1,0],[0,0]] * 2":       "line 1, column 22: this code changes the array",
		"np.array([[1,1],[0,0]]).T":      "line 1, column 24: this code changes the array",
		"g = array([[1,1]]).transpose()": "this code changes the array",
		"g = [[1,1],[0,0]][::-1]":        "this code changes the array",
		"g = [[1,1],[0,0]]\ng[1][1] = 1": "line 2, column 1: this code changes the array",
		"int g[][2] = {{1,1},{0,0}};\ng[1][1] = 1;": "line 2, column 1: this code changes the array",
		"My map\n{\"grid\":[[1],\n[0]] x}":          "line 3, column 6: malformed JSON",
		`{"rows":[[1]]}`:                            `"grid" is missing`,
		"{\"grid\":[[1]]}\n{}":                      "line 2, column 1: more follows the grid",
	} {
		if got := read(text, binary); !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestListedCellsAreNoSeparators(t *testing.T) {
	for _, c := range []struct{ text, cells, want string }{
		{",.,\n,.,", ",", ",.,/,.,"},
		{"1,2,0\n0,1,0", "1,2", "120/010"},
		{"1 0\n0 1", "1 ", "1 0/0 1"},
		{"[1]\n[0]", "[", "[1]/[0]"},
	} {
		if got := read(c.text, Syntax{Cells: c.cells, Open: true, Blank: true}); got != c.want {
			t.Errorf("%q with cells %q gives %s, want %s", c.text, c.cells, got, c.want)
		}
	}
}

func TestGridsLargerThanTheSurvey(t *testing.T) {
	for _, width := range []int{3, 400, 40_000, 70_000} {
		height := max(3, 150_000/width)
		letters, cells := strings.Repeat("ab", width)[:width], strings.Repeat("10", width)[:width]
		text := letters + strings.Repeat("\n"+cells, height)
		if got := read(text, anyCells); got != strings.ReplaceAll(text, "\n", "/") {
			t.Errorf("%d wide, with a first row of letters: %.200s", width, got)
		}
		for _, separator := range []string{" ", ",", ".0, "} {
			text := "A title\n" + strings.Repeat(strings.Join(strings.Split(cells, ""), separator)+"\n", height)
			if got := read(text, anyCells); got+"/" != strings.Repeat(cells+"/", height) {
				t.Errorf("%d wide, with %q: %.200s", width, separator, got)
			}
		}
	}
}

// FuzzReader checks that each cell stands where its row says, and that two
// syntaxes which both accept a text read the same cells.
func FuzzReader(f *testing.F) {
	for _, text := range forms {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, syntax := range []Syntax{anyCells, binary, {Cells: "*.", Series: true, Margin: true}, {Open: true, OnlyRows: true}} {
			reader, err := NewReader(strings.NewReader(text), syntax)
			if err == nil {
				checkPlaces(t, text, reader)
			}
		}
		open, closed := read(text, anyCells), read(text, binary)
		isGrid := func(result string) bool { return strings.Trim(result, "01/ \t") == "" }
		withoutMargins := func(result string) string {
			return strings.Trim(strings.NewReplacer(" ", "", "\t", "").Replace(result), "/")
		}
		if isGrid(open) && isGrid(closed) && withoutMargins(open) != withoutMargins(closed) {
			t.Errorf("read as %q and as %q", open, closed)
		}
	})
}

func checkPlaces(t *testing.T, text string, reader *Reader) {
	isSimple := !strings.ContainsFunc(text, func(char rune) bool { return char > '~' || char == '\r' || char == '\\' })
	lines := strings.Split(text, "\n")
	_ = reader.ReadRagged(false, func(row Row) error {
		for x, cell := range row.Cells {
			at := row.Place(x)
			if isSimple && cell == '1' && !strings.ContainsRune("1tT", rune(lines[at.Line-1][at.Column-1])) {
				t.Fatalf("cell %d of %q is not at %v", x, row.Cells, at)
			}
		}
		return nil
	})
}

// BenchmarkForms reads a million cells in each form, and a map of the usual size.
func BenchmarkForms(b *testing.B) {
	row := strings.Split(strings.Repeat("10", 500), "")
	for name, text := range map[string]string{
		"bare":          strings.Repeat(strings.Join(row, "")+"\n", 1000),
		"commas":        strings.Repeat(strings.Join(row, ",")+"\n", 1000),
		"fields":        strings.Repeat(strings.Join(row, ",")+",\n", 1000),
		"narrow":        strings.Repeat("1011001010\n", 100_000),
		"one small map": strings.Repeat("101100101010110010101011001010\n", 22),
		"blanks":        strings.Repeat(strings.Join(row, " ")+"\n", 1000),
		"array":         "[" + strings.Repeat("["+strings.Join(row, ",")+"],", 1000) + "]",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				reader, err := NewReader(strings.NewReader(text), anyCells)
				if err != nil || reader.ReadRagged(false, func(Row) error { return nil }) != nil {
					b.Fatal("the text is refused")
				}
			}
		})
	}
}
