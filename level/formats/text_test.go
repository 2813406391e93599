package formats_test

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
	"github.com/gridkit/gridkit/level/internal/leveltest"
)

const (
	header = "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 0,0,0\nC 0,0,0\n\n"
	room   = "111\n1N1\n111\n"
	garden = "11111\n1PCE1\n11111\n"
)

func readOne(t *testing.T, text string, opts level.Options) *level.Level {
	t.Helper()
	levels, err := formats.Read(strings.NewReader(text), opts)
	if err != nil || len(levels) != 1 {
		t.Fatalf("%q: got %d levels, %v", text, len(levels), err)
	}
	return levels[0]
}

// faultsOf lists a level's faults as "rule line:column", in the file's order.
func faultsOf(lv *level.Level) string {
	var list []string
	for _, f := range slices.SortedStableFunc(slices.Values(lv.Faults), func(a, b level.Fault) int {
		return cmp.Or(a.Place.Line-b.Place.Line, a.Place.Column-b.Place.Column)
	}) {
		list = append(list, fmt.Sprintf("%s %d:%d", f.Rule, f.Place.Line, f.Place.Column))
	}
	return strings.Join(list, ", ")
}

func TestEachFaultIsReportedOnceAtItsPlace(t *testing.T) {
	edit := func(from, to string) string { return strings.Replace(header+room, from, to, 1) }
	for _, test := range []struct{ path, text, want string }{
		{"a.cub", header + room + "\n  \n\t\n", ""},
		{"a.cub", edit("F 0,0,0", "\t F\t007 ,  255,0 "), ""},
		{"a.cub", header + room + " \n111\n", ""},
		{"a.cub", "", "no-map 1:1"},
		{"a.cub", header, "no-map 6:1"},
		{"a.cub", room, "missing-identifier 1:1"},
		{"a.cub", edit("SO", "so"), "missing-identifier 2:1"},
		{"a.cub", edit("F 0", "F0"), "missing-identifier 5:1"},
		{"a.cub", edit("NO ", "NO\u00a0"), "missing-identifier 1:1"},
		{"a.cub", "R 1000 1000\nS sprite\n" + header + room, "unknown-identifier 1:1, unknown-identifier 2:1"},
		{"a.cub", "C 1,1,1\n" + header + room, "duplicate-identifier 7:1"},
		{"a.cub", edit("n.xpm", ""), "texture-path 1:1"},
		{"a.cub", edit("n.xpm", "북쪽.xpm x"), "texture-path 1:11"},
		{"a.cub", edit("0,0,0", "256,+1,"), "bad-color 5:3, bad-color 5:7, bad-color 5:10"},
		{"a.cub", edit("0,0,0", "0,0,0,"), "bad-color 5:8"},
		{"a.cub", edit("0,0,0", "0,0,0 0"), "bad-color 5:7"},
		{"a.cub", edit("0,0,0", "0,0,4294967296"), "bad-color 5:7"},
		{"a.cub", edit("0,0,0", "0,0,0"+strings.Repeat(" ", 1<<15)+"x"), "bad-color 5:1"},
		{"a.cub", room + header, "map-not-last 4:1"},
		{"a.cub", edit("WE", "10001\nWE"), "map-not-last 3:1"},
		{"a.cub", header + room + "\nthe end\n", "map-not-last 12:1"},
		{"a.cub", edit("1N1\n", "1N1\n\n\n"), "empty-line 10:1"},
		{"a.cub", edit("1N1", "1N1\t\t"), "bad-character 9:4"},
		{"a.cub", edit("111", "é１1"), "bad-character 8:1, bad-character 8:2"},
		{"a.cub", edit("1N1", "101"), "spawn-count 8:1"},
		{"a.cub", edit("1N1", "1NWE1"), "spawn-count 9:3, spawn-count 9:4"},

		{"a.ber", strings.TrimSpace(garden), ""},
		{"a.ber", "\n", "no-map 1:1"},
		{"a.ber", "\n" + garden + "\n", "empty-line 1:1, empty-line 5:1"},
		{"a.ber", "11111\n\n1PCE1\n11111", "empty-line 2:1"},
		{"a.ber", "1111\n1PCE1\n11111", "not-rectangular 1:5"},
		{"a.ber", "11111\n1PCE1 \n11111", "bad-character 2:6"},
		{"a.ber", "111\n101\n111", "exit-count 1:1, spawn-count 1:1, no-collectible 1:1"},
		{"a.ber", "1111111\n1PCEPE1\n1111111", "spawn-count 2:5, exit-count 2:6"},

		{"a.txt", " \n", "no-map 1:1"},
		{"a.txt", "111\n1\t1\n1#1", "bad-character 2:2, bad-character 3:2"},
		{"a.txt", "hi", "bad-character 1:1, bad-character 1:2"},
		{"a.txt", "xy1\n101\n111", "bad-character 1:1, bad-character 1:2"},
	} {
		if got := faultsOf(readOne(t, test.text, level.Options{Path: test.path})); got != test.want {
			t.Errorf("%.200q:\n got %q\nwant %q", test.text, got, test.want)
		}
	}
}

