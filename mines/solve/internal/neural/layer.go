// Package neural is the arithmetic of the guesser's network.
//
// Each product is rounded before it is added, and each sum is taken in one
// order, so the vector code and every platform's plain code give the same bits.
package neural

import "math"

// Width is the number of units in a layer.
const Width = 64

// A Layer holds a value for each unit.
type Layer [Width]float32

// Add adds each input times its row of weights.
func (l *Layer) Add(inputs []float32, weights []Layer) { add(l, inputs, weights[:len(inputs)]) }

// AddTo adds the layer, times each input, to that input's row: the gradient of [Layer.Add].
func (l *Layer) AddTo(rows []Layer, inputs []float32) { addTo(l, inputs, rows[:len(inputs)]) }

// Rectify sets the negative values to 0. To do it without a branch, it spreads
// the sign bit over the word and uses that as a mask.
func (l *Layer) Rectify() {
	for i, x := range l {
		bits := math.Float32bits(x)
		l[i] = math.Float32frombits(bits &^ uint32(int32(bits)>>31))
	}
}

// Dot returns the sum of the products of two layers' values.
func (l *Layer) Dot(other *Layer) float32 {
	var even, odd float32
	for i := 0; i < Width; i += 2 {
		even += float32(l[i] * other[i])
		odd += float32(l[i+1] * other[i+1])
	}
	return even + odd
}

func addPlain(l *Layer, inputs []float32, weights []Layer) {
	for i, x := range inputs {
		if x == 0 {
			continue
		}
		for j, weight := range &weights[i] {
			l[j] += float32(x * weight)
		}
	}
}

func addToPlain(l *Layer, inputs []float32, rows []Layer) {
	for i, x := range inputs {
		for j, value := range l {
			rows[i][j] += float32(x * value)
		}
	}
}
