package check_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

func as(format level.Format) check.Options {
	return check.Options{Options: level.Options{Format: format}}
}

func read(t *testing.T, text string, opts check.Options) *check.Result {
	t.Helper()
	result, err := check.Read(t.Context(), strings.NewReader(text), opts)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return result
}

func ofRule(result *check.Result, rule string) []check.Finding {
	return slices.DeleteFunc(slices.Clone(result.Findings), func(f check.Finding) bool { return f.Rule != rule })
}

func cellsOf(findings []check.Finding) (cells []image.Point) {
	for _, f := range findings {
		cells = append(cells, *f.Cell)
	}
	return cells
}

// verifyRoute fails unless the route is a walk of this many steps to the finding's cell.
func verifyRoute(t *testing.T, f check.Finding, from image.Point, length int, steps []image.Point, open func(image.Point) bool) {
	t.Helper()
	if len(f.Route) != length+1 || f.Route[0] != from || f.Route[length] != *f.Cell {
		t.Fatalf("route %v, want %d steps from %v to %v", f.Route, length, from, *f.Cell)
	}
	for i, cell := range f.Route[1:] {
		if !open(cell) || !slices.Contains(steps, cell.Sub(f.Route[i])) {
			t.Fatalf("route %v has a bad step to %v", f.Route, cell)
		}
	}
}

// someSize is small, or as wide as one of the edges of a word.
func someSize(random *rand.Rand) image.Point {
	return image.Pt([]int{2, 3, 5, 8, 12, 63, 64, 65, 129}[random.IntN(9)], 2+random.IntN(6))
}

func someNeighbors(random *rand.Rand) (grid.Neighborhood, []image.Point) {
	if random.IntN(2) == 0 {
		return grid.Four(), sides
	}
	return grid.Eight(), around
}

func TestEachHoleIsOneFindingAtItsNearestCell(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 400 {
		text := randomMap(random, someSize(random), "00000111 ", "N", random.IntN(2) == 0)
		opts, s := as(level.Cub), newSketch(text)
		var steps []image.Point
		opts.Neighbors, steps = someNeighbors(random)
		findings, holes := ofRule(read(t, cubHeader+text, opts), "leak"), s.groups(around, s.leaks(steps))
		if len(findings) != len(holes) {
			t.Fatalf("%d findings for %d holes in\n%s", len(findings), len(holes), text)
		}
		spawn := s.find('N')[0]
		distance := distances(spawn, steps, s.isFloor)
		for _, hole := range holes {
			i := slices.IndexFunc(findings, func(f check.Finding) bool { _, in := hole[*f.Cell]; return in })
			if i < 0 {
				t.Fatalf("no finding for the hole %v in\n%s", hole, text)
			}
			f := findings[i]
			if want := (level.Place{Line: f.Cell.Y + 8, Column: f.Cell.X + 1}); f.Place != want {
				t.Fatalf("cell %v is at %v, want %v", f.Cell, f.Place, want)
			}
			var reached []int
			for cell := range hole {
				if d, ok := distance[cell]; ok {
					reached = append(reached, d)
				}
			}
			if len(reached) > 0 {
				verifyRoute(t, f, spawn, slices.Min(reached), steps, s.isFloor)
			} else if f.Route != nil {
				t.Fatalf("route %v to a hole out of reach in\n%s", f.Route, text)
			}
		}
	}
}

func TestDiagonalGapsAndEnclosedVoid(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 400 {
		text := randomMap(random, someSize(random), "00111111 ", "", random.IntN(2) == 0)
		opts, s := as(level.Plain), newSketch(text)
		var steps []image.Point
		opts.Neighbors, steps = someNeighbors(random)
		result := read(t, text, opts)

		gaps := slices.DeleteFunc(s.groups(around, s.leaks(around)), func(group map[image.Point]int) bool {
			return slices.ContainsFunc(slices.Collect(maps.Keys(group)), s.leaks(steps))
		})
		pockets := s.groups(steps, s.enclosed(steps))
		if got := len(ofRule(result, "diagonal-gap")); got != len(gaps) {
			t.Fatalf("%d diagonal gaps, want %d, in\n%s", got, len(gaps), text)
		}
		if got := len(ofRule(result, "enclosed-void")); got != len(pockets) {
			t.Fatalf("%d pockets of void, want %d, in\n%s", got, len(pockets), text)
		}
		sound := len(pockets) == 0 && len(s.where(s.leaks(steps))) == 0 && len(s.find('0')) > 0
		if result.OK() != sound {
			t.Fatalf("OK is %t for\n%s", result.OK(), text)
		}
	}
}

