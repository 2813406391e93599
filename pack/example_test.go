package pack_test

import (
	"context"
	"fmt"
	"image"
	"log"
	"time"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/shape"
)

func ExampleCount() {
	board, _ := grid.NewBits(10, 6)
	puzzle := &pack.Puzzle{Board: board}
	if err := puzzle.AddSet("pentominoes", pack.Exactly(1)); err != nil {
		log.Fatal(err)
	}
	tally, err := pack.Count(context.Background(), puzzle, pack.Options{Distinct: true})
	fmt.Println(tally.Solutions, err)
	// Output: 2339 <nil>
}

func ExampleSolve() {
	board, _ := grid.ParseBits("#...\n....\n....\n...#", "#")
	domino := shape.New(image.Pt(0, 0), image.Pt(1, 0))
	puzzle := &pack.Puzzle{Board: board, Pieces: []pack.Piece{{Shape: domino, Copies: pack.AtLeast(0)}}}
	result, _ := pack.Solve(context.Background(), puzzle, pack.Options{})
	fmt.Println(result.Status)
	fmt.Println(result.Reason)
	// Output:
	// impossible
	// colouring argument: make a cell dark where x+y is even, as on a chessboard; then the board has 6 dark and 8 light cells, but the pieces cover exactly 7 dark and 7 light ones
}

func ExampleAll() {
	puzzle, _ := pack.Calendar(time.October, 6)
	tally, _ := pack.All(context.Background(), puzzle, pack.Options{}, func(solution []pack.Placement) bool {
		fmt.Print(solution[0].Piece, " ") // the piece on January
		return true
	})
	fmt.Println("in", tally.Solutions, "solutions")
	// Output: O O O O O O Y in 7 solutions
}

func ExampleFit() {
	board, _ := grid.ParseBits("..#\n#.#\n###", "#")
	table, _ := grid.ParseBits("#..\n##.\n..#", "#")
	fitting, _ := pack.Fit(board, table, pack.FitOptions{})
	for match := range fitting.Matches() {
		fmt.Println("piece", match.Piece.Index, "turns", match.Transform.Turns, "times to fill", match.Hole.Shape)
	}
	fmt.Println(fitting.Filled(), "cells")
	// Output:
	// piece 0 turns 2 times to fill ##/.#
	// 3 cells
}
