package grid_test

import (
	"context"
	"fmt"
	"image"

	"github.com/gridkit/gridkit/grid"
)

func ExampleBuilder() {
	legend, wall := grid.NewCharset("01 "), grid.NewCharset("1")
	var walls grid.Builder
	for y, row := range []string{"1111", "10011", "1x1"} {
		if x := legend.IndexStray([]byte(row)); x >= 0 {
			fmt.Printf("stray %c at %d,%d\n", row[x], x, y)
		}
		if err := walls.AppendRow([]byte(row), wall); err != nil {
			fmt.Println(err)
		}
	}
	fmt.Print(walls.Bits())
	// Output:
	// stray x at 1,2
	// ####.
	// #..##
	// #.#..
}

func ExampleCounts() {
	mines, _ := grid.ParseBits("*...\n..*.\n", "*")
	counts := grid.Counts(mines, grid.Eight())
	fmt.Printf("%d\n", counts.Row(0))
	fmt.Printf("%d\n", counts.Row(1))
	// Output:
	// [0 2 1 1]
	// [1 2 0 1]
}

func ExampleExposed() {
	const room = "11111\n10001\n11 11\n"
	floor, _ := grid.ParseBits(room, "0")
	cover, _ := grid.ParseBits(room, "01")
	for leak := range grid.Exposed(floor, cover, grid.Four()).All() {
		fmt.Println("leak at", leak)
	}
	// Output: leak at (2,1)
}

func ExampleFlood() {
	floor, _ := grid.ParseBits("..#..\n.##..\n..#.#\n", ".")
	fmt.Print(grid.Flood(floor, image.Pt(0, 0), grid.Four()))
	// Output:
	// ##...
	// #....
	// ##...
}

func ExampleFindRegions() {
	land, _ := grid.ParseBits("##..#\n#...#\n..#..\n", "#")
	islands, _ := grid.FindRegions(land, grid.RegionOptions{MinArea: 2})
	for _, island := range islands.Stats(nil) {
		fmt.Println(island.Area(), "cells in", island.Bounds())
	}
	fmt.Println(islands.Labels(nil).Row(0))
	// Output:
	// 3 cells in (0,0)-(2,2)
	// 2 cells in (4,0)-(5,2)
	// [1 1 0 0 2]
}

// One set, one Regions and one list of measures serve every frame of a video.
func ExampleRegions_Find() {
	const width, height = 4, 2
	set, _ := grid.NewBits(width, height)
	bright := grid.NewCharset("\xff")
	var regions grid.Regions
	var stats []grid.Region
	for _, frame := range [][]byte{{255, 255, 0, 0, 0, 0, 0, 0}, {0, 0, 0, 255, 0, 0, 0, 255}} {
		for y := range height {
			set.SetRow(y, frame[y*width:], bright)
		}
		if err := regions.Find(set, grid.RegionOptions{}); err != nil {
			fmt.Println(err)
		}
		stats = regions.Stats(stats)
		fmt.Println(stats[0].Centroid())
	}
	// Output:
	// 0.5 0
	// 3 0.5
}

func ExampleSearch() {
	open, _ := grid.ParseBits("..#..\n.....\n", ".")
	from, to := image.Pt(0, 0), image.Pt(4, 0)
	rook := grid.SearchOptions{Neighbors: grid.Four(), Slide: true, Until: to.Eq}
	routes, _ := grid.Search(context.Background(), open, []image.Point{from}, rook)
	fmt.Println(routes.To(to))
	// Output: [(0,0) (0,1) (4,1) (4,0)]
}
