package noguess

import (
	"errors"
	"image"
	"testing"

	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/mines"
)

func TestAHopelessRequestForTheLargestBoardKeepsToTheBudget(t *testing.T) {
	corpus.Slow(t)
	r, err := newRequest(mines.Spec{Size: image.Pt(1024, 1024), Mines: maxCells / 2}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	g := newGenerator(r)
	if _, err := g.deal(t.Context(), 0); !errors.Is(err, ErrNotFound) || g.work > maxBudget+4*maxCells {
		t.Errorf("got %v after %d units of work", err, g.work)
	}
}
