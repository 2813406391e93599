package mines_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/mines"
)

func hintsOf(text string, opts mines.HintOptions) (string, error) {
	var out strings.Builder
	err := mines.WriteHints(&out, strings.NewReader(text), opts)
	return out.String(), err
}

// slowHints counts cell by cell.
func slowHints(rows []string, n grid.Neighborhood) string {
	var out []byte
	for y, row := range rows {
		for x, cell := range []byte(row) {
			if cell != '*' {
				cell = '0'
				for _, p := range n.AppendNeighbors(nil, image.Pt(x, y), image.Pt(len(row), len(rows))) {
					cell += byte(strings.Count(rows[p.Y][p.X:p.X+1], "*"))
				}
			}
			out = append(out, cell)
		}
		out = append(out, '\n')
	}
	return string(out)
}

func randomRows(random *rand.Rand, width, height int) []string {
	rows, density := make([]string, height), random.Float64()
	for y := range rows {
		row := bytes.Repeat([]byte("."), width)
		for x := range row {
			if random.Float64() < density {
				row[x] = '*'
			}
		}
		rows[y] = string(row)
	}
	return rows
}

// The boards come as one series, so that leftovers of one would show in the next.
func TestHintsEqualOracle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range []string{"4", "8", "knight", "hex", "0,3", "0,-2", "1,0 2,0 3,0 4,0 5,0 -1,0 -2,0 -64,1 65,-4"} {
		plane, err := grid.ParseNeighborhood(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, n := range []grid.Neighborhood{plane, plane.Wrapped()} {
			var text string
			var want []string
			for _, width := range []int{200, 1, 129, 2, 63, 64, 65, 3} {
				for _, height := range []int{12, 1, 2, 3, 6} {
					if rows := randomRows(random, width, height); n.Check(image.Pt(width, height)) == nil {
						text += fmt.Sprintf("%d %d\n%s\n", height, width, strings.Join(rows, "\n"))
						want = append(want, slowHints(rows, n))
					}
				}
			}
			got, err := hintsOf(text, mines.HintOptions{Neighbors: n, Format: mines.BareHints})
			if err != nil || got != strings.Join(want, "\n") {
				t.Errorf("neighbours %s, wrap %t: wrong hints, error %v", n, n.Wraps(), err)
			}
		}
	}
}

func TestHintFormats(t *testing.T) {
	for _, c := range []struct {
		format     mines.HintFormat
		text, want string
	}{
		{mines.AutoHints, "*..\n", "*10\n"},
		{mines.AutoHints, "1 3\n*..\n", "*10\n"},
		{mines.AutoHints, "1 3\n*..\n0 0\n", "Field #1:\n*10\n"},
		{mines.AutoHints, "1 3\n*..\n1 1\n.\n", "Field #1:\n*10\n\nField #2:\n0\n"},
		{mines.AutoHints, "0 0\n", ""},
		{mines.UVaHints, "*..\n", "Field #1:\n*10\n"},
		{mines.BareHints, "1 3\n*..\n1 1\n.\n0 0\n", "*10\n\n0\n"},
		{mines.ExercismHints, "*  \n   \n", "*1 \n11 \n"},
		{mines.ExercismHints, "", ""},
		{mines.ExercismHints, "\n", "\n"},
	} {
		if got, err := hintsOf(c.text, mines.HintOptions{Format: c.format}); err != nil || got != c.want {
			t.Errorf("%q in format %d gives %q, %v; want %q", c.text, c.format, got, err, c.want)
		}
	}
}

func TestHintFormatIsDecidedInTheFirstMegabyte(t *testing.T) {
	board := func(rows int) string { return strings.Repeat(strings.Repeat(".", 1023)+"\n", rows) }
	if got, err := hintsOf(board(1024)+"0 0\n", mines.HintOptions{}); err != nil || !strings.HasPrefix(got, "Field #1:\n000") {
		t.Errorf("an ending within the megabyte gives %.20q, %v", got, err)
	}
	if got, err := hintsOf(board(1025)+"0 0\n", mines.HintOptions{}); err != nil || got != strings.ReplaceAll(board(1025), ".", "0") {
		t.Errorf("a later ending gives %.20q, %v", got, err)
	}
	if _, err := hintsOf(board(1025)+"1 1\n*\n", mines.HintOptions{}); err == nil || !strings.HasPrefix(err.Error(), "line 1026: a second board") {
		t.Errorf("a later board gives %v", err)
	}
}

func TestHintsDoNotDependOnHowTheTextArrives(t *testing.T) {
	rows := randomRows(rand.New(rand.NewPCG(3, 4)), 150, 70)
	for _, end := range []string{"\n", "\r\n", "\r"} {
		var out strings.Builder
		err := mines.WriteHints(&out, iotest.OneByteReader(strings.NewReader(strings.Join(rows, end))), mines.HintOptions{})
		if err != nil || out.String() != slowHints(rows, grid.Eight()) {
			t.Errorf("line end %q: wrong hints, error %v", end, err)
		}
	}
}

