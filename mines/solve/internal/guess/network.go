package guess

import (
	"math"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

// NetworkFor returns the trained network if the game is like those that it
// learnt from, else nil.
func NetworkFor(spec mines.Spec) *Network {
	if !spec.Neighbors.Equal(grid.Eight()) || 4*spec.Mines > spec.Size.X*spec.Size.Y {
		return nil
	}
	return Trained()
}

// The widths of the network's hidden layers.
const (
	Hidden1 = 48
	Hidden2 = 16
)

// A Network estimates the chance to win from an outcome's features, leaving
// aside the tosses. It is a perceptron with two rectified hidden layers. Each
// product is rounded before it is added, so all platforms get the same value.
type Network struct {
	Position [PositionFeatures][Hidden1]float32
	Cell     [CellFeatures][Hidden1]float32
	Outcome  [OutcomeFeatures][Hidden1]float32
	Bias1    [Hidden1]float32
	Second   [Hidden2][Hidden1]float32
	Bias2    [Hidden2]float32
	Last     [Hidden2]float32
	Bias3    [1]float32
}

// A Layer is the first hidden layer. The features of a position and of a cell
// are added to it once for all the outcomes that share them.
type Layer [Hidden1]float32

// Add adds features, a multiple of four, times their weights.
func (l *Layer) Add(features []float32, weights [][Hidden1]float32) {
	for i := 0; i < len(features); i += 4 {
		a, b, c, d := features[i], features[i+1], features[i+2], features[i+3]
		wa, wb, wc, wd := &weights[i], &weights[i+1], &weights[i+2], &weights[i+3]
		for j := range l {
			l[j] += (float32(a*wa[j]) + float32(b*wb[j])) + (float32(c*wc[j]) + float32(d*wd[j]))
		}
	}
}

// Finish rectifies the first layer, fills the second, and returns the output.
func (n *Network) Finish(first *Layer, second *[Hidden2]float32) float32 {
	for j, x := range first {
		first[j] = rectify(x)
	}
	output := n.Bias3[0]
	for i := 0; i < Hidden2; i += 4 {
		wa, wb, wc, wd := &n.Second[i], &n.Second[i+1], &n.Second[i+2], &n.Second[i+3]
		a, b, c, d := n.Bias2[i], n.Bias2[i+1], n.Bias2[i+2], n.Bias2[i+3]
		for j, x := range first {
			a += float32(x * wa[j])
			b += float32(x * wb[j])
			c += float32(x * wc[j])
			d += float32(x * wd[j])
		}
		second[i], second[i+1], second[i+2], second[i+3] = rectify(a), rectify(b), rectify(c), rectify(d)
	}
	for i, x := range second {
		output += float32(x * n.Last[i])
	}
	return output
}

// rectify returns max(x, 0) without a branch: the sign bit, spread over the
// word, masks the value out.
func rectify(x float32) float32 {
	bits := math.Float32bits(x)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}

// Squash turns the network's output into a chance: an S-curve from 0 to 1.25,
// which leaves room for tosses that were counted twice. It also returns its slope.
func Squash(output float32) (chance, slope float64) {
	const half = 0.625
	x := float64(output)
	root := math.Sqrt(1 + float64(x*x))
	return half + float64(half*x)/root, half / (root * root * root)
}
