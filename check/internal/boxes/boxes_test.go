package boxes

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
)

func TestBoxesAgreeWithSingleCells(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	plane, _ := grid.NewBits(192, 4)
	somePoint := func() image.Point { return image.Pt(random.IntN(27)*8-9+random.IntN(3), random.IntN(6)-1) }
	for range 500 {
		box, in := image.Rectangle{somePoint(), somePoint()}.Canon(), random.IntN(2) == 0
		want := slices.DeleteFunc(slices.Collect(plane.All()), func(cell image.Point) bool { return !cell.In(box) })
		if got := slices.Collect(Cells(plane, box)); !slices.Equal(got, want) || Any(plane, box) != (len(want) > 0) {
			t.Fatalf("the cells in %v are %v, want %v", box, got, want)
		}
		plane.Fill(box, in)
	}
}
