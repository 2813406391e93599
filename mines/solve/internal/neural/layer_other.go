//go:build !amd64 || purego

package neural

func add(l *Layer, inputs []float32, weights []Layer) { addPlain(l, inputs, weights) }

func addTo(l *Layer, inputs []float32, rows []Layer) { addToPlain(l, inputs, rows) }
