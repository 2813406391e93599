package cli

import (
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/puzzlefile"
)

type fitFlags struct {
	options         pack.FitOptions
	show            bool
	output, picture string
}

func (con *console) fitCommand() *cobra.Command {
	var f fitFlags
	command := &cobra.Command{
		Use:   "fit [FILE.json | BOARD TABLE]",
		Short: "Match pieces to the holes that they fill exactly",
		Long: `Print how many cells of a board can be filled with pieces from a table.

The holes are the board's connected 0s, and the pieces are the table's connected
1s. A piece may turn, is used once, and must fill a whole hole alone; for holes
that take several pieces, use gridkit pack.

Give one file, {"game_board":[[…]],"table":[[…]]}, or two grids of 0 and 1, each
as a JSON array or as text with or without separators.`,
		Example: `  gridkit fit examples/puzzles/fit.json
  gridkit fit --flip --show examples/puzzles/holes.txt examples/puzzles/table.txt`,
		Args: cobra.MaximumNArgs(2),
		RunE: func(_ *cobra.Command, args []string) error { return con.fit(args, f) },
	}
	command.Flags().BoolVar(&f.options.Flip, "flip", false, "let pieces flip over too")
	command.Flags().BoolVar(&f.show, "show", false, "draw where each piece went, and list what is left over")
	outputFlag(command, &f.output)
	pictureFlag(command, &f.picture)
	return command
}

func (con *console) readFitGrids(args []string) (board, table *grid.Bits, err error) {
	if len(args) < 2 {
		err = con.withInput(optionalFile(args), func(r io.Reader) (err error) {
			board, table, err = puzzlefile.ReadFit(r)
			return err
		})
		return board, table, err
	}
	if args[0] == "-" && args[1] == "-" {
		return nil, nil, errors.New("only one of the board and the table can come from standard input")
	}
	if board, err = readInput(con, args[0], puzzlefile.ReadGrid); err == nil {
		table, err = readInput(con, args[1], puzzlefile.ReadGrid)
	}
	return board, table, err
}

func (con *console) fit(args []string, f fitFlags) error {
	board, table, err := con.readFitGrids(args)
	if err != nil {
		return err
	}
	fitting, err := pack.Fit(board, table, f.options)
	if err != nil {
		return err
	}
	var onBoard, onTable *draw.Scene
	if f.show || f.picture != "" {
		onBoard, onTable = scene.Fitting(board, table, fitting)
	}
	if err := con.savePicture(f.picture, onBoard, onTable); err != nil {
		return err
	}
	if f.output == jsonOutput {
		return con.printJSON(wire.NewFitting(fitting))
	}
	fmt.Fprintln(con.out, fitting.Filled())
	if !f.show {
		return nil
	}
	for _, view := range []*draw.Scene{onBoard, onTable} {
		fmt.Fprintln(con.out)
		if err := con.printScene(view); err != nil {
			return err
		}
	}
	fmt.Fprintln(con.out)
	con.printParts("unused piece", fitting.UnusedPieces())
	con.printParts("empty hole", fitting.EmptyHoles())
	return nil
}

func (con *console) printParts(what string, parts iter.Seq[pack.Part]) {
	const largestDrawn = 60 // cells of the bounding box
	none := true
	for part := range parts {
		first, size := part.First(), part.Shape.Size()
		fmt.Fprintf(con.out, "%s at %d,%d: %s", what, first.X, first.Y, textio.Count(part.Shape.Area(), "cell"))
		if size.X*size.Y <= largestDrawn {
			fmt.Fprint(con.out, ", ", part.Shape)
		}
		fmt.Fprintln(con.out)
		none = false
	}
	if none {
		fmt.Fprintf(con.out, "no %ss\n", what)
	}
}