func TestCollectiblesAndTheExit(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 400 {
		text := randomMap(random, someSize(random).Add(image.Pt(1, 1)), "000C11", "PE", true)
		result, s := read(t, text, as(level.Ber)), newSketch(text)
		player := s.find('P')[0]
		reach := distances(player, sides, s.isFloor)
		avoiding := distances(player, sides, func(p image.Point) bool { return s.isFloor(p) && s.cells[p] != 'E' })

		lost := s.where(func(p image.Point) bool { _, ok := reach[p]; return !ok && (s.cells[p] == 'C' || s.cells[p] == 'E') })
		behind := s.where(func(p image.Point) bool { return s.cells[p] == 'C' && reach[p] > 0 && avoiding[p] == 0 })
		if got := cellsOf(ofRule(result, "unreachable")); !slices.Equal(got, lost) {
			t.Fatalf("unreachable %v, want %v, in\n%s", got, lost, text)
		}
		if got := cellsOf(ofRule(result, "behind-exit")); !slices.Equal(got, behind) {
			t.Fatalf("behind the exit %v, want %v, in\n%s", got, behind, text)
		}
		for _, f := range ofRule(result, "behind-exit") {
			verifyRoute(t, f, player, reach[*f.Cell], sides, s.isFloor)
		}
	}
}

func TestABlankInABerFloorIsOneFinding(t *testing.T) {
	for text, want := range map[string]string{
		"111111\n1P CE1\n111111":         "bad-character",
		"111111\n1P  E1\n1C0001\n111111": "bad-character",
		"11 111\n1P0CE1\n111111":         "bad-character leak", // the wall has a hole
	} {
		var got []string
		for _, f := range read(t, text, as(level.Ber)).Findings {
			got = append(got, f.Rule)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %v, want %s", text, got, want)
		}
	}
}

// One void cell at a time, since on a random map another leak hides a missed one.
func TestEachLoneVoidCellIsFound(t *testing.T) {
	for _, width := range []int{3, 64, 65, 130} {
		wall := strings.Repeat("1", width) + "\n"
		for x := 1; x < width-1; x++ {
			for _, step := range around {
				rows := [][]byte{[]byte(wall), []byte(wall), []byte(wall)}
				rows[1][x], rows[1+step.Y][x+step.X] = '0', ' '
				if text := string(slices.Concat(rows...)); len(ofRule(read(t, text, as(level.Plain)), "leak")) != 1 {
					t.Fatalf("no leak in\n%s", text)
				}
			}
		}
	}
}

func TestGatesAndTargets(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	opts := as(level.Cub)
	opts.Floor, opts.Reach, opts.Gates = "DK", []string{"K"}, []check.Gate{{Gate: "D", Goal: "K"}}
	for range 400 {
		text := randomMap(random, image.Pt(7, 6), "00001D", "NDKK", true)
		result, s := read(t, cubHeader+text, opts), newSketch(text)
		spawn := s.find('N')[0]
		notGate := func(p image.Point) bool { return s.isFloor(p) && s.cells[p] != 'D' }
		reach, round := distances(spawn, sides, s.isFloor), distances(spawn, sides, notGate)

		lost := s.where(func(p image.Point) bool { return s.cells[p] == 'K' && reach[p] == 0 })
		exposed := s.where(func(p image.Point) bool { return s.cells[p] == 'K' && round[p] > 0 })
		if got := cellsOf(ofRule(result, "unreachable")); !slices.Equal(got, lost) {
			t.Fatalf("unreachable %v, want %v, in\n%s", got, lost, text)
		}
		if got := cellsOf(ofRule(result, "gate-bypass")); !slices.Equal(got, exposed) {
			t.Fatalf("bypasses %v, want %v, in\n%s", got, exposed, text)
		}
		for _, f := range ofRule(result, "gate-bypass") {
			verifyRoute(t, f, spawn, round[*f.Cell], sides, notGate)
		}
	}
}

