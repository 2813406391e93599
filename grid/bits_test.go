package grid

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSetOperationsEqualOracle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, width := range []int{1, 63, 64, 65, 129} {
		size := image.Pt(width, 9)
		a, b := noise(random, size, 0.5), noise(random, size, 0.5)
		for name, c := range map[string]struct {
			got  *Bits
			want func(image.Point) bool
		}{
			"Intersect": {a.Intersect(b), func(p image.Point) bool { return a.At(p) && b.At(p) }},
			"Union":     {a.Union(b), func(p image.Point) bool { return a.At(p) || b.At(p) }},
			"Minus":     {a.Minus(b), func(p image.Point) bool { return a.At(p) && !b.At(p) }},
			"Not":       {a.Not(), func(p image.Point) bool { return !a.At(p) }},
		} {
			want := slices.DeleteFunc(slices.Collect(everyCell(size)), func(p image.Point) bool { return !c.want(p) })
			if got := slices.Collect(c.got.All()); !slices.Equal(got, want) || c.got.Count() != len(want) {
				t.Errorf("%s at width %d gives %v, want %v", name, width, got, want)
			}
		}
	}
}

func TestCellsOutOfBoundsAreNotInTheSet(t *testing.T) {
	empty, full := newBits(3, 2), newBits(3, 2).Not()
	for _, p := range []image.Point{{-1, 1}, {3, 0}, {64, 0}, {0, -1}, {0, 2}} {
		if empty.Set(p, true); empty.Count() != 0 || full.At(p) {
			t.Errorf("%v counts as a cell", p)
		}
	}
}

func TestSetsOfDifferentSizesPanic(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("sets of 3x2 and 4x2 were combined")
		}
	}()
	newBits(3, 2).Add(newBits(4, 2))
}

func TestSizeLimits(t *testing.T) {
	for size, valid := range map[image.Point]bool{
		{0, 0}: true, {MaxWidth, 64}: true, {1, MaxCells}: true,
		{-1, 1}: false, {1, -1}: false, {MaxWidth + 1, 1}: false, {MaxWidth, 65}: false, {1 << 16, 1 << 16}: false,
	} {
		if err := CheckSize(size.X, size.Y); (err == nil) != valid {
			t.Errorf("size %v gives %v", size, err)
		}
	}
	if _, err := NewBits(-1, 1); err == nil {
		t.Error("NewBits took a negative width")
	}
}

func TestFillEqualsSettingEachCell(t *testing.T) {
	for s := range samples(t) {
		area := image.Rectangle{Min: s.anyCell(), Max: s.anyCell()}.Canon().Inset(-1)
		for _, in := range []bool{true, false} {
			got, want := s.set.Clone(), s.set.Clone()
			got.Fill(area, in)
			for y := area.Min.Y; y < area.Max.Y; y++ {
				for x := area.Min.X; x < area.Max.X; x++ {
					want.Set(image.Pt(x, y), in)
				}
			}
			if !got.Equal(want) {
				t.Fatalf("filling %v with %t gives\n%v with %s", area, in, got, s)
			}
		}
	}
}
