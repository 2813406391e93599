package check_test

import (
	"bytes"
	"errors"
	"image"
	"maps"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/level"
)

// smallestRepair tries every set of floor cells as walls; the void that the
// rest still touch must then be walled too. Ties go to the least floor.
func smallestRepair(s sketch, steps []image.Point) (best []image.Point, possible bool) {
	candidates := s.where(func(p image.Point) bool { return s.cells[p] == '0' && s.leaks(steps)(p) })
	leaks, bestFloor := s.where(s.leaks(steps)), 0
subsets:
	for subset := range uint(1) << len(candidates) {
		walls := map[image.Point]bool{}
		for i, cell := range candidates {
			if subset>>i&1 == 1 {
				walls[cell] = true
			}
		}
		for _, cell := range leaks {
			for _, step := range steps {
				if next := cell.Add(step); !walls[cell] && s.isVoid(next) {
					if !next.In(image.Rectangle{Max: s.size}) {
						continue subsets
					}
					walls[next] = true
				}
			}
		}
		floor := bits.OnesCount(subset)
		if !possible || len(walls) < len(best) || len(walls) == len(best) && floor < bestFloor {
			best, bestFloor, possible = s.where(func(p image.Point) bool { return walls[p] }), floor, true
		}
	}
	return best, possible
}

func cutsARoom(before, after sketch) bool {
	return slices.ContainsFunc(before.groups(sides, before.isFloor), func(room map[image.Point]int) bool {
		return len(after.groups(sides, func(p image.Point) bool { _, in := room[p]; return in && after.isFloor(p) })) > 1
	})
}

func TestFixEqualsBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	fixed, refused := 0, 0
	for range 600 {
		opts, header, once := as(level.Plain), "", ""
		if random.IntN(2) == 0 {
			opts, header, once = as(level.Cub), cubHeader, "N"
		}
		opts.Layout = gridtext.Layout{Separator: gridtext.None, SkipLines: new(0)}
		walled := random.IntN(2) == 0
		text := randomMap(random, map[bool]image.Point{false: {5, 4}, true: {7, 6}}[walled], "0001  ", once, walled)
		s := newSketch(text)
		var steps []image.Point
		opts.Neighbors, steps = someNeighbors(random)
		if len(s.where(s.leaks(steps))) > 9 {
			continue
		}

		walls, possible := smallestRepair(s, steps)
		after := s.withWalls(walls)
		addsError := opts.Format == level.Plain && (len(after.find('0')) == 0 && len(s.find('0')) > 0 ||
			len(after.groups(steps, after.enclosed(steps))) > len(s.groups(steps, s.enclosed(steps))))
		repair, err := check.Fix(t.Context(), []byte(header+text), opts)
		switch {
		case err != nil:
			t.Fatalf("%v in\n%s", err, text)
		case !possible || addsError || cutsARoom(s, after):
			if refused++; repair.Refusal == "" || string(repair.Data) != header+text {
				t.Fatalf("walls %v, want a refusal, in\n%s", repair.Walls, text)
			}
		case !slices.Equal(repair.Walls, walls) || !maps.Equal(newSketch(string(repair.Data[len(header):])).cells, after.cells):
			t.Fatalf("walls %v (%s), want %v, with %s neighbours in\n%s", repair.Walls, repair.Refusal, walls, opts.Neighbors, text)
		case len(walls) > 0:
			fixed++
		}
	}
	if fixed < 100 || refused < 50 {
		t.Errorf("only %d repairs and %d refusals were compared", fixed, refused)
	}
}

