package check_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

func ExampleRead() {
	file := strings.NewReader("111111\n1P0CE1\n110111\n")
	result, err := check.Read(context.Background(), file, check.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, f := range result.Findings {
		fmt.Printf("%d:%d %s, by way of %v\n", f.Place.Line, f.Place.Column, f.Rule, f.Route)
	}
	// Output: 3:3 leak, by way of [(1,1) (2,1) (2,2)]
}

// A game with a format of its own fills in a level.
func ExampleLevels() {
	walls, _ := grid.ParseBits("#####\n#.#.#\n#####", "#")
	room := &level.Level{Walls: walls, Floor: walls.Not()}
	result, err := check.Levels(context.Background(), []*level.Level{room}, check.Options{Start: "1,1", Reach: []string{"3,1"}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Findings[0].Message)
	// Output: the player cannot reach cell 3,1
}

func ExampleFix() {
	repair, err := check.Fix(context.Background(), []byte("#####\n#. .#\n#...#\n##.##\n"), check.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", repair.Data)
	// Output:
	// #####
	// #.#.#
	// #...#
	// #####
}
