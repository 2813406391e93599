package pack

import (
	"math/rand/v2"
	"testing"

	"github.com/gridkit/gridkit/shape"
)

// mostFilled tries each piece, or none, in each hole.
func mostFilled(p *Puzzle, holes []shape.Shape, used []int) int {
	if len(holes) == 0 {
		return 0
	}
	most := mostFilled(p, holes[1:], used)
	for i, piece := range p.Pieces {
		copies, _ := piece.Copies.Max()
		fits := false
		for _, t := range shape.Free.Transforms() {
			allowed := (p.Flips(piece) || !t.Flip) && (p.Turns(piece) || t.Turns == 0)
			fits = fits || allowed && piece.Shape.Transformed(t) == holes[0]
		}
		if fits && used[i] < copies {
			used[i]++
			most = max(most, holes[0].Area()+mostFilled(p, holes[1:], used))
			used[i]--
		}
	}
	return most
}

// All the holes and pieces are one L, so the pieces compete by how they may move.
func TestFillRegionsAgreesWithNaiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	ells := must(shape.Parse("#./#./##"))(t).Orientations(shape.Free)
	for range 200 {
		p := &Puzzle{}
		var holes []shape.Shape
		for i := range 5 {
			holes = append(holes, ells[random.IntN(len(ells))])
			for c := range holes[i].Cells() {
				p.Cells = append(p.Cells, Cell{X: 4*i + c.X, Y: c.Y})
			}
		}
		for range 4 {
			p.Pieces = append(p.Pieces, Piece{
				Shape: ells[random.IntN(len(ells))], Copies: Exactly(1 + random.IntN(2)),
				Flip: new(random.IntN(2) == 0), Turn: new(random.IntN(2) == 0),
			})
		}
		result, want := must(FillRegions(t.Context(), p))(t), mostFilled(p, holes, make([]int, len(p.Pieces)))
		if err := verify(p, result.Placements, rules{gaps: true, unused: true}); err != nil || result.Filled != want {
			t.Fatalf("%v in %v: %d cells, want %d; %v", p.Pieces, holes, result.Filled, want, err)
		}
	}
}