func utf16(text string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func TestFixKeepsEveryOtherByte(t *testing.T) {
	for name, test := range map[string]struct{ before, after string }{
		"mixed line ends":   {"111\r\n100\r101\n111", "111\r\n101\r101\n111"},
		"a mark and blanks": {"\ufeff\n 1111  \n 1000 \n 1111\n\n", "\ufeff\n 1111  \n 1001 \n 1111\n\n"},
		"UTF-16":            {utf16("1111\r\n1000\r\n1111\r\n"), utf16("1111\r\n1001\r\n1111\r\n")},
		"a title":           {"Caf\xe9 cellar\n####\n#...\n####\n", "Caf\xe9 cellar\n####\n#..#\n####\n"},
		"full width":        {"１１１１\n１０００\n１１１１\n", "１１１１\n１００1\n１１１１\n"},
		"a spreadsheet":     {"1,1,1,1,1\n1,0,,0,1\n1,1,1,1,1\n", "1,1,1,1,1\n1,0,1,0,1\n1,1,1,1,1\n"},
		"a short row":       {cubHeader + "1\n1 111\n1 1N0\n1 111", cubHeader + "1\n1 111\n1 1N1\n1 111"},
		"padding":           {cubHeader + "1\n111N1\n11111\n", cubHeader + "1  1\n111N1\n11111\n"},
		"a typed blank":     {cubHeader + "11 \n1N \n11 \n", cubHeader + "11 \n1N1\n11 \n"},
		"so_long":           {"111011\n1PC0E1\n111111", "111111\n1PC0E1\n111111"},
		"a size line":       {"3 4\n1111\n1000\n1111\n", "3 4\n1111\n1001\n1111\n"},
		"blanks between":    {"1 1 1 1\n1 0 0 0\n1 1 1 1\n", "1 1 1 1\n1 0 0 1\n1 1 1 1\n"},
		"floats":            {"1.0,1.0,1.0\n1.0,0.0,1.0\n1.0,0.0,1.0\n", "1.0,1.0,1.0\n1.0,0.0,1.0\n1.0,1.0,1.0\n"},
		"an array":          {"m[10][10] = {{1,1,1},{1,0,1},{1,0,1}}; // 100", "m[10][10] = {{1,1,1},{1,0,1},{1,1,1}}; // 100"},
		"short strings":     {`["11111", "10001", "10001", "11"]`, `["11111", "10001", "10001", "11111"]`},
		"nothing to do":     {"111\n101\n111", "111\n101\n111"},
	} {
		repair, err := check.Fix(t.Context(), []byte(test.before), check.Options{})
		if err != nil || string(repair.Data) != test.after || !repair.Result.OK() {
			t.Errorf("%s: got %+v, %v; want %q", name, repair, err, test.after)
		}
	}
}

func TestFixSaysWhyItRefuses(t *testing.T) {
	for want, text := range map[string]string{
		"the N at 8:2 is on the map's edge":       cubHeader + "1N1\n101\n111\n",
		"the C at 1:3 is on the map's edge":       "11C11\n1P0E1\n11111\n",
		"cut a room in two":                       "10001\n10101\n11111\n",
		"line 1 may be a size":                    "10 10\n11111\n1PCE1\n11111\n",
		"line 5 stands apart":                     "11111\n1PCE1\n11111\n\n100\n",
		"line 2 has characters that are no cells": "111\n1 top 100\n111\n101\n111\n",
		"cannot be written":                       "True,True,True\nTrue,False,True\nTrue,False,True\n",
		"add an error of the rule no-floor":       "101\n111\n",
	} {
		repair, err := check.Fix(t.Context(), []byte(text), check.Options{})
		if err != nil || !strings.Contains(repair.Refusal, want) || string(repair.Data) != text || repair.Result.OK() {
			t.Errorf("got %+v, %v; want a refusal with %q", repair, err, want)
		}
	}
}

func TestFixRefusesAVastMapInASmallFile(t *testing.T) {
	text := strings.Repeat("1", 30_000) + strings.Repeat("\n0", 30_000)
	if _, err := check.Fix(t.Context(), []byte(text), check.Options{}); !errors.Is(err, level.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

// FuzzFix reads, checks and repairs any bytes as each text format.
func FuzzFix(f *testing.F) {
	for _, seed := range []string{"111\n10\n111", cubHeader + " 111\n1N0\t1\n\n111", "1111\n1PCE\n11 1", "1,1\n0,,0\n", utf16("#.#\r\n")} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, format := range []level.Format{level.Plain, level.Cub, level.Ber} {
			repair, err := check.Fix(t.Context(), data, as(format))
			switch {
			case err != nil:
			case len(repair.Walls) == 0 && !bytes.Equal(repair.Data, data):
				t.Errorf("%s: the file changed with no new wall", format)
			case repair.Refusal == "" && len(ofRule(repair.Result, "leak")) > 0:
				t.Errorf("%s: a leak is left with no refusal", format)
			}
		}
	})
}

func TestFixLeavesAnEdgeThatIsNoLeak(t *testing.T) {
	for _, test := range []struct {
		edge          check.Edge
		before, after string
	}{
		{check.EdgeWall, "#.####\n#.. .#\n#....#\n#.####\n", "#.####\n#..#.#\n#....#\n#.####\n"},
		{check.EdgeWrap, "#####\n.....\n#####\n....\n#####\n", "#####\n.....\n#####\n....#\n#####\n"},
		{check.EdgeWrap, "#####\n..##\n#####\n", "#####\n..###\n#####\n"},
	} {
		repair, err := check.Fix(t.Context(), []byte(test.before), check.Options{Edge: test.edge})
		if err != nil || string(repair.Data) != test.after || !repair.Result.OK() {
			t.Errorf("%v: got %+v, %v; want %q", test.edge, repair, err, test.after)
		}
	}
}
