package puzzlefile

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
)

// describe spells out all that a file says, whichever way it gives its cells.
func describe(f *File) string {
	p, l := f.Puzzle, f.Puzzle.Lattice
	words := []any{l, f.Goal, "board", p.BoardCells(), "optional", l.Sorted(p.Optional), *cmp.Or(p.MaxEmpty, new(-1)), p.Colors, p.ColorRules, p.KeepMirrors, p.Labels}
	for i, piece := range p.Pieces {
		cells := l.Sorted(piece.AllCells())
		var colors string
		for _, c := range cells {
			colors += cmp.Or(piece.Colors[c], "-")
		}
		words = append(words, p.Name(i), l.NewFigure(cells, nil).Cells, colors, piece.Copies, p.Flips(piece), p.Turns(piece), piece.InParts)
	}
	for _, placed := range p.Placed {
		words = append(words, "placed", placed.Piece, placed.Cells)
	}
	return strings.TrimSpace(fmt.Sprintln(words...))
}

func open(t *testing.T, text string) *File {
	t.Helper()
	file, err := Open(strings.NewReader(text), 0)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return file
}

// The files in testdata/v2 hold what the second version of the formats added.
// Every later version must read them alike, so they are never edited.
func TestSecondVersionFormats(t *testing.T) {
	const cube = "cube count gaps distinct board [{0 0 0} {1 0 0} {2 0 0} {0 1 0} {1 1 0} {2 1 0} {0 0 1} {1 0 1} {0 1 1} {1 1 1}] " +
		"optional [{2 1 0} {1 0 1}] 1 map[{0 1 0}:1] map[] false map[] V [{0 0 0} {1 0 0} {0 1 0}] --1 0-2 false true false " +
		"ends [{0 0 0} {2 0 0}] -- any true false true P [{0 0 0} {1 0 0} {0 1 0} {0 0 1}] ---- 1 true true false placed ends [{0 0 0} {2 0 0}]"
	for name, want := range map[string]string{
		"cube.txt":  cube,
		"cube.json": cube,
		"hex.txt": "hex unique board [{1 0 0} {2 0 0} {0 1 0} {2 1 0} {0 2 0} {1 2 0}] optional [{1 2 0}] -1 map[] map[] false map[(1,0):top] " +
			"C [{0 0 0} {1 0 0} {1 1 0}] --- 1 true true false",
		"triangle.txt": "triangle cover board [{0 0 0} {0 0 1} {1 0 0} {0 1 0}] optional [] -1 map[] map[] false map[] " +
			"A [{0 0 1} {1 0 0}] -- any true true false B [{0 0 0}] - any true true false",
		"rules.json": "square cover board [{0 0 0} {1 0 0} {0 1 0} {1 1 0}] optional [] -1 map[{0 0 0}:red {1 1 0}:blue] map[red:[blue ]] true " +
			"map[(0,1):two words] 0 [{0 0 0} {1 0 0}] -red 2 true true false",
	} {
		text, err := os.ReadFile(filepath.Join("testdata", "v2", name))
		if err != nil {
			t.Fatal(err)
		}
		file := open(t, string(text))
		if got := describe(file); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
		checkFileRoundTrips(t, file)
	}
}

// checkFileRoundTrips needs a board that starts at 0,0, as text does.
func checkFileRoundTrips(t *testing.T, file *File) (heldByText bool) {
	t.Helper()
	var asJSON, asText bytes.Buffer
	if err := file.WriteJSON(&asJSON); err != nil {
		t.Fatal(err)
	}
	heldByText = file.WriteText(&asText) == nil
	for _, text := range []string{asJSON.String(), cmp.Or(asText.String(), asJSON.String())} {
		if got := describe(open(t, text)); got != describe(file) {
			t.Errorf("%s reads back as\n%s from:\n%s", describe(file), got, text)
		}
	}
	return heldByText
}

func TestRandomDrawingsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 400 {
		l := lattice.Lattice(i % 4)
		scatter := func() []pack.Cell {
			cells := make([]pack.Cell, 1+random.IntN(6))
			for j := range cells {
				cells[j] = pack.Cell{X: random.IntN(4), Y: random.IntN(4), Z: random.IntN(coordinatesOf(l) - 1)}
			}
			return l.NewFigure(slices.Compact(l.Sorted(cells)), nil).Cells
		}
		p := &pack.Puzzle{Lattice: l, Cells: scatter(), Pieces: []pack.Piece{{Name: "A", Cells: scatter(), InParts: true}}}
		p.Optional = p.Cells[:random.IntN(len(p.Cells)+1)]
		if !checkFileRoundTrips(t, &File{Puzzle: p}) || t.Failed() {
			t.Fatalf("puzzle %d: %+v", i, p)
		}
	}
}

func TestDraftsAndTitlesOpen(t *testing.T) {
	for _, text := range []string{`{"grid":"hex","board":[],"goal":"fit"}`, "board 3x4x5", "board\n##"} {
		checkFileRoundTrips(t, open(t, text))
	}
	for _, title := range []string{"Grid puzzle", "Goal: fill the tray", "turn the pieces over", "Label"} {
		if file := open(t, title+"\n\nboard 2x2\npieces dominoes x2"); file.Goal != (Goal{}) || file.Puzzle.Turn != nil {
			t.Errorf("the title %q is taken for a heading", title)
		}
	}
}

