package editor

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

func TestPlaceEqualsCountingFromTheStart(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	for range 3000 {
		text.WriteString([]string{"a", "지도", "é", strings.Repeat("b", 9)}[random.IntN(4)])
		if random.IntN(300) == 0 {
			text.WriteByte('\n')
		}
	}
	source, err := ReadSource(strings.NewReader(text.String()), level.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for offset, b := range source.Text {
		got, want := source.Place(source.Text[offset:]), textio.PlaceAt(source.Text, offset)
		if utf8.RuneStart(b) && (got.Line != want.Line || got.Column != want.Column) {
			t.Fatalf("offset %d: got %v, want %v", offset, got, want)
		}
	}
	if got := source.Place(bytes.Clone(source.Text[5:])); got != (level.Place{}) {
		t.Errorf("a copy has the place %v", got)
	}
}

func TestNumbersFindEachCellAgain(t *testing.T) {
	area := image.Rect(-3, 5, 37, 25)
	text := []byte("[")
	for i := range area.Dx() * area.Dy() {
		text = fmt.Appendf(text, "%d%s", i+1, []string{",", " , ", ",\n", "\n"}[i%4])
	}
	numbers, visited := NewNumbers(append(text, ']')), 0
	_, err := numbers.Scan(NewCursor(area, func(cell image.Point, value uint32) {
		visited++
		var written uint32
		if _, err := fmt.Sscanf(string(numbers.At(area, cell)), "%d", &written); err != nil || written != value {
			t.Fatalf("cell %v holds %d, but its place has %d", cell, value, written)
		}
	}))
	if err != nil || visited != area.Dx()*area.Dy() {
		t.Errorf("visited %d cells, %v", visited, err)
	}
}

func TestBoxCells(t *testing.T) {
	for _, test := range []struct {
		box    Box
		want   image.Rectangle
		onGrid bool
	}{
		{Box{Vector{1, 2}, Vector{3, 3}}, image.Rect(1, 2, 3, 3), true},
		{Box{Vector{0.95, -1.05}, Vector{3.1, 0}}, image.Rect(1, -1, 3, 0), true},
		{Box{Vector{0.7, 0.4}, Vector{2.4, 1.6}}, image.Rect(1, 0, 2, 2), false},
		{Box{Vector{0.5, 0.5}, Vector{1.5, 1.5}}, image.Rect(1, 1, 2, 2), false},
		{Box{Vector{2, 0}, Vector{2.1, 4}}, image.Rect(2, 0, 3, 4), false},
		{Box{Vector{-0.1, 1}, Vector{-0.1, 1}}, image.Rect(-1, 1, 0, 2), false},
		{Box{Vector{-1e300, math.NaN()}, Vector{1e300, math.NaN()}}, image.Rect(-MaxCoordinate, MaxCoordinate, MaxCoordinate, MaxCoordinate+1), false},
	} {
		if got := test.box.Cells(); got != test.want || test.box.OnGrid() != test.onGrid {
			t.Errorf("%v: got %v, on the grid %v", test.box, got, test.box.OnGrid())
		}
	}
}

func TestRimCoversTheSameCellsOfTheRing(t *testing.T) {
	random, bounds := rand.New(rand.NewPCG(3, 4)), image.Rect(0, 0, 9, 6)
	for range 300 {
		areas := make([]image.Rectangle, random.IntN(20))
		for i := range areas {
			areas[i] = image.Rect(0, 0, 1+random.IntN(3), 1+random.IntN(3)).Add(image.Pt(random.IntN(14)-3, random.IntN(11)-3))
		}
		merged := rim(bounds, areas)
		for i := range 15 * 12 {
			cell := image.Pt(i%15-3, i/15-3)
			want := cell.In(bounds.Inset(-1)) && !cell.In(bounds) && slices.ContainsFunc(areas, cell.In)
			if slices.ContainsFunc(merged, cell.In) != want {
				t.Fatalf("cell %v of %v: got %v", cell, areas, merged)
			}
		}
	}
}
