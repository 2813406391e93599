package editor

import (
	"bytes"
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/level"
)

func TestFillerKeepsEachCellAndFindsItAgain(t *testing.T) {
	area := image.Rect(-3, 5, 4997, 9)
	numberAt := func(cell image.Point) int { return []int{7, cell.X % 5, cell.X / 300, 0}[cell.Y-5] & 255 }
	text := []byte("[")
	want := 0
	for i := range area.Dx() * area.Dy() {
		number := numberAt(area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx())))
		text = fmt.Appendf(text, "%d%s", number, []string{",", " , ", ",\n", "\n"}[i%4])
		want += min(number, 1)
	}
	source, err := ReadSource(bytes.NewReader(append(text, ']')), "")
	if err != nil {
		t.Fatal(err)
	}
	filler := NewFiller(func(number uint32) level.TileUse { return level.TileUse{Tile: &level.Tile{}, Value: int(number)} })
	filler.Begin(area)
	if err := filler.Scan(source, Span{0, len(source.Text)}); err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(string(source.Text), "\n")
	got := 0
	for run, use := range filler.Grid.Runs() {
		for cell := run.Min; cell.In(run); cell.X++ {
			got++
			place := filler.Grid.Locate(cell)
			var written int
			_, err := fmt.Sscanf(lines[place.Line-1][place.Column-1:], "%d", &written)
			if value := filler.Grid.Uses()[use].Value; err != nil || value != numberAt(cell) || written != value {
				t.Fatalf("cell %v holds %d and its place has %d, want %d", cell, value, written, numberAt(cell))
			}
		}
	}
	if got != want {
		t.Errorf("got %d cells, want %d", got, want)
	}
}