func zipped(text string) string {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	_, _ = io.WriteString(w, text) // a buffer takes all
	_ = w.Close()
	return file.String()
}

const twoProblems = `<?xml version="1.0"?><puzzle version="2"><gridType type="0"/><shapes>
<voxel x="3" y="1" z="1" name="caf` + "\xe9" + `">#1#2+</voxel><voxel x="3" y="1" z="1">#2_#</voxel></shapes><problems>
<problem><shapes><shape id="1" count="1"/></shapes><result id="0"/></problem>
<problem name="ranges" maxHoles="1"><shapes><shape id="1" min="0" max="2"/></shapes><result id="0"/>
<bitmap><pair piece="1" result="0"/></bitmap></problem></problems></puzzle>`

func TestBurrToolsProblem(t *testing.T) {
	const want = "cube cover board [{0 0 0} {1 0 0} {2 0 0}] optional [{2 0 0}] 1 map[{0 0 0}:1 {1 0 0}:2] map[2:[ 1]] true map[] " +
		"S2 [{0 0 0} {2 0 0}] 2- 0-2 false true true"
	for _, text := range []string{twoProblems, zipped(twoProblems)} {
		file, err := Open(strings.NewReader(text), 2)
		if err != nil {
			t.Fatal(err)
		}
		if got := describe(file); got != want || !slices.Equal(file.Problems, []string{"P1", "ranges"}) {
			t.Errorf("problems %q:\n got %s\nwant %s", file.Problems, got, want)
		}
		checkFileRoundTrips(t, file)
	}
}

func TestLatticeErrorsNameTheFault(t *testing.T) {
	burr := func(old, replacement string) string { return zipped(strings.Replace(twoProblems, old, replacement, 1)) }
	for text, want := range map[string]string{
		`{"grid":"octagon","board":[[0,0]]}`:                            `unknown grid "octagon"`,
		"grid hexx\nboard 2x2":                                          `line 1, column 1: unknown grid "hexx"`,
		"gird hex\nboard 2x2":                                           `did you mean "grid"`,
		"board 2x2\ngoal counts":                                        `did you mean "count"`,
		`{"grid":"cube","board":[[0,0,0],[1,0]]}`:                       "board[1] has 2 coordinates, but a cell of the cube grid has 3",
		`{"board":[[0,0]],"pieces":[{"cells":[[0,0,0]]}]}`:              "pieces[0]: cells[0] has 3 coordinates",
		`{"grid":"triangle","board":[[0,0,2]]}`:                         "cell 0,0,2 is no triangle",
		`{"board":[[0,0],[1,0],[0,0]]}`:                                 "the board: cell 0,0 is repeated",
		`{"board":[[0,0]],"pieces":[{"cells":[[1,1],[1,1]]}]}`:          `piece "0": cell 1,1 is repeated`,
		`{"board":[[0,0]],"optional":[[0,1]]}`:                          "optional cell 0,1 is not on the board",
		`{"board":[[0,0]],"colors":{"red":[[5,5]]}}`:                    "coloured cell 5,5 is not on the board",
		`{"board":[[0,0],[9000,9000]]}`:                                 "the limit is 1048576 cells",
		`{"board":[[9223372036854775807,0]]}`:                           "too far out",
		`{"grid":"hex","board":[[0,0]],"pieces":[{"set":"soma"}]}`:      "soma is for the cube grid",
		"grid hex\nboard\n. .\n. .":                                     "line 4, column 1: this hexagon is out of step",
		"grid triangle\nboard\n^v^\n^v^":                                "line 4, column 1: this triangle points the wrong way",
		"grid cube\nboard\n.. | ..\n.. | .":                             "line 4, column 6: this row of layer 2 has 1 cell",
		"grid cube\nboard 2x2x2\npiece\n ##\n##":                        "line 5, column 1: this row of layer 1 is out of line",
		"grid hex\nboard 2x2x2":                                         "the board has 3 sides",
		"board 2x2\npiece\n11":                                          "has the colour 1, which no cell of the board has",
		zipped(twoProblems)[:60]:                                        "damaged: its gzip data is cut short",
		zipped(twoProblems[:200]):                                       "damaged: XML syntax error",
		zipped(strings.Repeat(" ", maxBurrToolsBytes+1)):                "passes the limit of 32 MiB",
		burr(`type="0"`, `type="2"`):                                    "the grid of spheres",
		burr(`x="3" y="1" z="1">`, `x="100000" y="100000" z="100000">`): "S2 is 100000x100000x100000",
		burr("#2_#", "#2_"):                                             "does not list 3 cells",
		burr("#2_#", "#2_+"):                                            "variable cells",
		burr(`id="1"`, `id="7"`):                                        "uses shape S8, but the file has 2 shapes",
	} {
		if _, err := Open(strings.NewReader(text), 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: error = %v, want %q", text, err, want)
		}
	}
}
