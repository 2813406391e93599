package noguess_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/noguess"
)

func ExampleDeal() {
	spec := mines.Spec{Size: image.Pt(9, 5), Mines: 12}
	board, err := noguess.Deal(context.Background(), spec, noguess.Options{Seed: 1, Difficulty: mines.Pair})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("start at", board.Start)
	fmt.Print(board)
	// Output:
	// start at (4,2)
	// ..***.***
	// ..*...*.*
	// .........
	// .*....*..
	// .....*...
}

func ExampleDealer() {
	game, err := mines.NewGame(mines.Expert(), noguess.Dealer(context.Background(), noguess.Options{Seed: 1}))
	if err != nil {
		log.Fatal(err)
	}
	corner := image.Pt(0, 0)
	if _, err := game.Open(corner); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.At(corner), game.State())
	// Output: 0 playing
}
