package minefile_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/gridkit/gridkit/mines/minefile"
)

func ExampleReadBoard() {
	board, err := minefile.ReadBoard(strings.NewReader("4x3:2,0,u801"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("start at", board.Start)
	if err := minefile.WriteBoard(os.Stdout, board); err != nil {
		log.Fatal(err)
	}
	// Output:
	// start at (2,0)
	// *...
	// ....
	// ...*
}

func ExampleReadPosition() {
	view, err := minefile.ReadPosition(strings.NewReader("4x2x2\nF1HH\n11HH\n"), minefile.PositionOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(view.Spec().Mines, "mines")
	fmt.Print(view)
	// Output:
	// 2 mines
	// F1??
	// 11??
}
