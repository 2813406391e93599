//go:build !purego

package neural

import "golang.org/x/sys/cpu"

func add(l *Layer, inputs []float32, weights []Layer) {
	if cpu.X86.HasAVX {
		addAVX(l, inputs, weights)
	} else {
		addPlain(l, inputs, weights)
	}
}

func addTo(l *Layer, inputs []float32, rows []Layer) {
	if cpu.X86.HasAVX {
		addToAVX(l, inputs, rows)
	} else {
		addToPlain(l, inputs, rows)
	}
}

//go:noescape
func addAVX(l *Layer, inputs []float32, weights []Layer)

//go:noescape
func addToAVX(l *Layer, inputs []float32, rows []Layer)