// drawn returns a level as an editor's reader would: all that is not # is
// floor, and each letter is a marker. S is the spawn.
func drawn(rows ...string) *level.Level {
	text := strings.Join(rows, "\n")
	walls, _ := grid.ParseBits(text, "#")
	lv := &level.Level{Format: level.Tiled, Sealing: level.FromStart, Walls: walls, Floor: walls.Not()}
	for cell, char := range newSketch(text).cells {
		if name := strings.Replace(string(char), "S", "spawn", 1); char != '#' && char != '.' {
			lv.Markers = append(lv.Markers, level.Marker{Name: name, Cells: image.Rectangle{cell, cell.Add(image.Pt(1, 1))}})
		}
	}
	return lv
}

func with(lv *level.Level, change func(*level.Level)) *level.Level {
	change(lv)
	return lv
}

func TestLevelsThatAreJudgedFromTheStart(t *testing.T) {
	for name, test := range map[string]struct {
		level *level.Level
		opts  check.Options
		want  string
	}{
		"floor outside the walls": {level: drawn(".....", ".###.", ".#S#.", ".###."), want: ""},
		"no start":                {level: drawn(".###", ".#.#", ".###"), want: "leak (0,0)"},
		"a way out":               {level: drawn("####", "#S..", "####"), want: "leak (3,1)"},
		"two starts":              {level: drawn("#####", "#S#S.", "#####"), want: "leak (4,1)"},
		"a gap to outer floor":    {level: drawn(".....", ".##..", ".#S#.", ".###."), want: "diagonal-gap (2,2)"},
		"the gap as a leak": {
			level: drawn("###.", "#S.#", "####"), opts: check.Options{Neighbors: grid.Eight()}, want: "leak (3,0)",
		},
		"a gap to a closed room": {level: drawn("####", "#S##", "##.#", "####"), want: ""},
		"a door": {
			level: with(drawn("####", "#S..", "#.##"), func(lv *level.Level) { lv.Adjoining = []image.Rectangle{image.Rect(4, 0, 9, 3)} }),
			want:  "leak (1,2)",
		},
		"a start in a wall": {level: drawn("###", "#.#", "###"), opts: check.Options{Start: "0,0"}, want: "bad-start (0,0)"},
		"editor's coordinates": {
			level: with(drawn("#####", "#.#..", "#####"), func(lv *level.Level) { lv.Origin = image.Pt(-8, -8) }),
			opts:  check.Options{Start: "-7,-7", Reach: []string{"-5,-7"}}, want: "unreachable (3,1)",
		},
		"a wide goal is met at its near side": {
			level: with(drawn("######", "#S...#", "#G...#", "######"), func(lv *level.Level) {
				lv.Markers = append(lv.Markers, level.Marker{Class: "Lake", Cells: image.Rect(3, 1, 9, 9)})
			}),
			opts: check.Options{Gates: []check.Gate{{Gate: "G", Goal: "lake"}}}, want: "gate-bypass (3,1)",
		},
	} {
		result, err := check.Levels(t.Context(), []*level.Level{test.level}, test.opts)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		var got []string
		for _, f := range result.Findings {
			got = append(got, fmt.Sprint(f.Rule, " ", *f.Cell))
		}
		if strings.Join(got, ", ") != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestOverlappingGoalsAreEachMetAtTheirNearSide(t *testing.T) {
	lv := drawn("GS" + strings.Repeat(".", 60))
	for x := 10; x < 50; x++ {
		lv.Markers = append(lv.Markers, level.Marker{Name: "lake", Cells: image.Rect(x, -3, x+20, 3)})
	}
	result, err := check.Levels(t.Context(), []*level.Level{lv}, check.Options{Gates: []check.Gate{{Gate: "G", Goal: "lake"}}})
	if err != nil || len(ofRule(result, "gate-bypass")) != 40 {
		t.Fatalf("got %+v, %v", result, err)
	}
	for _, f := range ofRule(result, "gate-bypass") {
		verifyRoute(t, f, image.Pt(1, 0), f.Bounds.Min.X-1, sides, lv.Floor.At)
	}
}

func TestATargetInALevelWithNoStartIsNamed(t *testing.T) {
	levels := []*level.Level{drawn("####", "#SK#", "####"), drawn("####", "#.K#", "####"), drawn("###", "#.#", "###")}
	result, err := check.Levels(t.Context(), levels, check.Options{Reach: []string{"K"}})
	if err != nil || len(result.Findings) != 1 || result.Findings[0].Rule != "no-start" || result.Findings[0].Level != levels[1] {
		t.Errorf("got %+v, %v; want one no-start finding in the second level", result, err)
	}
}

func TestQuestionsThatCannotBeAnswered(t *testing.T) {
	room := with(drawn("####", "#.K#", "####"), func(lv *level.Level) { lv.Name, lv.Markers[0].Name = "Hall", "chest" })
	for want, opts := range map[string]check.Options{
		`did you mean "chest"?`:      {Reach: []string{"chets"}},
		`the file has "chest"`:       {Start: "hero"},
		"runs from 0,0 to 3,2":       {Start: "4,0"},
		"there is no start":          {Reach: []string{"chest"}},
		`did you mean "Hall"?`:       {Level: "hal"},
		`did you mean "leak"?`:       {Severities: map[string]check.Severity{"leaks": check.Off}},
		"severity 7":                 {Severities: map[string]check.Severity{"leak": 7}},
		"judged with 4 or 8":         {Neighbors: grid.Knight()},
		"max findings -1":            {MaxFindings: -1},
		"'#' as both wall and floor": {Options: level.Options{Wall: "#", Floor: ".#"}},
		`goal "gold" was not found`:  {Start: "1,1", Gates: []check.Gate{{Gate: "chest", Goal: "gold"}}},
	} {
		if _, err := check.Levels(t.Context(), []*level.Level{room}, opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestFindingsPastTheCapAreCounted(t *testing.T) {
	opts := as(level.Plain)
	opts.MaxFindings = 3
	result := read(t, strings.Repeat("10", 50)+"\n"+strings.Repeat("1x", 20_000), opts)
	want := map[string]int{"leak": 47, "bad-character": 19_997}
	if len(result.Findings) != 6 || !maps.Equal(result.Omitted, want) || result.Levels[0].Errors != 20_050 {
		t.Errorf("%d findings, %v omitted, %d errors", len(result.Findings), result.Omitted, result.Levels[0].Errors)
	}
}

func TestRoutesAreBoundedOnAMapOfHoles(t *testing.T) {
	const holes = 3000
	text := "1" + strings.Repeat("101", holes) + "1\n1N" + strings.Repeat("0", 3*holes-1) + "1\n" + strings.Repeat("1", 3*holes+2)
	result, cells := read(t, cubHeader+text, as(level.Cub)), 0
	for _, f := range result.Findings {
		cells += len(f.Route)
	}
	if len(result.Findings) != holes || cells < 1<<20 || cells > 1<<20+3*holes || result.Findings[0].Route == nil {
		t.Errorf("%d findings with %d cells of routes", len(result.Findings), cells)
	}
}

func TestReadStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := check.Read(ctx, strings.NewReader("111\n101\n111\n"), check.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}

func TestAStoppedSearchForCollectiblesIsNotOK(t *testing.T) {
	opts := as(level.Ber)
	opts.Floor = "DK"
	opts.Locks = []check.Locks{{Doors: []level.Selector{{Name: "D"}}, Keys: []level.Selector{{Name: "K"}}, Spent: true}}
	const text = "111111111\n1EDPKD1C1\n111111111\n"
	if result := read(t, text, opts); len(ofRule(result, "unreachable")) != 1 {
		t.Errorf("got %v, want the collectible to be out of reach", result.Findings)
	}
	opts.World.Budget = 1
	if result := read(t, text, opts); result.OK() || !result.World.Stopped {
		t.Errorf("with no budget, got %v and the notes %v", result.Findings, result.World.Notes)
	}
}

func TestAGoalDoesNotHideAnExitOutOfReach(t *testing.T) {
	opts := as(level.Ber)
	opts.Floor = "G"
	opts.World.Goal = "G"
	got := cellsOf(ofRule(read(t, "11111111\n1PC1E1G1\n11111111\n", opts), "unreachable"))
	if want := []image.Point{{4, 1}, {6, 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
