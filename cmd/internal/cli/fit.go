package cli

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
)

type fitFlags struct {
	app.FitRequest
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
as rows of text or as an array.`,
		Example: `  gridkit fit examples/puzzles/fit.json
  gridkit fit --flip --show examples/puzzles/holes.txt examples/puzzles/table.txt`,
		Args: cobra.MaximumNArgs(2),
		RunE: func(_ *cobra.Command, args []string) error { return con.fit(args, f) },
	}
	command.Flags().BoolVar(&f.Flip, "flip", false, "let pieces flip over too")
	command.Flags().BoolVar(&f.show, "show", false, "draw where each piece went, and list what is left over")
	layoutFlags(command, &f.Layout)
	outputFlag(command, &f.output)
	pictureFlag(command, &f.picture)
	return command
}

func (con *console) fit(paths []string, f fitFlags) error {
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	if slices.Equal(paths, []string{"-", "-"}) {
		return errors.New("only one of the board and the table can come from standard input")
	}
	for _, path := range paths {
		name, file, err := con.openInput(path)
		if err != nil {
			return err
		}
		defer file.Close() //nolint:errcheck // only read from
		f.Files = append(f.Files, app.FitFile{Name: name, Reader: file})
	}
	result, err := app.Fit(f.FitRequest)
	if err != nil {
		return err
	}
	fitting := result.Fitting
	var onBoard, onTable *draw.Scene
	if f.show || f.picture != "" {
		onBoard, onTable = scene.Fitting(result.Board, result.Table, fitting)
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
