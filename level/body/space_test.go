package body_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/body"
	"github.com/gridkit/gridkit/level/internal/leveltest"
)

func box(left, top, right, bottom float64) level.Shape {
	return level.Box{Min: level.Vector{X: left, Y: top}, Max: level.Vector{X: right, Y: bottom}}.Shape()
}

// room returns a level whose only walls are the shapes, read for a player.
func room(t testing.TB, cells image.Point, side int, shapes ...level.Shape) *level.Level {
	t.Helper()
	layer := &level.Layer{Name: "walls"}
	for _, shape := range shapes {
		layer.Objects = append(layer.Objects, &level.Object{Layer: layer, Shape: shape})
	}
	m := &level.Map{CellSize: image.Pt(side, side), Bounds: image.Rectangle{Max: cells}, Layers: []*level.Layer{layer}}
	lv, err := m.Level(level.Options{Player: level.Size{Width: 1, Height: 1}})
	if err != nil {
		t.Fatal(err)
	}
	return lv
}

func spaceOf(t testing.TB, lv *level.Level, width, height float64, bounded bool) *body.Space {
	t.Helper()
	space, err := body.NewSpace(lv, level.Size{Width: width, Height: height}, bounded)
	if err != nil {
		t.Fatal(err)
	}
	return space
}

func at(x, y int) level.Marker { return level.Marker{Cells: image.Rect(x, y, x+1, y+1)} }

// walk returns the positions that a body can get to from a marker.
func walk(t testing.TB, space *body.Space, from level.Marker) *grid.Bits {
	t.Helper()
	start, fits := space.Standing(from)
	if !fits {
		t.Fatalf("the body does not fit at %v", from.Cells)
	}
	return grid.Flood(space.Level.Floor, start, grid.Four())
}

func TestWhatAPlayerGetsPast(t *testing.T) {
	line := func(points ...level.Vector) level.Shape { return level.Shape{Kind: level.Polyline, Points: points} }
	for name, test := range map[string]struct {
		shapes []level.Shape
		height float64
		passes bool
	}{
		"a pebble":                  {[]level.Shape{box(33.6, 1.6, 36, 4)}, 10, true},
		"a gap that just fits":      {[]level.Shape{box(32, 0, 40, 3), box(32, 13, 40, 16)}, 10, true},
		"a gap a pixel too narrow":  {[]level.Shape{box(32, 0, 40, 4), box(32, 13, 40, 16)}, 10, false},
		"a line":                    {[]level.Shape{line(level.Vector{X: 32}, level.Vector{X: 32, Y: 16})}, 1, false},
		"a slanted line":            {[]level.Shape{line(level.Vector{X: 24}, level.Vector{X: 40, Y: 16})}, 1, false},
		"a rectangle with no width": {[]level.Shape{box(32, 0, 32, 16)}, 1, false},
	} {
		space := spaceOf(t, room(t, image.Pt(4, 1), 16, test.shapes...), test.height, test.height, true)
		if got := space.Cells(walk(t, space, at(0, 0))).At(image.Pt(3, 0)); got != test.passes {
			t.Errorf("%s: passes is %v", name, got)
		}
	}
}

func TestANarrowGapIsNoLeak(t *testing.T) {
	lv := room(t, image.Pt(3, 3), 16, box(0, 0, 20, 4), box(28, 0, 48, 4), box(0, 44, 48, 48), box(0, 0, 4, 48), box(44, 0, 48, 48))
	for width, want := range map[float64]bool{8: true, 8.5: false} {
		space := spaceOf(t, lv, width, 6, false)
		everything := space.Level.Walls.Blank().Not()
		if leaks := grid.Exposed(walk(t, space, at(1, 1)), everything, grid.Four()).Count() > 0; leaks != want {
			t.Errorf("width %v: leaks is %v", width, leaks)
		}
	}
}

func TestAPlayerStandsOnTheNearSideOfAThinWall(t *testing.T) {
	space := spaceOf(t, room(t, image.Pt(4, 1), 16, box(29, 0, 30, 16)), 12, 6, true)
	if cells := space.Cells(walk(t, space, at(1, 0))); cells.String() != "##..\n" {
		t.Errorf("got %q", cells)
	}
}

func TestClosedSidesStopTheMiddle(t *testing.T) {
	lv := room(t, image.Pt(2, 1), 16)
	lv.Passage = level.NewPassage(lv.Walls)
	lv.Passage.NoEntry[level.Left].Set(image.Pt(1, 0), true)
	space := spaceOf(t, lv, 12, 6, false)
	for x := range space.Level.Size().X - 1 {
		from, to := image.Pt(x, 0), image.Pt(x+1, 0)
		if space.Level.Passage.Allows(from, to, level.Right) != (space.Cell(from) == space.Cell(to)) || !space.Level.Passage.Allows(to, from, level.Left) {
			t.Errorf("wrong between %v and %v", from, to)
		}
	}
}

func TestAPlayerWhoCannotBeOnTheMap(t *testing.T) {
	_, err := body.NewSpace(room(t, image.Pt(4, 1), 16), level.Size{Width: 12, Height: 17}, false)
	leveltest.WantError(t, err, "12x17", "larger than the map", "64x16")
	_, err = body.NewSpace(&level.Level{}, level.Size{Width: 1, Height: 1}, false)
	leveltest.WantError(t, err, "only an editor's maps")
	slanted := level.Shape{Kind: level.Polygon, Points: []level.Vector{{}, {X: 1e5, Y: 1e5}, {Y: 1e5}}}
	_, err = body.NewSpace(room(t, image.Pt(100, 100), 1000, slanted), level.Size{Width: 9, Height: 9}, false)
	leveltest.WantError(t, err, "too large")
}