// Past its head, a text that comes a byte at a time never has two rows at hand, and never takes the fast path.
func TestTheFastPathChangesNoHintAndNoError(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for range 40 {
		width := 1 + random.IntN(1<<random.IntN(13))
		rows := randomRows(random, width, 3+90_000/width)
		text := strings.Join(rows, []string{"\n", "\r\n"}[random.IntN(2)])
		if random.IntN(2) == 0 {
			text = fmt.Sprintf("%d %d\n%s\n1 1\n*\n", len(rows)-random.IntN(2), width, text)
		}
		at := len(text) - random.IntN(20_000) - 1 // past the head, which is read whole
		text = text[:at] + []string{"", "", "*", "x", "\n", "\r", " "}[random.IntN(7)] + text[at+random.IntN(2):]

		opts := mines.HintOptions{Format: mines.BareHints, Neighbors: []grid.Neighborhood{grid.Eight(), grid.Knight()}[random.IntN(2)]}
		var want strings.Builder
		wantErr := mines.WriteHints(&want, iotest.OneByteReader(strings.NewReader(text)), opts)
		got, err := hintsOf(text, opts)
		if fmt.Sprint(err) != fmt.Sprint(wantErr) || err == nil && got != want.String() {
			t.Errorf("width %d, edited at %d: the hints differ, or the errors: %v and %v", width, at, err, wantErr)
		}
	}
}

func TestHintsFromMemoryToMemory(t *testing.T) {
	rows := randomRows(rand.New(rand.NewPCG(7, 8)), 1000, 400)
	want := "kept" + slowHints(rows, grid.Eight())
	for _, room := range []int{0, 200_000, 500_000} {
		out := bytes.NewBuffer(append(make([]byte, 0, room), "kept"...))
		err := mines.WriteHints(out, bytes.NewBufferString("\ufeff"+strings.Join(rows, "\r")), mines.HintOptions{Format: mines.BareHints})
		if err != nil || out.String() != want {
			t.Errorf("with room for %d bytes: wrong hints, error %v", room, err)
		}
	}
}

func TestHintsHoldOnlyAWindow(t *testing.T) {
	text := strings.NewReader(strings.Repeat(strings.Repeat("*...", 250)+"\n", 32_000))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := mines.WriteHints(io.Discard, text, mines.HintOptions{})
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; err != nil || allocated > 8<<20 {
		t.Errorf("allocated %d bytes for 32 MB, error %v", allocated, err)
	}
}

func TestHintErrors(t *testing.T) {
	ten, _ := grid.ParseNeighborhood("1,0 2,0 3,0 4,0 5,0 6,0 7,0 8,0 9,0 10,0")
	tall, _ := grid.ParseNeighborhood("0,1024")
	for _, c := range []struct {
		opts       mines.HintOptions
		text, want string
	}{
		{mines.HintOptions{Neighbors: ten}, "*\n", "at most 9"},
		{mines.HintOptions{Neighbors: grid.Hex().Wrapped()}, "*\n", "even height"},
		{mines.HintOptions{Neighbors: tall}, "1 9000000\n", "spans too many rows"},
		{mines.HintOptions{Format: 9}, "*\n", "format is 9"},
	} {
		if _, err := hintsOf(c.text, c.opts); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
	r, w := io.Pipe()
	_ = r.Close()
	if err := mines.WriteHints(w, strings.NewReader("*\n"), mines.HintOptions{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failed write gives %v", err)
	}
}

func TestExercismCorpus(t *testing.T) {
	for exercise, key := range map[string]string{"minesweeper": "minefield", "flower-field": "garden"} {
		data, err := os.ReadFile(corpus.Path(t, "mines/exercism/"+exercise+"/canonical-data.json"))
		if err != nil {
			t.Fatal(err)
		}
		var file struct {
			Cases []struct {
				Input    map[string][]string
				Expected []string
			}
		}
		if err := json.Unmarshal(data, &file); err != nil || len(file.Cases) == 0 {
			t.Fatalf("%d cases, error %v", len(file.Cases), err)
		}
		lines := func(rows []string) string { return strings.Join(append(rows, ""), "\n") }
		for _, c := range file.Cases {
			got, err := hintsOf(lines(c.Input[key]), mines.HintOptions{Format: mines.ExercismHints})
			if err != nil || got != lines(c.Expected) {
				t.Errorf("%q gives %q, %v; want %q", c.Input[key], got, err, c.Expected)
			}
		}
	}
}

func FuzzWriteHints(f *testing.F) {
	for _, text := range []string{"2 2\n*.\n..\n1 1\n*\n0 0\n", "Title\r\n*;.\r\n.;.", " * \n   \n", "\xff\xfe*\x00\n\x00"} {
		f.Add(text, false)
		f.Add(text, true)
	}
	f.Fuzz(func(t *testing.T, text string, exercism bool) {
		opts, zero := mines.HintOptions{Format: mines.BareHints}, "0"
		if exercism {
			opts.Format, zero = mines.ExercismHints, " "
		}
		out, err := hintsOf(text, opts)
		if err != nil || strings.Trim(out, "\n") == "" {
			return
		}
		for board := range strings.SplitSeq(strings.TrimSuffix(out, "\n"), "\n\n") {
			if want := strings.ReplaceAll(slowHints(strings.Split(board, "\n"), grid.Eight()), "0", zero); board+"\n" != want {
				t.Fatalf("%q gives\n%s\nwant\n%s", text, board, want)
			}
		}
	})
}

func BenchmarkWriteHints(b *testing.B) {
	for _, side := range []int{64, 1000, 4096} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			rows := randomRows(rand.New(rand.NewPCG(5, 6)), side, side)
			text := []byte(strings.Join(rows, "\n") + "\n")
			var out bytes.Buffer
			for b.Loop() {
				out.Reset()
				if err := mines.WriteHints(&out, bytes.NewBuffer(text), mines.HintOptions{Format: mines.BareHints}); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*side*side), "ns/cell")
		})
	}
}

func ExampleWriteHints() {
	board := strings.NewReader("*...\n....\n.*..\n")
	if err := mines.WriteHints(os.Stdout, board, mines.HintOptions{}); err != nil {
		fmt.Println(err)
	}
	// Output:
	// *100
	// 2210
	// 1*10
}
