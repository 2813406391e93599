package shape

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func drawn(t testing.TB, drawing string) Shape {
	t.Helper()
	s, err := Parse(drawing)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// randomShapes returns seeded shapes: dense and scattered, flat and tall.
func randomShapes() []Shape {
	random := rand.New(rand.NewPCG(1, 2))
	shapes := []Shape{{}}
	for range 300 {
		size := image.Pt(1+random.IntN(1<<random.IntN(9)), 1+random.IntN(1<<random.IntN(9)))
		cells := make([]image.Point, 1+random.IntN(80))
		for i := range cells {
			cells[i] = image.Pt(random.IntN(size.X)-40, random.IntN(size.Y)-40)
		}
		shapes = append(shapes, New(cells...))
	}
	return shapes
}

// slowTransformed is the twin of Transformed that moves cell by cell.
func slowTransformed(s Shape, t Transform) Shape {
	cells := slices.Collect(s.Cells())
	for i, c := range cells {
		if t.Flip {
			c.X = -c.X
		}
		for range t.Turns {
			c = image.Pt(-c.Y, c.X)
		}
		cells[i] = c
	}
	return New(cells...)
}

func TestNewIgnoresPositionOrderAndRepeats(t *testing.T) {
	got := New(image.Pt(-4, 8), image.Pt(-5, 7), image.Pt(-5, 8), image.Pt(-4, 8))
	if got != drawn(t, ".../.#./.##") || got.Area() != 3 || got.Size() != image.Pt(2, 2) || got.String() != "#./##" {
		t.Errorf("got %v, area %d, size %v", got, got.Area(), got.Size())
	}
}

func TestParseNamesAStrayCharacter(t *testing.T) {
	if _, err := Parse("#.\n#x"); err == nil || !strings.Contains(err.Error(), "row 2, column 2") {
		t.Errorf("error = %v", err)
	}
}

func TestTransformsAgreeWithMovingEachCell(t *testing.T) {
	for _, s := range randomShapes() {
		for _, move := range Free.Transforms() {
			got := s.Transformed(move)
			if want := slowTransformed(s, move); got != want {
				t.Fatalf("%v under %+v = %v, want %v", s, move, got, want)
			}
			cells := slices.Collect(got.Cells())
			for c := range s.Cells() {
				if !slices.Contains(cells, move.Apply(c, s.Size())) {
					t.Fatalf("%+v takes cell %v of %v off the shape", move, c, s)
				}
			}
		}
	}
}

func TestCanonicalIsTheLeastOrientation(t *testing.T) {
	for _, s := range randomShapes() {
		for _, e := range []Equivalence{Free, OneSided, Fixed} {
			got, how := s.Canonical(e)
			if want := slices.MinFunc(s.Orientations(e), Compare); got != want || s.Transformed(how) != want {
				t.Fatalf("canonical form %d of %v = %v by %+v, want %v", e, s, got, how, want)
			}
		}
	}
}

// The counts are OEIS A000105, A000988 and A001168.
func TestCensus(t *testing.T) {
	for e, counts := range map[Equivalence][]int{
		Free:     {1, 1, 2, 5, 12, 35, 108, 369, 1285},
		OneSided: {1, 1, 2, 7, 18, 60, 196, 704, 2500},
		Fixed:    {1, 2, 6, 19, 63, 216, 760, 2725, 9910},
	} {
		for i, want := range counts {
			if got, err := Polyominoes(i+1, e); err != nil || len(got) != want {
				t.Errorf("area %d, equivalence %d: %d shapes, %v; want %d", i+1, e, len(got), err, want)
			}
		}
	}
	for _, area := range []int{0, 13} {
		if _, err := Polyominoes(area, Free); err == nil {
			t.Errorf("area %d is accepted", area)
		}
	}
}

func TestLettersLookLikeTheirShapes(t *testing.T) {
	for set, letters := range map[string]map[string]string{
		"one-sided-tetrominoes": {"L": "#./#./##", "J": ".#/.#/##", "S": ".##/##.", "Z": "##./.##", "T": "###/.#.", "O": "##/##"},
		"One-Sided-Pentominoes": {
			"F": ".##/##./.#.", "I": "#/#/#/#/#", "L": "#./#./#./##", "N": ".#/.#/##/#.", "P": "##/##/#.",
			"T": "###/.#./.#.", "U": "#.#/###", "V": "#../#../###", "W": "#../##./.##", "X": ".#./###/.#.",
			"Y": ".#/##/.#/.#", "Z": "##./.#./.##", "p": "##/##/.#",
		},
		"one-sided-hexominoes": {"C": "##/#./#./##", "O": "##/##/##", "T": "###/.#./.#./.#.", "X": ".#./###/.#./.#."},
	} {
		pieces, e, err := Set(set)
		if err != nil {
			t.Fatal(err)
		}
		for letter, drawing := range letters {
			want, _ := drawn(t, drawing).Canonical(e)
			if !slices.Contains(pieces, Named{letter, want}) {
				t.Errorf("%s has no %s drawn as %s", set, letter, drawing)
			}
		}
	}
}

func TestSetsAreWholeAndTheirNamesDiffer(t *testing.T) {
	sizes := []int{1, 1, 2, 5, 12, 35, 1, 1, 2, 7, 18, 60}
	for i, name := range SetNames() {
		pieces, e, err := Set(name)
		names, forms := map[string]bool{}, map[Shape]bool{}
		for _, p := range pieces {
			form, _ := p.Shape.Canonical(e)
			names[p.Name], forms[form] = true, true
		}
		if err != nil || len(names) != sizes[i] || len(forms) != sizes[i] {
			t.Errorf("%s: %d names, %d shapes, %v; want %d", name, len(names), len(forms), err, sizes[i])
		}
	}
	if _, _, err := Set("heptominoes"); err == nil || !strings.Contains(err.Error(), `"heptominoes"`) {
		t.Errorf("error = %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("#./##")
	f.Add("..#\n#")
	f.Fuzz(func(t *testing.T, drawing string) {
		s, err := Parse(drawing)
		if err == nil && drawn(t, s.String()) != s {
			t.Errorf("%q does not survive being drawn again", drawing)
		}
	})
}
