package solve_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/solve"
)

func ExampleExplain() {
	view, err := minefile.ParsePosition([]string{"1?1??"}, 2, grid.Eight())
	if err != nil {
		log.Fatal(err)
	}
	explanation, err := solve.Explain(context.Background(), view, solve.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, reason := range explanation.Reasons {
		fmt.Printf("%v: %s\n", reason.Kind, reason.Text)
	}
	// Output:
	// single: The 1 at (0,0) sees only 1 covered cell, so (1,0) is a mine.
	// single: The 1 at (2,0) already has its mine at (1,0), so (3,0) is safe.
	// total: 1 mine is left for 1 cell, so (4,0) is a mine.
}

func ExampleSuggest() {
	view, err := minefile.ParsePosition([]string{"?1??"}, 1, grid.Eight())
	if err != nil {
		log.Fatal(err)
	}
	hint, err := solve.Suggest(context.Background(), view, image.Pt(1, 0), solve.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(hint.Text)
	fmt.Println(hint.Reasons[0].Text)
	// Output:
	// (3,0) is safe.
	// Only 1 mine is left, and the 1 at (1,0) needs 1 mine. So (3,0) is safe.
}
