package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridfile"
	"github.com/gridkit/gridkit/internal/textio"
)

type pathFlags struct {
	from, to        image.Point
	moves           grid.SearchOptions
	neighbors       grid.Neighborhood
	wall, floor     string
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
			case changed("wall") && changed("floor"):
				return errors.New("give --wall or --floor, not both: every other character is the other kind")
			}
			f.moves.Neighbors = f.neighbors.Or(f.moves.Neighbors)
			return con.path(command.Context(), optionalFile(args), f)
		},
	}
	cellFlag(command, &f.from, "from", "the cell to start on")
	cellFlag(command, &f.to, "to", "the cell to reach")
	addFlag(command, &f.moves, "moves", "KIND", strings.Join(moveNames(), ", ")+` or "DX,DY DX,DY …" (default 4)`, parseMoves)
	complete(command, "moves", cobra.ShellCompDirectiveNoFileComp, moveNames()...)
	neighborsFlags(command, &f.neighbors, "4")
	command.Flags().Lookup("neighbors").Usage = "the same as --moves, for steps and jumps"
	command.Flags().StringVar(&f.wall, "wall", "1#", "these `CHARS` and void block the way")
	command.Flags().StringVar(&f.floor, "floor", "", "only these `CHARS` are open; they may include a blank")
	timeoutFlag(command, &f.timeout)
	outputFlag(command, &f.output)
	pictureFlag(command, &f.picture)
	return command
}

func moveNames() []string {
	return []string{"4", "8", "king", "knight", "hex", "rook", "bishop", "queen"}
}

func parseMoves(text string) (moves grid.SearchOptions, err error) {
	name := strings.ToLower(strings.TrimSpace(text))
	offsets, slides := map[string]string{"rook": "4", "bishop": "-1,-1 1,-1 -1,1 1,1", "queen": "8"}[name]
	switch {
	case slides:
	case name == "king":
		offsets = "8"
	case strings.Contains(name, ",") || slices.Contains(moveNames(), name):
		offsets = name
	default:
		return moves, textio.Unknown("moves", text, append(moveNames(), `"DX,DY DX,DY …"`))
	}
	moves.Neighbors, err = grid.ParseNeighborhood(offsets)
	moves.Slide = slides
	return moves, err
}

func (con *console) path(ctx context.Context, path string, f pathFlags) error {
	open, err := con.readCells(path, f.openCells())
	if err != nil {
		return err
	}
	if err := cmp.Or(checkOnMap("--from", f.from, open.Size()), checkOnMap("--to", f.to, open.Size())); err != nil {
		return err
	}
	starts, reason := []image.Point{f.from}, fmt.Sprintf("%d,%d cannot be reached from %d,%d", f.to.X, f.to.Y, f.from.X, f.from.Y)
	for _, end := range []image.Point{f.to, f.from} {
		if !open.At(end) {
			starts, reason = nil, fmt.Sprintf("%d,%d is a wall or void", end.X, end.Y)
		}
	}
	ctx, stop := stoppable(ctx, f.timeout)
	f.moves.Until = f.to.Eq
	routes, err := grid.Search(ctx, open, starts, f.moves)
	stop()
	if err != nil {
		return err
	}
	route := routes.To(f.to)
	drawing := scene.Path(open, f.from, f.to, route, routes.Reached, f.moves.Neighbors)
	if f.output == jsonOutput {
		err = con.printJSON(wire.NewPath(route, reason))
	} else {
		err = con.printPath(route, reason, *drawing)
	}
	if err == nil {
		err = con.savePicture(f.picture, drawing)
	}
	if err == nil && route == nil {
		return exitNo
	}
	return err
}

func (f pathFlags) openCells() gridfile.Options {
	if f.floor != "" {
		return gridfile.Options{Of: f.floor}
	}
	return gridfile.Options{Of: f.wall + " ", Invert: true}
}

func checkOnMap(flag string, p, size image.Point) error {
	if !p.In(image.Rectangle{Max: size}) {
		return fmt.Errorf("%s %d,%d is off the %dx%d map: X is 0 to %d and Y is 0 to %d", flag, p.X, p.Y, size.X, size.Y, size.X-1, size.Y-1)
	}
	return nil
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
