package shape_test

import (
	"fmt"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/shape"
)

func ExampleClassify() {
	land, _ := grid.ParseBits("#.##.#\n.....#\n", "#")
	islands, _ := grid.FindRegions(land, grid.RegionOptions{})
	fmt.Println(shape.Classify(islands.Cells(), shape.Free))
	fmt.Println(shape.Classify(islands.Cells(), shape.Fixed))
	// Output:
	// [{## [1 2]} {# [0]}]
	// [{# [0]} {## [1]} {#/# [2]}]
}