func TestWaysOfSavingAMapChangeNothing(t *testing.T) {
	const plain = " 111\n1101\n1001\n1111\n"
	utf16, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(plain)
	want := readOne(t, plain, level.Options{})
	for _, text := range []string{
		strings.ReplaceAll(plain, "\n", "\r\n"),
		strings.ReplaceAll(plain, "\n", "\r"),
		strings.ReplaceAll(plain, "\n", "  \n"),
		"\ufeff\n \n" + plain + "\n\n",
		"The cellar\n" + plain,
		utf16,
		strings.NewReplacer("1", "#", "0", ".").Replace(plain),
		strings.NewReplacer("1", "１", "0", "０", " ", "\u00a0").Replace(plain),
		";1;1;1\n1;1;0;1\n1;0;0;1\n1;1;1;1",
	} {
		if got := readOne(t, text, level.Options{}); !got.Walls.Equal(want.Walls) || !got.Floor.Equal(want.Floor) || len(got.Faults) > 0 {
			t.Errorf("%q: walls\n%vfaults %v", text, got.Walls, got.Faults)
		}
	}
}

func TestLegends(t *testing.T) {
	for _, test := range []struct {
		text         string
		opts         level.Options
		walls, floor int
	}{
		{"█▓█\n█·█\n███", level.Options{Wall: "█▓", Floor: "·"}, 8, 1},
		{"XXX\nX.X\nXXX", level.Options{Wall: "X"}, 8, 1},
		{"####\n#  #\n####", level.Options{Floor: " "}, 10, 2},
		{"#####\n#@$.#\n#####", level.Options{Wall: "#$", Floor: ".@"}, 13, 2},
		{"000\n010\n000", level.Options{Wall: "0", Floor: "1"}, 8, 1},
		{header + "1D11\n1N21\n1111", level.Options{Wall: "D", Floor: "2"}, 10, 2},
	} {
		lv := readOne(t, test.text, test.opts)
		if lv.Walls.Count() != test.walls || lv.Floor.Count() != test.floor || len(lv.Faults) > 0 {
			t.Errorf("%q: %d walls, %d floor, faults %v", test.text, lv.Walls.Count(), lv.Floor.Count(), lv.Faults)
		}
	}
	if _, err := formats.Read(strings.NewReader(garden), level.Options{Wall: "C"}); err == nil {
		t.Error("a collectible was accepted as a wall")
	}
}

func TestTextFormatsAreDetected(t *testing.T) {
	for _, test := range []struct {
		path, text string
		want       level.Format
	}{
		{"MAP.CUB", garden, level.Cub},
		{"maps/.cub", "", level.Cub},
		{"a.cub.ber", header + room, level.Ber},
		{"", header + room, level.Cub},
		{"a.txt", garden, level.Ber},
		{"a.txt", "111\n1E1\n111", level.Plain},
		{"a.txt", "SPECIAL LEVEL\n111\n101\n111", level.Plain},
		{"a.txt", "###\n#.#\n###", level.Plain},
	} {
		if got := readOne(t, test.text, level.Options{Path: test.path}).Format; got != test.want {
			t.Errorf("%s %q is %s, want %s", test.path, test.text, got, test.want)
		}
	}
}