// overlaps reports whether an open box meets a convex shape: it does unless
// their shadows are apart along x, along y or across one of the shape's edges.
func overlaps(b level.Box, shape level.Shape) bool {
	directions := []level.Vector{{X: 1}, {Y: 1}}
	for i, p := range shape.Points {
		q := shape.Points[(i+1)%len(shape.Points)]
		directions = append(directions, level.Vector{X: q.Y - p.Y, Y: p.X - q.X})
	}
	shadow := func(points []level.Vector, d level.Vector) (low, high float64) {
		low, high = math.Inf(1), math.Inf(-1)
		for _, p := range points {
			low, high = min(low, p.X*d.X+p.Y*d.Y), max(high, p.X*d.X+p.Y*d.Y)
		}
		return low, high
	}
	return !slices.ContainsFunc(directions, func(d level.Vector) bool {
		boxLow, boxHigh := shadow(b.Shape().Points, d)
		low, high := shadow(shape.Points, d)
		return d != level.Vector{} && (boxHigh <= low || high <= boxLow)
	})
}

func randomShape(random *rand.Rand, reach float64) level.Shape {
	near := func(p level.Vector) level.Vector {
		return p.Add(level.Vector{X: 24*random.Float64() - 12, Y: 24*random.Float64() - 12})
	}
	a := level.Vector{X: reach * random.Float64(), Y: reach * random.Float64()}
	b := near(a)
	switch random.IntN(4) {
	case 0:
		return box(a.X, a.Y, b.X, b.Y)
	case 1:
		return box(math.Floor(a.X), math.Floor(a.Y), math.Floor(a.X)+float64(1+random.IntN(12)), math.Floor(a.Y)+3)
	case 2:
		return level.Shape{Kind: level.Polyline, Points: []level.Vector{a, near(b)}}
	}
	return level.Shape{Kind: level.Polygon, Points: []level.Vector{a, b, near(a)}}
}

// regionCells lists, for each region of a plane, the cells that it maps to.
func regionCells(t *testing.T, free *grid.Bits, like *grid.Bits, cellOf func(image.Point) image.Point) []string {
	regions, err := grid.FindRegions(free, grid.RegionOptions{Neighbors: grid.Four()})
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, positions := range regions.Cells() {
		cells := like.Blank()
		for _, position := range positions {
			cells.Set(cellOf(position), true)
		}
		all = append(all, cells.String())
	}
	slices.Sort(all)
	return all
}

func TestSpaceEqualsTryingEveryPixel(t *testing.T) {
	const cells, side = 6, 8
	random := rand.New(rand.NewPCG(5, 6))
	for round := range 300 {
		shapes := make([]level.Shape, random.IntN(9))
		for i := range shapes {
			shapes[i] = randomShape(random, cells*side)
		}
		lv := room(t, image.Pt(cells, cells), side, shapes...)
		for range 3 {
			x, y := random.IntN(cells), random.IntN(cells)
			lv.Colliders.Cells.Set(image.Pt(x, y), true)
			shapes = append(shapes, box(float64(x*side), float64(y*side), float64(x*side+side), float64(y*side+side)))
		}
		size := level.Vector{X: float64(4+random.IntN(20)) / 2, Y: float64(2 + random.IntN(9))}
		corner := func(pixel image.Point) level.Vector {
			return level.VectorOf(pixel.Sub(image.Pt(int(size.X/2), int(size.Y/2))))
		}
		free, _ := grid.NewBits(cells*side, cells*side)
		for pixel := range free.Not().All() {
			b := level.Box{Min: corner(pixel), Max: corner(pixel).Add(size)}
			free.Set(pixel, !slices.ContainsFunc(shapes, func(shape level.Shape) bool { return overlaps(b, shape) }))
		}
		want := regionCells(t, free, lv.Walls, func(pixel image.Point) image.Point { return pixel.Div(side) })
		space := spaceOf(t, lv, size.X, size.Y, false)
		if got := regionCells(t, space.Level.Floor, lv.Walls, space.Cell); !slices.Equal(got, want) {
			t.Fatalf("round %d: a body of %v among %v: got %q, want %q", round, size, shapes, got, want)
		}
	}
}

// BenchmarkSpace floods a 200x200 map of 32-pixel cells with a 12x6 body, among
// 4,000 solid cells and 2,000 freehand shapes, half of them slanted.
func BenchmarkSpace(b *testing.B) {
	const cells, side = 200, 32
	random := rand.New(rand.NewPCG(7, 8))
	shapes := make([]level.Shape, 2000)
	for i := range shapes {
		shapes[i] = randomShape(random, cells*side)
	}
	for b.Loop() {
		lv := room(b, image.Pt(cells, cells), side, shapes...)
		for i := range 4000 {
			lv.Colliders.Cells.Set(image.Pt((i*37+5)%cells, i/20), true)
		}
		space := spaceOf(b, lv, 12, 6, false)
		if reached := space.Cells(walk(b, space, at(0, 0))).Count(); reached < cells*cells/2 {
			b.Fatalf("reached %d cells", reached)
		}
	}
}
