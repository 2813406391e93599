package mines_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

func ExampleDeal() {
	board, err := mines.Deal(mines.Spec{Size: image.Pt(8, 4), Mines: 5}, mines.DealOptions{Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(board)
	// Output:
	// ........
	// ...**...
	// ...*....
	// *...*...
}

func ExampleNewGame() {
	spec := mines.Spec{Size: image.Pt(8, 4), Mines: 6, Neighbors: grid.Four()}
	game, err := mines.NewGame(spec, mines.OpeningDealer(1))
	if err != nil {
		log.Fatal(err)
	}
	change, err := game.Open(image.Pt(0, 0))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(change.Waves[:2])
	fmt.Print(game.View())
	// Output:
	// [[(0,0)] [(1,0) (0,1)]]
	// 000001??
	// 00011???
	// 101?????
	// ?1??????
}

// A board and its moves are all that a saved game needs.
func ExamplePlay() {
	layout, err := grid.ParseBits("*...\n....\n...*", "*")
	if err != nil {
		log.Fatal(err)
	}
	game, err := mines.Play(&mines.Board{Mines: layout},
		mines.Move{Action: mines.ActionOpen, At: image.Pt(1, 1)},
		mines.Move{Action: mines.ActionFlag, At: image.Pt(0, 0)},
		mines.Move{Action: mines.ActionChord, At: image.Pt(1, 1)},
	)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(game.View(), game.State())
	// Output:
	// F100
	// 1111
	// 001?
	// won
}

func ExampleBoard_Stats() {
	board, err := mines.Deal(mines.Expert(), mines.DealOptions{Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	stats, err := board.Stats(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", stats)
	// Output:
	// {ThreeBV:191 Openings:14 Islands:10 ZiNi:128}
}