func TestHugeTextMapsAreRefused(t *testing.T) {
	for text, opts := range map[string]level.Options{
		strings.Repeat("1", 1<<20) + strings.Repeat("\n1", 1<<10): {},
		garden: {MaxCells: 14},
	} {
		if _, err := formats.Read(strings.NewReader(text), opts); !errors.Is(err, level.ErrTooLarge) {
			t.Errorf("%.20q: got %v, want ErrTooLarge", text, err)
		}
	}
}

func TestAMapOfTooManyRowsIsRefused(t *testing.T) {
	corpus.Slow(t)
	_, err := formats.Read(strings.NewReader("1"+strings.Repeat("\n", 1<<23+1)+"1"), level.Options{})
	if !errors.Is(err, level.ErrTooLarge) {
		t.Errorf("got %v, want ErrTooLarge", err)
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "huge"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close() //nolint:errcheck // it holds nothing
	if err := file.Truncate(65 << 20); err != nil {
		t.Fatal(err)
	}
	_, err = formats.Read(textio.Interruptible(t.Context(), file), level.Options{Path: "huge.sok"})
	if read, _ := file.Seek(0, io.SeekCurrent); err == nil || !strings.Contains(err.Error(), "64 MiB") || read > 1<<20 {
		t.Errorf("got %v after %d bytes", err, read)
	}
}

// FuzzTextMaps holds each cell to the character at the place that it claims.
func FuzzTextMaps(f *testing.F) {
	for _, seed := range []string{header + room, "F 1,2\n1 0\n\nNOO x\n1N", garden, "A title\n#.#\n\n . ", "1,,0\n1,1"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		isSimple := !bytes.ContainsFunc(data, func(r rune) bool { return r > '~' || r == '\r' || r == 0 })
		lines := bytes.Split(data, []byte("\n"))
		for _, format := range []level.Format{level.Plain, level.Cub, level.Ber} {
			levels, err := formats.Read(bytes.NewReader(data), level.Options{Format: format})
			if err != nil {
				continue
			}
			lv := levels[0]
			if lv.Walls == nil && len(lv.Faults) == 0 {
				t.Fatalf("%s: no map and no fault", format)
			}
			for i := 0; isSimple && i < lv.Size().X*lv.Size().Y; i++ {
				cell := image.Pt(i%lv.Size().X, i/lv.Size().X)
				place := lv.Locate(cell)
				if glyph := lv.Glyph(cell); glyph != ' ' && rune(lines[place.Line-1][place.Column-1]) != glyph {
					t.Fatalf("%s: cell %v is %q, which is not at %v", format, cell, glyph, place)
				}
			}
		}
	})
}

func ExampleRead() {
	levels, err := formats.Read(strings.NewReader("11111\n1PCE1\n11111\n"), level.Options{})
	if err != nil {
		panic(err)
	}
	fmt.Println(levels[0].Format, levels[0].Size())
	fmt.Print(levels[0].Walls)
	// Output:
	// ber (5,3)
	// #####
	// #...#
	// #####
}

func TestEachFormatIsReadFromItsName(t *testing.T) {
	for _, info := range formats.All() {
		var format level.Format
		if err := format.UnmarshalText([]byte(strings.ToUpper(string(info.Format)))); err != nil || format != info.Format {
			t.Errorf("%s: got %q, %v", info.Format, format, err)
		}
	}
	_, err := formats.Read(strings.NewReader(room), level.Options{Format: "tilde"})
	leveltest.WantError(t, err, `unknown format "tilde"`, "ber, cub, ldtk, plain, rpgmaker, sokoban, tiled or world")
}
