package shape_test

import (
	"fmt"
	"strings"

	"github.com/gridkit/gridkit/shape"
)

func ExampleShape_Transformed() {
	ell, _ := shape.Parse("#./#./##")
	fmt.Println(strings.Join(ell.Transformed(shape.Transform{Turns: 1}).Rows(), "\n"))
	// Output:
	// ###
	// #..
}

func ExampleShape_Canonical() {
	ess, _ := shape.Parse(".##/##.")
	zed, _ := shape.Parse("##./.##")
	same := func(e shape.Equivalence) bool {
		a, _ := ess.Canonical(e)
		b, _ := zed.Canonical(e)
		return a == b
	}
	fmt.Println(same(shape.OneSided), same(shape.Free))
	// Output: false true
}

func ExampleSet() {
	pieces, _, _ := shape.Set("tetrominoes")
	for _, piece := range pieces {
		fmt.Println(piece.Name, piece.Shape)
	}
	// Output:
	// I ####
	// O ##/##
	// L ###/#..
	// S .##/##.
	// T ###/.#.
}
