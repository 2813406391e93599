// This program asks the gridkit library one question of each kind.
package main

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/solve"
	"github.com/gridkit/gridkit/pack"
)

func main() {
	for _, ask := range []func(context.Context) error{findLeaks, findSafeCells, countTilings} {
		if err := ask(context.Background()); err != nil {
			log.Fatal(err)
		}
	}
}

func findLeaks(ctx context.Context) error {
	result, err := check.Read(ctx, strings.NewReader("#####\n#...#\n##.##\n"), check.Options{})
	if err != nil {
		return err
	}
	for _, finding := range result.Findings {
		fmt.Println(finding.Rule, "at", finding.Cell)
	}
	return nil
}

func findSafeCells(ctx context.Context) error {
	view, err := minefile.ParsePosition([]string{"?1??"}, 1, grid.Eight())
	if err != nil {
		return err
	}
	analysis, err := solve.Analyze(ctx, view, solve.Options{})
	if err != nil {
		return err
	}
	fmt.Println(analysis.Layouts, "layouts, safe:", analysis.Safe)
	return nil
}

func countTilings(ctx context.Context) error {
	board, err := grid.NewBits(8, 8)
	if err != nil {
		return err
	}
	puzzle := &pack.Puzzle{Board: board}
	if err := puzzle.AddSet("dominoes", pack.AtLeast(0)); err != nil {
		return err
	}
	tally, err := pack.Count(ctx, puzzle, pack.Options{})
	if err != nil {
		return err
	}
	fmt.Println(tally.Solutions, "tilings")
	return nil
}
