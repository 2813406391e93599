package solve_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/solve"
)

func ExampleAnalyze() {
	view, err := minefile.ParsePosition([]string{
		"1???",
		"????",
		"????",
	}, 2, grid.Eight())
	if err != nil {
		log.Fatal(err)
	}
	analysis, err := solve.Analyze(context.Background(), view, solve.Options{})
	if err != nil {
		log.Fatal(err)
	}
	chance, _ := analysis.Probability(image.Pt(3, 2))
	fmt.Println(analysis.Layouts, "layouts; the chance of a mine in the far corner is", chance)
	fmt.Printf("open %v, and win %.1f%% of games\n", analysis.Best, 100**analysis.WinChance)
	// Output:
	// 24 layouts; the chance of a mine in the far corner is 0.125
	// open (3,0), and win 87.5% of games
}

func ExampleBench() {
	score, err := solve.Bench(context.Background(), mines.Beginner(), solve.BenchOptions{Games: 1000, Rule: solve.Modern})
	if err != nil {
		log.Fatal(err)
	}
	low, high := score.Interval()
	fmt.Printf("won %d of %d, so the true rate is about %.0f%% to %.0f%%\n", score.Wins, score.Games, 100*low, 100*high)
	// Output:
	// won 976 of 1000, so the true rate is about 96% to 98%
}
