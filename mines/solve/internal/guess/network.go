package guess

import (
	"math"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve/internal/neural"
)

// NetworkFor returns the trained network, or nil for a game too unlike those
// that it learnt from: one with few neighbours, or with over a quarter mines.
func NetworkFor(spec mines.Spec) *Network {
	if spec.Neighbors.Or(grid.Eight()).Len() < 6 || 4*spec.Mines > spec.Size.X*spec.Size.Y {
		return nil
	}
	return Trained()
}

// A Network estimates the chance to win from an outcome's inputs, leaving
// aside the 50/50s. It is a perceptron with two rectified hidden layers. The
// inputs of a position and of a cell are added to the first layer only once
// for all the outcomes that share them.
type Network struct {
	Position           [positionWidth]neural.Layer
	Cell               [cellWidth]neural.Layer
	Outcome            [outcomeWidth]neural.Layer
	Second             [neural.Width]neural.Layer
	Bias1, Bias2, Last neural.Layer
}

// Forward takes the first layer's sums, rectifies them and fills the second
// layer. It returns the chance, and its slope against the last sum. The chance
// follows an S-curve from 0 to 1.25, so that it can make up for a
// [Candidate.Survival] that is too low, as where two 50/50s overlap.
func (n *Network) Forward(first, second *neural.Layer) (chance, slope float64) {
	const half = 0.625
	first.Rectify()
	*second = n.Bias2
	second.Add(first[:], n.Second[:])
	second.Rectify()
	x := float64(second.Dot(&n.Last))
	root := math.Sqrt(1 + float64(x*x))
	return half + float64(half*x)/root, half / (root * root * root)
}
