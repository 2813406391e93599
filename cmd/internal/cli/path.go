package cli

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridfile"
)

type pathFlags struct {
	app.PathRequest
	legend          gridfile.MapOptions
	neighbors       grid.Neighborhood
	timeout         time.Duration
	output, picture string
}

// maxPrintedSide is the largest map that path draws in the terminal.
const maxPrintedSide = 120

func (con *console) pathCommand() *cobra.Command {
	var f pathFlags
	command := &cobra.Command{
		Use:   "path [FILE] --from X,Y --to X,Y",
		Short: "Find the fewest moves across a map",
		Long: `Find the fewest moves from one cell of a map to another, and draw the route.

In a text map, 1, # and void (a blank, or past the end of a row) block the way.
In a PNG or PBM image, dark pixels do. For a maze whose corridors are blanks,
give --floor ' '.

Steps and jumps need only their landing cell free. A rook, a bishop and a queen
slide until they are blocked.

The exit code is 1 if there is no route.`,
		Example: `  gridkit path examples/maps/maze.txt --from 1,1 --to 13,5
  gridkit path examples/maps/maze.txt --from 1,1 --to 13,5 --moves knight --picture route.svg
  gridkit path examples/maps/maze.txt --from 1,1 --to 13,5 --moves "1,0 0,1 2,-1"`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			changed := command.Flags().Changed
			switch {
			case !changed("from") || !changed("to"):
				return errors.New("give both ends of the route: --from X,Y --to X,Y")
			case changed("moves") && changed("neighbors"):
				return errors.New("give --moves or --neighbors, not both")
			case changed("wall") && f.legend.Wall == "":
				f.legend.Wall = "\n" // no row holds one, so only void blocks the way
			}
			f.Moves.Neighbors = f.neighbors.Or(f.Moves.Neighbors)
			return con.path(command.Context(), optionalFile(args), f)
		},
	}
	addFlag(command, &f.From, "from", "X,Y", "the cell to start on", parseCell)
	addFlag(command, &f.To, "to", "X,Y", "the cell to reach", parseCell)
	addFlag(command, &f.Moves, "moves", "KIND", strings.Join(app.PathMoveNames(), ", ")+` or "DX,DY DX,DY …" (default 4)`, app.ParsePathMoves)
	complete(command, "moves", cobra.ShellCompDirectiveNoFileComp, app.PathMoveNames()...)
	neighborsFlags(command, &f.neighbors, "4")
	command.Flags().Lookup("neighbors").Usage = "the same as --moves, for steps and jumps"
	command.Flags().StringVar(&f.legend.Wall, "wall", "", "these `CHARS` and void block the way (default 1 and #)")
	command.Flags().StringVar(&f.legend.Floor, "floor", "", "only these `CHARS` are open; they may include a blank")
	layoutFlags(command, &f.legend.Layout)
	timeoutFlag(command, &f.timeout)
	outputFlag(command, &f.output)
	pictureFlag(command, &f.picture)
	return command
}

func (con *console) path(ctx context.Context, path string, f pathFlags) (err error) {
	f.Open, err = readInput(con, path, func(r io.Reader) (*grid.Bits, error) { return gridfile.ReadMap(r, f.legend) })
	if err != nil {
		return err
	}
	ctx, stop := stoppable(ctx, f.timeout)
	result, err := app.Path(ctx, f.PathRequest)
	stop()
	if err != nil {
		return err
	}
	drawing := scene.Path(f.Open, f.From, f.To, result.Route, result.Reached, f.Moves.Neighbors)
	if err := con.savePicture(f.picture, drawing); err != nil {
		return err
	}
	if f.output == jsonOutput {
		err = con.printJSON(wire.NewPath(result.Route, result.Reason))
	} else {
		err = con.printPath(result.Route, result.Reason, *drawing)
	}
	if err == nil && result.Route == nil {
		return exitNo
	}
	return err
}

func (con *console) printPath(route []image.Point, reason string, drawing draw.Scene) error {
	if route == nil {
		fmt.Fprintln(con.out, "no route:", reason)
	} else {
		fmt.Fprint(con.out, drawing.Title, ":")
		for _, p := range route {
			text := strconv.AppendInt(append(con.out.AvailableBuffer(), ' '), int64(p.X), 10)
			con.out.Write(strconv.AppendInt(append(text, ','), int64(p.Y), 10))
		}
		fmt.Fprintln(con.out)
	}
	if max(drawing.Size.X, drawing.Size.Y) > maxPrintedSide {
		return nil
	}
	drawing.Title = ""
	return con.printScene(&drawing)
}
