package cli

import (
	"fmt"
	"image"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/mines"
)

func (con *console) minesOpenCommand() *cobra.Command {
	var f boardFlags
	command := &cobra.Command{
		Use:   "open [BOARD] X,Y…",
		Short: "Click cells of a board, and print the position",
		Long: `Click cells of a board in order, and print the position: digits, and ? for a
covered cell. A zero opens its neighbours in turn; JSON gives the last click's
cascade as waves. A click on an open cell, or after the game's end, does nothing.

BOARD is a file of rows of * and ., an MBF file, a replay, a saved game, or a
Tatham game ID, in a file or as the argument itself. With no clicks, an ID's or a
game's own first click is made.`,
		Example: `  gridkit mines open examples/mines/beginner.txt 4,4 0,8
  gridkit mines open 9x9:4,4,m00b7d48a3e0231c419200
  gridkit mines new --preset expert --start 3,3 --opening | gridkit mines open 3,3 --picture first.png`,
		RunE: func(_ *cobra.Command, args []string) error { return con.minesOpen(args, f) },
	}
	f.addTo(command)
	return command
}

func (con *console) minesOpen(args []string, f boardFlags) error {
	path, clicks, err := parseClicks(args)
	if err != nil {
		return err
	}
	board, err := readMines(con, path, f.input, app.MinesInput.Board)
	if err != nil {
		return err
	}
	if len(clicks) == 0 {
		if board.Start == nil {
			return fmt.Errorf("give a cell to click, as in: gridkit mines open %s 0,0", path)
		}
		clicks = []image.Point{*board.Start}
	}
	game, err := mines.Play(board)
	if err != nil {
		return err
	}
	var last mines.Change
	for _, click := range clicks {
		last, err = game.Open(click)
		if err != nil {
			return err
		}
	}
	if f.picture != "" {
		if err := con.savePicture(f.picture, scene.Position(game, last)); err != nil {
			return err
		}
	}
	return con.printPosition(game, last, f.output)
}

// parseClicks splits the arguments into a board, "-" if left out, and cells.
func parseClicks(args []string) (path string, clicks []image.Point, err error) {
	path = "-"
	for i, arg := range args {
		click, err := parseCell(arg)
		switch {
		case err == nil:
			clicks = append(clicks, click)
		case i == 0:
			path = arg
		default:
			return "", nil, fmt.Errorf("%q: %w", arg, err)
		}
	}
	return path, clicks, nil
}

func (con *console) printPosition(game *mines.Game, last mines.Change, output string) error {
	if output == jsonOutput {
		return wire.NewPosition(game, last).Write(con.out)
	}
	fmt.Fprint(con.out, game.View())
	// The end of the game is a note, so that the output is always a position.
	switch game.State() {
	case mines.Won:
		con.warn("won")
	case mines.Lost:
		con.warn("lost: %d,%d is a mine", game.Exploded()[0].X, game.Exploded()[0].Y)
	}
	return nil
}
