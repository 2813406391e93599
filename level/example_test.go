package level_test

import (
	"fmt"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

func ExampleLevel_Void() {
	const text = " ###\n##.#\n###"
	walls, _ := grid.ParseBits(text, "#")
	floor, _ := grid.ParseBits(text, ".")
	lv := level.Level{Walls: walls, Floor: floor}
	fmt.Print(lv.Void())
	// Output:
	// #...
	// ....
	// ...#
}

func ExampleParseSelector() {
	selector, _ := level.ParseSelector("layer:Rock face")
	fmt.Println(selector.Layer)
	_, err := level.ParseSelector("value:0")
	fmt.Println(err)
	// Output:
	// Rock face
	// selector "value:0": want value:N with N from 1
}
